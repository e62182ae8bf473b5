"""An act is one thing to watch, such as a blow. It is shown round the events that it causes."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar

from pygame import Vector2

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Event, event
from dawnhold.ui.table.staging import Flashes
from dawnhold.ui.toolkit.board_view import Frame
from dawnhold.ui.toolkit.paint.canvas import Canvas
from dawnhold.ui.toolkit.sound import Effect

Locate = Callable[[str], Vector2]
"""Returns the middle of the widget with an id."""
_SMALLEST, _LARGEST = 62, 96


@dataclass(frozen=True)
class Shot:
    """What an act needs to draw one frame: where the cells are, and how far it has got."""

    frame: Frame
    progress: float
    still: bool
    flashes: Flashes

    @property
    def size(self) -> float:
        """The width to which effects are scaled, which keeps them legible on any board."""
        return min(max(self.frame.size * 0.9, _SMALLEST), _LARGEST)


class Act:
    """Something to watch. Each method has a default that shows nothing."""

    lands: ClassVar[float] = 0.5
    """The share of its time at which it takes effect."""

    @property
    def seconds(self) -> float:
        return 0.6

    @property
    def cells(self) -> Sequence[Cell]:
        """The cells that should be in view, with the most important last."""
        return ()

    def sounds(self) -> Sequence[tuple[float, Effect]]:
        """Return each sound with the share of the act's time at which it is heard."""
        return ()

    def offset(self, cell: Cell, shot: Shot) -> Vector2:
        """Return how far the figure on a cell is from its place."""
        return Vector2()

    def jolt(self, progress: float) -> tuple[float, float]:
        """Return the progress and the strength of the board's shaking."""
        return 0, 0

    def draw(self, canvas: Canvas, shot: Shot) -> None:
        """Draw over the board."""

    def draw_over_all(self, canvas: Canvas, shot: Shot, locate: Locate) -> None:
        """Draw what crosses from the board to the panels."""


@event
class Part(Event):
    """The stretch of an act between two shares of its time, as an event for the timeline."""

    act: Act
    begin: float = 0
    end: float = 1

    @property
    def seconds(self) -> float:
        return self.act.seconds * (self.end - self.begin)


def staged(act: Act, *results: Event) -> Iterator[Event]:
    """Yield an act in two parts, with its results between them, so that they show as it lands."""
    yield Part(act, 0, act.lands)
    yield from results
    yield Part(act, act.lands, 1)
