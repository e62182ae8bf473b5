"""Light over a table: flashes, which are rationed, and a spotlight."""

import math
from collections.abc import Iterable
from functools import lru_cache

import numpy as np
import pygame
from pygame import FRect
from pygame.typing import Point

from dawnhold.ui.table.staging import brush
from dawnhold.ui.toolkit.paint.cache import sprite
from dawnhold.ui.toolkit.paint.canvas import Canvas

FLASHES_A_SECOND = 3


class Flashes:
    """Draws a table's flashes, and leaves out any that would come too soon after the last.

    The limit is in real time, so it holds at every animation speed.
    """

    def __init__(self) -> None:
        self._since = self._progress = math.inf
        self._allowed = False

    def update(self, seconds: float) -> None:
        self._since += seconds

    def cut(self) -> None:
        """End the present flash, so that the next one drawn counts as new."""
        self._progress = math.inf

    def draw(
        self, canvas: Canvas, centre: Point, radius: float, colour: str, progress: float
    ) -> None:
        """Draw a flash that fades as it progresses. Several with one progress count as one."""
        if not 0 < progress < 1:
            return
        if progress < self._progress:
            self._allowed = self._since > 1 / FLASHES_A_SECOND
            self._since = 0 if self._allowed else self._since
        self._progress = progress
        if self._allowed:
            brush.glow(canvas, centre, radius, colour, 1.7 * (1 - progress))


def draw_spotlight(
    canvas: Canvas, room: FRect, places: Iterable[tuple[Point, float]], depth: float = 0.5
) -> None:
    """Dim the room by `depth`, except round some places, each of which has its radius."""
    if steps := round(depth * 16):
        light = tuple(round(255 * (1 - steps / 16 * share)) for share in (1, 1, 0.85))
        pools = tuple((canvas.pixel(at), canvas.length(radius * 1.5)) for at, radius in places)
        canvas.stroke(canvas.pixels(room), _paint_spotlight, light, pools)


def _paint_spotlight(
    surface: pygame.Surface, light: tuple[int, ...], pools: Iterable[tuple[Point, int]]
) -> None:
    veil, area = _veil(surface.size), surface.get_clip()
    veil.fill(light, area)
    for centre, radius in pools:
        pool = _pool(radius)
        veil.blit(pool, pool.get_rect(center=centre), special_flags=pygame.BLEND_RGB_MAX)
    surface.blit(veil, area, area, pygame.BLEND_RGB_MULT)


@lru_cache(1)
def _veil(size: tuple[int, int]) -> pygame.Surface:
    """Return a surface to work on, which is kept so that no frame has to allocate one."""
    return pygame.Surface(size).convert()


@sprite
def _pool(radius: int) -> pygame.Surface:
    across = np.linspace(-1, 1, 64)
    light = 255 * np.clip(2 * (1 - np.hypot(across[:, None], across)), 0, 1) ** 0.6
    small = pygame.surfarray.make_surface(light[..., None].repeat(3, axis=2).astype(np.uint8))
    return pygame.transform.smoothscale(small.convert(), (2 * radius, 2 * radius))
