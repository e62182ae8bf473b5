"""The facts about a position that listing actions needs again for each champion."""

from dawnhold.board.grid import Cell
from dawnhold.games.citadel.board.paths import Ground, ground_of
from dawnhold.games.citadel.rules import traps
from dawnhold.games.citadel.state import Citadel


class PositionIndex:
    """A snapshot from one seat's side. It does not follow the state, so make one for each query."""

    __slots__ = ("allies", "ally_numbers", "enemies", "floor", "ground", "state")

    def __init__(self, state: Citadel, seat: int) -> None:
        self.state = state
        self.ground = ground = ground_for(state, seat)
        self.floor = floor = ground.floor
        self.enemies = ground.in_order
        self.allies: list[Cell] = []
        self.ally_numbers: list[int] = []
        for champion in state.sides[seat].champions:
            if at := champion.at:
                self.allies.append(at)
                self.ally_numbers.append(floor.number[at])


def ground_for(state: Citadel, seat: int) -> Ground:
    """Return the floor as one seat's champions meet it."""
    enemies = []
    for champion in state.sides[1 - seat].champions:
        if champion.at:
            enemies.append(champion.at)
    return ground_of(state.floor, tuple(enemies), traps.suspects(state, seat))
