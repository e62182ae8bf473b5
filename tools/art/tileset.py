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
    """Its custom properties in Tiled."""
    printed: str = ""
    """A number or a letter to print on it, `lowered` this far from its middle."""
    lowered: float = 0
    stamp_only: bool = False
    """Whether a terrain brush should paint over it, but not lay it."""


@dataclass(frozen=True)
class Tileset:
    game: str
    tiles: Sequence[Tile]
    terrain_sets: Sequence[Element] = ()


def variants(
    kind: str, count: int, draw: Callable[[Random, int], str], **properties: int | str
) -> list[Tile]:
    """Tiles of one meaning. `draw` gets the variant's index and a generator seeded for it alone."""
    return [
        Tile(kind, draw(Random(f"{kind} {properties} {index}"), index), properties)
        for index in range(count)
    ]
