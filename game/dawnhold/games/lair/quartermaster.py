"""A sensible way to outfit a party, for those who would rather start at once."""

from dawnhold.engine.contract import Events
from dawnhold.games.lair import emporium, ranks, stats, verbs
from dawnhold.games.lair.actions import Take
from dawnhold.games.lair.cards import LAST_RANK, Item
from dawnhold.games.lair.dice import Blow, Guard
from dawnhold.games.lair.odds import odds
from dawnhold.games.lair.state import Hero, Lair

_ORDINARY_FOE = Guard(armor=1, dice=1)
_WORTH = {
    "health": 0.35,
    "move": 0.5,
    "combats": 3.0,
    "actions": 0.5,
    "hits": 1.6,
    "red": 1.7,
    "pierce": 0.8,
    "armor": 1.8,
    "holding": 0.8,
    "defence": 0.6,
    "shields": 1.0,
    "healing": 0.6,
    "recovery": 1.3,
    "haste": 0.8,
    "flying": 0.6,
    "night_sight": 0.6,
    "slippery": 0.3,
    "ignores_resistance": 0.7,
}
"""Of one point of each bonus, in wounds dealt or spared a round."""


def bonus_worth(bonus: verbs.Bonus) -> float:
    worth: float = sum(getattr(bonus, name) * each for name, each in _WORTH.items())
    return worth + 0.3 * len(bonus.immune)


def worth(state: Lair, item: str | None) -> float:
    if item is None:
        return 0
    card = state.rules.items[item]
    if card.use:
        return sum(map(_effect_worth, card.use.effects))
    armor = max(0, card.armor - state.breaks.get(item, 0))
    own = _WORTH["armor"] * armor + _WORTH["defence"] * (card.kind == "armour")
    return own + bonus_worth(card.bonus) + _weapon_worth(card)


def _weapon_worth(card: Item) -> float:
    if not card.attack:
        return 0
    wounds = odds(Blow().plus(card.attack), _ORDINARY_FOE, health=99).expected
    return 2 * wounds + 0.4 * min(card.attack.range, 2) + 0.3 * len(card.attack.extras)


def _effect_worth(effect: verbs.Effect) -> float:
    match effect:
        case verbs.Heal() | verbs.Harm():
            return effect.amount
        case verbs.Shield():
            return 0.7 * effect.amount
        case verbs.Boon():
            return bonus_worth(effect)
        case verbs.Strike():
            return 0.6 * (effect.hits + effect.red) + effect.fire
    return 1.2


def gain(state: Lair, hero: Hero, item: str) -> float:
    """What equipping this would add. Nothing, if it cannot be equipped."""
    card = state.rules.items[item]
    if card.kind == "consumable" or not stats.suits(state.rules, hero, card):
        return 0
    return worth(state, item) - worth(state, getattr(hero, card.kind))


def best_talent(state: Lair, hero: Hero) -> str | None:
    talents = ranks.open_talents(state, hero, LAST_RANK)
    return max(talents, key=lambda name: bonus_worth(state.rules.talents[name].bonus), default=None)


def share_out(state: Lair, out: Events) -> None:
    """Every rank that can be paid for, repairs, the best equipment, and then consumables."""
    while able := [hero for hero in state.heroes if not ranks.why_not_rank_up(state, hero)]:
        hero = able[0]
        ranks.raise_rank(state, hero, out)
        if hero.rank == LAST_RANK and (talent := best_talent(state, hero)):
            ranks.learn(hero, talent, out)
    worn = [hero.armour for hero in state.heroes]
    while broken := [armour for armour in emporium.repairable(state) if armour in worn]:
        emporium.repair(state, broken[0], out)
    while action := _best_to_wear(state) or _best_to_carry(state):
        emporium.take(state, action, out)


def _best_to_wear(state: Lair) -> Take | None:
    gains = {
        Take(hero.name, item, worn=True): gain(state, hero, item)
        for item in dict.fromkeys(state.stash)
        for hero in state.heroes
    }
    return max((take for take in gains if gains[take] > 0.01), key=gains.__getitem__, default=None)


def _best_to_carry(state: Lair) -> Take | None:
    """The hero with the least gets the best that is left. One slot stays free for finds."""
    hero = min(state.heroes, key=lambda hero: len(hero.pack))
    if len(hero.pack) >= state.rules.numbers.inventory - (not state.board.quest.free_emporium):
        return None
    items = [
        item
        for item in emporium.on_offer(state)
        if item in state.rules.uses and not emporium.why_not_take(state, hero, item, worn=False)
    ]
    best = max(items, key=lambda item: worth(state, item) / (1 + (item in hero.pack)), default=None)
    return Take(hero.name, best) if best else None
