"""Indexes who stands where, once for each listing of the legal actions."""

from dawnhold.board.grid import Cell
from dawnhold.games.zones.pieces import Unit
from dawnhold.games.zones.state import Zones


class PositionIndex:
    """Holds the board as one seat sees it. It goes stale when the state changes."""

    __slots__ = ("brings", "enemies", "filled", "friends", "state", "wearers")

    def __init__(self, state: Zones, seat: int) -> None:
        self.state = state
        self.friends: dict[Cell, Unit] = {}
        self.enemies: list[Cell] = []
        """These are the zones of the enemy's units, and then of its Fortifications."""
        for unit in state.units:
            if unit.seat == seat:
                self.friends[unit.at] = unit
            else:
                self.enemies.append(unit.at)
        if theirs := state.sides[1 - seat].stack:
            self.enemies.append(theirs.at)
        self.filled = {*self.friends, *self.enemies}
        if ours := state.sides[seat].stack:
            self.filled.add(ours.at)
        self.brings: dict[tuple[str, str], bool] = {}
        """This caches, by card and unit, whether the card finds another to bring out."""
        self.wearers: dict[str, list[Cell]] = {}
        """This caches, by card, the zones of the friends who could wear it."""
