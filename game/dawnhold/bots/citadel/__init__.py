"""Citadel's greedy player. It looks one turn ahead, and knows of a trap only where it may lie."""

from collections.abc import Sequence

from dawnhold.bots import Advice
from dawnhold.bots.citadel.building import build_citadel, deploy
from dawnhold.bots.citadel.effects import best_effect
from dawnhold.bots.citadel.outlook import Outlook
from dawnhold.engine.contract import Action
from dawnhold.engine.rng import Rng
from dawnhold.games.citadel.actions import Attack, EndTurn, Move, Use
from dawnhold.games.citadel.cards import Role
from dawnhold.games.citadel.state import Champion, Citadel, champion_of

__all__ = ["build_citadel", "explain", "greedy"]

_ORDER: tuple[Role, ...] = (
    "Divine Slayer",
    "Marshall",
    "Spymaster",
    "Successor",
    "Sage",
    "Commander",
)
_HIT_AND_RUN = 0.8
"""It attacks before moving if that is worth this share of the attack that a move would bring."""


def greedy(state: Citadel, actions: Sequence[Action], rng: Rng) -> Action:
    return _advise(state, actions, rng).action


def explain(state: Citadel, action: Action, among: Sequence[Action]) -> Advice:
    advice = _advise(state, among, Rng(0))
    return advice if advice.action == action else Advice(action, "Played on, this does better.")


def _advise(state: Citadel, actions: Sequence[Action], rng: Rng) -> Advice:
    if not state.turn:
        return deploy(state, actions, rng)
    offered: dict[Role, list[Action]] = {role: [] for role in _ORDER}
    for action in actions:
        if isinstance(action, Move | Attack | Use):
            offered[action.champion].append(action)
    outlook = Outlook(state)
    for role, own in offered.items():
        if own and (advice := _act(outlook, champion_of(state, state.seat, role), own)):
            return advice
    if EndTurn() in actions:
        return Advice(EndTurn(), "Nothing that is left would improve your position.")
    return Advice(actions[0], "None of these is better than another.")


def _act(outlook: Outlook, champion: Champion, actions: list[Action]) -> Advice | None:
    """An effect if one is worth it, then the better order of attacking and moving."""
    moves = [each for each in actions if isinstance(each, Move) and not each.way]
    move = outlook.best_move(champion, moves)
    uses = [each for each in actions if isinstance(each, Use)]
    if uses and (advice := best_effect(outlook, champion, uses, move)):
        return advice
    if attacks := [each for each in actions if isinstance(each, Attack)]:
        value, advice = outlook.best_attack(champion, attacks)
        if not move or value >= _HIT_AND_RUN * outlook.attack_from(champion, move.to)[0]:
            return advice
    return Advice(move, outlook.why_move(champion, move.to)) if move else None
