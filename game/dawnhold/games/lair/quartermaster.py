"""A sensible way to outfit a party, for those who would rather start at once."""

from collections.abc import Callable
from functools import cache, partial

from dawnhold.engine.contract import Events
from dawnhold.games.lair import emporium, ranks, stats, verbs
from dawnhold.games.lair.actions import Take
from dawnhold.games.lair.cards import LAST_RANK, Item
from dawnhold.games.lair.dice import Blow, Guard
from dawnhold.games.lair.odds import odds
from dawnhold.games.lair.script import Daylight
from dawnhold.games.lair.state import Hero, Lair, hero_named

_ORDINARY_FOE = Guard(armor=1, dice=1)
_CROWNS_A_WOUND = 300
"""What it will pay for equipment that deals or spares one more wound a round."""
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
    "defence": 0.7,
    "shields": 1.0,
    "healing": 0.6,
    "recovery": 1.3,
    "haste": 1.4,
    "flying": 0.6,
    "night_sight": 1.6,
    "slippery": 0.3,
    "ignores_resistance": 1.6,
}
"""Of one point of each bonus, in wounds dealt or spared a round."""


def bonus_worth(state: Lair, hero: Hero, bonus: verbs.Bonus) -> float:
    points = vars(bonus)
    worths = [
        points[it] * each * _need(state, hero, it) for it, each in _WORTH.items() if points[it]
    ]
    return float(sum(worths)) + 0.3 * len(bonus.immune)


def _need(state: Lair, hero: Hero, bonus: str) -> float:
    """How much more, or less, than usual a bonus would do for this hero in this quest."""
    match bonus:
        case "health":
            return 1 + 2 * hero.wounds / stats.max_health(state, hero)
        case "move":
            return 1 + 2 * state.round / state.board.quest.rounds
        case "defence":
            return 1 if stats.armour_left(state, hero) else 1.3
        case "healing":
            return len(state.heroes) / 3
        case "night_sight":
            return _share_of_night(state)
        case "ignores_resistance":
            return bool(state.board.quest.dragon_keys)
    return 1


def _share_of_night(state: Lair) -> float:
    """Of what the Event deck has left."""
    night, nights = state.night, [state.night]
    for number in state.board.quest.events[state.events_revealed :]:
        for effect in state.rules.events[number].effects:
            night = effect.do == "night" if isinstance(effect, Daylight) else night
        nights.append(night)
    return sum(nights) / len(nights)


def worth(state: Lair, hero: Hero, item: str | None) -> float:
    if item is None:
        return 0
    card = state.rules.items[item]
    if card.use:
        return sum(_effect_worth(state, hero, effect) for effect in card.use.effects)
    armor = max(0, card.armor - state.breaks.get(item, 0))
    own = _WORTH["armor"] * armor + _WORTH["defence"] * (card.kind == "armour")
    return own + bonus_worth(state, hero, card.bonus) + _weapon_worth(card)


def _weapon_worth(card: Item) -> float:
    if not card.attack:
        return 0
    wounds = odds(Blow().plus(card.attack), _ORDINARY_FOE, health=99).expected
    return 2 * wounds + 0.4 * min(card.attack.range, 2) + 0.3 * len(card.attack.extras)


def _effect_worth(state: Lair, hero: Hero, effect: verbs.Effect) -> float:
    match effect:
        case verbs.Heal() | verbs.Harm():
            return effect.amount
        case verbs.Shield():
            return 0.7 * effect.amount
        case verbs.Boon():
            return bonus_worth(state, hero, effect)
        case verbs.Strike():
            return 0.6 * (effect.hits + effect.red) + effect.fire
        case verbs.Caltrops():
            return 0.8 * state.rules.numbers.caltrops_wounds
    return 1.2


def gain(state: Lair, hero: Hero, item: str) -> float:
    """What equipping this would add. Nothing, if it cannot be equipped."""
    card = state.rules.items[item]
    if card.kind == "consumable" or not stats.suits(state.rules, hero, card):
        return 0
    return worth(state, hero, item) - worth(state, hero, getattr(hero, card.kind))


def talent_worth(state: Lair, hero: Hero, talent: str) -> float:
    return bonus_worth(state, hero, state.rules.talents[talent].bonus)


def share_out(state: Lair, out: Events) -> None:
    """Every rank that can be paid for, repairs, the best equipment, and then consumables."""
    while able := [hero for hero in state.heroes if not ranks.why_not_rank_up(state, hero)]:
        hero = able[0]
        ranks.raise_rank(state, hero, out)
        if hero.rank == LAST_RANK and (talents := ranks.open_talents(state, hero, LAST_RANK)):
            ranks.learn(hero, max(talents, key=partial(talent_worth, state, hero)), out)
    worn = [hero.armour for hero in state.heroes]
    while broken := [armour for armour in emporium.repairable(state) if armour in worn]:
        emporium.repair(state, broken[0], out)
    worths = _Worths(state)
    wearers = cache(partial(_wearers, state))
    while action := _best_to_wear(state, worths, wearers):
        emporium.take(state, action, out)
    while action := _best_to_carry(state, worths):
        emporium.take(state, action, out)


class _Worths(dict[tuple[str, str | None], float]):
    """By hero and item, each worked out when first asked for."""

    def __init__(self, state: Lair) -> None:
        self.state = state

    def __missing__(self, key: tuple[str, str | None]) -> float:
        self[key] = worth(self.state, hero_named(self.state, key[0]), key[1])
        return self[key]


def _wearers(state: Lair, item: str) -> tuple[str, list[Hero]]:
    """An item's slot, and the heroes who could equip it."""
    card = state.rules.items[item]
    heroes = [] if card.kind == "consumable" else state.heroes
    return card.kind, [hero for hero in heroes if stats.suits(state.rules, hero, card)]


def _best_to_wear(
    state: Lair, worths: _Worths, wearers: Callable[[str], tuple[str, list[Hero]]]
) -> Take | None:
    best, most = None, 0.01
    for item in emporium.on_offer(state):
        slot, heroes = wearers(item)
        if heroes and not emporium.why_not_get(state, item, worn=True):
            price = emporium.price(state, item) / _CROWNS_A_WOUND
            for hero in heroes:
                more = worths[hero.name, item] - worths[hero.name, getattr(hero, slot)] - price
                if more > most:
                    best, most = (hero.name, item), more
    return Take(*best, worn=True) if best else None


def _best_to_carry(state: Lair, worths: _Worths) -> Take | None:
    """The hero with the least gets the best that is left. One slot stays free for finds."""
    hero = min(state.heroes, key=lambda hero: len(hero.pack))
    if len(hero.pack) >= state.rules.numbers.inventory - (not state.board.quest.free_emporium):
        return None
    usable = state.rules.uses
    items = [
        item
        for item in emporium.on_offer(state)
        if item in usable and not emporium.why_not_get(state, item, worn=False)
    ]
    held = [item for each in state.heroes for item in each.pack]
    wanted = {item: worths[hero.name, item] / (1 + 2 * held.count(item)) for item in items}
    best = max(wanted, key=wanted.__getitem__, default=None)
    return Take(hero.name, best) if best else None
