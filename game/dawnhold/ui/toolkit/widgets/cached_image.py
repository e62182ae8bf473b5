"""Drawing a part of the screen once, and then only copying it."""

import pygame

from dawnhold.ui.toolkit.paint.canvas import Canvas
from dawnhold.ui.toolkit.paint.panels import SHADOW
from dawnhold.ui.toolkit.widgets.base import Widget
from dawnhold.ui.toolkit.widgets.layout import Pad


class CachedImage(Pad):
    """For a kept part that never moves and has no glow. It is drawn live while pointed at."""

    def __init__(self, child: Widget) -> None:
        super().__init__(child, 0)
        self._live = [each for each in _family(child) if each.interactive]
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


def _family(widget: Widget) -> list[Widget]:
    return [widget, *(each for child in widget.children for each in _family(child))]
