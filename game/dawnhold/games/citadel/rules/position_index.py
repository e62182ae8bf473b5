"""The facts about a position that listing actions needs again for each champion."""

from dawnhold.games.citadel.rules import traps
from dawnhold.games.citadel.state import Citadel, floor_of


class PositionIndex:
    """A snapshot from one seat's side. It does not follow the state, so make one for each query."""

    __slots__ = ("allies", "enemies", "floor", "state", "suspects")

    def __init__(self, state: Citadel, seat: int) -> None:
        self.state = state
        self.floor = floor = floor_of(state)
        self.allies = {floor.number[each.at] for each in state.sides[seat].champions if each.at}
        """The numbers of the squares where the seat's own champions stand."""
        self.enemies = frozenset([each.at for each in state.sides[1 - seat].champions if each.at])
        self.suspects = traps.suspects(state, seat)
