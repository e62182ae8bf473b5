"""Indexes who stands where, once for each listing of the legal actions."""

from collections.abc import Iterable

from dawnhold.board.grid import Cell
from dawnhold.games.zones.board.geometry import Spread
from dawnhold.games.zones.cards.effect_types import Kind
from dawnhold.games.zones.cards.models import Face
from dawnhold.games.zones.pieces import Unit
from dawnhold.games.zones.state import Zones


class PositionIndex:
    """Holds the board as one seat sees it. It goes stale when the state changes."""

    __slots__ = ("attaches", "bringable", "enemies", "filled", "friends", "state", "wearers")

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
        self.attaches: dict[tuple[str, str], bool] = {}
        """This caches, by card and unit, whether the card finds another to attach."""
        self.bringable: dict[tuple[tuple[Kind, ...], str], list[Face]] = {}
        """This caches, by kinds and pile, the cards that an effect could play."""
        self.wearers: dict[str, list[Cell]] = {}
        """This caches, by card, the zones of the friends who could wear it."""


def among(reach: Spread, zones: Iterable[Cell]) -> list[Cell]:
    """Return those of the zones that are in reach. For so few, a loop is quickest."""
    found = []
    for zone in zones:
        if zone in reach:
            found.append(zone)
    return found
