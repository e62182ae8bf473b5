"""Greedy chooses an action in its turn: the best idea of the highest stage that is safe."""

from collections.abc import Iterator, Sequence
from enum import IntEnum
from typing import NamedTuple

from dawnhold.bots.zones.card_values import effects_worth, play_worth
from dawnhold.bots.zones.evaluation import WIN, Evaluation
from dawnhold.engine.contract import Action
from dawnhold.games.zones import actions
from dawnhold.games.zones.actions import Attack, EndTurn, Move, Play, Use
from dawnhold.games.zones.cards import effect_types
from dawnhold.games.zones.cards.models import AIDS, EQUIPMENT, Face
from dawnhold.games.zones.pieces import Unit
from dawnhold.games.zones.rules import legal_plays
from dawnhold.games.zones.view.forecast import forecast


class Stage(IntEnum):
    """Whatever is worth doing in a higher stage comes first."""

    END = 0
    REGROUP = 1
    REINFORCE = 2
    STRIKE = 3
    PREPARE = 4
    STEP_UP = 5
    ARM = 6
    WIN = 7


class Idea(NamedTuple):
    stage: Stage
    worth: float
    action: Action


def best_action(now: Evaluation, offered: Sequence[Action]) -> Action:
    ideas = list(_ideas(now, offered))
    for n, idea in enumerate(ideas):
        if idea.worth > WIN / 2 and idea.stage < Stage.STEP_UP:
            ideas[n] = idea._replace(stage=Stage.WIN)
    for idea in sorted(ideas, key=lambda idea: (-idea.stage, -idea.worth)):
        if isinstance(idea.action, EndTurn) or _is_safe(now, idea.action):
            return idea.action
    return offered[0]


def _ideas(now: Evaluation, offered: Sequence[Action]) -> Iterator[Idea]:
    by_unit: dict[str, list[Action]] = {}
    for action in offered:
        if isinstance(action, actions.UnitAction):
            by_unit.setdefault(action.unit, []).append(action)
        else:
            yield Idea(Stage.END, 0, action)
    for unit_id, choices in by_unit.items():
        unit = now.units[unit_id]
        yield from _moves(now, unit, [each for each in choices if isinstance(each, Move)])
        # A unit has one play and one attack, so only its best use of each competes.
        plays = [_play(now, unit, each) for each in choices if isinstance(each, Play)]
        strikes = [_strike(now, unit, each) for each in choices if isinstance(each, Attack | Use)]
        for alternatives in (plays, strikes):
            if alternatives and (best := max(alternatives, key=lambda idea: idea.worth)).worth > 0:
                yield best


def _moves(now: Evaluation, unit: Unit, moves: Sequence[Move]) -> Iterator[Idea]:
    if not moves:
        return
    armed = now.can_attack(unit)
    strike_here = now.best_attack(unit, unit.at) if armed else 0
    footing_here = now.footing(unit, unit.at) + now.toll(unit)
    for move in moves:
        strike = now.best_attack(unit, move.to) - strike_here if armed else 0
        gain = now.footing(unit, move.to) - footing_here
        if strike > 0.5 and strike + gain > 0:
            yield Idea(Stage.STEP_UP, strike + gain, move)
        elif gain > 0.05:
            yield Idea(Stage.REGROUP, gain, move)


def _strike(now: Evaluation, unit: Unit, action: Attack | Use) -> Idea:
    if isinstance(action, Attack):
        return Idea(Stage.STRIKE, now.attack(unit, action.target) - now.toll(unit) / 2, action)
    card = now.state.rules.faces[action.card]
    worth = effects_worth(now, unit, card, action.target)
    if isinstance(card.brings, effect_types.Grant) and not card.brings.ignoring:
        return Idea(Stage.ARM, worth / 2, action)  # while it still has its play
    return Idea(Stage.STRIKE, worth * (0.6 if card.brings else 1), action)


def _play(now: Evaluation, unit: Unit, action: Play) -> Idea:
    card = now.state.rules.faces[action.card]
    price = card.cost * now.card_price(now.seat) + now.toll(unit)
    worth = play_worth(now, unit, card, action.target) - price
    if now.can_attack(unit) and card.kind not in AIDS and _frenzy_is_better(now, unit, worth):
        worth = 0
    return Idea(_stage_of(card), worth, action)


def _frenzy_is_better(now: Evaluation, unit: Unit, worth: float) -> bool:
    """Return whether to save the unit's play for a card that gives it a second attack."""
    again = effect_types.Ready(do="ready", to="self", what="attack")
    held = any(again in card.effects for card in now.hand if card.kind in AIDS)
    return (
        held
        and not legal_plays.why_no_play_left(unit)
        and now.best_attack(unit, unit.at) > worth + 1
    )


def _stage_of(card: Face) -> Stage:
    if card.kind in EQUIPMENT or isinstance(card.brings, effect_types.Attach):
        return Stage.ARM
    if card.kind == "Supporter":
        return Stage.REINFORCE
    prepares = card.brings or any(
        isinstance(e, effect_types.Boost | effect_types.Ready) for e in card.effects
    )
    return Stage.PREPARE if prepares or card.kind == "Fortification" else Stage.STRIKE


def _is_safe(now: Evaluation, action: Action) -> bool:
    """Return whether an action neither risks the game nor throws a unit away for nothing."""
    odds = forecast(now.state, action)
    if isinstance(action, Attack):
        return odds.wins(1 - now.seat) <= odds.wins(now.seat)
    return not odds.warning(now.seat)
