"""The facts about a position that listing actions needs again for each champion."""

from operator import attrgetter

from dawnhold.board.grid import Cell
from dawnhold.games.citadel.board.paths import ground_of
from dawnhold.games.citadel.rules import traps
from dawnhold.games.citadel.state import Citadel, Side, floor_of

_AT = attrgetter("at")


class PositionIndex:
    """A snapshot from one seat's side. It does not follow the state, so make one for each query."""

    __slots__ = ("allies", "ally_numbers", "enemies", "floor", "ground", "state")

    def __init__(self, state: Citadel, seat: int) -> None:
        self.state = state
        self.floor = floor_of(state)
        self.allies = _squares(state.sides[seat])
        self.ally_numbers = [*map(self.floor.number.__getitem__, self.allies)]
        self.enemies = _squares(state.sides[1 - seat])
        self.ground = ground_of(self.floor, self.enemies, traps.suspects(state, seat))


def _squares(side: Side) -> tuple[Cell, ...]:
    return (*filter(None, map(_AT, side.champions)),)
