"""Portraits for the figures that house rules add. A name always gives the same one."""

import hashlib

import pygame

from dawnhold.ui.toolkit.paint import vector
from dawnhold.ui.toolkit.theme import darker, lighter

_LINE, _BONE, _SHADOW = "#0c0a12", "#efe6d0", "#141020"
_CLOTHS = ("#b0483c", "#3f6fb8", "#3f8f62", "#7a58b8", "#c08a34", "#2f8f98", "#a84878", "#7d8698")
_METALS = ("#c9d2e0", "#e2bd6a", "#cf9268", "#98a4bc")
_GLOWS = ("#9fe8ff", "#ffe08a", "#b8ffb0", "#ffb8e8")

# Each part is its left half, in a space of 100 by 100, and what it is made of.
Part = tuple[str, str]
_BODIES: tuple[tuple[Part, ...], ...] = (
    (
        ("M50 62L24 72Q10 80 7 101H50", "cloth"),
        ("M50 74L42 72L38 101H50", "shadow"),
        ("M43 73L36 70L31 101H39Z", "metal"),
    ),
    (
        ("M50 62L24 72Q10 80 7 101H50", "cloth"),
        ("M50 74L34 72Q32 90 40 101H50", "metal"),
        ("M30 80Q12 82 6 97Q20 98 31 90Z", "metal"),
        ("M35 68Q14 68 8 87Q26 88 35 80Z", "metal"),
    ),
)
_FACE: Part = ("M50 26Q35 28 34 47Q36 63 50 70", "shadow")
_HEADS: tuple[tuple[Part, ...], ...] = (
    (  # a hood
        ("M50 6Q29 16 25 44Q23 62 20 70Q36 82 50 82", "cloth"),
        ("M50 21Q32 27 30 48Q32 67 50 75", "metal"),
        _FACE,
        ("M50 54Q42 53 35 52Q38 65 50 71", "cloth"),
    ),
    (  # a plumed helm
        ("M50 1Q39 4 42 22H50", "cloth"),
        ("M50 17Q30 18 30 42L31 64L50 75", "metal"),
        ("M50 42L34 39V49L46 51V68L50 70", "shadow"),
        ("M50 35L30 31V37L50 41", "cloth"),
    ),
    (  # a winged helm
        ("M34 42Q14 36 12 8Q19 19 25 20Q23 12 26 7Q29 22 38 27Z", "bone"),
        ("M50 30L31 36Q28 60 26 70L50 78", "cloth"),
        _FACE,
        ("M50 14Q31 18 30 42L32 62L41 68L37 41L47 42L50 56", "metal"),
    ),
    (  # a wide hat
        _FACE,
        ("M50 56L30 50L27 68L50 81", "cloth"),
        ("M50 26Q26 26 9 38Q30 41 50 39", "cloth"),
        ("M50 9Q42 5 37 10L33 30Q42 33 50 33", "cloth"),
        ("M50 27Q42 27 34 24L33 30Q42 33 50 33", "metal"),
    ),
    (  # a horned mask
        ("M50 14Q29 18 27 44L23 70Q36 80 50 80", "cloth"),
        ("M37 33Q14 30 20 5Q25 20 42 24Z", "bone"),
        ("M50 24Q34 25 33 44Q35 60 50 73", "metal"),
        ("M36 40L48 44L46 50Q38 50 36 40Z", "shadow"),
        ("M50 58H45L47 64H50", "shadow"),
    ),
)
_EYE = "M38.5 44.5Q42 42.5 46 46.5Q41 48.5 38.5 44.5Z"


def generated_portrait(name: str, pixels: int) -> pygame.Surface:
    """Draw a masked figure from a name. It will do for a hero or for a monster."""
    lots = hashlib.sha256(name.encode(errors="replace")).digest()
    colours = {
        "cloth": _CLOTHS[lots[0] % len(_CLOTHS)],
        "metal": _METALS[lots[1] % len(_METALS)],
        "bone": _BONE,
        "shadow": _SHADOW,
    }
    glow = _GLOWS[lots[2] % len(_GLOWS)]
    body = ""
    for stuff, colour in colours.items():
        lit = colour if stuff == "shadow" else lighter(colour, 0.15)
        body += vector.gradient(f"{stuff}-lit", lit, darker(colour, 0.2))
        body += vector.gradient(f"{stuff}-dim", darker(colour, 0.2), darker(colour, 0.45))
    for outline, stuff in (*_BODIES[lots[3] % len(_BODIES)], *_HEADS[lots[4] % len(_HEADS)]):
        left, right = (f"url(#{stuff}-{side})" for side in ("lit", "dim"))
        body += vector.path(outline, left, _LINE, 1.1)
        body += _mirrored(vector.path(outline, right, _LINE, 1.1))
    eye = vector.path(_EYE, glow, glow, 3, opacity=0.25) + vector.path(_EYE, glow)
    clasp = vector.path("M50 80L55 86L50 92L45 86Z", glow, _LINE, 1.1)
    return vector.rasterise(body + eye + _mirrored(eye) + clasp, 100, 100, pixels / 100)


def _mirrored(body: str) -> str:
    return f'<g transform="translate(99.8 0) scale(-1 1)">{body}</g>'
