"""Mistakes in the card files that no single field shows."""

from collections.abc import Iterator
from typing import get_args

from dawnhold.engine.cards import Place, Problem, placed, repeated
from dawnhold.games.lair.cards.effect_types import Boon, Caltrops, Colour, Harm, Leap, Push, Strike
from dawnhold.games.lair.cards.hero_cards import Aim, Item, Use
from dawnhold.games.lair.cards.models import Cards

_AIMS: dict[type, tuple[Aim, ...]] = {
    Strike: ("enemy",),
    Harm: ("enemy",),
    Push: ("enemy",),
    Leap: ("enemy", "area", "hero"),
    Caltrops: ("area", "self"),
}


def card_problems(rules: Cards) -> Iterator[Problem]:
    items = list(placed(rules, "gear", "treasure", "soul_weapon", "emporium"))
    powers = [
        ((*place, "powers", n), power)
        for place, hero in placed(rules, "hero")
        for n, power in enumerate(hero.powers)
    ]
    others = placed(rules, "hero", "talent", "enemy", "head", "encounter")
    masters = ((("dragon", key), card) for key, card in rules.dragon)
    yield from repeated([*items, *powers, *others, *masters])
    for place, item in items:
        yield from _item_problems(place, item)
    for place, power in powers:
        yield from _use_problems(place, power)
    yield from _clashes(rules)


def _item_problems(place: Place, item: Item) -> Iterator[Problem]:
    if (item.kind == "weapon") != (item.attack is not None):
        yield Problem((*place, "attack"), "a weapon has an attack, and nothing else has.")
    if (item.kind == "consumable") != (item.use is not None):
        yield Problem((*place, "use"), "a consumable has a use, and nothing else has.")
    if item.copies > 1 and item.kind != "consumable":
        yield Problem((*place, "copies"), "only a consumable may have copies.")
    if item.use:
        yield from _use_problems((*place, "use"), item.use)


def _use_problems(place: Place, use: Use) -> Iterator[Problem]:
    for n, effect in enumerate(use.effects):
        aimed = getattr(effect, "to", "target") == "target"
        aims = _AIMS.get(type(effect), ("self", "hero"))
        if aimed and use.aim not in aims:
            yield Problem((*place, "effects", n), f'this needs aim = "{aims[0]}".')
    if sum(isinstance(effect, Boon) for effect in use.effects) > 1:
        yield Problem((*place, "effects"), "a card has one boon at most. Put both in one.")
    if len({effect for effect in use.effects if isinstance(effect, Strike)}) > 1:
        yield Problem((*place, "effects"), "a card's strikes must all be alike.")


def _clashes(rules: Cards) -> Iterator[Problem]:
    for n, hero in enumerate(rules.hero):
        # Break tokens find their armour by its name.
        if any(other.armour == hero.armour for other in rules.hero[:n]):
            message = "another hero starts with this card. Add a [[gear]] armour for this one."
            yield Problem(("hero", n, "armour"), message)
    for n, event in enumerate(rules.event):
        if any(other.number == event.number for other in rules.event[:n]):
            yield Problem(("event", n, "number"), "another Event has this number.")
    if list(totals := rules.numbers.rank_totals) != sorted(totals):
        yield Problem(("numbers", "rank_totals"), "each total must be at least the one before.")
    for colour in get_args(Colour):
        if colour not in rules.numbers.soul_points:
            yield Problem(("numbers", "soul_points"), f'"{colour}" is missing.')
