"""Vanguard's greedy player. It plans one hero's whole activation, and again after every roll."""

from collections.abc import Sequence

from dawnhold.bots import Advice
from dawnhold.bots.vanguard import keeping, reasons
from dawnhold.bots.vanguard.outlook import Outlook
from dawnhold.bots.vanguard.plans import best_plan
from dawnhold.engine.contract import Action
from dawnhold.engine.rng import Rng
from dawnhold.games.vanguard import stats, verbs
from dawnhold.games.vanguard.actions import Choose, Discard, EndActivation, Upgrade
from dawnhold.games.vanguard.state import Hero, Vanguard, hero_named


def greedy(state: Vanguard, actions: Sequence[Action], rng: Rng) -> Action:
    return _advise(state, actions, rng).action


def explain(state: Vanguard, action: Action, among: Sequence[Action]) -> Advice:
    advice = _advise(state, among, Rng(0))
    return advice if advice.action == action else Advice(action, "Played on, this does better.")


def _advise(state: Vanguard, actions: Sequence[Action], rng: Rng) -> Advice:
    if cards := [action for action in actions if isinstance(action, Choose | Discard)]:
        return keeping.choose_card(state, cards)
    if upgrades := [action for action in actions if isinstance(action, Upgrade)]:
        return keeping.choose_upgrade(state, upgrades)
    ready = [hero_named(state, each.hero) for each in actions if isinstance(each, EndActivation)]
    if not ready:
        return Advice(actions[0], "Every hero has acted.")
    return _activate(state, min(ready, key=lambda hero: _place_in_order(state, hero)))


def _place_in_order(state: Vanguard, hero: Hero) -> tuple[bool, int]:
    """Whoever strips Armor goes first. Long Range goes last, to finish what the others leave."""
    skills = stats.card_of(state, hero).skills
    exposes = any(isinstance(effect, verbs.Expose) for skill in skills for effect in skill.effects)
    return not exposes, stats.stat_card(state, hero).range


def _activate(state: Vanguard, hero: Hero) -> Advice:
    outlook = Outlook(state, hero)
    plan = best_plan(outlook)
    if plan.going:
        return Advice(plan.going, reasons.for_going(outlook, plan))
    if plan.deeds:
        deed = min(plan.deeds, key=lambda deed: deed.turn)
        return Advice(deed.action, reasons.for_deed(outlook, deed))
    return Advice(EndActivation(hero.name), f"Nothing that {hero.name} can still do would help.")
