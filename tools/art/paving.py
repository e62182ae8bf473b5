"""Flagstones: the floor of the ruins and of the churchyard."""

from itertools import pairwise
from random import Random

from art.colour import darken, lighten, mix
from art.svg import CELL, box, line, oval, path, polyline

SLATE, LICHEN, MOSS = "#56637a", "#586a70", "#4f7049"
SEAM = "#14161d"
MARGIN = 2.2
COURSES_PER_CELL = 4


def ruin_floor(rng: Random) -> str:
    stone = mix(SLATE, LICHEN, rng.uniform(0, 0.7))
    patches = [_moss(rng) for _ in range(int(rng.uniform(1, 4)))]
    return flagstones(rng, stone) + "".join(patches)


def flagstones(rng: Random, stone: str, cells: int = 1) -> str:
    """A paved square. The dark seam round it is what draws the board's grid."""
    side = cells * CELL
    inner = side - 2 * MARGIN
    courses = cells * COURSES_PER_CELL
    height = inner / courses
    parts = [
        path(box(0, 0, side, side), SEAM),
        path(box(1.3, 1.3, side - 2.6, side - 2.6, 2), darken(stone, 0.34)),
    ]
    for course in range(courses):
        count = 2 * cells + course % 2
        joints = [(index + rng.uniform(-0.2, 0.2)) * inner / count for index in range(1, count)]
        for left, right in pairwise([0, *joints, inner]):
            top = MARGIN + course * height
            parts.append(_slab(rng, stone, MARGIN + left, top, right - left, height))
    return "".join(parts)


def _slab(rng: Random, stone: str, x: float, y: float, width: float, height: float) -> str:
    colour = darken(stone, rng.uniform(0, 0.17))
    bevel = polyline([(x + 1.2, y + height - 4), (x + 1.2, y + 2.4), (x + 2.4, y + 1.2)])
    parts = [
        path(box(x + 0.6, y + 0.6, width - 1.2, height - 1.2, rng.uniform(1, 2.6)), colour),
        line(f"{bevel}h{width - 6:.2f}", lighten(colour, 0.16), 0.9, 0.7),
    ]
    for _ in range(3):
        wear = oval(x + rng.uniform(6, width - 6), y + rng.uniform(5, height - 5), 1.6, 0.8)
        parts.append(path(wear, darken(colour, 0.1)))
    if rng.random() < 0.25:
        start = x + width * rng.uniform(0.3, 0.7)
        crack = [(start + rng.uniform(-4, 4), y + 1 + step * height / 4.5) for step in range(4)]
        parts.append(line(polyline(crack), darken(colour, 0.36), 0.7))
    return "".join(parts)


def _moss(rng: Random) -> str:
    """A patch that creeps along one of the joints between courses."""
    x = rng.uniform(17, CELL - 17)
    y = int(rng.uniform(1, COURSES_PER_CELL)) * CELL / COURSES_PER_CELL
    clumps = [
        oval(x + rng.uniform(-10, 10), y + rng.uniform(-3, 3), rng.uniform(2, 4.5), 2.2)
        for _ in range(10)
    ]
    return "".join(path(clump, MOSS, opacity=0.35) for clump in clumps)
