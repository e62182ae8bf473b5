"""What is left standing in the ruins. Each piece is drawn round (0, 0) and fits in 76 units."""

from random import Random

from art.colour import darken, lighten
from art.svg import box, line, oval, path, place

OUTLINE = "#1b1e28"
LIT, STONE, SHADE, DEEP = "#a3a9b3", "#878e9b", "#697080", "#4a5060"
WOOD, DARK_WOOD, IRON, WEED = "#75604f", "#4d3f38", "#2c303c", "#62825a"


def nothing(_rng: Random) -> str:
    return ""


def stones(rng: Random, count: int = 3) -> str:
    """Loose stones and a tuft of weeds, strewn along the foot of the cell."""
    stone = _solid("M-5 2L-3-3L3-4L6 1L2 4Z", SHADE) + path("M-3-2.6L2.8-3.5L2 0L-4 1Z", STONE)
    tuft = line("M0 0l-3-4M0 0v-6M0 0l3.5-4.5", WEED, 1)
    return "".join(
        place(
            piece,
            (index + rng.uniform(0.1, 0.9)) * 56 / (count + 1) - 28,
            rng.uniform(22, 30),
            rng.uniform(0.6, 1.1),
            rng.uniform(-20, 20),
        )
        for index, piece in enumerate([stone, tuft] + [stone] * (count - 1))
    )


def wall(rng: Random) -> str:
    parts = [_shadow(2, 17, 33)]
    for course, length in enumerate((5, 4, 3, 2, 1)):
        for index in range(length):
            x, y = index * 12 + course % 2 * 3 - 31, 9 - course * 8
            parts.append(_solid(box(x, y, 12, 8, 0.6), darken(STONE, rng.uniform(0, 0.25))))
            if index == length - 1:
                parts.append(_solid(box(x, y - 2.5, 12, 3, 0.6), LIT))
    return "".join(parts) + stones(rng)


def gable(rng: Random) -> str:
    return (
        _shadow(2, 19, 31)
        + _solid("M-26 19V-10L-6-32L2-24L0-18L9-15L10-6L18-4L19 6L26 9V19Z", STONE)
        + path("M9-14L9.5-5.5L17.5-3.5L18.5 6.5L25.5 9.5V18.5H6L10 4Z", SHADE)
        + _solid("M-14 6V-8Q-14-14-8-18Q-2-14-2-8V6Z", IRON)
        + line("M-8-17V6M-14-4H-2", SHADE)
        + _solid(box(-16, 6, 16, 3), LIT)
        + line("M-26 0h7M-26 11h8M-22 0v-5M3-6h6M4 3h13M11 3v8M2 11h18M-8 14h8", DEEP, 0.8)
        + stones(rng)
    )


def arch(rng: Random) -> str:
    return (
        _shadow(2, 19, 31)
        + _solid("M-24 18V-8Q-22-27 0-32L6-27L1-21Q-13-18-13-6V18Z", STONE)
        + path("M-17 17V-7Q-15-21 3-24L1-21.5Q-13.5-18-13.5-6V17Z", SHADE)
        + _solid("M13 18V-6L17-14L20-9L24-13V18Z", SHADE)
        + line("M-24 5h11M-24-6h11M-19-20l8 6M-10-28l4 9M13 5h11M13-4h11", OUTLINE, 0.7)
        + _solid(box(-26, 14, 15, 5) + box(11, 14, 15, 5), STONE)
        + stones(rng)
    )


def column(rng: Random) -> str:
    drum = _solid(box(-12, -6, 24, 12, 1.5), STONE) + line("M-10-2h19M-10 2h19", DEEP, 0.8)
    return (
        _shadow(1, 18, 30)
        + place(_pillar(36), -12, 18)
        + place(drum + _solid(oval(11, 0, 3, 6), LIT), 17, 11, turn=-22)
        + stones(rng, 2)
    )


def colonnade(rng: Random) -> str:
    capital = _solid("M-9-36h18l2-4v-3h-22v3Z", LIT)
    return (
        _shadow(1, 18, 33)
        + place(_pillar(32) + capital, -19, 14, 0.95)
        + place(_pillar(22), 20, 13, 0.9)
        + place(_pillar(12), 1, 21, 0.9)
        + stones(rng, 2)
    )


def dead_tree(rng: Random) -> str:
    trunk = (
        "M-11 23Q-2 14-4-3L-16-12L-23-27L-13-16L-3-11L-5-33L2-15L12-21L18-33L16-18L4-7"
        "Q3 14 13 23L3 21L0 24L-3 21Z"
    )
    twigs = "M-14-13L-27-13l-4-5M13-18L26-15l4-6M-3-23l7-7M-20-21l-8-2M3 0l11-4l3-5"
    return (
        _shadow(3, 22, 21)
        + line(twigs, "#2b252b", 1.7)
        + _solid(trunk, "#372f33")
        + line("M-4 17Q0 8-2-5L-13-13", WOOD, 1, 0.7)
        + stones(rng, 2)
    )


def graves(rng: Random) -> str:
    headstone = (
        _solid("M-7 14V-8Q2-20 11-8V14Z", SHADE)
        + _solid("M-10 14V-8Q-1-20 8-8V14Z", STONE)
        + line("M-1-7v12M-5-3h8", DEEP, 1.5)
    )
    cross = _solid("M-3 14V-4H-10V-10H-3V-18H3V-10H10V-4H3V14Z", STONE)
    return (
        _shadow(0, 17, 30)
        + place(headstone, -14, 1, 1.1, -7)
        + place(cross + line("M1.8-3V13", SHADE, 1.4), 15, 2, 1.1, 9)
        + stones(rng, 1)
    )


def well(rng: Random) -> str:
    return (
        _shadow(3, 20, 26)
        + _solid("M-19 3V16Q0 28 19 16V3Z", SHADE)
        + line("M-19 10Q0 21 19 10M-10 9v5M3 10v5M13 8v5M-4 16v6M9 15v5", OUTLINE, 0.7)
        + _solid(oval(0, 3, 19, 7.5), LIT)
        + _solid(oval(0, 3, 13, 4.4), "#161c2a")
        + _solid(box(-18, -19, 3.5, 22) + box(14.5, -19, 3.5, 22) + box(-15, -12, 30, 3), WOOD)
        + line("M0-9V2", LIT, 0.8)
        + _solid("M-24-16L-16-30H9L7-25L13-23L12-20L22-19L24-16Z", "#465470")
        + line("M-20-23H6M-9-30l-2 7M1-23v7M-13-23l-2 7", OUTLINE, 0.6)
        + stones(rng, 1)
    )


def cart(rng: Random) -> str:
    bed = (
        _solid("M18 2H36V5H18Z", DARK_WOOD)
        + _solid("M-24-12H10L14-8L19-9V6H-22Z", WOOD)
        + line("M-23-6H18M-22 0H19", DARK_WOOD, 0.9)
        + _solid(box(-19, -16, 3, 22) + box(7, -15, 3, 21), DARK_WOOD)
    )
    spokes = "".join(place(line("M-10 0H10", WOOD, 1.5), turn=turn) for turn in (10, 70, 130))
    rim = oval(0, 0, 11)
    wheel = path(rim, IRON, OUTLINE, 4.4) + spokes + line(rim, lighten(WOOD, 0.1), 2.6)
    return (
        _shadow(1, 19, 32)
        + place(bed, -3, 0, turn=17)
        + place(wheel + _solid(oval(0, 0, 2.4), STONE), -10, 8)
        + stones(rng, 1)
    )


def barrels(rng: Random) -> str:
    barrel = (
        _solid("M-9-12Q-14 0-9 12Q0 16 9 12Q14 0 9-12Z", WOOD)
        + line("M-4-9Q-6 2-4 13M4-9Q6 2 4 13", DARK_WOOD, 0.8)
        + line("M-11-5Q0-1 11-5M-11 6Q0 10 11 6", IRON, 1.8)
        + _solid(oval(0, -12, 9, 3.2), lighten(WOOD, 0.12))
    )
    crate = (
        _solid("M-11-11l4-5h22v22l-4 5Z", DARK_WOOD)
        + _solid(box(-11, -11, 22, 22), WOOD)
        + line(box(-8, -8, 16, 16) + "M-8 8L8-8", DARK_WOOD, 1.3)
    )
    return _shadow(1, 17, 30) + place(crate, 11, 2) + place(barrel, -13, 4, 1.05) + stones(rng, 1)


def statue(rng: Random) -> str:
    return (
        _shadow(3, 21, 22)
        + _solid("M-4-16Q-10-30-22-32Q-22-12-8-2ZM4-16L11-24L13-18L17-17Q14-7 8-2Z", SHADE)
        + line("M-18-25L-9-15M-17-17L-9-10", DEEP, 0.8)
        + _solid("M-9 9L-7-15Q0-22 7-15L9 9Z", STONE)
        + line("M-6-12L0-6L6-12M-3-2L-4 8M3-2L4 8", DEEP, 0.8)
        + _solid(oval(0, -22, 4.4, 5), LIT)
        + _solid(box(-12, 10, 24, 11), SHADE)
        + _solid(box(-14, 7, 28, 4) + box(-15, 18, 30, 4), STONE)
        + stones(rng, 2)
    )


def railings(rng: Random) -> str:
    bar = line("M0 0V-26", IRON, 1.8) + path("M0-33L2.6-26H-2.6Z", IRON)
    leans = (0, 0, 3, 9, 22)
    return (
        _shadow(0, 18, 32)
        + "".join(place(bar, index * 8 - 11, 15, turn=lean) for index, lean in enumerate(leans))
        + line("M-20-5H6L27 0M-20 8H24", IRON, 1.6)
        + _solid(box(-18, 13, 44, 5), SHADE)
        + _solid(box(-29, -15, 12, 33), STONE)
        + line("M-29-4h12M-29 7h12", DEEP, 0.8)
        + _solid(box(-31, -19, 16, 4) + oval(-23, -23.5, 4.5), LIT)
        + stones(rng, 2)
    )


def puddle(rng: Random) -> str:
    water = "M-24 6Q-26-3-12-4Q-4-11 10-7Q26-6 23 3Q28 12 10 13Q0 18-10 13Q-23 14-24 6Z"
    return (
        path(water, "#33465f", DEEP, 1.4, 0.8)
        + line("M-14 1h13M4 5h11M-8 8h7", "#8fa8c4", 0.9, 0.6)
        + stones(rng, 1)
    )


def _pillar(height: float) -> str:
    top = -height - 6
    return (
        _solid(f"M-7-5V{top + 3}l5-5l3 5l6-3V-5Z", STONE)
        + path(f"M2 {top + 3.2}l4.5-2.2V-5H2Z", SHADE)
        + line(f"M-3 {top + 4}V-7", SHADE, 0.9)
        + _solid(box(-10, -6, 20, 6, 0.8), STONE)
    )


def _solid(outline: str, colour: str) -> str:
    return path(outline, colour, OUTLINE, 0.9)


def _shadow(x: float, y: float, radius: float) -> str:
    return path(oval(x, y, radius, 6.5), "#05060c", opacity=0.3)
