"""A sensible way to outfit a party, for those who would rather start at once."""

from collections.abc import Callable, Mapping
from functools import partial
from math import inf

from dawnhold.engine.caching import LazyDict, cached
from dawnhold.engine.contract import Events
from dawnhold.games.lair.actions import Take
from dawnhold.games.lair.board.geometry import Board
from dawnhold.games.lair.cards import effect_types
from dawnhold.games.lair.cards.dice import Blow, Guard
from dawnhold.games.lair.cards.hero_cards import LAST_RANK, Item
from dawnhold.games.lair.cards.models import Cards
from dawnhold.games.lair.cards.story_effect_types import Daylight
from dawnhold.games.lair.rules import emporium, ranks, stats
from dawnhold.games.lair.rules.odds import odds
from dawnhold.games.lair.state import Hero, Lair

_Need = Callable[[Lair, Hero], float]
_Worths = Mapping[str, Mapping[str | None, float]]
"""The worth of each item to each hero, worked out when first asked for."""
_Wearers = dict[str, list[tuple[str, str]]]
_CROWNS_A_WOUND = 300
"""The crowns to pay for equipment that deals or spares one more wound a round."""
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
"""The worth of one point of each bonus, in wounds dealt or spared a round."""
_NEEDS: dict[str, _Need] = {
    "health": lambda state, hero: 1 + 2 * hero.wounds / stats.max_health(state, hero),
    "move": lambda state, _: 1 + 2 * state.round / state.board.quest.rounds,
    "defence": lambda state, hero: 1 if stats.armour_left(state, hero) else 1.3,
    "healing": lambda state, _: len(state.heroes) / 3,
    "night_sight": lambda state, _: _share_of_night(state),
    "ignores_resistance": lambda state, _: bool(state.board.quest.dragon_keys),
}
"""How much more, or less, than usual these bonuses would do for this hero in this quest."""


def bonus_worth(state: Lair, hero: Hero, bonus: effect_types.Bonus) -> float:
    total = 0.0
    for usual, need in _parts(bonus):
        total += usual * need(state, hero) if need else usual
    return total + 0.3 * len(bonus.immune)


@cached()
def _parts(bonus: effect_types.Bonus) -> list[tuple[float, _Need | None]]:
    """Return the usual worth of each thing that a bonus gives, and what that depends on."""
    given = ((it, getattr(bonus, it)) for it in _WORTH)
    return [(points * _WORTH[it], _NEEDS.get(it)) for it, points in given if points]


def _share_of_night(state: Lair) -> float:
    """Return the share of Night in what the Event deck has left."""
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
        total = 0.0
        for part in _effect_worths(state.rules, item):
            total += part if isinstance(part, float) else bonus_worth(state, hero, part)
        return total
    armor = max(0, card.armor - state.breaks.get(card.name, 0))
    own = _WORTH["armor"] * armor + _WORTH["defence"] * (card.kind == "armour")
    return own + bonus_worth(state, hero, card.bonus) + _weapon_worth(card)


def average_wounds(attack: effect_types.Attack) -> float:
    """Return what a weapon alone does to an ordinary enemy, with Armor 1 and 1 defence die."""
    return odds(Blow().plus(attack), Guard(armor=1, dice=1), health=99).expected


@cached()
def _weapon_worth(card: Item) -> float:
    if not card.attack:
        return 0
    wounds = average_wounds(card.attack)
    return 2 * wounds + 0.4 * min(card.attack.range, 2) + 0.3 * len(card.attack.extras)


@cached()
def _effect_worths(rules: Cards, item: str) -> list[float | effect_types.Boon]:
    """Return the worth of each of a consumable's effects, or a boon, whose worth depends on who."""
    effects = rules.uses[item].effects
    return [
        it if isinstance(it, effect_types.Boon) else float(_effect_worth(rules, it))
        for it in effects
    ]


def _effect_worth(rules: Cards, effect: effect_types.Effect) -> float:
    match effect:
        case effect_types.Heal() | effect_types.Harm():
            return effect.amount
        case effect_types.Shield():
            return 0.7 * effect.amount
        case effect_types.Strike():
            return 0.6 * (effect.hits + effect.red) + effect.fire
        case effect_types.Caltrops():
            return 0.8 * rules.numbers.caltrops_wounds
    return 1.2


def gain(state: Lair, hero: Hero, item: str) -> float:
    """Return what equipping an item would add, which is 0 if it cannot be equipped."""
    card = state.rules.items[item]
    if card.kind == "consumable" or not stats.suits(state.rules, hero, card):
        return 0
    return worth(state, hero, item) - worth(state, hero, getattr(hero, card.kind))


def talent_worth(state: Lair, hero: Hero, talent: str) -> float:
    return bonus_worth(state, hero, state.rules.talents[talent].bonus)


def share_out(state: Lair, out: Events) -> None:
    """Buy every affordable rank, then repairs, the best equipment and consumables."""
    while able := [hero for hero in state.heroes if not ranks.why_not_rank_up(state, hero)]:
        hero = able[0]
        ranks.raise_rank(state, hero, out)
        if hero.rank == LAST_RANK and (talents := ranks.open_talents(state, hero, LAST_RANK)):
            ranks.learn(hero, max(talents, key=partial(talent_worth, state, hero)), out)
    worn = [hero.armour for hero in state.heroes]
    while broken := [armour for armour in emporium.repairable(state) if armour in worn]:
        emporium.repair(state, broken[0], out)
    worths = {hero.name: _starting_worths(state, hero) for hero in state.heroes}
    wearers = _wearers(state.rules, tuple(worths)).copy()
    while action := _best_to_wear(state, worths, wearers):
        emporium.take(state, action, out)
    while action := _best_to_carry(state, worths):
        emporium.take(state, action, out)


def _starting_worths(state: Lair, hero: Hero) -> Mapping[str | None, float]:
    """Return each item's worth to a hero before a quest. Most are the same in every such game."""
    worths: LazyDict[str | None, float] = LazyDict(partial(worth, state, hero))
    if not state.breaks:
        usual = _usual_worths(state.board, state.rules, len(state.heroes))
        if not usual:
            cards = state.rules.items.items()
            usual |= {it: worth(state, hero, it) for it, card in cards if not _adds_defence(card)}
        worths.update(usual)
    return worths


@cached(16)
def _usual_worths(board: Board, rules: Cards, heroes: int) -> dict[str, float]:
    """Return the table that `_starting_worths` fills for this quest, these cards and this size."""
    return {}


def _adds_defence(card: Item) -> bool:
    """Return whether an item adds defence dice, whose worth depends on the hero's armour."""
    effects = card.use.effects if card.use else ()
    return any(isinstance(it, effect_types.Bonus) and it.defence for it in (card.bonus, *effects))


@cached(64)
def _wearers(rules: Cards, heroes: tuple[str, ...]) -> _Wearers:
    """Return, for each piece of equipment, those of the heroes whom it suits, with its slot."""
    return {
        item: [(hero, card.kind) for hero in heroes if stats.suits_card(rules.heroes[hero], card)]
        for item, card in rules.items.items()
        if card.kind != "consumable"
    }


def _best_to_wear(state: Lair, worths: _Worths, wearers: _Wearers) -> Take | None:
    """Return the best equipment to take. What would help nobody now never will, and is dropped."""
    heroes = {hero.name: hero for hero in state.heroes}
    best, most = None, 0.01
    for item in filter(wearers.__contains__, emporium.on_offer(state)):
        helps = False
        for name, slot in wearers[item]:
            own = worths[name]
            more = own[item] - own[getattr(heroes[name], slot)]
            if more <= 0:
                continue
            helps = True
            if more > most and not emporium.why_not_get(state, item, worn=True):
                more -= emporium.price(state, item) / _CROWNS_A_WOUND
                if more > most:
                    best, most = (name, item), more
        if not helps:
            del wearers[item]
    return Take(*best, worn=True) if best else None


def _best_to_carry(state: Lair, worths: _Worths) -> Take | None:
    """Return the best consumable for the hero with the fewest. One slot stays free for finds."""
    hero = min(state.heroes, key=lambda hero: len(hero.pack))
    if len(hero.pack) >= state.rules.numbers.inventory - (not state.board.quest.free_emporium):
        return None
    usable, own = state.rules.uses, worths[hero.name]
    held = [item for each in state.heroes for item in each.pack]
    best, most = None, -inf
    for item in filter(usable.__contains__, emporium.on_offer(state)):
        wanted = own[item] / (1 + 2 * held.count(item))
        if wanted > most and not emporium.why_not_get(state, item, worn=False):
            best, most = item, wanted
    return Take(hero.name, best) if best else None
