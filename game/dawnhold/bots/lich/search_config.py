"""This module sets up the search, which judges a position once a round's dice are rolled."""

from collections.abc import Hashable, Sequence

from dawnhold.bots.lich import fighting, greedy, resting
from dawnhold.bots.lich.hints import explain
from dawnhold.bots.search_config import Features, SearchConfig, by_kind
from dawnhold.engine.contract import Action
from dawnhold.games.lich import LICH
from dawnhold.games.lich.actions import EndRound, Recover, Strike, TakeLoot, UseItem
from dawnhold.games.lich.cards.models import WAVES
from dawnhold.games.lich.state import Lich


def features(state: Lich) -> Features:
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
    if state.items:
        cards, later = state.rules.items, range(wave + 1, WAVES + 1)
        face_up = [cards[held.name] for held in state.items if not held.face_down]
        now = sum(resting.saves(item, wave) for item in face_up)
        found[f"items: face up in wave {wave}"] = now / 10 * min(cost, 8) / 8
        saved = (resting.saves(cards[held.name], each) for held in state.items for each in later)
        found["items: for later waves"] = sum(saved) / 10
        ready = sum(held.ready for held in state.items)
        found[f"items: ready in wave {wave}"] = ready * min(cost, 4) / 4
    return found


def alternatives(state: Lich, actions: Sequence[Action], choice: Action) -> list[list[Action]]:
    """Return the actions worth searching, grouped by kind.

    A rest has none, since one round shows too little of what an item is worth.
    """
    if isinstance(choice, TakeLoot | Recover):
        return []

    def kind(action: Action) -> Hashable:
        match action:
            case Strike():
                return action.armour
            case UseItem():
                faces = tuple(die.face for die in action.dice)
                return action.item, faces[:2], len(faces), action.armour, action.column
            case EndRound():
                return None if isinstance(choice, Strike) else tuple(d.face for d in action.keep)
        return action

    return by_kind(actions, kind)


def dice_of(state: Lich, action: Action) -> Hashable:
    return action.card_used()


SEARCH_CONFIG: SearchConfig[Lich] = SearchConfig(
    game=LICH,
    greedy=greedy,
    explain=explain,
    features=features,
    alternatives=alternatives,
    dice_of=dice_of,
    budget=500,
)
