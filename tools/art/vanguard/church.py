"""The church and its yard, two cells a side. The game covers the yard's bottom 22%."""

from random import Random

from art.colour import darken, lighten
from art.paving import flagstones
from art.svg import CELL, box, glow, line, mirror, oval, path, place

YARD, WALL, ROOF = "#8a7a5c", "#e0d4b6", "#486894"
OUTLINE, LEAD = "#231d24", "#a2641f"
GOLD, LAMP = "#f0c36a", "#ffd772"


def church(rng: Random) -> str:
    building = (
        path(oval(4, -2, 86, 10), "#120c0a", opacity=0.35)
        + _half(WALL, ROOF)
        + mirror(_half(darken(WALL, 0.24), darken(ROOF, 0.28)))
        + _cross()
        + _window(0, -90, 3.5, 6)
        + place(_rose_window(), 0, -53)
        + _door()
    )
    return (
        flagstones(rng, YARD, cells=2)
        + line(box(4.5, 4.5, 2 * CELL - 9, 2 * CELL - 9, 4), GOLD, 1.2, 0.5)
        + glow(CELL, CELL, 94, "#ffc870", 0.55)
        + place(building, CELL, 146, 0.97)
    )


def _half(wall: str, roof: str) -> str:
    """The left half of the building, with the middle of the doorstep at (0, 0)."""
    slates = "M-74-56H-30M-70-65H-30M-62-47l2-9M-48-47l1-9M-55-56l2-9M-41-56v-9M-48-65l1-8"
    aisle = (
        _solid(box(-72, -48, 44, 44), darken(wall, 0.08))
        + path(box(-71.3, -47, 42, 5), darken(wall, 0.35))
        + _solid(box(-72, -10, 44, 6), darken(wall, 0.25))
        + _solid("M-78-47L-66-74H-20V-47Z", roof)
        + line(slates, darken(roof, 0.4))
        + line("M-65-72H-24", lighten(roof, 0.3), 1.2)
        + _solid("M-79-3V-26L-72-35V-3Z", darken(wall, 0.15))
        + _window(-60, -31, 4, 16)
        + _window(-46, -31, 4, 16)
    )
    steeple = (
        _solid("M0-102H-14V-66H0", wall)
        + _solid("M0-131Q-7-112-19-101H0", roof)
        + line("M-9-112H0M-13-106H0", darken(roof, 0.4), 0.8)
    )
    nave = (
        _solid("M0-2H-31V-56L0-80", wall)
        + _solid("M0-85L-36-58L-33-53L0-77", lighten(roof, 0.12))
        + line("M-25-35h7M-22-23h6M-26-13h7M-26-46h6", darken(wall, 0.25))
        + _solid("M-37-2V-42H-28V-2Z", lighten(wall, 0.06))
        + _solid("M-38.5-42L-32.5-56L-26.5-42Z", roof)
        + _solid("M0-3H-17V0H-22V3.5H0", darken(wall, 0.18))
    )
    return aisle + steeple + nave


def _cross() -> str:
    arms = "M0-129V-142M-4.5-137.5H4.5"
    return line(arms, OUTLINE, 4.2) + line(arms, GOLD, 2.2)


def _lancet(x: float, y: float, half_width: float, height: float) -> str:
    left, right, spring = x - half_width, x + half_width, y - half_width
    return (
        f"M{left} {y + height}V{y}Q{left} {spring} {x} {y - half_width * 1.7}"
        f"Q{right} {spring} {right} {y}V{y + height}Z"
    )


def _window(x: float, y: float, half_width: float, height: float) -> str:
    bars = f"M{x} {y - half_width}V{y + height}M{x - half_width} {y + 2}h{2 * half_width}"
    return (
        glow(x, y + height / 3, 14, LAMP, 0.45)
        + _solid(_lancet(x, y, half_width, height), LAMP)
        + line(bars, LEAD, 0.8)
    )


def _rose_window() -> str:
    petals = [
        place(path("M0-3L-3.4-8.5L0-11.5L3.4-8.5Z", glass), turn=45 * index)
        for index, glass in enumerate(("#e0603a", "#58a8d8") * 4)
    ]
    return glow(0, 0, 24, LAMP, 0.6) + _solid(oval(0, 0, 12.5), LAMP) + "".join(petals)


def _door() -> str:
    return (
        _solid(_lancet(0, -17, 13, 14), darken(WALL, 0.3))
        + _solid(_lancet(0, -17, 9.5, 14), "#ffe6a4")
        + line("M0-32V-4M-8-18h4M8-18h-4M-8-9h4M8-9h-4", LEAD)
        + glow(0, -10, 30, LAMP, 0.45)
    )


def _solid(outline: str, colour: str) -> str:
    return path(outline, colour, OUTLINE, 1.3)
