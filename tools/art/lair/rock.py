"""What parts the areas: black rock, masonry walls, crags and Blind sides.

Sides are counted clockwise from the north, and a tile is given those that it has.
"""

from collections.abc import Sequence
from itertools import pairwise
from math import atan2, cos
from random import Random

from art.colour import INK, darken, lighten, mix
from art.lair.stone import EMBER, FLAME, OBSIDIAN, SKY, solid
from art.plates import plates, shrink
from art.svg import (
    CELL,
    Point,
    box,
    glow,
    line,
    on_side,
    oval,
    path,
    place,
    polygon,
    polyline,
    square,
)

CLIFF, CRAG, MASONRY = "#3d3646", "#675e72", "#8b8494"
_LIGHT = (0.0, 0.35, 0.2, 0.1)
"""How much darker the cliff is on each side."""


def rock(rng: Random, open_sides: Sequence[int]) -> str:
    """Its open sides fall to the floor in a cliff."""
    parts = [path(square(0), darken(OBSIDIAN, 0.3))]
    for centre, corners in plates(rng, 3):
        parts.append(_peak(shrink(corners, centre, 0.02), (centre[0] - 2, centre[1] - 4)))
    for side in open_sides:
        ends = (side - 1) % 4 in open_sides, (side + 1) % 4 in open_sides
        parts.append(on_side(_cliff(rng, darken(CLIFF, _LIGHT[side]), *ends), side))
    return "".join(parts)


def _peak(corners: list[Point], top: Point) -> str:
    """Each face is lighter the more it turns to the top left."""
    faces = []
    for a, b in pairwise([*corners, corners[0]]):
        facing = atan2(a[0] - b[0], b[1] - a[1])
        shade = mix("#08070c", "#2b2635", (1 + cos(facing + 2.2)) ** 2 / 4)
        faces.append(path(polygon([a, b, top]), shade, shade, 0.3))
    return "".join(faces)


def _cliff(rng: Random, colour: str, turns_left: bool, turns_right: bool) -> str:
    """Along the north side. Where the cliff turns a corner, it is mitred to meet the next."""
    steps = [CELL * (n + rng.uniform(-0.3, 0.3)) / 8 for n in range(1, 8)]
    foot = [(x, rng.uniform(0.5, 6.5)) for x in steps]
    brow = [(min(max(x + rng.uniform(-4, 4), 17), 79), rng.uniform(11, 18)) for x in steps]
    foot = [(7, 7) if turns_left else (0, 1), *foot, (89, 7) if turns_right else (CELL, 1)]
    brow = [(16, 16) if turns_left else (0, 12), *brow, (80, 16) if turns_right else (CELL, 12)]
    parts = [path(polygon([(0, 0), *foot, (CELL, 0)]), "#261c21")]
    for (a, b), (c, d) in zip(pairwise(foot), pairwise(brow), strict=True):
        for facet in ([a, b, c], [b, d, c]):
            shade = darken(mix(colour, "#5a302a", rng.uniform(0, 0.3)), rng.uniform(0, 0.4))
            parts.append(path(polygon(facet), shade, shade, 0.3))
    parts += [line(polyline(foot), INK, 1.4), line(polyline(brow), lighten(colour, 0.1), 0.7, 0.8)]
    return "".join(parts)


def veins(rng: Random) -> str:
    """Magma that shows through rock."""
    parts = [glow(48, 48, 34, EMBER, 0.35)]
    for turn in range(3):
        crack = polyline([(0, 0), *((n * 6, rng.uniform(-4, 4)) for n in range(1, 6))])
        hot = crack[: crack.rindex("L")]
        strokes = line(crack, EMBER, 4, 0.25) + line(crack, EMBER, 1.3) + line(hot, FLAME, 0.7)
        parts.append(place(strokes, 48, 48, rng.uniform(0.8, 1), 120 * turn + rng.uniform(0, 70)))
    return "".join(parts)


def wall(rng: Random, sides: Sequence[int]) -> str:
    """Half of its thickness: the brush paints the other half on the neighbour."""
    shadows = (on_side(path(box(0, 0, CELL, 10), INK, opacity=0.4), side) for side in sides)
    return "".join(shadows) + "".join(on_side(_course(rng), side) for side in sides)


def _course(rng: Random) -> str:
    parts = [path(box(0, -1, CELL, 7.4), INK)]
    for left, right in pairwise([0, 6, *(6 + 14 * n for n in range(1, 6)), 90, CELL]):
        colour = darken(MASONRY, rng.uniform(0.12, 0.34))
        parts += [
            path(box(left + 0.45, -2, right - left - 0.9, 7.4, 0.9), darken(colour, 0.28)),
            path(box(left + 0.45, -2, right - left - 0.9, 5.8, 0.9), colour),
        ]
    return "".join(parts)


def crag(rng: Random, sides: Sequence[int]) -> str:
    """A wall that nobody built."""
    return "".join(on_side(_ridge(rng), side) for side in sides)


def _ridge(rng: Random) -> str:
    steps = [CELL * (n + rng.uniform(-0.3, 0.3)) / 10 for n in range(1, 10)]
    foot: list[Point] = [(0, 7), *((x, rng.uniform(5, 10.5)) for x in steps), (CELL, 7)]
    brow: list[Point] = [
        (0, 2),
        *((x + rng.uniform(-3, 3), rng.uniform(1, 4)) for x in steps),
        (CELL, 2),
    ]
    shadow = [(x, y + 3) for x, y in foot]
    parts = [
        path(polygon([(0, 0), *shadow, (CELL, 0)]), INK, opacity=0.35),
        path(polygon([(0, 0), *foot, (CELL, 0)]), OBSIDIAN),
    ]
    for (a, b), (c, d) in zip(pairwise(foot), pairwise(brow), strict=True):
        for facet in ([a, b, c], [b, d, c]):
            parts.append(path(polygon(facet), darken(CRAG, rng.uniform(0, 0.55))))
    return "".join(parts) + line(polyline(foot), INK, 1.2)


def blind(side: int) -> str:
    """A blue scroll, with a struck-out eye."""
    paper = darken(SKY, 0.42)
    eye = "M-8 0Q0 -7.5 8 0Q0 7.5 -8 0Z"
    parts = [solid("M-27 -4.5Q0 -8 27 -4.5V5Q0 8.5 -27 5Z", paper, 1.2)]
    for x in (-29, 29):
        parts += [
            solid(box(x - 3, -7, 6, 14, 2), darken(SKY, 0.15), 1.2),
            line(f"M{x - 1} -4.5v9", lighten(SKY, 0.5), 0.9),
            line(f"M{x * 0.42:.1f} -1.5H{x * 0.78:.1f}M{x * 0.42:.1f} 2H{x * 0.78:.1f}", SKY, 0.9),
        ]
    parts += [
        path(eye, lighten(SKY, 0.8)),
        path(oval(0, 0, 2.4), INK),
        line("M-6 5L6 -5", INK, 3),
        line("M-6 5L6 -5", lighten(SKY, 0.8), 1.2),
    ]
    return on_side(place("".join(parts), CELL / 2, 9), side)
