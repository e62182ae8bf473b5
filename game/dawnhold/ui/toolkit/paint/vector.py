"""Smooth shapes, written as SVG and rasterised by SDL."""

import io
from collections.abc import Iterable, Sequence

import numpy as np
import pygame
from pygame import Vector2

from dawnhold.ui.toolkit.paint.cache import sprite


def path(
    outline: str,
    fill: str = "none",
    stroke: str = "none",
    width: float = 1,
    opacity: float = 1,
) -> str:
    return (
        f'<path d="{outline}" fill="{fill}" stroke="{stroke}" stroke-width="{width}"'
        f' opacity="{opacity}" stroke-linejoin="round" stroke-linecap="round"/>'
    )


def placed(body: str, x: float = 0, y: float = 0, turn: float = 0, scale: float = 1) -> str:
    return f'<g transform="translate({x} {y}) rotate({turn}) scale({scale})">{body}</g>'


def gradient(name: str, *colours: str) -> str:
    """Define a gradient from top to bottom. A shape is filled with it by `url(#name)`."""
    stops = "".join(
        f'<stop offset="{n / (len(colours) - 1)}" stop-color="{colour}"/>'
        for n, colour in enumerate(colours)
    )
    ends = 'x1="0%" y1="0%" x2="0%" y2="100%"'
    return f'<defs><linearGradient id="{name}" {ends}>{stops}</linearGradient></defs>'


def line(points: Iterable[Sequence[float]]) -> str:
    return "M" + "L".join(f"{point[0]:.1f} {point[1]:.1f}" for point in points)


def dashed(points: Iterable[Sequence[float] | Vector2], dash: float, gap: float) -> str:
    """Return a broken line. SDL's own `stroke-dasharray` comes out differently from run to run."""
    xs, ys = np.array([tuple(point) for point in points], dtype=float).T
    along = np.concatenate(([0], np.hypot(np.diff(xs), np.diff(ys)).cumsum()))
    pieces = []
    for start in np.arange(0, along[-1] - dash, dash + gap):
        stops = [start, *along[(along > start) & (along < start + dash)], start + dash]
        pieces.append(
            line(zip(np.interp(stops, along, xs), np.interp(stops, along, ys), strict=True))
        )
    return "".join(pieces)


def round_box(x: float, y: float, width: float, height: float, radius: float) -> list[Vector2]:
    """Return points along the outline that `box` gives, ending where they begin."""
    r = min(radius, width / 2, height / 2)
    left, top, right, bottom = x + r, y + r, x + width - r, y + height - r
    corners = (left, top), (right, top), (right, bottom), (left, bottom)
    points = [
        Vector2(-r, 0).rotate(90 * quarter + turn) + corner
        for quarter, corner in enumerate(corners)
        for turn in range(0, 91, 10)
    ]
    return [*points, points[0]]


def circle(x: float, y: float, radius: float) -> str:
    arc = f"a{radius} {radius} 0 1 0"
    return f"M{x - radius} {y}{arc} {2 * radius} 0{arc} {-2 * radius} 0Z"


def box(x: float, y: float, width: float, height: float, radius: float = 0) -> str:
    r = min(radius, width / 2, height / 2)
    arc, across, down = f"a{r} {r} 0 0 1", width - 2 * r, height - 2 * r
    return (
        f"M{x + r} {y}h{across}{arc} {r} {r}v{down}{arc} {-r} {r}"
        f"h{-across}{arc} {-r} {-r}v{-down}{arc} {r} {-r}Z"
    )


def chamfered(x: float, y: float, width: float, height: float, cut: float) -> str:
    across, down = width - 2 * cut, height - 2 * cut
    return (
        f"M{x + cut} {y}h{across}l{cut} {cut}v{down}l{-cut} {cut}h{-across}l{-cut} {-cut}v{-down}Z"
    )


def rasterise(body: str, width: float, height: float, scale: float) -> pygame.Surface:
    """Shapes in a `width` by `height` space, at `scale` pixels a unit."""
    across, down = max(1, round(width * scale)), max(1, round(height * scale))
    stretch = f"scale({across / max(width, 0.01)} {down / max(height, 0.01)})"
    document = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{across}" height="{down}">'
        f'<g transform="{stretch}">{body}</g></svg>'
    )
    return pygame.image.load(io.BytesIO(document.encode()), "shape.svg").convert_alpha()


@sprite
def shape(body: str, width: float, height: float, scale: float) -> pygame.Surface:
    return rasterise(body, width, height, scale)


@sprite
def glow(radius: int, colour: str, strength: float) -> pygame.Surface:
    """Return a pool of light, to be added to what is beneath."""
    span = np.linspace(-1, 1, min(2 * radius, 128))
    falloff = np.clip(1 - np.hypot(span[:, None], span), 0, 1) ** 2 * strength
    light = (falloff[..., None] * pygame.Color(colour)[:3]).clip(0, 255).astype(np.uint8)
    small = pygame.surfarray.make_surface(light).convert()
    return pygame.transform.smoothscale(small, (2 * radius, 2 * radius))


def with_halo(image: pygame.Surface, blur: int, colour: str, drop: int = 0) -> pygame.Surface:
    """Return an image over a blurred silhouette of itself. The image needs a clear margin."""
    halo = pygame.Surface(image.size, pygame.SRCALPHA)
    halo.blit(image, (0, drop))
    alpha = pygame.surfarray.array_alpha(halo)
    halo.fill(colour)
    pygame.surfarray.pixels_alpha(halo)[:] = alpha * 0.8
    for _ in range(2):
        halo = pygame.transform.box_blur(halo, max(1, blur))
    halo.blit(image, (0, 0))
    return halo


def masked(image: pygame.Surface, mask: pygame.Surface) -> pygame.Surface:
    """Return the part of an image under a white shape. SDL's SVG reader cannot clip."""
    cut = mask.copy()
    cut.blit(image, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return cut
