"""Every card, for the rules screen."""

from collections.abc import Iterable, Iterator

from dawnhold.engine.text import count, listed
from dawnhold.games.lair.cards import wording
from dawnhold.games.lair.cards.enemy_cards import Scroll
from dawnhold.games.lair.cards.hero_cards import HeroCard, Item
from dawnhold.games.lair.cards.models import Cards
from dawnhold.games.lair.view import glossary
from dawnhold.ui.games.lair import faces
from dawnhold.ui.screens.catalogue import Entry, Section, copies

_ACT = 2
"""The Act of the four quests (LAIR-74)."""
_TREASURES = {
    "weapon": "weapons",
    "armour": "armour",
    "trinket": "trinkets",
    "consumable": "consumables",
}


def catalogue(rules: Cards) -> list[Section]:
    numbers = rules.numbers
    by_kind = {kind: [it for it in rules.treasure if it.kind == kind] for kind in _TREASURES}
    return [
        *(Section(hero.name, list(_hero(hero, rules)), hero.about) for hero in rules.hero),
        Section(
            "Talents",
            [Entry(faces.talent(it.name, rules), it.source) for it in rules.talent],
            "Each hero starts with one, and gains another at Soulrank VII.",
        ),
        Section("Starting gear", _items(rules.gear, rules)),
        *(Section(f"Treasures: {_TREASURES[it]}", _items(by_kind[it], rules)) for it in by_kind),
        Section("Soul Weapons", _items(rules.soul_weapon, rules), "A new party draws a few."),
        Section("The Emporium", _items(rules.emporium, rules), "For sale before a quest."),
        Section(
            "Enemies",
            _scrolls(rules.enemy, rules, "Copies vary by quest"),
            f"Each rank above an enemy's own adds {numbers.rank_health} HP and"
            f" {count(numbers.rank_hits, 'hit')}. Against 3 or 5 heroes every enemy attack has"
            f" +{count(numbers.odd_party_hits, 'hit')}. The difficulty and the quest may change"
            " HP and hits further.",
        ),
        Section(
            "The dragon",
            _scrolls((rules.dragon.queen, rules.dragon.whelp, *rules.head), rules, copies(1)),
            "The body and each Head are separate enemies, in one figure.",
        ),
        Section(
            "Encounters",
            [
                Entry(faces.encounter(it.name, rules), it.source, copies(it.copies))
                for it in rules.encounter
            ],
            "After a hero's turn, one says which of that hero's enemies act.",
        ),
        Section(
            "Events",
            [Entry(faces.printed_event(it.number, rules), it.source) for it in rules.event],
            "Each quest uses some of them, in a fixed order.",
        ),
        Section("Keywords", terms=glossary.keywords(numbers)),
        Section("On the map", terms=glossary.features(numbers, _ACT)),
    ]


def _hero(hero: HeroCard, rules: Cards) -> Iterator[Entry]:
    starts = f"Starts with {listed((hero.weapon, hero.armour, hero.talent))}."
    yield Entry(faces.hero(hero, rules), hero.source, note=starts)
    for power in hero.powers:
        note = f"From Soulrank {wording.ROMAN[power.rank]}."
        yield Entry(faces.power(power.name, rules), power.source, note=note)


def _items(cards: Iterable[Item], rules: Cards) -> list[Entry]:
    return [
        Entry(faces.item(it.name, rules), it.source, copies(it.copies), _price(it)) for it in cards
    ]


def _price(item: Item) -> str:
    return f"{count(item.price, 'crown')}." if item.price else ""


def _scrolls(cards: Iterable[Scroll], rules: Cards, held: str) -> list[Entry]:
    return [Entry(faces.printed_scroll(card, rules), card.source, held) for card in cards]
