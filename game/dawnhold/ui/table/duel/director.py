"""The director plays acts among a duel's events, with their sounds and the camera's moves."""

import re
from collections.abc import Sequence
from contextlib import AbstractContextManager
from typing import Any, NamedTuple, TypeVar

from pygame import Vector2

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Event
from dawnhold.ui.table import staging
from dawnhold.ui.table.board_table import BoardTable
from dawnhold.ui.table.duel.act import Act, Part, Shot
from dawnhold.ui.table.playback import Playback
from dawnhold.ui.table.tutorial.spotlight import find_widget
from dawnhold.ui.toolkit.board_view import BoardView, Frame
from dawnhold.ui.toolkit.paint.canvas import Canvas

T = TypeVar("T", bound=BoardTable[Any])
_NUMBER = re.compile(r"[+−]\d+")
_NOTHING = Act()


class _Place(NamedTuple):
    """Numbers rise over a figure and words under it, so that neither hides the other."""

    cell: Cell
    over: bool


class Director(Playback[T]):
    """A playback whose events include the parts of acts."""

    longest = 7.5

    def scene_of(self, event: Event) -> Sequence[Cell]:
        """Return the cells that one of the game's own events needs in view."""
        return ()

    def on_screen(self, cell: Cell) -> Cell:
        """Return the camera's name for a cell of the rules."""
        return cell

    def on_begin(self, event: Event) -> None:
        cells = event.act.cells if isinstance(event, Part) else self.scene_of(event)
        self.follow(self.table.camera, [*map(self.on_screen, cells)])
        if isinstance(event, Part):
            for share, sound in event.act.sounds():
                if event.begin <= share < event.end:
                    self.sound_at(staging.span(share, event.begin, event.end), sound)

    def raise_word(self, event: Event, place: object, text: str, colour: str) -> None:
        if isinstance(place, Cell):
            super().raise_word(event, _Place(place, bool(_NUMBER.fullmatch(text))), text, colour)

    def offset(self, cell: Cell, frame: Frame) -> Vector2:
        """Return how far the present act has moved the figure on a cell."""
        return Vector2() if self.still else self._act.offset(cell, self._shot(frame))

    def shaking(self, canvas: Canvas, frame: Frame) -> AbstractContextManager[None]:
        """Return a context in which the board shakes as the present act wants."""
        return staging.shaken(canvas, frame.view, *self._act.jolt(self._shot(frame).progress))

    def draw(self, canvas: Canvas, frame: Frame) -> None:
        """Draw the present act on the board, and the rising words over it."""

        def start_of(place: _Place) -> Vector2:
            drop = frame.size * -0.12 if place.over else frame.size * 0.24 + 34
            return frame.centre(place.cell) + Vector2(0, drop)

        self._act.draw(canvas, self._shot(frame))
        staging.draw_floaters(canvas, self.floaters, start_of, frame.view)

    def draw_over_all(self, canvas: Canvas) -> None:
        """Draw what the present act sends across the panels."""
        board = self.table.input.find("board") if isinstance(self.event, Part) else None
        if board and isinstance(board.widget, BoardView):
            shot = self._shot(self.rules_frame(board.widget.frame()))
            self._act.draw_over_all(canvas, shot, self.locate)

    def rules_frame(self, frame: Frame) -> Frame:
        """Return a frame that takes the cells of the rules, given the board's own."""
        return frame

    def locate(self, id: str) -> Vector2:
        """Return the middle of a widget, or of the window if it is not showing."""
        spot = self.table.input.find(id) or find_widget(self.table.root, id)
        return Vector2(spot.rect.center) if spot else self.table.size / 2

    @property
    def _act(self) -> Act:
        return self.event.act if isinstance(self.event, Part) else _NOTHING

    def _shot(self, frame: Frame) -> Shot:
        part, progress = self.event, self.progress
        if isinstance(part, Part) and not self.still:
            progress = part.begin + (part.end - part.begin) * progress
        return Shot(frame, progress, self.still, self.flashes)


def director_of(table: BoardTable[Any]) -> Director[Any]:
    """Return a duel's playback, for the modules that draw it."""
    assert isinstance(table.playback, Director)
    return table.playback
