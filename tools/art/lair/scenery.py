"""Things to stamp on a floor that mean nothing to the rules."""

from collections.abc import Callable
from random import Random

from art.colour import INK, darken, lighten
from art.lair.rock import veins
from art.lair.stone import (
    BONE,
    BRASS,
    EMBER,
    FLAME,
    IRON,
    SKY,
    STEEL,
    VIOLET,
    WHITE_HOT,
    WOOD,
    boulder,
    coin_heap,
    flame,
    lump,
    rounded,
    solid,
)
from art.svg import CELL, all_round, box, centred, glow, line, oval, path, place, square

_OLD_BONE, _OLD_WOOD, _OLD_STEEL = darken(BONE, 0.38), darken(WOOD, 0.3), darken(STEEL, 0.45)


def smoke(rng: Random) -> str:
    puffs = (glow(x, y, rng.uniform(17, 26), "#b9aec8", 0.17) for x, y in lump(rng, 22, 8, 0.7))
    curl = "M-24 0C-12 -8 -4 6 8 0C16 -4 16 -13 9 -13C4 -13 4 -7 8 -7"
    wisps = (place(line(curl, "#b9aec8", 1.4, 0.2), x, y) for x, y in ((-6, -12), (10, 24)))
    return centred("".join((*puffs, *wisps)))


def mirror(_: Random) -> str:
    parts = [
        glow(0, 0, 22, VIOLET, 0.3),
        solid("M-7 17L-3 11H3L7 17Z", darken(BRASS, 0.2), 1),
        solid(oval(0, 0, 9.5, 13.5), BRASS, 1.2),
        path(oval(0, 0, 7, 11), "#5f6c92", INK, 0.7),
        line("M-4 1L2 -7M-3 6L4 -3", "#c5cfec", 1.2, 0.7),
        solid("M-3 -13L0 -17L3 -13Z", BRASS, 0.8),
    ]
    return place("".join(parts), 73, 27)


def stair(_: Random) -> str:
    steps = (
        path(box(-22 + 7.5 * n, -20 + n, 7, 40 - 2 * n), darken("#6b6472", 0.16 * n), INK, 0.6)
        for n in range(6)
    )
    return place(solid(box(-24, -22, 49, 44, 2), INK) + "".join(steps), 58, 48)


def bones(rng: Random) -> str:
    bone = line("M-8 0H8", INK, 3.4) + line("M-8 0H8", _OLD_BONE, 2)
    bone += "".join(path(oval(x, y, 1.5), _OLD_BONE) for x in (-8, 8) for y in (-1.1, 1.1))
    skull = solid("M-3.5 7V4C-9 2 -7 -7 0 -7C7 -7 9 2 3.5 4V7Z", _OLD_BONE, 1)
    skull += path(oval(-2.6, 0, 1.7) + oval(2.6, 0, 1.7) + "M0 2L1 4H-1Z", INK)
    spots = ((36, 78), (22, 60), (74, 24))
    scattered = (place(bone, x, y, 1, rng.uniform(0, 180)) for x, y in spots)
    return "".join(scattered) + place(skull, 22, 75, 1, -18)


def brazier(_: Random) -> str:
    legs = line("M-4 4L-7 12M4 4L7 12M0 4V13", INK, 2.2)
    bowl = solid("M-9 -1H9Q7 6 0 6Q-7 6 -9 -1Z", IRON, 1.1)
    return place(glow(0, 0, 24, FLAME, 0.4) + legs + place(flame(), 0, 0, 0.75) + bowl, 72, 26)


def crystals(rng: Random) -> str:
    colour = darken(SKY, 0.42)
    shard = solid("M-3 0L-4 -13L0 -19L4 -13L3 0Z", darken(colour, 0.3), 0.9)
    shard += path("M-2.5 0L-3.5 -13L0 -18V0Z", colour)
    cluster = (
        place(shard, turn * 0.1, 0, size, turn) for turn, size in ((-42, 0.7), (38, 0.8), (-5, 1))
    )
    foot = boulder(rng, 0, 2, 5, "#5d5560")
    return place(glow(0, -6, 20, SKY, 0.2) + "".join(cluster) + foot, 23, 78)


def chains(_: Random) -> str:
    links = "".join(
        line(oval(4.4 * n + 5, 0.12 * n * n, 3, 1.9 if n % 2 else 0.6), _OLD_STEEL, 1.1)
        for n in range(7)
    )
    chain = links + line(oval(38, 7, 4.5), _OLD_STEEL, 2) + solid(oval(0, 0, 3.4), IRON, 1)
    return place(chain, 18, 18, 1, 62) + place(chain, 30, 16, 1, 2)


def lift(_: Random) -> str:
    planks = (
        path(box(18, 18 + 10 * n, 60, 10), darken(WOOD, 0.3 + n % 2 / 12), INK, 0.8)
        for n in range(6)
    )
    frame = line(square(18), INK, 5) + line(square(18), IRON, 3)
    posts = (solid(oval(x, y, 4), BRASS, 1) for x in (18, 78) for y in (18, 78))
    return path(square(13, 3), INK) + "".join(planks) + frame + "".join(posts)


def rails(rng: Random) -> str:
    sleepers = (
        place(
            path(box(-2.6, -15, 5.2, 30), darken(WOOD, 0.5), INK, 0.6), x, 48, 1, rng.uniform(-5, 5)
        )
        for x in range(8, CELL, 16)
    )
    track = f"M0 39H{CELL}M0 57H{CELL}"
    return "".join(sleepers) + line(track, INK, 3.2) + line(track, darken(STEEL, 0.55), 1.6)


def tools(rng: Random) -> str:
    pick = solid(box(-1.3, -12, 2.6, 27), _OLD_WOOD, 0.8)
    pick += solid("M-13 -7Q0 -18 13 -7Q0 -13 -13 -7Z", _OLD_STEEL, 0.9)
    ore = "".join(boulder(rng, x, y, 4.5, "#6a5c58") for x, y in ((66, 80), (74, 76), (80, 82)))
    return place(pick, 24, 26, 1, -38) + ore


def sunlight(_: Random) -> str:
    rays = all_round(path("M-2 -14L0 -38L2 -14Z", WHITE_HOT, opacity=0.13), 12)
    return centred(glow(0, 0, 44, WHITE_HOT, 0.36) + rays)


def seal(_: Random) -> str:
    colour = darken(VIOLET, 0.3)
    claw = path("M-3 -27Q6 -19 0 -9Q1 -19 -3 -27Z", colour, opacity=0.7)
    rings = line(oval(0, 0, 35), colour, 1.3, 0.6) + line(oval(0, 0, 30), colour, 0.7, 0.6)
    ticks = all_round(line("M0 -34V-31", colour, 1, 0.6), 24)
    return centred(glow(0, 0, 42, VIOLET, 0.18) + rings + ticks + all_round(claw, 4))


def coins(rng: Random) -> str:
    return coin_heap(rng, 24, 74, 13, 0.32)


def nest(rng: Random) -> str:
    sand = path(rounded(lump(rng, 36, 10, 0.1)), lighten("#5c4630", 0.04)) + glow(
        0, 0, 28, EMBER, 0.4
    )
    ring = sorted(lump(rng, 33, 17, 0.08), key=lambda at: at[1])
    return centred(sand + "".join(boulder(rng, x, y, 5.5, "#66585a") for x, y in ring))


SCENERY: dict[str, Callable[[Random], str]] = {
    draw.__name__: draw
    for draw in (
        *(smoke, mirror, stair, bones, brazier, crystals, chains, lift),
        *(rails, tools, sunlight, seal, coins, nest, veins),
    )
}
