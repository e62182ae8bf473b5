"""The part of the board that never changes: the map's own art, its light and its labels."""

from functools import partial

from dawnhold.engine.game import Setup
from dawnhold.games.zones.board.geometry import Board
from dawnhold.games.zones.board.maps import CLASSES
from dawnhold.ui.games.zones.board import markings
from dawnhold.ui.games.zones.style import SEAT_COLOURS
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.board_art import BoardArt, art_of
from dawnhold.ui.toolkit.board_view import Frame
from dawnhold.ui.toolkit.paint.canvas import Canvas


def board_art(setup: Setup) -> BoardArt:
    board: Board = setup.board
    plain = dict.fromkeys(board.zones, CLASSES[0].colour)
    for starts, colour in zip(board.starts, SEAT_COLOURS, strict=True):
        plain |= dict.fromkeys(starts, theme.darker(colour, 0.3))
    return BoardArt(art_of(setup), plain, partial(_light, board))


def _light(board: Board, canvas: Canvas, frame: Frame) -> None:
    canvas.glow(frame.view.center, min(frame.view.size) * 0.75, "#ffc070", 0.2)
    markings.draw_labels(canvas, frame, board)
