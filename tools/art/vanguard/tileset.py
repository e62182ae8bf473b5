"""Which drawing is which tile of Vanguard of War."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from art.paving import ruin_floor
from art.svg import CELL, mirror, place
from art.tileset import Tile, Tileset
from art.vanguard import scenery
from art.vanguard.church import church
from art.vanguard.lanes import Side, trench
from art.vanguard.portal import portal
from art.vanguard.rubble import heap
from art.vanguard.terrain import terrain_set

Scenery = tuple[Callable[[Random], str], ...]

BARE: Scenery = (*[scenery.nothing] * 5, scenery.stones, scenery.stones, scenery.puddle)
BUILT: Scenery = (
    scenery.wall,
    scenery.arch,
    scenery.column,
    scenery.dead_tree,
    scenery.graves,
    scenery.well,
    scenery.cart,
    scenery.gable,
    scenery.colonnade,
    scenery.barrels,
    scenery.statue,
    scenery.railings,
)
ALSO_MIRRORED: Scenery = (scenery.wall, scenery.arch, scenery.dead_tree, scenery.graves)


@dataclass(frozen=True, kw_only=True)
class Ground(Tile):
    """A tile that the terrain brush knows."""

    exits: Side
    """Where lanes leave the tile."""


def vanguard_tileset() -> Tileset:
    tiles = _tiles()
    exits = [tile.exits if isinstance(tile, Ground) else None for tile in tiles]
    return Tileset("vanguard", tiles, [terrain_set(exits)])


def _tiles() -> list[Tile]:
    """The sheet in reading order. The church sits in a square, to be picked as one stamp."""
    across, down = Side.EAST | Side.WEST, Side.NORTH | Side.SOUTH
    north_west, north_east, south_west, south_east = _church_quarters()
    return [
        *_ruins(),
        *map(_rubble, range(8)),
        *(_lane(Side(bits)) for bits in range(16)),
        *(_lane(exits, variant) for exits in (across, down) for variant in (1, 2, 3)),
        north_west,
        north_east,
        *(Tile("spawn", portal(), {"number": number}, str(number)) for number in (1, 2, 3, 4)),
        _lane(across, 4),
        _lane(down, 4),
        south_west,
        south_east,
    ]


def _ruins() -> list[Tile]:
    tiles: list[Tile] = []
    for index, draw in enumerate(BARE + BUILT + ALSO_MIRRORED):
        rng = Random(f"ruin {index}")
        piece = draw(rng) if index < len(BARE + BUILT) else mirror(draw(rng))
        drawing = ruin_floor(rng) + place(piece, CELL / 2, CELL / 2 + 1, 1.04)
        tiles.append(Ground("ruin", drawing, exits=Side(0)))
    return tiles


def _rubble(index: int) -> Tile:
    drawing = heap(Random(f"rubble {index}"), index)
    return Ground("rubble", drawing, exits=Side(0), stamp_only=True)


def _lane(exits: Side, variant: int = 0) -> Tile:
    # To the brush, a lane with no exits is the same as a ruin, and erasing would scatter them.
    drawing = trench(Random(f"lane {exits.value} {variant}"), exits)
    return Ground("lane", drawing, exits=exits, stamp_only=not exits)


def _church_quarters() -> list[Tile]:
    whole = church(Random("church"))
    return [Tile("church", place(whole, -x, -y)) for y in (0, CELL) for x in (0, CELL)]
