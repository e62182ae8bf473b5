"""Describes the sheet to Tiled: each tile's class, and the terrain set that paints lanes."""

from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from art.lanes import Side
from art.tileset import COLUMNS, TILE_PIXELS, Tile

LANE, RUIN = 1, 2
"""Tiled numbers a terrain set's colours from 1."""


def describe(tiles: list[Tile], image: Path, size: tuple[int, int]) -> bytes:
    root = Element(
        "tileset",
        version="1.8",
        name=image.stem,
        tilewidth=str(TILE_PIXELS),
        tileheight=str(TILE_PIXELS),
        tilecount=str(len(tiles)),
        columns=str(COLUMNS),
    )
    SubElement(root, "image", source=image.name, width=str(size[0]), height=str(size[1]))
    for index, tile in enumerate(tiles):
        # Tiled 1.9 alone writes `class`; every version reads `type`.
        entry = SubElement(root, "tile", id=str(index), type=tile.kind)
        if tile.number is not None:
            properties = SubElement(entry, "properties")
            SubElement(properties, "property", name="number", type="int", value=str(tile.number))
    SubElement(root, "wangsets").append(_terrain_set(tiles))
    indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n'.encode()


def _terrain_set(tiles: list[Tile]) -> Element:
    exits = [tile.exits for tile in tiles]
    straight, bare = str(exits.index(Side.EAST | Side.WEST)), str(exits.index(Side(0)))
    terrain = Element("wangset", name="Lanes", type="edge", tile="-1")
    SubElement(terrain, "wangcolor", name="Lane", color="#ff7a45", tile=straight, probability="1")
    SubElement(terrain, "wangcolor", name="Ruin", color="#62c6f2", tile=bare, probability="1")
    for index, sides in enumerate(exits):
        if sides is not None:
            # Clockwise from the top, each edge followed by a corner that an edge set leaves at 0.
            colours = ",".join(f"{LANE if side in sides else RUIN},0" for side in Side)
            SubElement(terrain, "wangtile", tileid=str(index), wangid=colours)
    return terrain
