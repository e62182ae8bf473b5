"""A card or a unit is dozens of small blits, so each is drawn once and then stamped whole."""

from collections.abc import Callable, Hashable

import pygame
from pygame import FRect

from dawnhold.ui.toolkit.paint.cache import sprite
from dawnhold.ui.toolkit.paint.canvas import Canvas
from dawnhold.ui.toolkit.paint.panels import SHADOW

Paint = Callable[..., None]


def stamp(canvas: Canvas, rect: FRect, paint: Paint, *details: Hashable) -> None:
    """Draw a cached `paint(canvas, rect, *details)`, which must depend on nothing else."""
    size = round(rect.width, 1), round(rect.height, 1)
    canvas.put(_painted(paint, size, canvas.scale, details), rect.center)


@sprite
def _painted(
    paint: Paint, size: tuple[float, float], scale: float, details: tuple[Hashable, ...]
) -> pygame.Surface:
    pixels = [round((side + 2 * SHADOW) * scale) for side in size]
    surface = pygame.Surface(pixels, pygame.SRCALPHA)
    paint(Canvas(surface, scale), FRect((SHADOW, SHADOW), size), *details)
    return surface
