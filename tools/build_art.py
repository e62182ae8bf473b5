"""Redraw maps/vanguard/vanguard.png and vanguard.tsx from the code in tools/art/."""

from pathlib import Path

import pygame

from art.sheet import draw_sheet
from art.tileset import vanguard_tiles
from art.tsx import describe

IMAGE = Path(__file__).resolve().parents[1] / "maps" / "vanguard" / "vanguard.png"


def main() -> None:
    tiles = vanguard_tiles()
    sheet = draw_sheet(tiles)
    pygame.image.save(sheet, IMAGE)
    IMAGE.with_suffix(".tsx").write_bytes(describe(tiles, IMAGE, sheet.size))
    print(f"Drew {len(tiles)} tiles into {IMAGE} and described them beside it.")


if __name__ == "__main__":
    main()
