"""Where a unit could strike in its next turn, before any card is played."""

from dawnhold.board.grid import Cell
from dawnhold.games.zones.movement import destinations
from dawnhold.games.zones.pieces import Unit
from dawnhold.games.zones.state import Zones, filled


def threatened(state: Zones, unit: Unit) -> set[Cell]:
    """With its present totals, and everyone else standing still."""
    taken, diagonal = filled(state) - {unit.at}, "diagonal reach" in unit.traits
    zones: set[Cell] = set()
    for stand in (unit.at, *destinations(state, unit)):
        zones.update(state.board.paths(stand, unit.totals.reach, taken, diagonal))
    return zones
