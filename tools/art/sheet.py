"""Rasterises tiles onto one picture."""

from collections.abc import Sequence
from importlib.resources import files
from io import BytesIO
from math import ceil

import pygame
import pygame.freetype

from art.svg import CELL, document
from art.tileset import COLUMNS, TILE_PIXELS, Tile

NUMERAL = "#ffe6c4"
NUMERAL_SIZE = 31
BOLD = 6 << 16
"""FreeType picks a variable font's named weight by the upper half of the face index."""


def draw_sheet(tiles: Sequence[Tile]) -> pygame.Surface:
    rows = ceil(len(tiles) / COLUMNS)
    sheet = pygame.Surface((COLUMNS * TILE_PIXELS, rows * TILE_PIXELS), pygame.SRCALPHA)
    for index, tile in enumerate(tiles):
        row, column = divmod(index, COLUMNS)
        sheet.blit(_draw_tile(tile), (column * TILE_PIXELS, row * TILE_PIXELS))
    return sheet


def _draw_tile(tile: Tile) -> pygame.Surface:
    source = BytesIO(document(tile.drawing, CELL))
    picture = pygame.image.load_sized_svg(source, (TILE_PIXELS, TILE_PIXELS))
    if tile.printed:
        numeral = _numeral(tile.printed)
        middle = picture.get_rect().move(0, tile.lowered * TILE_PIXELS / CELL).center
        picture.blit(numeral, numeral.get_rect(center=middle))
    return picture


def _numeral(text: str) -> pygame.Surface:
    """Drawn apart from the rest, because SDL's SVG loader leaves text out."""
    pygame.freetype.init()
    source = files("fontpkg_source_sans_3") / "files" / "SourceSans3[wght].ttf"
    font = pygame.freetype.Font(str(source), NUMERAL_SIZE * TILE_PIXELS / CELL, font_index=BOLD)
    return font.render(text, NUMERAL)[0]
