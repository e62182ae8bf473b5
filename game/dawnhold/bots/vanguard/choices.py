"""This module makes greedy's choices outside an activation: cards, upgrades, relics and wares.

Worths here are roughly in hits on a demon, and come from the cards' data, never from their names.
"""

from collections.abc import Sequence
from statistics import fmean
from typing import assert_never

from dawnhold.engine.contract import Action
from dawnhold.engine.odds import hit_chance
from dawnhold.games.vanguard.actions import Buy, Choose, Discard, Fortify, TakeRelic, Upgrade
from dawnhold.games.vanguard.cards import effect_types
from dawnhold.games.vanguard.cards.hero_cards import Power
from dawnhold.games.vanguard.cards.influences import Condition, Modify, Moment, Relic, Stat
from dawnhold.games.vanguard.rules import camp, essence, stats
from dawnhold.games.vanguard.state import Hero, Vanguard, hero_named, overlord_of

_A_POINT: dict[Stat, float] = {
    "dice": 4, "accuracy": -4, "ap": 5, "pierce": 4, "sixes": 3.4, "range": 2, "long range": 0.5,
    "speed": 0.5, "scuttle": 0.4, "braced": 1.4, "hp": 0.3, "prices": -0.2, "upgrades": -0.4,
    "armor": 4, "minion dice": 3, "scourge": 1,
}  # fmt: skip
"""One point of a stat is worth this much a round, if a whole side has it."""
_SHARE: dict[Condition | None, float] = {
    None: 1, "overlord": 0.6, "at the gate": 0.6, "hindered": 0.4, "area": 0.2, "consumable": 0.1,
}  # fmt: skip
"""This share of what the heroes' attacks achieve meets a condition."""
_A_ROUND: dict[Moment, float] = {
    "defense": 1, "onslaught": 1, "slay": 1.1, "explore": 0.6, "consume": 0.6, "tier": 0.6,
    "overlord": 0.1, "expose": 0.6, "shift": 0.5, "hold": 0.8, "ward": 1,
    "taunt": 0.6, "turret": 0.3,
}  # fmt: skip
"""Each moment comes about this often in a round, for a party that can bring it about."""
_WAVES = {"waves": 3, "nearby": 0.7}


def card(state: Vanguard, actions: Sequence[Choose | Discard]) -> Choose | Discard:
    """Return the choice of the best card, or the discard of the worst."""
    hero = hero_named(state, actions[0].hero)
    ranked = sorted(actions, key=lambda action: _card_worth(state, hero, action.card))
    return ranked[0] if isinstance(ranked[0], Discard) else ranked[-1]


def upgrade(state: Vanguard, actions: Sequence[Upgrade], *, must: bool) -> Upgrade | None:
    """Return the best upgrade, or None if the Essence is better saved.

    A stat card is best, since it counts always, and it goes to the most hurt hero.
    """

    def rank(action: Upgrade) -> tuple[bool, int, float]:
        hero = hero_named(state, action.hero)
        skill = _skill_worth(state, hero, state.rules.powers[action.skill]) if action.skill else 0
        return action.card == "stat", hero.damage, skill

    return max((it for it in actions if must or _is_timely(state, it)), key=rank, default=None)


def _is_timely(state: Vanguard, action: Upgrade) -> bool:
    """Return whether to upgrade now. A Crusade's cheap skill can wait until it can be paid for."""
    if not action.skill:
        return True
    hero, (price, _) = hero_named(state, action.hero), essence.upgrade_cost(state, "skill")
    return hero.essence - price >= 2 and not _is_saving(state, hero)


def _is_saving(state: Vanguard, hero: Hero) -> bool:
    """Return whether a hero is among the richest of those for whom Ascension waits."""
    waiting = sorted((it for it in state.heroes if not it.ranked_stats), key=lambda it: -it.essence)
    return hero in waiting[: state.ascension]


def _skill_worth(state: Vanguard, hero: Hero, skill: Power) -> float:
    """Return what one use of a skill is worth against the demons to come, for what it costs."""
    tier = min(state.tier + state.overlord_slain, state.options.tiers)
    lord = overlord_of(state, tier).tiers[tier - 1]
    others = fmean(state.rules.demons[name].tiers[tier - 1].armor for name in state.kinds)
    armor = (lord.armor + others) / 2

    def net(dice: float, accuracy: int, pierce: int = 0) -> float:
        return max(0.5, dice * hit_chance(accuracy) - max(0, armor - pierce))

    def basic(of: Hero) -> float:
        return net(stats.stat_card(state, of).dice, stats.stat_card(state, of).accuracy)

    worth = (1 - skill.ap) - 0.3 * skill.essence
    for effect in skill.effects:
        match effect:
            case effect_types.Attack():
                borrowed = {"dice": 2.5 if effect.area else lord.dice, "minions": 2, None: 0}
                hits = net(effect.dice + borrowed[effect.borrows], effect.accuracy, effect.pierce)
                worth += hits * (1.7 if effect.area else 1)
            case effect_types.Turret():
                worth += 3 * net(effect.dice, effect.accuracy)
            case effect_types.Strike() | effect_types.Trap():
                worth += 1.1 * effect.hits
            case effect_types.Lend():
                lent = (basic(ally) for ally in state.heroes if ally is not hero)
                worth += effect.amount * (sum(lent) if effect.to == "others" else max(lent))
            case effect_types.Gain(what="ap"):
                worth += effect.amount * (2 + 1.5 * basic(hero))
            case _:
                worth += 0.6 * _effect_worth(state, hero, effect)
        answers = state.in_force.answers(effect.do, hero.name)
        worth += sum(_effect_worth(state, hero, each) for each in answers)
    return worth


def relic(state: Vanguard, actions: Sequence[TakeRelic]) -> TakeRelic:
    return max(actions, key=lambda action: _relic_worth(state, state.rules.relics[action.relic]))


def _relic_worth(state: Vanguard, relic: Relic) -> float:
    """Return what a relic is worth in a round, with the relics already held that it sets off."""
    hero = state.heroes[0]
    worth = sum(_modifier_worth(state, each) for each in relic.modify)
    for trigger in relic.triggers:
        answers = [each for effect in trigger.effects for each in state.in_force.answers(effect.do)]
        effects = *trigger.effects, *answers
        # A ward that comes by itself is often not needed.
        each = (_effect_worth(state, hero, it) * (0.5 if it.do == "ward" else 1) for it in effects)
        worth += _A_ROUND[trigger.when] * sum(each)
    return worth


def _modifier_worth(state: Vanguard, change: Modify) -> float:
    worth = _A_POINT[change.stat] * change.by
    if change.only == "melee":
        return worth * fmean(stats.stat_card(state, hero).range == 1 for hero in state.heroes)
    if change.who in ("heroes", "church"):
        return worth * _SHARE[change.only]
    return (
        -worth * (3 if change.stat == "speed" else 1) * (0.3 if change.who == "overlords" else 0.8)
    )


def purchase(state: Vanguard, actions: Sequence[Action]) -> Action | None:
    """Return the best buy at a camp that the alms or spare Essence pay for, if there is one."""
    (ware, wall), alms = camp.prices(state), camp.alms_left(state)
    worths: dict[Action, float] = {}
    for action in actions:
        if isinstance(action, Buy | Fortify):
            hero = hero_named(state, action.hero)
            spare = alms + (0 if _is_saving(state, hero) else max(0, hero.essence - 3))
            if isinstance(action, Fortify) and spare >= wall:
                worths[action] = 2.5 / wall
            elif isinstance(action, Buy) and spare >= ware:
                has_room = len(hero.items) < state.rules.numbers.slots
                worths[action] = has_room * _card_worth(state, hero, action.card) / ware
    return max(filter(worths.get, worths), key=worths.__getitem__, default=None)


def _card_worth(state: Vanguard, hero: Hero, name: str) -> float:
    worth = sum(_effect_worth(state, hero, effect) for effect in state.rules.powers[name].effects)
    no_room = name in state.rules.items and len(hero.items) == state.rules.numbers.slots
    return worth * (0.3 if no_room else 1)


def _effect_worth(state: Vanguard, hero: Hero, effect: effect_types.Effect) -> float:
    frailty = 3 if stats.health(state, hero) <= 2 else 0.7
    reached = _WAVES.get(effect.to, 1)
    match effect:
        case effect_types.Attack():
            hits = effect.dice * hit_chance(effect.accuracy) + min(effect.pierce, 2)
            return -hits * frailty if effect.to == "self" else hits * (1.2 if effect.area else 1)
        case effect_types.Strike() | effect_types.Trap():
            return effect.hits * 1.3 * reached
        case effect_types.Turret():
            return 3 * effect.dice * hit_chance(effect.accuracy)
        case effect_types.Damage() | effect_types.Mark():
            return -effect.amount * (2 if effect.to == "church" else frailty)
        case effect_types.Heal() | effect_types.Ward() | effect_types.Guard():
            return effect.amount * (1.6 if effect.to == "church" else 0.6)
        case effect_types.Shift():
            return -0.8 * effect.fields * reached
        case effect_types.Gain():
            return effect.amount * {"essence": 1.5, "ascension": 12, "ap": 1}[effect.what]
        case effect_types.Lend():
            return effect.amount * (5 if effect.to == "others" else 1.5)
        case effect_types.Hold() | effect_types.Expose():
            return 2 * reached
        case effect_types.Summon() | effect_types.Spawn():
            return -1.5
        case (
            effect_types.Taunt()
            | effect_types.Leap()
            | effect_types.Recall()
            | effect_types.Cross()
        ):
            return -0.5
        case _:
            assert_never(effect)
