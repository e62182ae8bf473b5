"""Hints: the plan that an action begins, and what it achieves."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from dawnhold.bots import Advice
from dawnhold.bots.vanguard import achievements, reasons
from dawnhold.bots.vanguard.outlook import Outlook
from dawnhold.bots.vanguard.plans import best_plan
from dawnhold.bots.vanguard.rehearsal import Rehearsal
from dawnhold.engine.contract import Action
from dawnhold.engine.text import capitalised, count
from dawnhold.games.vanguard.actions import Explore, Move, Revive, Trade, Use
from dawnhold.games.vanguard.rules import stats
from dawnhold.games.vanguard.rules.movement import steps_to
from dawnhold.games.vanguard.state import Vanguard, hero_named

Step = Move | Use | Explore | Trade | Revive


def explain(state: Vanguard, action: Action, among: Sequence[Action]) -> Advice:
    """Return any legal action as a hint, with the rest of the activation that it begins."""
    if not isinstance(action, Step):
        return Advice(action, reasons.for_choice(state, action, among))
    plan = _plan_from(state, action)
    *earlier, last = _steps(plan)
    steps = f"{', '.join(earlier)}, then {last}" if earlier else last
    reason = f"{capitalised(steps)}: {achievements.of_plan(plan)}"
    return Advice(action, reason, tuple(plan.actions[1:]))


def _plan_from(state: Vanguard, action: Step) -> Rehearsal:
    """Return greedy's plan if it begins with the action, or else its plan for what is left."""
    plan = Rehearsal(state, action.hero)
    plan.take(action)
    intended = best_plan(Outlook(state, hero_named(state, action.hero))).actions
    if intended[:1] == (action,):
        rest = intended[1:]
    elif isinstance(action, Explore) or _must_stop(plan):
        rest = ()  # a card may cost AP or move the hero, and so undo the odds of what follows
    else:
        rest = best_plan(Outlook(plan.after, plan.hero)).actions
    for step in rest:
        if not _must_stop(plan) and step in plan.after.legal():
            plan.take(step)
    return plan


def _must_stop(plan: Rehearsal) -> bool:
    """Return whether the hero may be slain by now, or somebody has a card to give up first."""
    slain = plan.blast_on(plan.hero) >= stats.health(plan.after, plan.hero)
    return slain or plan.after.steps != plan.before.steps


def _steps(plan: Rehearsal) -> Iterator[str]:
    """Yield the plan's actions in words. A power used several times running is named once."""
    for words, run in groupby(_words(plan)):
        times = len(list(run))
        yield {1: words, 2: f"{words} twice"}.get(times, f"{words} {times} times")


def _words(plan: Rehearsal) -> Iterator[str]:
    replay = Rehearsal(plan.before, plan.hero.name)
    state, hero = replay.after, replay.hero
    for action in plan.actions:
        match action:
            case Move() if action.to == state.board.church:
                yield "move into the church"
            case Move():
                yield f"move {count(steps_to(state, hero, action.to), 'field')}"
            case Use():
                yield action.power
            case Explore():
                yield "explore"
            case Revive():
                yield f"revive {action.fallen}"
            case Trade():
                yield f"trade with {action.partner}"
        replay.take(action)
