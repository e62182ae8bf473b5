"""This module chooses the tiles of maps/vanguard/vanguard.tsx that show a board."""

from collections.abc import Iterator, Sequence

from dawnhold.board.grid import Cell
from dawnhold.engine.rng import Rng
from dawnhold.games.vanguard.board.geometry import Board

_BARE = range(8)
_SCENERY = range(8, 20)
_RUBBLE = range(24, 32)
_LANE = 32
"""The first of sixteen. Add 1, 2, 4 and 8 for a way out to the north, east, south and west."""
_STRAIGHTS = {42: (42, 48, 49, 50, 60), 37: (37, 51, 52, 53, 61)}
_CHURCH = 54, 55, 62, 63
_SPAWN_POINTS = range(56, 60)


def tiles_of(board: Board) -> dict[str, dict[Cell, int]]:
    """Return each layer's tile ids. They follow from the board alone, so a save needs no map."""
    rng = Rng.stream(0, "tiles", board.name, *map(str, board.ruins))
    bare, scenery, rubble = (_dealt(rng, tiles) for tiles in (_BARE, _SCENERY, _RUBBLE))
    ground = {cell: next(rubble) for cell in board.grid.cells}
    ground |= dict.fromkeys(board.church_cells, _BARE[0])
    for cell in board.ruins:
        crowd = sum(ground.get(other, 0) in _SCENERY for other in cell.beside())
        ground[cell] = next(scenery if rng.below(10) < (7, 3, 0)[crowd] else bare)
    for lane in board.lanes:
        for cell in lane:
            joins = (other in lane or other in board.church_cells for other in cell.beside())
            tile = _LANE + sum(joined << side for side, joined in enumerate(joins))
            ground[cell] = rng.choice(_STRAIGHTS.get(tile, (tile,)))
    landmarks = dict(zip(board.church_cells, _CHURCH, strict=False))
    landmarks |= {lane[0]: tile for lane, tile in zip(board.lanes, _SPAWN_POINTS, strict=True)}
    return {"Ground": ground, "Landmarks": landmarks}


def _dealt(rng: Rng, tiles: Sequence[int]) -> Iterator[int]:
    """Yield tiles from a shuffled pile for ever, so that like ones seldom lie together."""
    pile = list(tiles)
    while True:
        rng.shuffle(pile)
        yield from pile
