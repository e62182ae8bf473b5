"""Lists every card for the rules screen."""

from dataclasses import replace
from functools import partial

from dawnhold.engine.text import listed
from dawnhold.games.zones.cards import wording
from dawnhold.games.zones.cards.models import AIDS, LEADERS, Cards, Face, UnitFace, ZonesRival
from dawnhold.ui.games.zones.faces import face_of, in_full
from dawnhold.ui.screens.catalogue import Entry, Section
from dawnhold.ui.table.duel.rival import rivals_section

_PLURALS = {"Accessory": "Accessories"}
_CORNERS = (
    " Along a unit's foot are its Health (heart), Attack (sword), Luck (clover) and Resist"
    " (shield). A number in the top corner of a card is its Cost."
)


def catalogue(rules: Cards) -> list[Section]:
    kinds = [
        Section(
            _PLURALS.get(kind, f"{kind}s"),
            [_entry(card, rules) for card in rules.faces.values() if card.kind == kind],
            about + _CORNERS * (kind in ("Character", "Supporter")),
        )
        for kind, about in wording.KINDS.items()
    ]
    keywords = Section("Keywords", terms=wording.keywords_in(" ".join(wording.KEYWORDS)))
    return [*kinds, *rivals_section(rules.level, _deck_of), keywords]


def _deck_of(rival: ZonesRival) -> str:
    return f"Deck: {rival.deck.name}, led by {listed(rival.deck.leaders)}."


def _entry(card: Face, rules: Cards) -> Entry:
    if card.kind in LEADERS:
        held, decks = "Starts in play", [it.name for it in rules.deck if card.name in it.leaders]
    else:
        held = f"Up to {rules.numbers.copies} a deck"
        counts = ((deck.name, deck.cards.get(card.name)) for deck in rules.deck)
        decks = [f"{name}\N{NO-BREAK SPACE}×{number}" for name, number in counts if number]
    face = replace(face_of(card), footer=_numbers(card))
    return Entry(face, card.source, held, decks=decks, widget=partial(in_full, card))


def _numbers(card: Face) -> str:
    """Return the numbers that a card shows as icons, in words that can be searched for."""
    numbers = [] if card.kind in (*LEADERS, *AIDS) else [f"Cost {card.cost}."]
    if isinstance(card, UnitFace):
        numbers.append(
            f"Health {card.health}, Attack {card.attack}, Luck {card.luck}, Resist {card.resist}."
        )
    return " ".join(numbers)
