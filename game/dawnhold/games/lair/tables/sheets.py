"""A hero's numbers and attacks, added up from their cards."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Literal

from dawnhold.engine.caching import LazyDict, cached
from dawnhold.games.lair.cards.dice import Blow
from dawnhold.games.lair.cards.effect_types import Bonus, Boon, Leap
from dawnhold.games.lair.cards.hero_cards import FIRST_RANK, HeroCard
from dawnhold.games.lair.cards.models import Cards

UNARMED = Blow(blue=1)
_NO_BONUS = Bonus.model_construct()
Cost = Literal["combat", "action", "free"]


@dataclass(frozen=True, slots=True)
class Aim:
    """What using the weapon, a power or a consumable takes, and what it is aimed at."""

    cost: Cost
    at: str
    reach: int


@dataclass(frozen=True, slots=True)
class Sheet:
    """A hero with their rank, equipment, Talents and boons added up."""

    card: HeroCard
    bonus: Bonus
    health: int
    move: int
    combats: int
    actions: int
    flying: bool
    powers: tuple[str, ...]
    blows: Mapping[str | None, Blow] = field(compare=False, repr=False)
    """The attack of each power and consumable, whatever it is aimed at. None is the weapon."""
    aims: dict[str | None, Aim] = field(compare=False, repr=False)
    """The aim of each of those."""

    def cards(self, pack: tuple[str, ...]) -> tuple[str, ...]:
        """Return the hero's powers, and then the consumables in a pack, each once."""
        cards = self.powers
        for item in pack:
            if item in self.aims and item not in cards:
                cards += (item,)
        return cards


def _blow(rules: Cards, weapon: Blow, bonus: Bonus, card: str | None) -> Blow:
    blow = weapon
    if card and (strike := (use := rules.uses[card]).strike):
        blow = (blow if strike.weapon else Blow()).plus(strike)
        closes_in = any(isinstance(effect, Leap) for effect in use.effects)
        if use.range is not None and not closes_in:
            blow = blow._replace(range=use.range)
    return blow._replace(
        hits=blow.hits + bonus.hits,
        red=blow.red + bonus.red,
        pierce=blow.pierce + bonus.pierce,
        ignores_resistance=blow.ignores_resistance or bonus.ignores_resistance,
    )


@cached()
def _aims(rules: Cards, weapon_range: int) -> dict[str | None, Aim]:
    """Return the aims that all the heroes share whose weapons have this range."""
    aims: dict[str | None, Aim] = {None: Aim("combat", "enemy", weapon_range)}
    for card, use in rules.uses.items():
        if use.range is not None or not use.strike:
            reach = use.range or 0
        else:
            reach = _blow(rules, Blow(range=weapon_range), _NO_BONUS, card).range
        aims[card] = Aim(use.cost, use.aim, reach)
    return aims


@cached()
def sheets_of(rules: Cards) -> Mapping[tuple[Any, ...], Sheet]:
    """Return the sheets, by a hero's name, rank, Talents, boons, weapon, armour and trinket."""
    return LazyDict(lambda key: _add_up(rules, *key))


def _add_up(
    rules: Cards,
    hero: str,
    rank: int,
    talents: tuple[str, ...],
    boons: tuple[str, ...],
    *equipment: str | None,
) -> Sheet:
    card, weapon = rules.heroes[hero], equipment[0]
    effects = (effect for name in boons for effect in rules.uses[name].effects)
    bonuses = [rules.items[name].bonus for name in equipment if name]
    bonuses += [rules.talents[name].bonus for name in talents]
    bonus = _total([*bonuses, *(effect for effect in effects if isinstance(effect, Boon))])
    attack = rules.items[weapon].attack if weapon else None
    blow = Blow().plus(attack) if attack else UNARMED
    return Sheet(
        card,
        bonus,
        health=max(1, card.health + rank - FIRST_RANK + bonus.health),
        move=max(0, card.move + bonus.move),
        combats=max(0, card.combats + bonus.combats),
        actions=max(0, card.actions + bonus.actions),
        flying=bonus.flying,
        powers=tuple(power.name for power in card.powers if power.rank <= rank),
        blows=LazyDict(partial(_blow, rules, blow, bonus)),
        aims=_aims(rules, blow.range),
    )


def _total(bonuses: list[Bonus]) -> Bonus:
    total: dict[str, Any] = vars(_NO_BONUS).copy()
    for bonus in bonuses:
        for name, so_far in total.items():
            if more := getattr(bonus, name):
                total[name] = more if isinstance(more, bool) else so_far + more
    return Bonus.model_construct(**total)
