"""Describes the sheet to Tiled: each tile's class and properties, and any terrain set."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from art.tileset import COLUMNS, TILE_PIXELS, Tile, Tileset

_ALMOST_NEVER = "0.000001"
"""With a probability of 0, Tiled's Random Mode could not stamp the tile either."""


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
        if tile.stamp_only:
            entry.set("probability", _ALMOST_NEVER)
        if tile.properties:
            entry.append(_properties(tile))
    if tileset.terrain_sets:
        SubElement(root, "wangsets").extend(tileset.terrain_sets)
    indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n'.encode()


def edge_set(
    name: str, colours: Mapping[str, tuple[str, int]], edges: Mapping[int, Sequence[int]]
) -> Element:
    """A terrain set, whose colours each have a tile to show for them.

    `edges` has each tile's colour, counted from 1, on each side from the top clockwise.
    """
    terrain = Element("wangset", name=name, type="edge", tile="-1")
    for label, (colour, tile) in colours.items():
        SubElement(terrain, "wangcolor", name=label, color=colour, tile=str(tile), probability="1")
    for index, sides in edges.items():
        # Each edge is followed by a corner, which an edge set leaves at 0.
        wangid = ",".join(f"{side},0" for side in sides)
        SubElement(terrain, "wangtile", tileid=str(index), wangid=wangid)
    return terrain


def open_to_empty_cells(edges: Mapping[int, Sequence[int]], tile: int) -> dict[int, Sequence[int]]:
    """Return a terrain set's edges, with one side of a plain tile left without a colour.

    Tiled's brush does nothing on an empty cell unless some tile joins a colour to no colour.
    """
    return {**edges, tile: [*edges[tile][:3], 0]}


def _properties(tile: Tile) -> Element:
    properties = Element("properties")
    for name, value in tile.properties.items():
        kind = {bool: "bool", int: "int"}.get(type(value), "string")
        text = str(value).lower() if kind == "bool" else str(value)
        SubElement(properties, "property", name=name, type=kind, value=text)
    return properties
