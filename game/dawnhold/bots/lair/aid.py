"""What powers and consumables are worth when they are not attacks."""

import math

from dawnhold.board.grid import FAR
from dawnhold.bots.lair import blows
from dawnhold.bots.lair.outlook import Outlook, Stand
from dawnhold.games.lair.actions import Use
from dawnhold.games.lair.cards import effect_types
from dawnhold.games.lair.rules import effects, stats
from dawnhold.games.lair.state import Hero, Lair, living, terrain

_ILLS = {"bleeding": 2.5, "poison": 1.5, "slow": 0.5, "stun": 2.0, "k.o.": 1.0}


def mending_worth(outlook: Outlook, action: Use) -> float:
    """Return what a card's healing and protection are worth."""
    state, hero = outlook.state, outlook.hero
    worth = 0.0
    for effect in state.rules.uses[action.card].effects:
        if isinstance(effect, effects.Aid):
            for other in effects.helped(state, hero, action.card, effect.to, action.target):
                worth += _helps(outlook, action.card, effect, other) * _need(state, other)
        elif isinstance(effect, effect_types.Caltrops):
            worth += _caltrops_worth(outlook, action)
    return worth - blows.reluctance(state, action.card)


def _need(state: Lair, hero: Hero) -> float:
    """Return what one HP is worth to a hero. It is worth more when few are left."""
    return 0.2 + 1.6 * math.pow(hero.wounds / stats.max_health(state, hero), 1.5)


def _helps(outlook: Outlook, card: str, effect: effects.Aid, other: Hero) -> float:
    state = outlook.state
    match effect:
        case effect_types.Heal():
            amount = effects.healing(state, outlook.hero, card, effect)
            wasted = max(0, amount - other.wounds) * (card not in state.rules.powers)
            return (
                min(amount, other.wounds)
                - wasted / 2
                + 1.5 * (other.wounds > 1 and card in state.rules.powers)
            )
        case effect_types.Cleanse():
            return other.fire * (other.fire + 1) / 2 + sum(map(_ILLS.__getitem__, other.conditions))
        case effect_types.Shield():
            return 1.5 * min(effect.amount, 2 * _attacks_coming(outlook, other))
        case effect_types.Boon() if card not in other.boons:
            return 1.5 * (effect.armor + 0.4 * effect.defence) * _attacks_coming(outlook, other)
    return 0


def _attacks_coming(outlook: Outlook, hero: Hero) -> float:
    """Return roughly how many attacks a hero will face in the rest of this round."""
    state = outlook.state
    steps, heroes = terrain(state).steps(hero.at), living(state)
    turns = [other.name for other in heroes if not other.done]
    coming = 0.0
    for foe in outlook.foes:
        acts = len(turns) / 2 if foe.part == "body" else 0.8 * (foe.hero in turns)
        alternatives = sum(other.at == foe.at for other in heroes)
        if foe.at == hero.at:
            coming += acts / alternatives
        elif not alternatives and steps.get(foe.at, FAR) <= 3:
            coming += acts / len(heroes)
    return coming


def _caltrops_worth(outlook: Outlook, action: Use) -> float:
    """Return the worth of caltrops, which pay where enemies must walk up to a hero."""
    state = outlook.state
    at = effects.area_of(state, outlook.hero, action.target)
    heroes = [hero.at for hero in living(state)]
    walkers = (
        foe
        for foe in outlook.foes
        if foe.at not in heroes and not state.rules.scrolls[foe.name].attack.range
    )
    return 1.4 * (at in heroes and any(walkers))


def edge_worth(outlook: Outlook, best: Stand, action: Use) -> float:
    """Return what a boon, a refresh or a leap would add to this turn, and to friends' turns to
    come."""
    state, hero = outlook.state, outlook.hero
    use = state.rules.uses[action.card]
    worth = 0.0
    for effect in use.effects:
        if isinstance(effect, effect_types.Leap):
            leapt = outlook.after_leap(effects.area_of(state, hero, action.target))
            worth += leapt.worth - best.worth
        elif isinstance(effect, effect_types.Boon | effect_types.Refresh) and _sharpens(
            outlook, effect
        ):
            helped = effects.helped(state, hero, action.card, effect.to, action.target)
            if hero in helped:
                worth += _tried(outlook, best, action.card, effect) - best.worth
            if isinstance(effect, effect_types.Boon) and outlook.foes:
                worth += 1.4 * effect.hits * sum(not it.done and it is not hero for it in helped)
    return worth - blows.reluctance(state, action.card)


def _sharpens(outlook: Outlook, effect: effect_types.Boon | effect_types.Refresh) -> bool:
    if isinstance(effect, effect_types.Refresh):
        return bool(outlook.foes and outlook.hero.cooldowns)
    fights = effect.hits or effect.red or effect.pierce or effect.combats or effect.slippery
    return bool(
        effect.move or effect.flying or (outlook.foes and (fights or effect.ignores_resistance))
    )


def _tried(
    outlook: Outlook, best: Stand, card: str, effect: effect_types.Boon | effect_types.Refresh
) -> float:
    hero = outlook.hero
    before = hero.boons, hero.cooldowns
    if isinstance(effect, effect_types.Refresh):
        hero.cooldowns = {}
    elif card not in hero.boons:
        hero.boons += (card,)
    worth = Outlook(outlook.state, hero, outlook.aim).best(best.dash).worth
    hero.boons, hero.cooldowns = before
    return worth
