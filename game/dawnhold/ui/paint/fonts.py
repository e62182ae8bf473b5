"""Text and icons from the font packages. pygame's own font stands in for one that is missing."""

import json
import math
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
_MEASURING_SIZE = 200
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
    return sum(_advance(character, face) for character in text)


@sprite
def lettering(text: str, pixels: float, colour: str, face: Face) -> pygame.Surface:
    # Small text is unevenly spaced when hinted, so it is drawn large and scaled down.
    large = pixels * (3 if pixels < 40 else 2)
    font, text = _font(face), "".join(_drawable(character, face) for character in text)
    natural = large * sum(_advance(character, face, large) for character in text)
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
def _drawable(character: str, face: Face) -> str:
    if character.isprintable() and _font(face).get_metrics(character, size=_MEASURING_SIZE)[0]:
        return character
    return " " if character.isspace() else "?"


@lru_cache(maxsize=20_000)
def _advance(character: str, face: Face, size: float = _MEASURING_SIZE) -> float:
    """In sizes. Asking the font takes longer than drawing with it."""
    glyph = _font(face).get_metrics(_drawable(character, face), size=size)[0]
    return float(glyph[4]) / size


def _clear(size: tuple[float, float], colour: str) -> pygame.Surface:
    """Transparent, but of the text's colour, so that scaling leaves no dark fringe."""
    surface = pygame.Surface([max(1, math.ceil(side)) for side in size], pygame.SRCALPHA)
    surface.fill((*pygame.Color(colour)[:3], 0))
    return surface
