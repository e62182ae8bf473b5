"""Which cards to keep, and which to upgrade."""

from collections.abc import Sequence

from dawnhold.engine.odds import hit_chance
from dawnhold.games.vanguard.actions import Choose, Discard, Upgrade
from dawnhold.games.vanguard.cards import effect_types
from dawnhold.games.vanguard.rules import stats
from dawnhold.games.vanguard.state import Hero, Vanguard, hero_named


def choose_card(state: Vanguard, actions: Sequence[Choose | Discard]) -> Choose | Discard:
    hero = hero_named(state, actions[0].hero)
    ranked = sorted(actions, key=lambda action: _card_worth(state, hero, action.card))
    return ranked[0] if isinstance(ranked[0], Discard) else ranked[-1]


def choose_upgrade(state: Vanguard, actions: Sequence[Upgrade]) -> Upgrade:
    """Stat cards first, since they count in every action, and the most hurt hero first."""
    return max(actions, key=lambda each: (each.card == "stat", hero_named(state, each.hero).damage))


def _card_worth(state: Vanguard, hero: Hero, name: str) -> float:
    """Roughly in hits on a demon."""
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
    return -1.5 if isinstance(effect, effect_types.Summon) else -0.5
