"""Where a unit could strike in its next turn, before any card is played."""

from dawnhold.board.grid import Cell
from dawnhold.games.zones.pieces import Unit
from dawnhold.games.zones.rules.fortifications import stacked
from dawnhold.games.zones.rules.movement import destinations
from dawnhold.games.zones.rules.totals import aura, totalled
from dawnhold.games.zones.state import Zones, filled, put


def threatened(state: Zones, unit: Unit) -> set[Cell]:
    """With everyone else standing still."""
    taken, diagonal = filled(state) - {unit.at}, "diagonal reach" in unit.traits
    zones: set[Cell] = set()
    for stand in (unit.at, *destinations(state, unit)):
        zones.update(state.board.paths(stand, _reach_at(state, unit, stand), taken, diagonal))
    return zones


def stands_against(state: Zones, unit: Unit, zone: Cell) -> list[Cell]:
    """Return the places, its own among them, from which a unit would reach a zone."""
    taken, diagonal = filled(state) - {unit.at}, "diagonal reach" in unit.traits
    return [
        stand
        for stand in (unit.at, *destinations(state, unit))
        if zone in state.board.paths(stand, _reach_at(state, unit, stand), taken, diagonal)
    ]


def _reach_at(state: Zones, unit: Unit, stand: Cell) -> int:
    """A move may take it into or out of an aura that gives reach."""
    if not any(state.rules.faces[name].reach for name in stacked(state, unit.seat)):
        return unit.totals.reach
    moved = state.copy()
    unit = put(moved, unit.but(at=stand))
    return totalled(moved, unit, aura(moved, unit.seat)).totals.reach
