"""Indexes who stands where, once for each listing of the legal actions."""

from collections.abc import Mapping

from dawnhold.board.grid import Cell
from dawnhold.games.zones.board.geometry import Path
from dawnhold.games.zones.pieces import Unit
from dawnhold.games.zones.rules.combat import enemy_zones
from dawnhold.games.zones.state import Zones, filled, in_reach, units_of


class PositionIndex:
    """Holds one seat's units, enemies and reaches. It goes stale when the state changes."""

    __slots__ = ("_reaches", "brings", "enemies", "filled", "state", "units")

    def __init__(self, state: Zones, seat: int) -> None:
        self.state = state
        self.units = units_of(state, seat)
        self.filled = filled(state)
        self.brings: dict[tuple[str, str], bool] = {}
        """This caches, by card and unit, whether the card finds another to bring out."""
        self.enemies = enemy_zones(state, seat)
        """These are the zones of the enemy's units, and then of its Fortifications."""
        self._reaches: dict[str, Mapping[Cell, Path]] = {}

    def reach(self, unit: Unit) -> Mapping[Cell, Path]:
        """Return the zones that a unit reaches, its own among them."""
        if not (zones := self._reaches.get(unit.id)):
            zones = self._reaches[unit.id] = in_reach(self.state, unit, self.filled)
        return zones
