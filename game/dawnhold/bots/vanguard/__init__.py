"""Vanguard's greedy player. It plans one hero's whole activation, and again after every roll."""

from collections.abc import Sequence

from dawnhold.bots.vanguard import keeping
from dawnhold.bots.vanguard.outlook import Outlook
from dawnhold.bots.vanguard.plans import best_opening, best_plan
from dawnhold.engine.contract import Action
from dawnhold.engine.rng import Rng
from dawnhold.games.vanguard.actions import (
    Choose,
    Discard,
    EndActivation,
    Explore,
    Move,
    Upgrade,
    Use,
)
from dawnhold.games.vanguard.cards import effect_types
from dawnhold.games.vanguard.rules import stats
from dawnhold.games.vanguard.state import Hero, Vanguard, hero_named


def greedy(state: Vanguard, actions: Sequence[Action], rng: Rng) -> Action:
    if isinstance(actions[0], Choose | Discard):
        cards = [action for action in actions if isinstance(action, Choose | Discard)]
        return keeping.choose_card(state, cards)
    if upgrades := [action for action in actions if isinstance(action, Upgrade)]:
        return keeping.choose_upgrade(state, upgrades)
    ready = [each.hero for each in actions if isinstance(each, EndActivation)] or [
        each.hero for each in actions if isinstance(each, Move | Use | Explore)
    ]
    if not ready:
        return actions[0]
    hero = min((hero_named(state, it) for it in ready), key=lambda it: _place_in_order(state, it))
    outlook = Outlook(state, hero)
    plan = best_plan(outlook)
    first = plan.actions[0] if plan.actions else EndActivation(hero.name)
    return first if first in actions else best_opening(outlook, actions) or actions[0]


def _place_in_order(state: Vanguard, hero: Hero) -> tuple[bool, int]:
    """Whoever strips Armor goes first. Long Range goes last, to finish what the others leave."""
    skills = stats.card_of(state, hero).skills
    exposes = any(
        isinstance(effect, effect_types.Expose) for skill in skills for effect in skill.effects
    )
    return not exposes, stats.stat_card(state, hero).range
