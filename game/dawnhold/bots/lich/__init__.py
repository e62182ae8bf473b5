"""The greedy player of Lich's Horde. It plans a whole roll, and looks no further than that."""

from collections.abc import Sequence

from dawnhold.bots import Advice
from dawnhold.bots.lich import fighting, resting
from dawnhold.engine.contract import Action
from dawnhold.engine.rng import Rng
from dawnhold.games.lich.actions import EndRound, Recover, TakeLoot
from dawnhold.games.lich.player_phase import Attack
from dawnhold.games.lich.state import Lich


def greedy(state: Lich, actions: Sequence[Action], rng: Rng) -> Action:
    return _advise(state, actions, rng).action


def explain(state: Lich, action: Action, among: Sequence[Action]) -> Advice:
    advice = _advise(state, among, Rng(0))
    return advice if advice.action == action else Advice(action, "Played on, this does better.")


def _advise(state: Lich, actions: Sequence[Action], rng: Rng) -> Advice:
    if loot := [action for action in actions if isinstance(action, TakeLoot)]:
        return resting.choose_loot(state, loot)
    if healing := [action for action in actions if isinstance(action, Recover)]:
        return resting.choose_healing(state, healing)
    if isinstance(state.steps[-1], Attack):
        ideas = fighting.attack(state)
    else:
        ideas = fighting.reserve(state, fighting.best_reserve(state))
    fallback = EndRound() if EndRound() in actions else actions[0]
    offered = (advice for advice in ideas if advice.action in actions)
    return next(offered, Advice(fallback, "Nothing better is on offer."))
