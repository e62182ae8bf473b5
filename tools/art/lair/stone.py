"""The volcano's colours, and the stones and coins that lie all over it."""

from collections.abc import Sequence
from math import cos, sin, tau
from random import Random

from art.colour import INK, darken, lighten, mix
from art.svg import Point, line, oval, path, place, polygon, polyline

BASALT, OBSIDIAN, SEAM = "#403b49", "#100e15", "#1a161e"
EMBER, FLAME, WHITE_HOT = "#e8501c", "#ff9a3a", "#ffe9a0"
GOLD, BRASS, IRON, STEEL = "#f0c36a", "#94733a", "#4b505e", "#b9c0cf"
WOOD, BONE = "#7d5230", "#d9cfb6"
SKY, MINT, VIOLET = "#62c6f2", "#7fe6c3", "#b996ff"


def solid(outline: str, fill: str, width: float = 2) -> str:
    """A shape with the ink outline that all our figures have."""
    return path(outline, fill, INK, width)


def lump(rng: Random, radius: float, corners: int = 7, rough: float = 0.2) -> list[Point]:
    """An uneven ring about the origin, clockwise from the right."""
    spokes = (
        (tau * (n + rng.uniform(-0.3, 0.3)) / corners, radius * rng.uniform(1 - rough, 1))
        for n in range(corners)
    )
    return [(reach * cos(angle), reach * sin(angle)) for angle, reach in spokes]


def rounded(points: list[Point]) -> str:
    """A closed curve that bends toward each point."""
    ahead = [*points[1:], points[0]]
    middles = [((x + u) / 2, (y + v) / 2) for (x, y), (u, v) in zip(points, ahead, strict=True)]
    bends = zip(points, middles, strict=True)
    curve = "".join(f"Q{x:.2f} {y:.2f} {u:.2f} {v:.2f}" for (x, y), (u, v) in bends)
    return f"{polyline(middles[-1:])}{curve}Z"


def scaled(points: Sequence[Point], share: float, x: float = 0, y: float = 0) -> list[Point]:
    return [(u * share + x, v * share + y) for u, v in points]


def boulder(rng: Random, x: float, y: float, radius: float, colour: str) -> str:
    """Lit from the top left."""
    ring = lump(rng, radius, 6, 0.25)
    top = scaled(ring, 0.62, -radius * 0.14, -radius * 0.22)
    parts = [
        path(polygon(scaled(ring, 1.08, radius * 0.12, radius * 0.28)), INK, opacity=0.45),
        solid(polygon(ring), darken(colour, 0.38), min(1.1, radius / 5)),
        path(polygon([*ring[3:], *top[:2:-1]]), darken(colour, 0.12)),
        path(polygon(top), colour),
        line(polyline(top[3:]), lighten(colour, 0.25), 0.6),
    ]
    return place("".join(parts), x, y)


def coin(x: float, y: float, radius: float, colour: str = GOLD) -> str:
    rim = path(oval(x, y + radius * 0.25, radius, radius * 0.72), darken(colour, 0.45))
    return rim + path(oval(x, y, radius, radius * 0.72), colour, darken(colour, 0.5), radius / 7)


def coin_heap(rng: Random, x: float, y: float, radius: float, dim: float) -> str:
    spots = [
        (rng.gauss(0, radius * 0.42), rng.gauss(0, radius * 0.3)) for _ in range(int(radius * 4))
    ]
    spots = sorted((spot for spot in spots if max(map(abs, spot)) < radius), key=lambda at: at[1])
    bed = path(rounded(lump(rng, radius * 0.72)), "#5a3a1e")
    coins = (
        coin(u, v, 2.2, mix("#f4b648", "#3a1c14", dim + rng.uniform(-0.1, 0.2))) for u, v in spots
    )
    return place(bed + "".join(coins), x, y)


def flame(colour: str = EMBER, heart: str = WHITE_HOT) -> str:
    """Twenty high, standing on the origin."""
    tongue = "M0 0C-8 0 -9 -8 -5 -13C-5 -10 -3 -9 -3 -9C-4 -14 -1 -18 2 -21"
    tongue += "C1 -15 8 -12 7 -6C7 -2 4 0 0 0Z"
    return path(tongue, colour) + place(path(tongue, heart), 0, -0.5, 0.55)


def sparkle(x: float, y: float, radius: float, colour: str = WHITE_HOT) -> str:
    return place(
        path("M0 -10Q1 -1 10 0Q1 1 0 10Q-1 1 -10 0Q-1 -1 0 -10Z", colour), x, y, radius / 10
    )
