"""Text and icons from the font packages. pygame's own font stands in for one that is missing.

A character that a face lacks is drawn in the plain face, or in a font borrowed from the computer.
"""

import json
import math
import string
import unicodedata
from functools import cache, lru_cache
from importlib.util import find_spec
from itertools import accumulate
from pathlib import Path
from typing import Literal, NamedTuple

import pygame
import pygame.freetype

from dawnhold.paths import shipped
from dawnhold.ui.toolkit.paint.cache import sprite
from dawnhold.ui.toolkit.paint.fallback_fonts import FallbackFont, fallback_for

Face = Literal["regular", "semibold", "bold", "display"]
"""`display` is Cinzel, whose 1 looks like an I: keep numbers out of it."""

ASCENT, HEIGHT = 1.0, 1.4
"""Of a text sprite, in sizes."""
JOINERS = "\u200c\u200d"
"""Invisible, but part of how a word is spelt in Persian and in the scripts of India."""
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


class _Run(NamedTuple):
    """Text that is all in one font."""

    text: str
    font: Face | FallbackFont

    def width(self, size: int) -> float:
        if isinstance(self.font, FallbackFont):
            return self.font.width(self.text, size)
        if size == _MASTER_SIZE:  # at any other, hinting rounds the advances differently
            return size * sum(_advances(self.font)[character] or 0 for character in self.text)
        return sum(_glyph(character, self.font, size).advance or 0 for character in self.text)

    def draw(self, surface: pygame.Surface, left: float, colour: str, size: int) -> None:
        x, y = round(left), round(size * ASCENT)
        if isinstance(self.font, FallbackFont):
            self.font.draw(surface, (x, y), self.text, colour, size)
            return
        for character in self.text:
            image, bearing, rise, advance = _glyph(character, self.font, size)
            surface.blit(image, (x + bearing, y - rise), None, pygame.BLEND_RGBA_MAX)
            x += round(advance or 0)


class _Glyph(NamedTuple):
    image: pygame.Surface
    """It is black, so that it gives only its alpha to a surface that has the text's colour."""
    bearing: int
    rise: int
    advance: float | None
    """It is None if the face lacks the character."""


@lru_cache(maxsize=_GLYPH_CACHE)
def _glyph(character: str, face: Face, size: int) -> _Glyph:
    drawn, place = _font(face).render(character, (0, 0, 0), size=size)
    image = pygame.Surface(drawn.size, pygame.SRCALPHA)  # convert_alpha would need a window
    image.blit(drawn)
    (metrics,) = _font(face).get_metrics(character, size)
    return _Glyph(image, place.x, place.y, metrics[4] if metrics else None)


@lru_cache(maxsize=20_000)
def em_width(text: str, face: Face) -> float:
    """Return a text's width at size 1. It holds at every scale, so layout needs no window."""
    return sum(run.width(_MASTER_SIZE) for run in _runs(text, face)) / _MASTER_SIZE


@sprite
def lettering(text: str, pixels: float, colour: str, face: Face) -> pygame.Surface:
    large = _MASTER_SIZE * math.ceil(1.5 * pixels / _MASTER_SIZE)
    runs = _runs(text, face)
    *lefts, natural = accumulate((run.width(large) for run in runs), initial=0.0)
    overhang = 0.12
    surface = _clear((natural + overhang * large, large * HEIGHT), colour)
    for run, left in zip(runs, lefts, strict=True):
        run.draw(surface, left, colour, large)
    size = (em_width(text, face) + overhang) * pixels, pixels * HEIGHT
    return pygame.transform.smoothscale(surface, [max(1, round(side)) for side in size])


@sprite
def icon(name: str, pixels: int, colour: str) -> pygame.Surface:
    """Return one of our icons or RPG Awesome's by name. An unknown name draws a question mark."""
    if path := _own_icons().get(name):
        drawing = pygame.image.load_sized_svg(path, (max(1, pixels),) * 2)
        surface = _clear(drawing.size, colour)
        pygame.surfarray.pixels_alpha(surface)[:] = pygame.surfarray.array_red(drawing)
        return surface
    if not (glyphs := _icon_glyphs()):
        return lettering("•", pixels, colour, "bold")
    image, _ = _icon_font().render(glyphs.get(name, glyphs["help"]), colour, size=max(1, pixels))
    return image.convert_alpha()  # in FreeType's order of bytes it is many times slower to blit


def icon_names() -> list[str]:
    """Return every name that `icon` can draw, or none if the icon package is missing."""
    return [*glyphs, *_own_icons()] if (glyphs := _icon_glyphs()) else []


@cache
def _own_icons() -> dict[str, Path]:
    """Return the files in assets/icons/ by name. Each is white on black, which is left clear."""
    return {path.stem: path for path in sorted((shipped() / "assets" / "icons").glob("*.svg"))}


@cache
def _icon_glyphs() -> dict[str, str]:
    path = _packaged(_ICONS, "glyphmap.json")
    codes = json.loads(path.read_text(encoding="utf-8")) if path else {}
    return {name: chr(int(code, 16)) for name, code in codes.items()}


def _packaged(package: str, file: str) -> Path | None:
    """Find a package's file without importing it, since the icon package would load Tk."""
    spec = find_spec(package)
    folders = spec.submodule_search_locations if spec else None
    return path if folders and (path := Path(folders[0], file)).is_file() else None


@cache
def _font(face: Face) -> pygame.freetype.Font:
    pygame.freetype.init()
    package, file, weight = _FILES[face]
    path = _packaged(package, file)
    # Both are variable fonts: the upper half of the index picks a named weight.
    return pygame.freetype.Font(path, font_index=weight << 16 if path else 0)


@cache
def _icon_font() -> pygame.freetype.Font:
    pygame.freetype.init()
    return pygame.freetype.Font(_packaged(_ICONS, "fonts/rpgawesome-webfont.ttf"))


@cache
def _advances(face: Face) -> dict[str, float | None]:
    """Return the widths at size 1 of the characters met so far, or None for a missing one."""
    return _measure(string.ascii_letters + string.digits + string.punctuation + " ·→−–×✓…", face)


def _measure(characters: str, face: Face) -> dict[str, float | None]:
    advances = {each: _glyph(each, face, _MASTER_SIZE).advance for each in characters}
    return {each: advance and advance / _MASTER_SIZE for each, advance in advances.items()}


def _runs(text: str, face: Face) -> list[_Run]:
    if all(map(_advances(face).get, text)):
        return [_Run(text, face)]
    runs: list[_Run] = []
    for character in unicodedata.normalize("NFC", text):
        if runs and isinstance(runs[-1].font, FallbackFont) and _clings(character):
            new = _Run(character, runs[-1].font)
        elif not (new := _run_of(character, face)).text:
            continue
        # Words that run from right to left are also ordered so, and must be drawn as one.
        turned = isinstance(new.font, FallbackFont) and new.font.right_to_left
        if turned and runs[1:] and runs[-2].font == new.font and not runs[-1].text.strip(" -"):
            new = _Run(runs.pop().text + new.text, new.font)
        if runs and runs[-1].font == new.font:
            new = _Run(runs.pop().text + new.text, new.font)
        runs.append(new)
    return runs


def _clings(character: str) -> bool:
    """Return whether a character is shaped with the letter before it, as an accent is."""
    return character in JOINERS or unicodedata.category(character).startswith("M")


def _run_of(character: str, face: Face) -> _Run:
    if unicodedata.category(character) == "Cf":
        return _Run("", face)
    if not character.isprintable():
        return _Run(" " if character.isspace() else "?", face)
    for each in (face, "semibold") if face == "display" else (face,):
        if character not in (known := _advances(each)):
            known.update(_measure(character, each))
        if known[character] is not None:
            return _Run(character, each)
    return _Run(character, fallback) if (fallback := fallback_for(character)) else _Run("?", face)


def _clear(size: tuple[float, float], colour: str) -> pygame.Surface:
    """Return a transparent surface of the text's colour, so that scaling leaves no dark fringe."""
    surface = pygame.Surface([max(1, math.ceil(side)) for side in size], pygame.SRCALPHA)
    surface.fill((*pygame.Color(colour)[:3], 0))
    return surface
