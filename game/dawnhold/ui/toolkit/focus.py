"""Finding the widget under the pointer, and where Tab and the arrow keys lead."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from pygame import FRect, Vector2

from dawnhold.ui.toolkit.widgets import Scroll
from dawnhold.ui.toolkit.widgets.base import Widget

T = TypeVar("T")
ARROWS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
STEERING = ("tab", "shift+tab", *ARROWS)
"""The keys that move the focus, and so take over from the pointer."""


@dataclass(frozen=True, slots=True)
class Spot:
    """A widget that takes input, and the scrolling columns that it lies in, outermost first."""

    id: str
    widget: Widget
    scrolls: tuple[Scroll, ...]
    ancestors: tuple[Widget, ...] = ()

    def set_hot(self, hot: bool) -> None:
        """Mark the widget as pointed at or not, so that it and all round it are drawn anew."""
        if self.widget.hot != hot:
            self.widget.hot = hot
            for widget in (*self.ancestors, self.widget):
                widget.recording = None

    @property
    def lift(self) -> float:
        return sum(scroll.position.offset for scroll in self.scrolls)

    @property
    def rect(self) -> FRect:
        """The widget's place on the screen, even if it is scrolled out of sight."""
        return self.widget.rect.move(0, -self.lift)

    @property
    def showing(self) -> FRect:
        rect = self.widget.rect
        for scroll in reversed(self.scrolls):
            rect = rect.move(0, -scroll.position.offset).clip(scroll.rect)
        return rect

    def local(self, point: Vector2) -> Vector2:
        return point + Vector2(0, self.lift)

    def reveal(self) -> None:
        rect = self.widget.rect
        for scroll in reversed(self.scrolls):
            scroll.reveal(rect)
            rect = rect.move(0, -scroll.position.offset)


def spots(
    widget: Widget,
    path: str = "",
    scrolls: tuple[Scroll, ...] = (),
    ancestors: tuple[Widget, ...] = (),
) -> list[Spot]:
    """Return the interactive widgets in drawing order. One without an id is named by its path."""
    found = []
    if widget.interactive:
        path = widget.id or path
        found.append(Spot(path, widget, scrolls, ancestors))
    if isinstance(widget, Scroll):
        scrolls += (widget,)
    ancestors += (widget,)
    for number, child in enumerate(widget.children):
        if child.children or child.interactive:
            found += spots(child, f"{path}/{number}", scrolls, ancestors)
    return found


def under(among: Sequence[Spot], point: Vector2) -> list[Spot]:
    """Return the spots under a point, topmost first."""
    return [spot for spot in reversed(among) if spot.showing.collidepoint(point)]


def stops(among: Sequence[Spot]) -> list[Spot]:
    """Return the spots on which the focus can rest. A column that holds others is not one."""
    inhabited = {id(scroll) for spot in among for scroll in spot.scrolls}
    return [spot for spot in among if id(spot.widget) not in inhabited]


def next_in_ring(present: object, among: Sequence[T], way: int = 1) -> T:
    """Return the item after `present`, or before it if `way` is -1. If absent, the first met."""
    ring = among[::way]
    place = next((n for n, each in enumerate(ring) if each == present), -1)
    return ring[(place + 1) % len(ring)]


def neighbour(among: Sequence[Spot], start: Spot, arrow: str) -> Spot | None:
    """Return the nearest stop in a direction, preferring those in line and in the same column."""
    way = Vector2(ARROWS[arrow])
    axis = 0 if way.x else 1
    here = start.rect

    def gap(rect: FRect, axis: int) -> float:
        ends = here[axis] + here[axis + 2], rect[axis] + rect[axis + 2]
        return max(0.0, max(here[axis], rect[axis]) - min(ends))

    def cost(spot: Spot) -> float:
        enters = not start.scrolls and spot.showing
        elsewhere = 400 * (axis == 1 and spot.scrolls != start.scrolls and not enters)
        apart = Vector2(spot.rect.center).distance_to(here.center)
        return gap(spot.rect, axis) + 4 * gap(spot.rect, 1 - axis) + 0.2 * apart + elsewhere

    def ahead(spot: Spot) -> bool:
        nested = spot.rect.contains(here) or here.contains(spot.rect)
        margin = 2 if nested else min(here[axis + 2], spot.rect[axis + 2]) / 2
        return (Vector2(spot.rect.center) - here.center).dot(way) > margin

    return min(filter(ahead, stops(among)), key=cost, default=None)
