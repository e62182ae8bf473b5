"""Finding the tiles that a map uses and its tilesets cannot supply."""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from dawnhold.board.grid import Cell
from dawnhold.board.sheet import Problem
from dawnhold.engine.text import capitalised
from dawnhold.tiled import nodes
from dawnhold.tiled.cells import Gids
from dawnhold.tiled.prepass import Prepass
from dawnhold.tiled.tilesets import FLAG_BITS

_MOST_PROBLEMS, _MOST_CELLS = 20, 500


def check_tiles(prepared: Prepass) -> list[Problem]:
    """Return a problem for each tile that is not in its tileset: an error if it should show.

    Raises `Unreadable` if a visible tile needs a file that could not be read.
    """
    problems: list[Problem] = []
    for user, gid, visible, cells in _uses(prepared):
        tileset, tile_id = prepared.tilesets.find(gid, user)
        if visible:
            tileset.require_art(tile_id)
        if tile_id not in tileset and len(problems) < _MOST_PROBLEMS:
            message = (
                f"{capitalised(user)} uses the tile with ID {tile_id} (gid {gid}), which the"
                f' tileset "{tileset.name}" does not have. Paint over it, or put the tile back.'
            )
            places = tuple(islice(cells, _MOST_CELLS))
            problems.append(Problem(message, places, warning=not visible, explains=True))
    return problems


def _uses(prepared: Prepass) -> Iterator[tuple[str, int, bool, Iterator[Cell]]]:
    """Yield each use of a tile: what uses it, its gid, whether it is visible, and its cells."""
    for layer, flagged in prepared.grids.items():
        gids = flagged & ~np.uint32(FLAG_BITS)
        for gid in np.unique(gids[gids > 0]).tolist():
            yield nodes.called(layer), gid, prepared.looks[layer].visible, _cells(gids, gid)
    for layer, objects in prepared.objects.items():
        for placed, gid in (each for each in objects if each[1]):
            x, y = (int(placed.centre[n] // prepared.cell[n]) - prepared.box[n] for n in (0, 1))
            visible = placed.visible and prepared.looks[layer].visible
            yield f"object {placed.id}", gid & ~FLAG_BITS, visible, iter([Cell(x, y)])


def _cells(gids: Gids, gid: int) -> Iterator[Cell]:
    for y, x in np.argwhere(gids == gid).tolist():
        yield Cell(x, y)
