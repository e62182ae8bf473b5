"""One look at who stands where, which answers the many questions that a listing asks."""

from collections.abc import Mapping

from dawnhold.board.grid import Cell
from dawnhold.games.zones.board.geometry import Path
from dawnhold.games.zones.pieces import Unit
from dawnhold.games.zones.rules.combat import enemy_zones
from dawnhold.games.zones.state import Zones, filled, in_reach, units_of


class PositionIndex:
    """From one seat's side. Take a new one for each question: it does not follow the state."""

    __slots__ = ("_reaches", "brings", "enemies", "filled", "state", "units")

    def __init__(self, state: Zones, seat: int) -> None:
        self.state = state
        self.units = units_of(state, seat)
        self.filled = filled(state)
        self.brings: dict[tuple[str, str], bool] = {}
        """Whether a card finds another to bring out through a unit, once that has been asked."""
        self.enemies = enemy_zones(state, seat)
        """The zones of enemy units, and then of their Fortifications."""
        self._reaches: dict[str, Mapping[Cell, Path]] = {}

    def reach(self, unit: Unit) -> Mapping[Cell, Path]:
        """The zones that a unit reaches, its own among them."""
        if not (zones := self._reaches.get(unit.id)):
            zones = self._reaches[unit.id] = in_reach(self.state, unit, self.filled)
        return zones
