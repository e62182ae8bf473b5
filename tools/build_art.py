"""Redraw maps/GAME/GAME.png, GAME.tsx, assets/tokens/ and the Lair's pages from tools/art/."""

from collections.abc import Mapping
from pathlib import Path

import pygame

from art.citadel.tileset import citadel_tileset
from art.lair.pages import lair_pages
from art.lair.tileset import lair_tileset, lair_tokens
from art.sheet import draw_sheet
from art.svg import token_document
from art.tileset import Tileset
from art.tsx import describe
from art.vanguard.tileset import vanguard_tileset
from art.zones.tileset import zones_tileset

MAPS = Path(__file__).resolve().parents[1] / "maps"
TOKENS = MAPS.parent / "assets" / "tokens"


def build(tileset: Tileset) -> None:
    image = MAPS / tileset.game / f"{tileset.game}.png"
    image.parent.mkdir(exist_ok=True)
    sheet = draw_sheet(tileset.tiles)
    pygame.image.save(sheet, image)
    image.with_suffix(".tsx").write_bytes(describe(tileset, image, sheet.size))
    print(f"Drew {len(tileset.tiles)} tiles into {image} and described them beside it.")


def write_tokens(game: str, tokens: Mapping[str, str]) -> None:
    folder = TOKENS / game
    folder.mkdir(parents=True, exist_ok=True)
    for name, drawing in tokens.items():
        (folder / f"{name}.svg").write_bytes(token_document(drawing).encode())
    print(f"Wrote {len(tokens)} tokens into {folder}.")


def main() -> None:
    for tileset in (vanguard_tileset(), citadel_tileset(), zones_tileset(), lair_tileset()):
        build(tileset)
    write_tokens("lair", lair_tokens())
    for name, document in lair_pages().items():
        (TOKENS.parent / "pages" / f"{name}.svg").write_bytes(document.encode())


if __name__ == "__main__":
    main()
