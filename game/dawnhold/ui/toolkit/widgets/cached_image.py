"""Drawing a part of the screen only once, and checking that a cached part is not stale."""

from functools import partial

import pygame

from dawnhold.ui.toolkit.paint.canvas import Canvas
from dawnhold.ui.toolkit.paint.panels import SHADOW
from dawnhold.ui.toolkit.theme import Skin
from dawnhold.ui.toolkit.widgets.base import Widget
from dawnhold.ui.toolkit.widgets.layout import Pad

_SET_LATER = ("rect", "shown", "hot")
"""What layout and the pointer write on a widget, which two builds may share."""


class CachedImage(Pad):
    """A picture of a widget that never moves or glows. It is drawn live while pointed at."""

    def __init__(self, child: Widget) -> None:
        super().__init__(child, 0)
        self._live = [each for each in _descendants(child) if each.interactive]
        self._drawn_at: object = None
        self._picture: pygame.Surface | None = None

    def draw(self, canvas: Canvas) -> None:
        place = tuple(self.rect), canvas.scale
        if place != self._drawn_at or any(each.hot for each in self._live):
            # The frame in which a part is new has enough to do, so the picture waits for the next.
            if place != self._drawn_at:
                self._drawn_at, self._picture = place, None
            super().draw(canvas)
            return
        whole = self.rect.inflate(2 * SHADOW, 2 * SHADOW)
        if not self._picture:
            self._picture = pygame.Surface(canvas.pixels(whole).size, pygame.SRCALPHA)
            super().draw(canvas.excerpt(whole, self._picture))
        canvas.surface.blit(self._picture, canvas.pixel(whole.topleft))


def fingerprint(value: object) -> object:
    """Return the plain data in a widget, which is equal if two builds are alike."""
    match value:
        case str() | int() | float() | None:
            return value
        case tuple() | list():
            return [fingerprint(each) for each in value]
        case partial():
            return fingerprint(value.args)
        case Widget():
            names = (name for name in vars(value) if name[0] != "_" and name not in _SET_LATER)
            return type(value), {name: fingerprint(getattr(value, name)) for name in names}
    return value if isinstance(value, Skin) else type(value)


def _descendants(widget: Widget) -> list[Widget]:
    return [widget, *(each for child in widget.children for each in _descendants(child))]
