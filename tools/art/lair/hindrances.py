"""Lava, rubble, spikes and pillars. Each covers an area, and lets its floor show through."""

from math import dist
from random import Random

from art.colour import INK, darken, lighten, mix
from art.lair.stone import (
    EMBER,
    STEEL,
    WHITE_HOT,
    boulder,
    lump,
    rounded,
    scaled,
    solid,
)
from art.plates import plates, shrink
from art.svg import CELL, box, centred, glow, line, oval, path, place, polygon

RUBBLE, PILLAR = "#8f838a", "#8b8494"


def lava(rng: Random, _: int = 0) -> str:
    """The floor has broken into rafts, which sink toward the middle."""
    shore = [(max(-44, min(44, x)), max(-44, min(44, y))) for x, y in lump(rng, 60, 20, 0.27)]
    melt = [
        path(polygon(shore), "#7d1e12", "#2a1418", 2.4),
        path(polygon(scaled(shore, 0.92)), "#c23a14"),
        glow(0, 0, 44, "#ff8424", 1),
        glow(rng.uniform(-8, 8), rng.uniform(-8, 8), 27, "#ffd866", 0.95),
    ]
    rafts = []
    for centre, corners in plates(rng, 5):
        depth = 1 - dist(centre, (CELL / 2, CELL / 2)) / 46
        if depth < 0.55 or rng.random() < 0.35:
            raft = shrink(corners, centre, 0.14 + 0.85 * max(0, depth) ** 1.3)
            crust = mix("#2c1c22", "#7d2412", max(0, depth) * 1.3)
            rafts += [
                path(polygon(raft), mix(crust, EMBER, 0.3), EMBER, 0.7),
                path(polygon(shrink(raft, centre, 0.17)), crust),
            ]
    sparks = (path(oval(x, y, rng.uniform(0.7, 1.4)), WHITE_HOT) for x, y in lump(rng, 26, 6, 0.8))
    crusted = place("".join(rafts), -0.95 * CELL / 2, -0.95 * CELL / 2, 0.95)
    return centred("".join((*melt, crusted, *sparks)))


def difficult(rng: Random, _: int = 0) -> str:
    parts = [path(rounded(lump(rng, 46, 10)), INK, opacity=0.22)]
    stones = [(x, y, rng.uniform(7, 11)) for x, y in lump(rng, 36, 9, 0.22)]
    stones += [(x, y, rng.uniform(4, 7)) for x, y in lump(rng, 18, 5, 0.6)]
    grit = [(rng.uniform(-39, 39), rng.uniform(-39, 39), rng.uniform(1.5, 3.4)) for _ in range(26)]
    for x, y, radius in (*grit, *sorted(stones, key=lambda stone: stone[1])):
        parts.append(boulder(rng, x, y, radius, darken(RUBBLE, rng.uniform(0, 0.3))))
    return centred("".join(parts))


def deadly(rng: Random, _: int = 0) -> str:
    parts = []
    for row in range(4):
        for column in range(4 - row % 2):
            x, y = -31 + 20.5 * column + 10 * (row % 2), -22 + 19.5 * row
            spike = _spike(rng.uniform(14, 20), bloody=rng.random() < 0.4)
            parts.append(place(spike, x + rng.uniform(-2, 2), y, 1, rng.uniform(-9, 9)))
    return centred("".join(parts))


def _spike(height: float, *, bloody: bool) -> str:
    steel = darken(STEEL, 0.2)
    tip = path(polygon([(0, -height), (1.7, -height * 0.58), (-1.7, -height * 0.66)]), "#b3202f")
    return "".join(
        [
            path(oval(0, 0, 6.5, 3), INK, darken(steel, 0.55), 0.8),
            solid(polygon([(0, -height), (4, 0), (0, 1.4), (-4, 0)]), darken(steel, 0.45), 0.9),
            path(polygon([(0, -height), (0, 1), (-3.6, -0.2)]), steel),
            tip * bloody,
        ]
    )


def barrier(rng: Random, _: int = 0) -> str:
    feet = ((-27, -10), (0, -14), (27, -10), (-27, 36), (27, 36))
    return centred("".join(place(_pillar(rng), x, y) for x, y in feet))


def _pillar(rng: Random) -> str:
    """A six-sided column of basalt, standing on the origin."""
    height, colour = rng.uniform(19, 25), darken(mix(PILLAR, "#8a7a78", rng.random()), 0.2)
    cap = [(-11, 0), (-5, -4.5), (5, -4.5), (11, 0), (5, 4.5), (-5, 4.5)]
    top = scaled(cap, 1, 0, -height)
    parts = [
        path(oval(3, 2, 15, 7), INK, opacity=0.45),
        solid(polygon([*top[:4], *cap[3:], cap[0]]), darken(colour, 0.55), 2.2),
        path(polygon([top[0], top[5], cap[5], cap[0]]), darken(colour, 0.15)),
        path(box(-5, 4.5 - height, 10, height), darken(colour, 0.34)),
        path(polygon(top), colour, lighten(colour, 0.2), 0.6),
    ]
    joint = scaled([cap[0], cap[5], cap[4], cap[3]], 1, 0, -height * rng.uniform(0.3, 0.65))
    return "".join(parts) + line(polygon([*joint, *joint[::-1]]), INK, 0.7, 0.6)
