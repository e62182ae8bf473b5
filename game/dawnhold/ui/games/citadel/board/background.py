"""The part of the field that seldom changes: the map, with the citadels in sight built on it."""

from functools import partial

from dawnhold.engine.game import Setup
from dawnhold.games.citadel.board.geometry import Board, Room
from dawnhold.games.citadel.board.maps import CLASSES
from dawnhold.ui.games.citadel.board import citadels
from dawnhold.ui.games.citadel.board.rotation import Rotation
from dawnhold.ui.games.citadel.style import SEAT_COLOURS
from dawnhold.ui.toolkit.board_art import BoardArt, art_of
from dawnhold.ui.toolkit.board_view import Frame
from dawnhold.ui.toolkit.paint.canvas import Canvas

_SPILL = 2
"""A room's glow and walls reach less than this many squares beyond it."""


class Background:
    """The map and its citadels, painted once for each set of rooms."""

    def __init__(self, setup: Setup) -> None:
        self.board: Board = setup.board
        tiled = art_of(setup)
        self.rotation = Rotation.of(self.board, tiled)
        self._tiled = self.rotation.map(tiled) if tiled else None
        self._built: tuple[frozenset[Room], BoardArt] | None = None

    def seats_from_the_left(self) -> list[int]:
        return sorted((0, 1), key=lambda seat: self.rotation.cell(self.board.plots[seat].corner).x)

    def draw(self, canvas: Canvas, frame: Frame, rooms: frozenset[Room]) -> None:
        if not self._built or self._built[0] != rooms:
            colours = {each.name: each.colour for each in CLASSES}
            colours["standard"] = colours["courtyard"]
            plain = {self.rotation.cell(at): colours[kind] for at, kind in self.board.neutral}
            self._built = rooms, BoardArt(self._tiled, plain, partial(self._build, rooms))
        self._built[1].draw(canvas, frame)

    def _build(self, rooms: frozenset[Room], canvas: Canvas, frame: Frame) -> None:
        squares = self.rotation.frame(frame)
        for seat, plot in enumerate(self.board.plots):
            canvas.glow(squares.area(plot.squares).center, frame.size * 6, SEAT_COLOURS[seat], 0.2)
        near = frame.view.inflate(frame.cell * 2 * _SPILL)
        showing = (room for room in rooms if near.colliderect(squares.area(room.squares)))
        floor = {*dict(self.board.neutral), *(at for room in rooms for at in room.squares)}
        citadels.draw_citadels(canvas, squares, sorted(showing, key=lambda it: it.squares), floor)
