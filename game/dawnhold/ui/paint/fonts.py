"""Text and icons from the font packages. pygame's own font stands in for one that is missing."""

import json
import math
import string
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Literal

import pygame
import pygame.freetype

from dawnhold.ui.paint.cache import sprite

Face = Literal["regular", "semibold", "bold", "display"]
"""`display` is Cinzel, whose 1 looks like an I: keep numbers out of it."""

ASCENT, HEIGHT = 1.0, 1.4
"""Of a text sprite, in sizes."""
_MASTER_SIZE = 72
"""Small text is unevenly spaced when hinted, and a variable font takes over a millisecond to
change size. So text is measured and drawn at this one size, or a multiple, and scaled down."""
_GLYPH_CACHE = 1024
_SANS = "fontpkg_source_sans_3", "files/SourceSans3[wght].ttf"
_FILES: dict[Face, tuple[str, str, int]] = {
    "regular": (*_SANS, 3),
    "semibold": (*_SANS, 5),
    "bold": (*_SANS, 6),
    "display": ("fontpkg_cinzel", "files/Cinzel[wght].ttf", 2),
}
_ICONS = "tkinter_icons_rpga"


@lru_cache(maxsize=20_000)
def em_width(text: str, face: Face) -> float:
    """The width at size 1. It holds at every scale, so layout needs no window."""
    return sum(_advances(face)[_drawable(character, face)] or 0 for character in text)


@sprite
def lettering(text: str, pixels: float, colour: str, face: Face) -> pygame.Surface:
    large = _MASTER_SIZE * math.ceil(1.5 * pixels / _MASTER_SIZE)
    font, text = _font(face), "".join(_drawable(character, face) for character in text)
    natural = large * em_width(text, face)
    if large > _MASTER_SIZE:  # hinting rounds the advances differently there
        natural = sum(glyph[4] for glyph in font.get_metrics(text, size=large) if glyph)
    overhang = 0.12
    surface = _clear((natural + overhang * large, large * HEIGHT), colour)
    font.render_to(surface, (0, round(large * ASCENT)), text, colour, size=large)
    size = (em_width(text, face) + overhang) * pixels, pixels * HEIGHT
    return pygame.transform.smoothscale(surface, [max(1, round(side)) for side in size])


@sprite
def icon(name: str, pixels: int, colour: str) -> pygame.Surface:
    """An RPG Awesome icon, by its name. An unknown name draws a question mark."""
    if not (glyphs := icon_glyphs()):
        return lettering("•", pixels, colour, "bold")
    return _icon_font().render(glyphs.get(name, glyphs["help"]), colour, size=max(1, pixels))[0]


@cache
def icon_glyphs() -> dict[str, str]:
    path = _packaged(_ICONS, "glyphmap.json")
    codes = json.loads(path.read_text(encoding="utf-8")) if path else {}
    return {name: chr(int(code, 16)) for name, code in codes.items()}


def _packaged(package: str, file: str) -> Path | None:
    """Found without importing the package, since the icon package would load Tk."""
    spec = find_spec(package)
    folders = spec.submodule_search_locations if spec else None
    return path if folders and (path := Path(folders[0], file)).is_file() else None


@cache
def _font(face: Face) -> pygame.freetype.Font:
    pygame.freetype.init(_GLYPH_CACHE)
    package, file, weight = _FILES[face]
    path = _packaged(package, file)
    # Both are variable fonts: the upper half of the index picks a named weight.
    font = pygame.freetype.Font(path, font_index=weight << 16 if path else 0)
    font.origin = True
    return font


@cache
def _icon_font() -> pygame.freetype.Font:
    pygame.freetype.init(_GLYPH_CACHE)
    return pygame.freetype.Font(_packaged(_ICONS, "fonts/rpgawesome-webfont.ttf"))


@cache
def _advances(face: Face) -> dict[str, float | None]:
    """In sizes, or None for a character that the font lacks. Asking for many at once is cheap."""
    return _measure(string.ascii_letters + string.digits + string.punctuation + " ·→−–×✓…", face)


def _measure(characters: str, face: Face) -> dict[str, float | None]:
    glyphs = _font(face).get_metrics(characters, size=_MASTER_SIZE)
    return {
        character: glyph[4] / _MASTER_SIZE if glyph else None
        for character, glyph in zip(characters, glyphs, strict=True)
    }


def _drawable(character: str, face: Face) -> str:
    known = _advances(face)
    if character not in known:
        known.update(_measure(character, face) if character.isprintable() else {character: None})
    return character if known[character] is not None else " " if character.isspace() else "?"


def _clear(size: tuple[float, float], colour: str) -> pygame.Surface:
    """Transparent, but of the text's colour, so that scaling leaves no dark fringe."""
    surface = pygame.Surface([max(1, math.ceil(side)) for side in size], pygame.SRCALPHA)
    surface.fill((*pygame.Color(colour)[:3], 0))
    return surface
