"""Lich's Horde for the search. A position is judged as each round's dice have been rolled."""

from collections.abc import Hashable, Sequence

from dawnhold.bots.coach import Coach, Signs, by_kind
from dawnhold.bots.lich import fighting, greedy
from dawnhold.engine.contract import Action
from dawnhold.games.lich.actions import EndRound, Strike, UseItem
from dawnhold.games.lich.state import Lich


def signs(state: Lich) -> Signs:
    wave, cost = state.wave, fighting.best_plan(state).cost
    spare = state.health - cost
    found = {
        f"stage: wave {wave}": 1.0,
        f"health: in wave {wave}": state.health / 10,
        f"health: short in wave {wave}": max(0, 4 - spare) / 10,
        f"health: the most in wave {wave}": state.max_health / 10,
        f"monsters: cost in wave {wave}": cost / 10,
        f"monsters: standing in wave {wave}": len(state.monsters) / 4,
    }
    for held in state.items:
        found[f"items: {held.name} in wave {wave}"] = 1
        if held.face_down:
            found[f"items: {held.name} face down in wave {wave}"] = 1
        elif held.ready:
            found[f"items: {held.name} ready"] = min(cost, 4) / 4
    return found


def rivals(state: Lich, actions: Sequence[Action], choice: Action) -> list[list[Action]]:
    def kind(action: Action) -> Hashable:
        match action:
            case Strike():
                return action.armour
            case UseItem():
                faces = tuple(die.face for die in action.dice)
                return action.item, faces[:2], len(faces), action.armour, action.column
            case EndRound():
                return tuple(die.face for die in action.keep)
        return action

    return by_kind(actions, kind)


COACH = Coach(
    game="lich",
    greedy=greedy,
    beat=lambda state: (state.wave, state.round),
    horizon=1,
    signs=signs,
    topics={
        "health": "leaves you more health",
        "monsters": "leaves the monsters weaker",
        "items": "leaves you better items to use",
    },
    rivals=rivals,
    dice_of=lambda state, action: action.card_used(),
    budget=500,
)
