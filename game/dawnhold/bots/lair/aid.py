"""What powers and consumables are worth when they are not attacks."""

import math

from dawnhold.bots.lair import blows
from dawnhold.bots.lair.evaluation import Evaluation, Placement
from dawnhold.games.lair.actions import Use
from dawnhold.games.lair.cards import effect_types
from dawnhold.games.lair.rules import effects, stats
from dawnhold.games.lair.state import Hero, Lair, living, terrain

_Edge = effect_types.Boon | effect_types.Refresh
_ILLS = {"bleeding": 2.5, "poison": 1.5, "slow": 0.5, "stun": 2.0, "k.o.": 1.0}


def mending_worth(evaluation: Evaluation, action: Use) -> float:
    """Return what a card's healing and protection are worth."""
    state, hero = evaluation.state, evaluation.hero
    worth = 0.0
    for effect in state.rules.uses[action.card].effects:
        if isinstance(effect, effect_types.Aid):
            for other in effects.helped(state, hero, action.card, effect.to, action.target):
                worth += _helps(evaluation, action.card, effect, other) * _need(state, other)
        elif isinstance(effect, effect_types.Caltrops):
            worth += _caltrops_worth(evaluation, action)
    return worth - blows.reluctance(state, action.card)


def _need(state: Lair, hero: Hero) -> float:
    """Return what one HP is worth to a hero. It is worth more when few are left."""
    return 0.2 + 1.6 * math.pow(hero.wounds / stats.max_health(state, hero), 1.5)


def _helps(evaluation: Evaluation, card: str, effect: effect_types.Aid, other: Hero) -> float:
    state = evaluation.state
    match effect:
        case effect_types.Heal():
            amount = effects.healing(state, evaluation.hero, card, effect)
            wasted = max(0, amount - other.wounds) * (card not in state.rules.powers)
            reusable = 1.5 * (other.wounds > 1 and card in state.rules.powers)
            return min(amount, other.wounds) - wasted / 2 + reusable
        case effect_types.Cleanse():
            return other.fire * (other.fire + 1) / 2 + sum(map(_ILLS.__getitem__, other.conditions))
        case effect_types.Shield():
            return 1.5 * min(effect.amount, 2 * _attacks_coming(evaluation, other))
        case effect_types.Boon() if card not in other.boons:
            return 1.5 * (effect.armor + 0.4 * effect.defence) * _attacks_coming(evaluation, other)
    return 0


def _attacks_coming(evaluation: Evaluation, hero: Hero) -> float:
    """Return roughly how many attacks a hero will face in the rest of this round."""
    state = evaluation.state
    near, heroes = terrain(state).steps(hero.at, 3), living(state)
    turns = [other.name for other in heroes if not other.done]
    coming = 0.0
    for foe in evaluation.foes:
        acts = len(turns) / 2 if foe.part == "body" else 0.8 * (foe.hero in turns)
        engaged = sum(other.at == foe.at for other in heroes)
        if foe.at == hero.at:
            coming += acts / engaged
        elif not engaged and foe.at in near:
            coming += acts / len(heroes)
    return coming


def _caltrops_worth(evaluation: Evaluation, action: Use) -> float:
    """Return the worth of caltrops, which pay where enemies must walk up to a hero."""
    state = evaluation.state
    at = effects.area_of(state, evaluation.hero, action.target)
    heroes = [hero.at for hero in living(state)]
    melee = (foe for foe in evaluation.foes if not state.rules.scrolls[foe.name].attack.range)
    return 1.4 * (at in heroes and any(foe.at not in heroes for foe in melee))


def edge_worth(evaluation: Evaluation, best: Placement, action: Use) -> float:
    """Return what a boon, a refresh or a leap would add to this turn, and to friends' turns."""
    state, hero = evaluation.state, evaluation.hero
    use = state.rules.uses[action.card]
    worth = 0.0
    for effect in use.effects:
        if isinstance(effect, effect_types.Leap):
            leapt = evaluation.after_leap(effects.area_of(state, hero, action.target))
            worth += leapt.worth - best.worth
        elif isinstance(effect, _Edge) and _sharpens(evaluation, effect):
            helped = effects.helped(state, hero, action.card, effect.to, action.target)
            if hero in helped:
                worth += _tried(evaluation, best, action.card, effect) - best.worth
            if isinstance(effect, effect_types.Boon) and evaluation.foes:
                worth += 1.4 * effect.hits * sum(not it.done and it is not hero for it in helped)
    return worth - blows.reluctance(state, action.card)


def _sharpens(evaluation: Evaluation, effect: _Edge) -> bool:
    if isinstance(effect, effect_types.Refresh):
        return bool(evaluation.foes and evaluation.hero.cooldowns)
    fights = effect.hits or effect.red or effect.pierce or effect.combats or effect.slippery
    return bool(
        effect.move or effect.flying or (evaluation.foes and (fights or effect.ignores_resistance))
    )


def _tried(evaluation: Evaluation, best: Placement, card: str, effect: _Edge) -> float:
    hero = evaluation.hero
    before = hero.boons, hero.cooldowns
    if isinstance(effect, effect_types.Refresh):
        hero.cooldowns = {}
    elif card not in hero.boons:
        hero.boons += (card,)
    worth = Evaluation(evaluation.state, hero, evaluation.aim).best(best.dash).worth
    hero.boons, hero.cooldowns = before
    return worth
