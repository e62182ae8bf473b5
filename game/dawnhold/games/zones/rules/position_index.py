"""Indexes who stands where, once for each listing of the legal actions."""

from collections.abc import Mapping

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import value
from dawnhold.games.zones.board.geometry import Path
from dawnhold.games.zones.pieces import Unit
from dawnhold.games.zones.rules.combat import enemy_zones
from dawnhold.games.zones.state import Zones, filled, in_reach, units_of


@value
class Reach:
    """What one unit reaches, itself included."""

    zones: Mapping[Cell, Path]
    friends: list[Unit]
    enemies: list[Cell]
    """These are the zones of the enemy's units, and then of its Fortifications."""


class PositionIndex:
    """Holds one seat's units and their reaches. It goes stale when the state changes."""

    __slots__ = ("_enemies", "_reaches", "brings", "filled", "state", "units")

    def __init__(self, state: Zones, seat: int) -> None:
        self.state = state
        self.units = units_of(state, seat)
        self.filled = filled(state)
        self.brings: dict[tuple[str, str], bool] = {}
        """This caches, by card and unit, whether the card finds another to bring out."""
        self._enemies = enemy_zones(state, seat)
        self._reaches: dict[str, Reach] = {}

    def reach(self, unit: Unit) -> Reach:
        if not (reach := self._reaches.get(unit.id)):
            zones = in_reach(self.state, unit, self.filled)
            friends = [each for each in self.units if each.at in zones]
            enemies = [*filter(zones.__contains__, self._enemies)]
            reach = self._reaches[unit.id] = Reach(zones, friends, enemies)
        return reach
