"""What the heroes walk on. It is kept dark and quiet, so that figures stand out."""

from random import Random

from art.colour import INK, darken, lighten, mix
from art.lair.stone import BASALT, EMBER, FLAME, SEAM, boulder, coin, coin_heap, lump, rounded
from art.paving import flagstones
from art.plates import plates, shrink
from art.svg import CELL, line, on_side, oval, path, place, polygon, polyline, square

PAVING, EARTH = "#4f4852", "#463a35"


def basalt(rng: Random, _: int) -> str:
    return _plates(rng, mix(BASALT, "#473c42", rng.random())) + _volcanic_lines(rng)


def paved(rng: Random, _: int) -> str:
    return flagstones(rng, mix(PAVING, "#554849", rng.random())) + _volcanic_lines(rng)


def cave(rng: Random, _: int) -> str:
    parts = [path(square(0), EARTH)]
    for _ in range(16):
        shade = rng.choice((darken(EARTH, 0.2), lighten(EARTH, 0.06)))
        patch = path(rounded(lump(rng, rng.uniform(8, 20), 8, 0.45)), shade, opacity=0.45)
        parts.append(place(patch, *_spot(rng, 10)))
    parts += [path(oval(*_spot(rng, 5), 0.9, 0.6), darken(EARTH, 0.35)) for _ in range(26)]
    parts += [boulder(rng, *_spot(rng, 10), rng.uniform(1.6, 3), "#5d4f48") for _ in range(6)]
    return "".join(parts) + _volcanic_lines(rng)


def hoard(rng: Random, variant: int) -> str:
    """The gold lies toward the corners, and leaves the middle to the figures."""
    heaps = coin_heap(rng, 23, 21, 18, 0.3) + coin_heap(rng, 76, 78, 12, 0.34)
    loose = "".join(coin(*_spot(rng, 8), 2.1, "#9c7c40") for _ in range(12))
    jewel = path("M0 -3L3 0L0 3L-3 0Z", ("#b83a48", "#3f8fb0")[variant % 2], INK, 0.6)
    gold = heaps + place(jewel, 25, 19) if variant % 2 else _other_corners(rng, jewel)
    return _plates(rng, "#483d3c") + loose + gold + _volcanic_lines(rng)


def _other_corners(rng: Random, jewel: str) -> str:
    return coin_heap(rng, 74, 22, 15, 0.32) + coin_heap(rng, 24, 75, 16, 0.3) + place(jewel, 22, 74)


def _spot(rng: Random, margin: float) -> tuple[float, float]:
    return rng.uniform(margin, CELL - margin), rng.uniform(margin, CELL - margin)


def _plates(rng: Random, stone: str) -> str:
    parts = [path(square(0), darken(stone, 0.3))]
    for centre, corners in plates(rng, 4):
        colour = darken(stone, rng.uniform(0, 0.14))
        lit = [(x - 0.5, y - 0.6) for x, y in shrink(corners, centre, 0.07)]
        parts += [
            path(polygon(corners), darken(colour, 0.08)),
            path(polygon(lit), lighten(colour, 0.05)),
            path(polygon(shrink(corners, centre, 0.1)), colour),
        ]
    parts += [path(oval(*_spot(rng, 6), 1, 0.7), darken(stone, 0.25)) for _ in range(14)]
    return "".join(parts)


def _volcanic_lines(rng: Random) -> str:
    """Half of the glowing crack between this area and each neighbour."""
    parts = [line(square(0), INK, width, 0.1) for width in (20, 12)]
    parts += [line(square(0), EMBER, 8, 0.07), line(square(0), SEAM, 3.6)]
    for side in range(4):
        bank = [(x, rng.uniform(0.1, 1.05)) for x in range(0, CELL + 1, 6)]
        start = rng.uniform(8, 60)
        hot = polyline([(start, 0), (start + rng.uniform(10, 28), 0)])
        crack = path(polygon([(0, -1), *bank, (CELL, -1)]), darken(EMBER, 0.32))
        parts.append(on_side(crack + line(hot, FLAME, 0.9, 0.6), side))
    return "".join(parts)
