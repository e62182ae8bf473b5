"""What a tileset is.

Maps store a tile as its place in its tileset, and players keep their maps: add new tiles at the
end, and never move or remove one.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from xml.etree.ElementTree import Element

COLUMNS = 8
TILE_PIXELS = 192


@dataclass(frozen=True)
class Tile:
    kind: str
    """The tile's class in Tiled, which tells the game what the cell is."""
    drawing: str
    properties: Mapping[str, int | str] = field(default_factory=dict)
    """Its custom properties in Tiled. A `number` is also printed on the tile."""


@dataclass(frozen=True)
class Tileset:
    game: str
    tiles: Sequence[Tile]
    terrain: Element | None = None


def variants(
    kind: str, count: int, draw: Callable[[Random, int], str], **properties: int | str
) -> list[Tile]:
    """Tiles of one meaning. `draw` gets the variant's index and a generator seeded for it alone."""
    return [
        Tile(kind, draw(Random(f"{kind} {properties} {index}"), index), properties)
        for index in range(count)
    ]
