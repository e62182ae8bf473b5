"""Redraw each game's tileset, maps/GAME/GAME.png and GAME.tsx, from the code in tools/art/."""

from pathlib import Path

import pygame

from art.citadel.tileset import citadel_tileset
from art.sheet import draw_sheet
from art.tileset import Tileset
from art.tsx import describe
from art.vanguard.tileset import vanguard_tileset
from art.zones.tileset import zones_tileset

MAPS = Path(__file__).resolve().parents[1] / "maps"


def build(tileset: Tileset) -> None:
    image = MAPS / tileset.game / f"{tileset.game}.png"
    image.parent.mkdir(exist_ok=True)
    sheet = draw_sheet(tileset.tiles)
    pygame.image.save(sheet, image)
    image.with_suffix(".tsx").write_bytes(describe(tileset, image, sheet.size))
    print(f"Drew {len(tileset.tiles)} tiles into {image} and described them beside it.")


def main() -> None:
    for tileset in (vanguard_tileset(), citadel_tileset(), zones_tileset()):
        build(tileset)


if __name__ == "__main__":
    main()
