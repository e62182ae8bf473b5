"""A generated board as a Tiled map, to write to a file or to draw."""

from typing import Any
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from dawnhold.board.grid import Cell
from dawnhold.board.reading import NEW_BOARD, BoardGame
from dawnhold.tiled.loader import load
from dawnhold.tiled.model import TiledMap
from dawnhold.tiled.prepass import OUR_CELL


def as_tmx(game: BoardGame, board: Any, about: str = "") -> str:
    """Return the text of a board's map, which belongs beside the game's tileset."""
    assert game.generator
    layers = game.generator.tiles(board)
    size = {"width": str(board.width), "height": str(board.height)}
    root = Element("map", version="1.8", orientation="orthogonal", renderorder="right-down")
    root.attrib |= size | {"tilewidth": str(OUR_CELL[0]), "tileheight": str(OUR_CELL[1])}
    root.attrib |= {"infinite": "0", "nextlayerid": str(len(layers) + 1), "nextobjectid": "1"}
    properties = SubElement(root, "properties")
    for name, value in (("about", about), ("game", game.name), ("name", board.name)):
        SubElement(properties, "property", name=name, value=value)
    SubElement(root, "tileset", firstgid="1", source=f"{game.name}.tsx")
    for number, (name, tiles) in enumerate(layers.items(), start=1):
        rows = (
            ",".join(str(tiles.get(Cell(x, y), -1) + 1) for x in range(board.width))
            for y in range(board.height)
        )
        layer = SubElement(root, "layer", {"id": str(number), "name": name, **size})
        SubElement(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"
    indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n'


def as_map(game: BoardGame, board: Any, about: str = "") -> TiledMap:
    """Return a board's map with its art, without writing a file."""
    return load(game.map_of(NEW_BOARD), text=as_tmx(game, board, about))
