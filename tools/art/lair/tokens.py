"""The tokens that lie on the map. Each is drawn about the origin, and reaches out to 48."""

from art.colour import INK, darken, lighten
from art.lair.stone import (
    BONE,
    BRASS,
    EMBER,
    FLAME,
    GOLD,
    IRON,
    MINT,
    STEEL,
    VIOLET,
    WHITE_HOT,
    WOOD,
    flame,
    solid,
    sparkle,
)
from art.svg import all_round, box, glow, line, mirror, oval, path, place, polygon, star

STONE, SLATE, PAPER = "#8b8494", "#1c2130", "#eadfc4"


def chest() -> str:
    parts = [
        path(oval(0, 33, 43, 8), INK, opacity=0.45),
        solid(box(-37, -4, 74, 37, 2), darken(WOOD, 0.15), 3),
        line("M-35 9H35M-35 21H35", darken(WOOD, 0.5), 1.4),
        solid("M-38 -2V-12Q-38 -31 -20 -31H20Q38 -31 38 -12V-2Z", lighten(WOOD, 0.1), 3),
        line("M-35 -13H35M-30 -23H30", darken(WOOD, 0.35), 1.4),
    ]
    for x in (-28, 19):
        parts += [solid(box(x, -31, 9, 64), darken(GOLD, 0.2), 1.8)]
        parts += [path(oval(x + 4.5, y, 1.4), INK) for y in (-22, -11, 11, 25)]
    hasp = solid("M-9 -10H9V8L0 16L-9 8Z", GOLD) + _keyhole(0, 0, 0.8)
    return "".join([*parts, solid(box(-39, -5, 78, 6, 1), BRASS, 1.8), hasp])


def search() -> str:
    handle = line("M9 9L24 24", INK, 12) + line("M9 9L24 24", GOLD, 7)
    lens = solid(oval(-6, -6, 21), GOLD, 2.5) + solid(oval(-6, -6, 15), "#35566e", 1.6)
    gleam = line("M-16 -7A10 10 0 0 1 -7 -16", "#dff2ff", 2.6)
    return _disc("#3a3020", BRASS) + handle + lens + gleam


def shadow() -> str:
    cloak = (
        "M0 -44C16 -40 24 -24 24 -8C33 2 38 22 40 40L28 33L20 44L10 35L0 45"
        "L-10 35L-20 44L-28 33L-40 40C-38 22 -33 2 -24 -8C-24 -24 -16 -40 0 -44Z"
    )
    eye = path("M3 -12L13 -18Q12 -8 3 -12Z", "#f1e4ff", VIOLET, 1)
    fold = line("M14 8Q22 20 20 34", "#3c3158", 1.8)
    return "".join(
        [
            glow(0, 0, 48, VIOLET, 0.5),
            line(cloak, INK, 5),
            path(cloak, "#211a33", darken(VIOLET, 0.25), 1.8),
            path(
                "M0 -32C12 -28 17 -16 16 -6Q8 4 0 8Q-8 4 -16 -6C-17 -16 -12 -28 0 -32Z", "#06050b"
            ),
            glow(0, -13, 17, VIOLET, 0.4),
            eye + fold + mirror(eye + fold),
        ]
    )


def gate(*, is_open: bool) -> str:
    """A horned arch: ablaze when it is open, and barred when it is not."""
    way = "M-22 38V-6Q-22 -26 0 -28Q22 -26 22 -6V38Z"
    horn = solid("M24 -24Q40 -26 39 -45Q50 -22 33 -11Z", BONE if is_open else darken(BONE, 0.35))
    joints = line("M23 22H35M23 6H35M22 -10L34 -14M13 -24L20 -34", INK, 1.5)
    if is_open:
        inside = (
            path(way, "#8c1c14") + glow(0, 14, 26, FLAME, 0.9) + place(flame(FLAME), 0, 38, 2.5)
        )
    else:
        bars = "M-14 -22V38M-5 -27V38M5 -27V38M14 -22V38M-22 -6H22M-22 18H22"
        inside = path(way, "#0f0d14") + line(bars, INK, 5.5) + line(bars, darken(STEEL, 0.3), 3)
    arch = "M-35 38V-8Q-35 -38 0 -41Q35 -38 35 -8V38Z"
    return "".join(
        [
            glow(0, 4, 48, EMBER, 0.7) * is_open,
            horn + mirror(horn),
            solid(arch, darken(STONE, 0.15 if is_open else 0.35), 3),
            inside + line(way, INK, 2.4),
            joints + mirror(joints),
            solid("M-7 -43H7L5 -26H-5Z", "#d9434e" if is_open else IRON),
            solid(box(-40, 36, 80, 8, 2), darken(STONE, 0.4), 2.4),
        ]
    )


def shrine(*, is_open: bool) -> str:
    """A winged altar: alight when it is open, and under a lid when it is not."""
    stone = lighten(STONE, 0.45) if is_open else lighten(STONE, 0.1)
    spread = "M12 14Q40 14 45 -26Q36 -14 30 -14Q34 -8 24 -4Q26 2 12 2Z"
    folded = "M14 4Q34 -6 32 30Q28 24 25 26Q22 20 14 22Z"
    wing = solid(spread if is_open else folded, darken(stone, 0.15))
    if is_open:
        top = place(flame(MINT, "#f2fffa"), 0, -2, 2.05)
    else:
        top = solid(oval(0, -21, 4.5), BRASS) + solid("M-21 -3Q-18 -19 0 -19Q18 -19 21 -3Z", BRASS)
    return "".join(
        [
            glow(0, -4, 48, MINT, 0.6) * is_open,
            wing + mirror(wing) + top,
            solid("M-9 10H9L13 33H-13Z", darken(stone, 0.25), 2.4),
            solid("M-24 -4H24Q21 13 0 14Q-21 13 -24 -4Z", stone, 2.6),
            line("M-19 2H19", darken(MINT, 0.35), 2),
            solid(box(-25, 32, 50, 10, 3), stone, 2.6),
        ]
    )


def start() -> str:
    print_ = path(oval(0, -6, 7, 13) + oval(0, 15, 5.5, 6), MINT)
    return (
        _disc("#17302e", darken(MINT, 0.3))
        + place(print_, -11, 4, 1, -8)
        + place(print_, 11, -6, 1, 8)
    )


def waypoint() -> str:
    """A compass rose."""
    point = solid("M0 -48L11 -28H-11Z", GOLD) + path("M0 -46L9.5 -29H0Z", BRASS)
    lesser = place(all_round(solid("M0 -42L7 -28H-7Z", BRASS), 4), turn=45)
    return (
        lesser
        + all_round(point, 4)
        + solid(oval(0, 0, 33), GOLD, 2.6)
        + solid(oval(0, 0, 27), SLATE)
    )


def story_event() -> str:
    """A book."""
    corner = path("M-32 -39H-18L-32 -25Z", GOLD, INK, 1.4)
    corners = corner + mirror(corner) + place(corner + mirror(corner), 0, -4, 1, 180)
    return "".join(
        [
            solid(box(-34, -30, 70, 74, 4), PAPER, 2.6),
            line("M-28 40H32", darken(PAPER, 0.4), 1.2),
            solid("M12 34H24V48L18 44L12 48Z", GOLD, 1.6),
            solid(box(-35, -42, 70, 79, 4), "#9c2a36", 2.8),
            corners,
            path(oval(0, 0, 27), SLATE, GOLD, 2.4),
        ]
    )


def location() -> str:
    """A lozenge."""
    studs = all_round(path(oval(0, -38, 2.2), PAPER), 4)
    frame = solid(star(4, 47, 47 / 2**0.5 + 2), "#3f7fa6", 3)
    return (
        frame
        + line(star(4, 43, 32.5), "#9fd8f5", 1.2)
        + studs
        + path(oval(0, 0, 27), SLATE, INK, 2)
    )


def post() -> str:
    """Only an author sees it."""
    dashes = all_round(line("M-7 -35Q0 -37 7 -35", PAPER, 3.4), 10)
    return path(oval(0, 0, 36), SLATE, opacity=0.85) + dashes


def door(lock: str) -> str:
    """A level bar between two posts."""
    if lock == "magic":
        leaf = glow(0, 0, 30, VIOLET, 0.7) + solid(box(-38, -7, 76, 14), "#3b2a66")
        runes = line("M16 3L20 -3L24 3L28 -3L32 3", VIOLET, 1.6)
        boss = solid(oval(0, 0, 14), "#2a1d4d") + line(oval(0, 0, 11.5), VIOLET, 1.4)
        return leaf + runes + mirror(runes) + boss + path(star(5, 10, 4), "#f1e4ff") + _door_posts()
    leaf = solid(box(-38, -7, 76, 14), lighten(WOOD, 0.12) if lock == "none" else darken(WOOD, 0.2))
    leaf += line("M-37 -2.4H37M-37 2.4H37", darken(WOOD, 0.5), 0.9)
    band = solid(box(20, -7, 5, 14), IRON if lock == "none" else STEEL, 1.2)
    if lock == "none":
        middle = line("M0 -7V7", INK, 1.6) + solid(oval(-5, 0, 2.6) + oval(5, 0, 2.6), GOLD, 1)
    else:
        shackle = "M-6 -4V-9A6 6 0 0 1 6 -9V-4"
        middle = line(shackle, INK, 6) + line(shackle, STEEL, 3)
        middle += solid(box(-11, -6, 22, 19, 3), GOLD) + _keyhole(0, 2, 0.75)
    return leaf + band + mirror(band) + middle + _door_posts()


def open_door() -> str:
    leaf = place(solid(box(-24, -3.5, 24, 7), lighten(WOOD, 0.12), 1.8), 35, 0, 1, 68)
    sill = path(box(-36, -4, 72, 8), BRASS, opacity=0.3)
    return sill + leaf + mirror(leaf) + _door_posts()


def caltrops() -> str:
    prong = solid("M-4 0L0 -22L4 0Z", darken(STEEL, 0.4), 1.8) + path("M-3 0L0 -20V0Z", STEEL)
    one = all_round(prong, 3) + solid(oval(0, 0, 4.5), STEEL, 1.6) + sparkle(0, 0, 4, WHITE_HOT)
    return "".join(
        place(one, x, y, 1.1, turn) for x, y, turn in ((0, -19, 8), (-22, 19, 40), (22, 21, -25))
    )


def _door_posts() -> str:
    one = solid(box(35, -11, 13, 22, 2), darken(STONE, 0.25)) + path(
        box(37.5, -8.5, 8, 14, 1), STONE
    )
    return one + mirror(one)


def _disc(face: str, rim: str) -> str:
    return solid(oval(0, 0, 44), rim, 3) + solid(oval(0, 0, 38.5), face, 1.5)


def _keyhole(x: float, y: float, size: float) -> str:
    return place(
        path(oval(0, -2, 4), INK) + path(polygon([(0, -3), (3.5, 9), (-3.5, 9)]), INK), x, y, size
    )
