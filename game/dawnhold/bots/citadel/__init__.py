"""Citadel's greedy player. It looks one turn ahead, and knows of a trap only where it may lie."""

from collections.abc import Sequence

from dawnhold.bots.citadel.building import build_citadel, deploy
from dawnhold.bots.citadel.effects import best_effect
from dawnhold.bots.citadel.evaluation import Evaluation
from dawnhold.bots.citadel.style import EASY, GREEDY, Style
from dawnhold.engine.contract import Action
from dawnhold.engine.rng import Rng
from dawnhold.games.citadel.actions import Attack, EndTurn, Move, Use
from dawnhold.games.citadel.cards.models import Role
from dawnhold.games.citadel.state import Champion, Citadel, champion_of, standing

__all__ = ["build_citadel", "easy", "greedy", "next_for"]

_ORDER: list[Role] = ["Divine Slayer", "Marshall", "Spymaster", "Successor", "Sage", "Commander"]
_HELPERS_FIRST = _ORDER[-2:] + _ORDER[:-2]


def greedy(state: Citadel, actions: Sequence[Action], rng: Rng, style: Style = GREEDY) -> Action:
    if not state.turn:
        return deploy(state, actions, rng, style)
    order = _HELPERS_FIRST if style.helpers_first > 0 else _ORDER
    offered: dict[Role, list[Action]] = {role: [] for role in order}
    for action in actions:
        if isinstance(action, Move | Attack | Use):
            offered[action.champion].append(action)
    evaluation = Evaluation(state, style)
    for role, own in offered.items():
        if own and (choice := next_for(evaluation, champion_of(state, state.seat, role), own)):
            return choice
    return EndTurn() if EndTurn() in actions else actions[0]


def easy(state: Citadel, actions: Sequence[Action], rng: Rng) -> Action:
    """Play in a beginner's style, leaving where it stands any champion whose move die is 1."""
    idle = {each.role for each in standing(state, state.seat) if each.stride == 1}
    noticed = [each for each in actions if not (isinstance(each, Move) and each.champion in idle)]
    return greedy(state, noticed or actions, rng, EASY)


def next_for(
    evaluation: Evaluation, champion: Champion, actions: Sequence[Action]
) -> Action | None:
    """Return the best of one champion's actions, or None if it had better do nothing more.

    An effect comes first if one is worth it, and then the better order of attacking and moving.
    """
    moves = [each for each in actions if isinstance(each, Move) and not each.way]
    move = evaluation.best_move(champion, moves)
    uses = [each for each in actions if isinstance(each, Use)]
    if uses and (use := best_effect(evaluation, champion, uses, move)):
        return use
    if attacks := [each for each in actions if isinstance(each, Attack)]:
        value, attack = evaluation.best_attack(champion, attacks)
        share = evaluation.style.hit_and_run
        if not move or value >= share * evaluation.attack_from(champion, move.to)[0]:
            return attack
    return move
