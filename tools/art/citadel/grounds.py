"""What a board is painted with: bedrock to build on, the cobbled courtyard, and walls."""

from random import Random

from art.colour import INK, darken, lighten, mix
from art.paving import MOSS, SEAM
from art.plates import plates, shrink
from art.svg import CELL, box, line, oval, path, place, polygon, square

COOL_ROCK, WARM_ROCK = "#1c2434", "#2c1f22"
COBBLE, DUST = "#666a68", "#736d60"
ASHLAR = "#6b7082"
SANDSTONE, BRASS = "#8f8166", "#cdb47a"


def plot(rock: str, rng: Random, variant: int) -> str:
    """Far darker and quieter than any floor, so that the rooms built on it stand out."""
    parts = [path(square(0), darken(rock, 0.4))]
    for centre, plate in plates(rng, 3):
        colour = darken(rock, rng.uniform(0, 0.25))
        face = [(x - 0.6, y - 1) for x, y in shrink(plate, centre, 0.2)]
        parts += [path(polygon(plate), darken(colour, 0.14)), path(polygon(face), colour)]
    for _ in range(variant % 3):
        x, y = rng.uniform(16, 80), rng.uniform(16, 80)
        parts.append(place(_pebble(rock), x, y, rng.uniform(0.7, 1.3)))
    return "".join(parts)


def _pebble(rock: str) -> str:
    return path("M-5 2L-3-3L2-4L5 0L3 3Z", rock, darken(rock, 0.6)) + path(
        "M-4 1L-2.6-2.4L2-3.4L1 0Z", lighten(rock, 0.07)
    )


def courtyard(rng: Random, variant: int) -> str:
    stone = mix(COBBLE, DUST, rng.uniform(0.2, 0.7))
    parts = [path(square(0), darken(stone, 0.36))]
    for centre, plate in plates(rng, 5):
        colour = darken(stone, rng.uniform(0, 0.16))
        rim = shrink(plate, centre, 0.1)
        face = [(x + 0.4, y + 0.5) for x, y in shrink(plate, centre, 0.2)]
        parts.append(path(polygon(rim), colour, lighten(colour, 0.06), 1.4))
        parts.append(path(polygon(face), colour, colour, 2.2))
    for _ in range(variant % 4):
        parts.append(place(_weeds(rng), rng.uniform(15, 81), rng.uniform(16, 84)))
    return "".join(parts) + line(square(0), SEAM, 3.4)


def parade(rng: Random, _variant: int) -> str:
    """Draw the ground round a banner: sandstone flags, with a pennant set in a brass lozenge."""
    parts = [path(square(0), darken(SANDSTONE, 0.45))]
    for x, y in ((3, 3), (49, 3), (3, 49), (49, 49)):
        colour = darken(SANDSTONE, rng.uniform(0, 0.12))
        parts.append(path(box(x, y, 44, 44, 2), colour, lighten(colour, 0.08), 1.2))
    parts += [
        path("M48 14L82 48L48 82L14 48Z", darken(SANDSTONE, 0.2), BRASS, 1.6),
        path("M42 34L63 41L42 49Z", BRASS, opacity=0.75),
        line("M41 32V64", BRASS, 2, 0.75),
    ]
    return "".join(parts) + line(square(0), SEAM, 3.4)


def _weeds(rng: Random) -> str:
    clumps = [oval(rng.uniform(-7, 7), rng.uniform(-3, 3), 4, 2.4) for _ in range(7)]
    moss = "".join(path(clump, MOSS, opacity=0.4) for clump in clumps)
    return moss + line("M-1 1l-3-5M0 1v-7M1 1l3-5", lighten(MOSS, 0.18), 1.1)


def wall(rng: Random, variant: int) -> str:
    """A battlemented block seen from above and in front: the one tile with height."""
    parts = [path(square(0), INK)]
    for course, joints in enumerate(((3, 33, 63), (3, 18, 48, 78), (3, 33, 63))):
        for left, right in zip(joints, (*joints[1:], CELL - 3), strict=True):
            colour = darken(ASHLAR, 0.42 + 0.09 * course + rng.uniform(0, 0.08))
            parts.append(path(box(left, 58 + course * 12, right - left, 12), colour, INK, 1.2))
    parts += [
        path(box(3, 7, 90, 53), darken(ASHLAR, 0.25), INK, 1.4),
        path(box(13, 17, 70, 32), darken(ASHLAR, 0.72), INK, 1.2),
        line("M14 29H82M14 39H82M36 18v11M60 18v11M48 29v10", INK, 0.9, 0.6),
    ]
    merlons = [(x, y) for y in (2, 21, 40) for x in (3, 39, 75) if (x, y) != (39, 21)]
    parts += [place(_merlon(rng), x, y) for x, y in merlons]
    if variant % 2:
        parts.append(path("M44 88V72Q48 64 52 72V88Z", INK, darken(ASHLAR, 0.25), 1.4))
    if variant >= 2:
        parts += [place(_weeds(rng), rng.uniform(14, 30), y) for y in (74, 87)]
    return "".join(parts)


def _merlon(rng: Random) -> str:
    colour = lighten(ASHLAR, rng.uniform(0, 0.14))
    return (
        path(box(0, 0, 18, 18), darken(colour, 0.45), INK, 1.3)
        + path(box(0, 0, 18, 11), colour, INK, 1.1)
        + line("M2 9V2H16", lighten(colour, 0.25))
    )
