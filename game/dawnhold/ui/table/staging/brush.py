"""Shapes that change in every frame. None rasterises an SVG, and soft ones come in few sizes."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Vector2
from pygame.typing import Point

from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint.cache import sprite
from dawnhold.ui.toolkit.paint.canvas import Canvas

Figure = Sequence[tuple[str, Sequence[Point]]]
"""A small drawing that points right: its polygons from back to front, each with its colour."""
_SIZE_STEP = 1.25


class Colours(NamedTuple):
    """The colours of an effect, from its hot middle to its edge."""

    core: str
    main: str
    deep: str

    @classmethod
    def of(cls, colour: str) -> "Colours":
        return cls(theme.mix(colour, theme.WHITE, 0.8), colour, theme.darker(colour, 0.45))


def heading(degrees: float, length: float = 1) -> Vector2:
    """Return a vector at an angle clockwise from the right."""
    return Vector2(length, 0).rotate(degrees)


def glow(canvas: Canvas, centre: Point, radius: float, colour: str, strength: float = 1) -> None:
    """Add a pool of light."""
    if radius > 1 and (stepped := round(strength * 3) / 3) > 0:
        canvas.glow(centre, _stepped(radius), colour, stepped)


def puff(canvas: Canvas, centre: Point, radius: float, colour: str, opacity: float = 1) -> None:
    """Draw a soft ball of smoke or shadow."""
    if radius > 1 and (stepped := round(min(opacity, 1) * 5) / 5) > 0:
        canvas.put(_puff(canvas.length(_stepped(radius)), colour, stepped), centre)


def dot(canvas: Canvas, centre: Point, radius: float, colour: str) -> None:
    if (pixels := radius * canvas.scale) >= 0.8:
        _circle(canvas, centre, max(1, pixels), 0, colour)


def ring(canvas: Canvas, centre: Point, radius: float, width: float, colour: str) -> None:
    if width * canvas.scale >= 0.6 and radius > width:
        _circle(canvas, centre, canvas.length(radius), canvas.length(width), colour)


def polygon(canvas: Canvas, points: Sequence[Point], colour: str, edge: str | None = None) -> None:
    corners = tuple(map(canvas.pixel, points))
    xs, ys = zip(*corners, strict=True)
    area = pygame.Rect(min(xs) - 2, min(ys) - 2, max(xs) - min(xs) + 5, max(ys) - min(ys) + 5)
    canvas.stroke(area, _paint_polygon, corners, colour, edge or colour, object())


def figure(canvas: Canvas, drawing: Figure, at: Vector2, degrees: float, size: float) -> None:
    """Draw a figure in ink outline, turned about its origin."""
    if size > 2:
        x = heading(degrees, size)
        y = x.rotate(90)
        for colour, points in drawing:
            polygon(canvas, [at + x * each[0] + y * each[1] for each in points], colour, theme.INK)


def stroke(
    canvas: Canvas, points: Sequence[Vector2], width: float, colour: str, peak: float = 0.5
) -> None:
    """Draw a stroke of three or more points. It is sharp at its ends, and widest at `peak`."""
    if width * canvas.scale < 0.7:
        return
    last, left, right = len(points) - 1, [], []
    for n in range(1, last):
        if way := points[n + 1] - points[n - 1]:
            share = min(n / last / peak, (1 - n / last) / (1 - peak))
            side = way.normalize().rotate(90) * width / 2 * math.sin(share * math.pi / 2)
            left.append(points[n] + side)
            right.append(points[n] - side)
    if left:
        polygon(canvas, [points[0], *left, points[-1], *reversed(right)], colour)


def streak(canvas: Canvas, tail: Vector2, head: Vector2, width: float, colour: str) -> None:
    """Draw a long diamond, widest near its head."""
    stroke(canvas, [tail, tail.lerp(head, 0.75), head], width, colour)


def blaze(
    canvas: Canvas, points: Sequence[Vector2], width: float, colours: Colours, peak: float = 0.5
) -> None:
    """Draw a stroke that shines, with a hot middle and a halo."""
    for point in points[1 : -1 : max(1, len(points) // 5)]:
        glow(canvas, point, width * 2.6, colours.main, 0.4)
    for colour, share in zip(reversed(colours), (1.3, 0.95, 0.45), strict=True):
        stroke(canvas, points, width * share, colour, peak)


def star(
    canvas: Canvas, centre: Vector2, radius: float, colour: str, rays: int = 4, turn: float = 0
) -> None:
    """Draw a sharp star. With more than five rays, every other one is short."""
    if radius * canvas.scale > 2:
        lengths = (1, 0.22) if rays < 6 else (1, 0.27, 0.62, 0.27)
        corners = (
            heading(turn + n * 180 / rays, radius * lengths[n % len(lengths)])
            for n in range(2 * rays)
        )
        polygon(canvas, [centre + corner for corner in corners], colour)


def _paint_polygon(
    surface: pygame.Surface, corners: Sequence[Point], colour: str, edge: str, _unique: object
) -> None:
    """Paint a polygon. A cut edge is smoothed differently, so `_unique` has it repainted whole."""
    pygame.draw.polygon(surface, colour, corners)
    pygame.draw.aalines(surface, edge, True, corners)


def _circle(canvas: Canvas, centre: Point, radius: float, width: int, colour: str) -> None:
    middle = canvas.pixel(centre)
    area = pygame.Rect(middle, (0, 0)).inflate(2 * radius + 6, 2 * radius + 6)
    canvas.stroke(area, pygame.draw.aacircle, colour, middle, radius, width)


def _stepped(radius: float) -> float:
    return _SIZE_STEP ** round(math.log(radius, _SIZE_STEP))


@sprite
def _puff(radius: int, colour: str, opacity: float) -> pygame.Surface:
    across = np.linspace(-1, 1, 32)
    small = pygame.Surface((32, 32), pygame.SRCALPHA)
    small.fill(colour)
    thickness = np.clip(2.2 * (1 - np.hypot(across[:, None], across)), 0, 1)
    pygame.surfarray.pixels_alpha(small)[:] = 255 * opacity * thickness**1.5
    return pygame.transform.smoothscale(small, (2 * radius, 2 * radius))
