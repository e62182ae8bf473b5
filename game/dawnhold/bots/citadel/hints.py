"""Citadel's hints: the plan that an action begins, and what it achieves."""

from collections.abc import Sequence

from dawnhold.board.grid import Cell
from dawnhold.bots import Advice
from dawnhold.bots.citadel.plan_wording import (
    achieved,
    loss_if_nobody_acts,
    name_of,
    verdict_of_ending,
)
from dawnhold.bots.citadel.plans import Step, plan_from
from dawnhold.engine.contract import Action
from dawnhold.engine.text import capitalised, count, in_order, percent
from dawnhold.games.citadel.actions import Attack, Deploy, Move, Use
from dawnhold.games.citadel.cards.models import MOVE_DIE
from dawnhold.games.citadel.rules import movement
from dawnhold.games.citadel.rules.stats import stats_of
from dawnhold.games.citadel.state import Citadel, champion_of, occupants, square_of
from dawnhold.games.citadel.view.danger import dangers


def explain(state: Citadel, action: Action, among: Sequence[Action]) -> Advice:
    """Return any legal action as a hint, with the rest of its champion's turn."""
    if isinstance(action, Move | Attack | Use):
        plan = list(plan_from(state, action))
        phrases = in_order(map(_action_text, plan))
        reason = f"{name_of(state, plan[0].champion)} {phrases}: {achieved(plan)}."
        return Advice(action, capitalised(reason), tuple(step.action for step in plan[1:]))
    if isinstance(action, Deploy):
        return Advice(action, _deployment_text(state, action))
    return Advice(action, _ending(state) if state.turn else _ready(state))


def _action_text(step: Step) -> str:
    state, action = step.before, step.action
    if isinstance(action, Move):
        path = movement.route_of(state, action).path
        return f"moves {count(len(path) - 1, 'step')}"
    if isinstance(action, Attack):
        return f"attacks {name_of(state, champion_of(state, 1 - state.seat, action.target))}"
    if action.card in state.rules.weapons:
        return f"takes the {action.card}"
    target = occupants(state).get(action.target) if action.target else None
    if target and target is not step.champion:
        return f"uses {action.card} on {name_of(state, target)}"
    return f"uses {action.card}"


def _ending(state: Citadel) -> str:
    ours, theirs = (state.sides[seat].points for seat in (state.seat, 1 - state.seat))
    score = f"End the turn, with {ours} points to their {theirs}"
    if verdict := verdict_of_ending(state):
        return f"{score}: {verdict}."
    if loss := loss_if_nobody_acts(state, 2):
        return f"{score}: as things stand you {loss} before your next turn."
    ready = {each.champion for each in state.legal() if isinstance(each, Attack)}
    left = f"this passes up {count(len(ready), 'attack')}" if ready else "no attack is ready"
    who, worst = max(dangers(state).items(), key=lambda pair: (pair[1].falls, pair[1].expected))
    name = name_of(state, champion_of(state, *who))
    if worst.falls:
        risk = f"{percent(worst.falls)} to fall if all go for it"
        return f"{score}: {left}, and {name} is most at risk, with {risk}."
    if worst.expected:
        return f"{score}: {left}, and {name} risks the most, about {worst.expected:.1f} HP."
    return f"{score}: {left}, and no enemy can reach you without an effect."


def _deployment_text(state: Citadel, placing: Deploy) -> str:
    champion = champion_of(state, state.seat, placing.champion)
    own = (it for it in state.legal() if isinstance(it, Deploy) and it.champion == champion.role)
    depth, depths = _depth(state, placing.to), [_depth(state, each.to) for each in own]
    start = f"{champion.name} starts {count(depth, 'step')} from the courtyard"
    income = state.rules.roles[champion.role].income
    if champion.role == "Commander" or income:
        start += ", as far back as it can" * (depth == max(depths) > min(depths))
        stake = f"{income} points a turn" if income else "the game"
        return f"{start}: if it falls, you lose {stake}."
    start += ", as near as it can" * (depth == min(depths) < max(depths))
    speed = stats_of(state, champion).speed
    moves = f"{speed + 1} to {speed + MOVE_DIE} steps"
    if depth <= speed + 1:
        return f"{start}: a move of {moves} gets it out on the first turn."
    return f"{start}: a move of {moves} may leave it inside on the first turn."


def _ready(state: Citadel) -> str:
    depth = _depth(state, square_of(champion_of(state, state.seat, "Commander")))
    return f"Everyone is placed, with your Commander {count(depth, 'step')} from the courtyard."


def _depth(state: Citadel, square: Cell) -> int:
    """Return the steps from a square to neutral ground, which the hidden citadel cannot alter."""
    steps = state.floor.steps(square)
    return min(steps[each] for each, _ in state.board.neutral)
