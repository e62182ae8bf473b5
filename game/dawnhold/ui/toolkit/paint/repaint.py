"""Repainting only the parts of the window that differ from the frame before.

A frame is recorded as a list of strokes. Comparing it with the last list gives the areas that have
changed, and only those are painted. Pictures are compared by identity, so a picture that has been
put on a canvas must never be drawn on again.
"""

from collections.abc import Callable, Iterable
from itertools import compress, count, zip_longest
from operator import ne
from typing import Any

from pygame import Rect, Surface

from dawnhold.ui.toolkit.paint.canvas import Canvas, paint_line

Stroke = tuple[tuple[int, ...], Callable[..., object], tuple[Any, ...]]
"""The pixels that a call may touch, its function, and its arguments after the surface."""
Recording = tuple[object, list[Stroke]]
"""The strokes that a widget made, after the state of the canvas on which they hold."""
_NEAR = 24
"""Changed areas that are this few pixels apart are painted as one."""


class Recorder(Canvas):
    """A canvas that records one frame, to be painted by `finish`."""

    def __init__(self, surface: Surface, scale: float, *, repeats: bool = False) -> None:
        super().__init__(surface, scale)
        self.repeats = repeats
        """Whether steady widgets keep their strokes, and repeat them in later frames."""
        self.strokes: list[Stroke] = []
        self.moving = 0
        """A count of the things drawn so far that may look different in the next frame."""
        self.exposed = 0
        """A count of the uses of `surface`. From the first, strokes are painted at once."""

    @property
    def surface(self) -> Surface:
        """The surface as painted so far. Using it makes this frame and the next repaint in full."""
        if not self.exposed:
            self._paint(self.strokes, self._surface.get_rect())
        self.exposed += 1
        return self._surface

    @property
    def state(self) -> object:
        """Everything that decides which strokes a drawing call makes."""
        return self.scale, self._lift, self._clip, self.visible

    def stroke(self, area: Rect, paint: Callable[..., object], *arguments: object) -> None:
        if area := area.clip(self._clip):
            self.strokes.append((tuple(area), paint, arguments))
            if self.exposed:
                super().stroke(area, paint, *arguments)

    def repeat(self, strokes: list[Stroke]) -> None:
        self.strokes += strokes
        if self.exposed:
            self._paint(strokes, self._clip)

    def finish(self, before: list[Stroke]) -> list[Stroke]:
        """Paint what differs from the strokes on the surface, and return those now on it."""
        if self.exposed:
            return []
        strokes, damages = self.strokes, _merged(_changed(before, self.strokes))
        areas = [Rect(stroke[0]) for stroke in strokes] if damages else []
        for damage in damages:
            crossing = damage.collidelistall(areas)
            hiding = [n for n in crossing if areas[n].contains(damage) and _opaque(strokes[n])]
            first = max(hiding, default=0)
            self._paint([strokes[n] for n in crossing if n >= first], damage)
        return strokes

    def _paint(self, strokes: list[Stroke], within: Rect) -> None:
        surface = self._surface
        for area, paint, arguments in strokes:
            surface.set_clip(within.clip(area))
            paint(surface, *arguments)
        surface.set_clip(self._clip)


def _changed(before: list[Stroke], now: list[Stroke]) -> set[tuple[int, ...]]:
    """Return the areas of the strokes that have come, gone or changed their order."""
    # A line is smoothed differently when it is cut, so each is always painted whole.
    lines = [stroke for stroke in now if stroke[1] is paint_line]
    for _ in range(2):  # most strokes are alike at one end of the lists or the other
        alike = next(compress(count(), map(ne, before, now)), min(len(before), len(now)))
        before, now = before[alike:][::-1], now[alike:][::-1]
    old, new = set(before), set(now)
    kept = zip_longest(filter(new.__contains__, before), filter(old.__contains__, now))
    reordered = (stroke for pair in kept if pair[0] != pair[1] for stroke in pair if stroke)
    return {stroke[0] for stroke in (*old ^ new, *reordered, *lines)}


def _merged(areas: Iterable[tuple[int, ...]]) -> list[Rect]:
    """Return rectangles that cover the areas and do not overlap."""
    merged: list[Rect] = []
    for area in map(Rect, areas):
        while (near := area.inflate(_NEAR, _NEAR).collidelist(merged)) >= 0:
            area.union_ip(merged.pop(near))
        merged.append(area)
    return merged


def _opaque(stroke: Stroke) -> bool:
    """Return whether a stroke is a picture that hides all that is under it."""
    _, paint, arguments = stroke
    if paint is not Surface.blit:
        return False
    image, _, _, blend = arguments
    return not (blend or image.get_masks()[3] or image.get_colorkey() or image.get_alpha() != 255)
