"""The computer's own fonts, used for the scripts that ours lack, such as a name in Hindi."""

import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, lru_cache

import pygame
import pygame.freetype

_FAMILIES = (
    # Linux
    *("notosanscjk", "notosansarabic", "notosans", "dejavusans", "droidsans", "wenquanyi"),
    *("freesans", "notoserif", "symbola", "unifont"),
    # Windows
    *("segoeui", "microsoftyahei", "yugothic", "malgungothic", "nirmalaui", "leelawadee", "ebrima"),
    # macOS
    *("pingfang", "hiragino", "applesdgothic", "geeza", "kohinoor", "thonburi", "arialunicode"),
)
"""Beginnings of names, in the order tried. Opening every font on a computer would take seconds."""
_SCRIPTS = {
    "Gujarati": "Gujr",
    "Gurmukhi": "Guru",
    "Kannada": "Knda",
    "Khmer": "Khmr",
    "Malayalam": "Mlym",
    "Myanmar": "Mymr",
    "Oriya": "Orya",
    "Syriac": "Syrc",
    "Tamil": "Taml",
    "Tibetan": "Tibt",
}
"""ISO 15924 codes, for the scripts that are shaped and whose code is not their first letters."""
_used: list[str] = []
"""The files that have served so far. They are asked first, so that one name is in one font."""


@dataclass(frozen=True, slots=True)
class FallbackFont:
    """A font file, and how a script is written in it."""

    file: str
    script: str
    right_to_left: bool

    def width(self, text: str, size: int) -> int:
        return self._font(size).size(text)[0]

    def draw(
        self, surface: pygame.Surface, origin: tuple[int, int], text: str, colour: str, size: int
    ) -> None:
        font = self._font(size)
        if font.size(text)[0]:
            surface.blit(
                font.render(text, True, colour), (origin[0], origin[1] - font.get_ascent())
            )

    def _font(self, size: int) -> pygame.font.Font:
        font = _sized(self.file, size)
        font.set_script(self.script)
        font.set_direction(pygame.DIRECTION_RTL if self.right_to_left else pygame.DIRECTION_LTR)
        return font


@cache
def fallback_for(character: str) -> FallbackFont | None:
    if not (name := unicodedata.name(character, "")):
        return None
    word = name.split()[0].title()
    hinted = (file for family, file in _installed().items() if family == f"notosans{word.lower()}")
    for file in dict.fromkeys([*hinted, *_used, *_installed().values()]):
        if _has(file, character):
            if file not in _used:
                _used.append(file)
            right_to_left = unicodedata.bidirectional(character) in ("R", "AL")
            return FallbackFont(
                file, _SCRIPTS.get(word, word[:4].ljust(4, word[-1])), right_to_left
            )
    return None


@cache
def _installed() -> dict[str, str]:
    return dict(_families_and_files())


def _families_and_files() -> Iterator[tuple[str, str]]:
    families = sorted(pygame.font.get_fonts())
    for beginning in _FAMILIES:
        for family in families:
            if family.startswith(beginning) and (file := pygame.font.match_font(family)):
                yield family, file


def _has(file: str, character: str) -> bool:
    pygame.freetype.init()
    with suppress(OSError, ValueError, pygame.error):  # a font that is damaged, or only bitmaps
        font = pygame.freetype.Font(file)
        return font.scalable and any(font.get_metrics(character, size=16))
    return False


@lru_cache(maxsize=16)
def _sized(file: str, size: int) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(file, size)
