"""Marble slabs inlaid with brass, and the drop where a slab is missing."""

from random import Random

from art.colour import INK, darken, lighten, mix
from art.svg import (
    all_round,
    centred,
    glow,
    line,
    on_side,
    oval,
    path,
    place,
    polygon,
    polyline,
    square,
    star,
)

MARBLE, DUSK = "#4c526b", "#544f68"
BRASS = "#a8884c"
AZURE, SUNLIGHT = "#35598c", "#bfe0ff"
GARNET, MOONLIGHT = "#7a3338", "#ffc39a"
ABYSS, CRAG, HELLFIRE = "#06050b", "#262230", "#c2401e"

ENGRAVINGS = (
    star(4, 19, 6),
    oval(0, 0, 9) + oval(0, 0, 17),
    star(8, 19, 10),
    star(2, 18, 18) + star(2, 9, 9),
)


def zone(rng: Random, variant: int) -> str:
    stone = mix(MARBLE, DUSK, rng.random())
    engraving = ENGRAVINGS[variant % len(ENGRAVINGS)]
    medallion = (
        path(oval(0, 0, 27), darken(stone, 0.2), opacity=0.5)
        + line(oval(0, 0, 27), BRASS, 0.8, 0.45)
        + place(line(engraving, lighten(stone, 0.1), 0.9), 0.5, 0.7)
        + line(engraving, darken(stone, 0.34), 0.9)
    )
    stud = path(star(2, 2.6, 2.6), mix(stone, BRASS, 0.8), darken(stone, 0.4), 0.6)
    studs = all_round(place(stud, 37.5, 37.5), 4)
    return _slab(rng, stone, mix(stone, BRASS, 0.6)) + centred(medallion + studs)


def sun_start(rng: Random, _variant: int) -> str:
    sun = path(star(12, 23, 14), SUNLIGHT) + path(oval(0, 0, 11), SUNLIGHT, AZURE, 2.2)
    return _start(rng, AZURE, SUNLIGHT, sun)


def moon_start(rng: Random, _variant: int) -> str:
    crescent = path("M-13-17A21 21 0 1 0 13-17A16 16 0 1 1-13-17Z", MOONLIGHT)
    return _start(rng, GARNET, MOONLIGHT, crescent + place(path(star(4, 9, 3), MOONLIGHT), 0, -8))


def _start(rng: Random, stone: str, light: str, emblem: str) -> str:
    """The emblem is repeated in the corners, where a unit does not hide it."""
    inlay = mix(stone, light, 0.6)
    corners = "".join(place(emblem, x, y, 0.27) for x in (-32, 32) for y in (-32, 32))
    disc = path(oval(0, 0, 29), darken(stone, 0.32), inlay, 1.2) + glow(0, 0, 29, light, 0.3)
    return _slab(rng, stone, inlay, chamfer=2) + centred(disc + place(emblem, scale=0.92) + corners)


def _slab(rng: Random, stone: str, inlay: str, chamfer: float = 9) -> str:
    parts = [
        path(square(0), INK),
        path(square(1.2, 3), darken(stone, 0.42)),
        path("M1.2 91.8V4.2L4.2 1.2H91.8L88 6H6V88Z", lighten(stone, 0.14)),
        path(square(3.4, 2), stone),
        glow(42, 40, 40, lighten(stone, 0.4), 0.16),
    ]
    for _ in range(3):
        x, lean = rng.uniform(28, 68), rng.uniform(-4, 4)
        vein = [(x + lean * step + rng.uniform(-4, 4), 6 + step * 14) for step in range(6)]
        parts.append(
            on_side(line(polyline(vein), lighten(stone, 0.3), 0.5, 0.16), rng.randrange(4))
        )
    border = square(7.5, chamfer)
    return "".join(parts) + line(border, darken(stone, 0.35), 2) + line(border, inlay, 0.9)


def chasm(rng: Random, _variant: int) -> str:
    """Ledges that darken with depth, and hell's glow a long way down."""
    x, y = rng.uniform(42, 54), rng.uniform(46, 56)
    parts = [path(square(0), ABYSS), glow(x, y, 40, HELLFIRE, rng.uniform(0.3, 0.42))]
    for depth, shade in ((22, 0.72), (14, 0.45), (7, 0.1)):
        parts += [on_side(_ledge(rng, depth, darken(CRAG, shade)), side) for side in range(4)]
    for _ in range(4):
        x, y = rng.uniform(28, 68), rng.uniform(28, 68)
        parts += [glow(x, y, 3, HELLFIRE, 0.5), path(oval(x, y, 0.5), "#ff9a50")]
    return "".join(parts)


def _ledge(rng: Random, depth: float, colour: str) -> str:
    edge = [(x + rng.uniform(-3, 3), depth * rng.uniform(0.45, 1.2)) for x in range(8, 90, 10)]
    return path(polygon([(0, 0), *edge, (96, 0)]), colour) + line(polyline(edge), ABYSS, 0.7)
