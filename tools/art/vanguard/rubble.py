"""Rubble: a collapsed house that fills its cell, far darker than any ground one can walk on."""

from random import Random

from art.colour import darken, lighten, mix
from art.svg import CELL, box, glow, line, oval, path, place

VOID = "#08080d"
MASONRY, SOOT, TIMBER = "#464452", "#332e38", "#4d382d"
ROOFS = ("#303a56", "#463547")
TIERS = 7


def heap(rng: Random, variant: int) -> str:
    """Tiers of blocks from back to front, with the larger wreckage half buried among them."""
    side = 1 if variant % 2 else -1
    roof = _roof(rng, ROOFS[variant // 2 % 2])
    upright = (_wall_stump, _rafters, _chimney)[variant % 3]()
    buried = {
        2: place(upright, 48 - side * 17, 38, turn=side * rng.uniform(-12, -4)),
        3: place(_beam(52), 48 - side * 16, 56, turn=side * rng.uniform(-70, -30)),
        4: place(roof, 48 + side * 10, rng.uniform(44, 58), 1.1, side * rng.uniform(-15, 35)),
        5: place(_beam(36), 48 + side * 18, 76, turn=rng.uniform(-25, 25)),
    }
    parts = [path(box(0, 0, CELL, CELL), VOID), glow(48, 48, 62, SOOT, 0.7)]
    for tier in range(TIERS):
        parts += [_tier(rng, tier), buried.get(tier, "")]
    return "".join(parts) + path(box(0, 0, CELL, CELL), VOID, opacity=0.12)


def _tier(rng: Random, tier: int) -> str:
    count = 5 + tier % 2
    parts = []
    for index in range(count):
        x = 11 + index * 74 / (count - 1) + rng.uniform(-2, 2)
        y = 11 + tier * 74 / (TIERS - 1) + rng.uniform(-3, 3)
        # The heap is highest in the middle, so its rim lies in shadow.
        rim = max(abs(x - 46), abs(y - 44)) / 40
        colour = darken(mix(MASONRY, SOOT, rng.random()), 0.42 * rim**2)
        size = rng.uniform(0.85, 1.4) - 0.2 * rim
        parts.append(place(_block(rng, colour), x, y, size, rng.uniform(-40, 40)))
    return "".join(parts)


def _block(rng: Random, colour: str) -> str:
    if rng.random() < 0.5:
        whole, top, flank = "M-9-3L-5-7H9V2L5 6H-9Z", "M-9-3L-5-7H9L5-3Z", "M5-3L9-7V2L5 6Z"
    else:
        whole, top, flank = "M-9 2L-6-6L3-8L9-1L6 6L-4 7Z", "M-9 2L-6-6L3-8L2-1Z", "M2-1H9L6 6H1Z"
    return (
        path(whole, colour)
        + path(top, lighten(colour, 0.11))
        + path(flank, darken(colour, 0.35))
        + line(whole, VOID, 1.1)
    )


def _roof(rng: Random, slate: str) -> str:
    parts = [path(box(-25, -14, 52, 35, 3), VOID, opacity=0.7)]
    parts += [path(box(x, -20, 3.5, 40), TIMBER, VOID) for x in (-18, -2, 15)]
    for course in reversed(range(4)):
        for index in range(6):
            if rng.random() > 0.08 * course + 0.04:
                x, y = index * 8 - 25 + course % 2 * 3, course * 7 - 15
                shingle = f"M{x} {y}h8v7q-4 4-8 0Z"
                parts.append(path(shingle, lighten(slate, rng.uniform(0, 0.06)), VOID, 0.8))
    return "".join(parts) + place(_beam(54), 0, -15)


def _beam(length: float) -> str:
    end = length / 2
    return path(f"M{-end}-2.6H{end}l-3 2l2 1.4l-4 1.8H{-end}Z", TIMBER, VOID, 1.1) + line(
        f"M{1.5 - end}-1.2H{end - 6}", lighten(TIMBER, 0.12), 0.9
    )


def _wall_stump() -> str:
    return (
        path("M-18 14V-22L-10-30L-6-24H2L5-15L14-12L17 14Z", MASONRY, VOID, 1.2)
        + path("M-10 2V-12Q-5-20 0-12V2Z", VOID)
        + line("M-18-14h6M-18-5h6M3-7h11M3 1h12M8-7v8M-14-21h9", VOID, 0.7)
    )


def _rafters() -> str:
    return (
        place(_beam(44), -8, -10, turn=-62)
        + place(_beam(40), 8, -11, turn=-122)
        + place(_beam(30), 0, -8, turn=4)
    )


def _chimney() -> str:
    return (
        path(box(-9, -24, 18, 38), MASONRY, VOID, 1.2)
        + path(box(3, -23, 5.5, 36), SOOT)
        + line("M-9-16H9M-9-8H9M-9 0H9M-2-16v8M2-8v8", VOID, 0.7)
        + path(box(-11, -30, 22, 8, 1), lighten(MASONRY, 0.07), VOID, 1.2)
        + path(oval(0, -26.5, 7, 1.6), VOID)
    )
