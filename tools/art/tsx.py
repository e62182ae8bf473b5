"""Describes the sheet to Tiled: each tile's class and properties, and any terrain set."""

from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from art.tileset import COLUMNS, TILE_PIXELS, Tile, Tileset


def describe(tileset: Tileset, image: Path, size: tuple[int, int]) -> bytes:
    root = Element(
        "tileset",
        version="1.8",
        name=image.stem,
        tilewidth=str(TILE_PIXELS),
        tileheight=str(TILE_PIXELS),
        tilecount=str(len(tileset.tiles)),
        columns=str(COLUMNS),
    )
    SubElement(root, "image", source=image.name, width=str(size[0]), height=str(size[1]))
    for index, tile in enumerate(tileset.tiles):
        # Tiled 1.9 alone writes `class`; every version reads `type`.
        entry = SubElement(root, "tile", id=str(index), type=tile.kind)
        if tile.properties:
            entry.append(_properties(tile))
    if tileset.terrain is not None:
        SubElement(root, "wangsets").append(tileset.terrain)
    indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n'.encode()


def _properties(tile: Tile) -> Element:
    properties = Element("properties")
    for name, value in tile.properties.items():
        kind = "int" if isinstance(value, int) else "string"
        SubElement(properties, "property", name=name, type=kind, value=str(value))
    return properties
