"""The greedy player of Lich's Horde plans a whole roll, and looks no further than that."""

from collections.abc import Sequence

from dawnhold.bots.lich import fighting, resting
from dawnhold.engine.contract import Action
from dawnhold.engine.rng import Rng
from dawnhold.games.lich.actions import EndRound, Recover, TakeLoot
from dawnhold.games.lich.rules.player_phase import Attack
from dawnhold.games.lich.rules.rest import ChooseHealing, ChooseLoot
from dawnhold.games.lich.state import Lich


def greedy(state: Lich, actions: Sequence[Action], rng: Rng) -> Action:
    """Return the greedy player's choice among these actions."""
    match state.steps[-1]:
        case ChooseLoot():
            return resting.choose_loot(state, [a for a in actions if isinstance(a, TakeLoot)])
        case ChooseHealing():
            return resting.choose_healing(state, [a for a in actions if isinstance(a, Recover)])
        case Attack():
            ideas = fighting.attack(state)
        case _:
            ideas = fighting.reserve(state, fighting.best_reserve(state))
    for action in ideas:
        if action in actions:
            return action
    return EndRound() if EndRound() in actions else actions[0]
