"""The greedy bot plans one hero's whole activation, and plans again after every roll."""

from collections.abc import Sequence
from itertools import repeat
from operator import is_
from typing import assert_never

from dawnhold.bots.vanguard.plans import best_opening, best_plan
from dawnhold.engine.contract import Action
from dawnhold.engine.odds import hit_chance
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
        return _choose_card(state, cards)
    kinds = set(map(type, actions))
    if Upgrade in kinds:
        return _choose_upgrade(state, [each for each in actions if isinstance(each, Upgrade)])
    if state.active and EndActivation in kinds:
        hero = hero_named(state, state.active)
    elif ready := [each.hero for each in actions if isinstance(each, EndActivation)] or [
        each.hero for each in actions if isinstance(each, Move | Use | Explore)
    ]:
        heroes = (hero_named(state, name) for name in ready)
        hero = min(heroes, key=lambda it: _place_in_order(state, it))
    else:
        return actions[0]
    plan = best_plan(state, hero)
    first = plan[0] if plan else EndActivation(hero.name)
    # The rules make most actions only once, and comparing two by value is slow.
    if any(map(is_, actions, repeat(first))) or first in actions:
        return first
    return best_opening(state, hero, actions) or actions[0]


def _place_in_order(state: Vanguard, hero: Hero) -> tuple[bool, int]:
    """Return a sort key: whoever strips Armor goes first, and long Range last, to finish off."""
    skills = stats.card_of(state, hero).skills
    exposes = "expose" in [effect.do for skill in skills for effect in skill.effects]
    return not exposes, stats.stat_card(state, hero).range


def _choose_card(state: Vanguard, actions: Sequence[Choose | Discard]) -> Choose | Discard:
    hero = hero_named(state, actions[0].hero)
    ranked = sorted(actions, key=lambda action: _card_worth(state, hero, action.card))
    return ranked[0] if isinstance(ranked[0], Discard) else ranked[-1]


def _choose_upgrade(state: Vanguard, actions: Sequence[Upgrade]) -> Upgrade:
    """Return the best upgrade: a stat card, since it counts always, for the most hurt hero."""
    return max(actions, key=lambda each: (each.card == "stat", hero_named(state, each.hero).damage))


def _card_worth(state: Vanguard, hero: Hero, name: str) -> float:
    """Return a card's worth to a hero, roughly in hits on a demon."""
    power = state.rules.finds.get(name) or state.rules.items[name]
    worth = sum(_effect_worth(state, hero, effect) for effect in power.effects)
    no_room = name in state.rules.items and len(hero.items) == state.rules.numbers.slots
    return worth * (0.3 if no_room else 1)


def _effect_worth(state: Vanguard, hero: Hero, effect: effect_types.Effect) -> float:
    frailty = 3 if stats.health(state, hero) <= 2 else 0.7
    match effect:
        case effect_types.Attack():
            hits = effect.dice * hit_chance(effect.accuracy) + min(effect.pierce, 2)
            return -hits * frailty if effect.to == "self" else hits * (1.2 if effect.area else 1)
        case effect_types.Damage():
            return -effect.amount * (2 if effect.to == "church" else frailty)
        case effect_types.Heal() | effect_types.Ward():
            return effect.amount * (1.6 if effect.to == "church" else 0.6)
        case effect_types.Shift():
            return -0.8 * effect.fields
        case effect_types.Gain():
            return effect.amount * {"essence": 1.5, "ascension": 12, "ap": 1}[effect.what]
        case effect_types.Hold() | effect_types.Expose():
            return 2
        case effect_types.Summon():
            return -1.5
        case effect_types.Taunt() | effect_types.Leap() | effect_types.Recall():
            return -0.5
        case _:
            assert_never(effect)
