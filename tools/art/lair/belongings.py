"""Tokens for what is carried or cast. Each is drawn about the origin, and reaches out to 48."""

from art.colour import INK, darken, lighten
from art.lair.stone import BRASS, EMBER, FLAME, GOLD, MINT, SKY, VIOLET, WHITE_HOT, solid, sparkle
from art.svg import all_round, glow, line, oval, path, place, polygon, star


def crowns() -> str:
    edge = solid("M-21 0V7A21 8 0 0 0 21 7V0Z", darken(GOLD, 0.3), 1.8)
    flat = edge + solid(oval(0, 0, 21, 8), GOLD, 1.8)
    stack = "".join(place(flat, -19 + n % 2 * 2, 24 - 9 * n) for n in range(6))
    crown = path("M-13 9L-15 -9L-7 -1L0 -13L7 -1L15 -9L13 9Z", darken(BRASS, 0.25))
    face = solid(oval(0, 0, 27), GOLD, 2.6) + line(oval(0, 0, 22), BRASS, 1.5) + crown
    return stack + place(face, 17, 14) + sparkle(22, -28, 10)


def treasure() -> str:
    """A cut ruby."""
    ruby = "#d9434e"
    facets = (
        ("M-40 -10L-22 -32L-14 -10Z", lighten(ruby, 0.3)),
        ("M-22 -32H0L-14 -10Z", lighten(ruby, 0.55)),
        ("M0 -32L14 -10H-14Z", lighten(ruby, 0.25)),
        ("M0 -32H22L14 -10Z", lighten(ruby, 0.1)),
        ("M14 -10H40L0 40Z", darken(ruby, 0.4)),
        ("M-40 -10H-14L0 40Z", darken(ruby, 0.15)),
    )
    stone = solid("M-40 -10L-22 -32H22L40 -10L0 40Z", ruby, 6)
    stone += path("M-40 -10L-22 -32H22L40 -10L0 40Z", ruby)
    cut = "".join(path(outline, fill, darken(ruby, 0.5), 0.8) for outline, fill in facets)
    return glow(0, 0, 48, GOLD, 0.4) + stone + cut + sparkle(-24, -30, 14)


def keepsake() -> str:
    """An amulet."""
    cord = "M0 -8C-40 -30 -22 -44 0 -44C22 -44 40 -30 0 -8"
    pendant = solid(star(8, 31, 24), GOLD, 2.6) + solid(oval(0, 0, 17), darken(MINT, 0.3))
    pendant += path(oval(-4, -5, 8, 6), MINT) + sparkle(-6, -7, 7, "#ffffff")
    return line(cord, INK, 7) + line(cord, BRASS, 3.6) + place(pendant, 0, 14)


def key() -> str:
    frost = lighten(SKY, 0.45)
    bow = all_round(solid(oval(0, -12, 9), frost, 2.6), 4) + solid(oval(0, 0, 13), frost)
    bow += solid(star(4, 9, 5), darken(SKY, 0.5), 1.4)
    stem = solid("M-4 -14H4V22H19V29H12V34H19V42H4V47H-4Z", frost, 2.6)
    whole = stem + line("M-1 -6V43", "#ffffff", 1.4) + place(bow, 0, -28)
    return glow(0, 0, 48, SKY, 0.5) + place(whole, turn=-42)


def egg() -> str:
    shell = (
        "M0 -43C19 -43 33 -10 33 11C33 32 18 43 0 43C-18 43 -33 32 -33 11C-33 -10 -19 -43 0 -43Z"
    )
    rows = ((-26, 2), (-14, 3), (-2, 4), (10, 5), (22, 4), (32, 3))
    scales = "".join(f"M{12 * n - 6 * many} {y}q6 10 12 0" for y, many in rows for n in range(many))
    crack = "M4 -20L-4 -7L6 2L-3 14L3 24"
    return "".join(
        [
            glow(0, 0, 48, EMBER, 0.6),
            solid(shell, "#7d2230", 3.2),
            glow(-8, -10, 24, "#e0605a", 0.8),
            line(scales, "#3d1020", 1.6),
            line(crack, EMBER, 5) + line(crack, WHITE_HOT, 1.8),
        ]
    )


def arcane_spell() -> str:
    """A star in a triangle, on a round token."""
    triangle = line(polygon([(0, -31), (27, 15.5), (-27, 15.5)]), lighten(VIOLET, 0.5), 2.8)
    disc = solid(oval(0, 0, 44), darken(VIOLET, 0.2), 3) + solid(oval(0, 0, 38), "#241a4a", 1.5)
    swirl = glow(0, 0, 34, SKY, 0.6) + line(oval(0, 0, 31), VIOLET, 1.2)
    return disc + swirl + triangle + sparkle(0, 0, 13, "#ffffff")


def divine_spell() -> str:
    """A sun, on an eight-sided token."""
    plate = solid(star(4, 46, 46), GOLD, 3) + solid(star(4, 39.5, 39.5), "#4a3417", 1.5)
    sun = path(star(12, 33, 17), WHITE_HOT) + path(oval(0, 0, 14), "#fffaf0", FLAME, 2)
    return place(plate, turn=22.5) + glow(0, 0, 36, GOLD, 0.7) + sun
