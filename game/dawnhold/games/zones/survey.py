"""One look at who stands where, which answers the many questions that a listing asks."""

from collections.abc import Mapping

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import value
from dawnhold.games.zones.board import Path
from dawnhold.games.zones.combat import enemy_zones
from dawnhold.games.zones.pieces import Unit
from dawnhold.games.zones.state import Zones, filled, in_reach, units_of


@value
class Reach:
    """What a unit reaches, itself included."""

    zones: Mapping[Cell, Path]
    friends: list[Unit]
    enemies: list[Cell]
    """The zones of enemy units, and then of their Fortifications."""


class Survey:
    """From one seat's side. Take a new one for each question: it does not follow the state."""

    __slots__ = ("_enemies", "_reaches", "brings", "filled", "state", "units")

    def __init__(self, state: Zones, seat: int) -> None:
        self.state = state
        self.units = units_of(state, seat)
        self.filled = filled(state)
        self.brings: dict[tuple[str, str], bool] = {}
        """Whether a card finds another to bring out through a unit, once that has been asked."""
        self._enemies = enemy_zones(state, seat)
        self._reaches: dict[str, Reach] = {}

    def reach(self, unit: Unit) -> Reach:
        if not (reach := self._reaches.get(unit.id)):
            zones = in_reach(self.state, unit, self.filled)
            friends, enemies = [], []
            for friend in self.units:
                if friend.at in zones:
                    friends.append(friend)
            for zone in self._enemies:
                if zone in zones:
                    enemies.append(zone)
            reach = self._reaches[unit.id] = Reach(zones, friends, enemies)
        return reach
