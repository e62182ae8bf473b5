"""Completes an unfinished deck, or makes one up."""

from dawnhold.engine.filling import Quota, filled
from dawnhold.engine.rng import Rng
from dawnhold.games.zones.cards.models import LEADERS, Cards, DeckList


def fill_deck(deck: DeckList, rules: Cards, rng: Rng) -> DeckList:
    """Return the deck with its three leaders and a full Deck, keeping all that is legal of it."""
    kinds = {name: card.kind for name, card in rules.faces.items()}
    leaders = [Quota(1, {name: it for name, it in kinds.items() if it == kind}) for kind in LEADERS]
    others = {name: kind for name, kind in kinds.items() if kind not in LEADERS}
    rest = Quota(rules.numbers.deck, others, rules.numbers.copies)
    cards = filled(deck.held(), [*leaders, rest], [each.held() for each in rules.deck], rng)
    chosen = {kinds[name].lower(): name for name in cards if name not in others}
    return deck.model_copy(update={**chosen, "cards": dict(rest.among(cards))})


def random_deck(rules: Cards, rng: Rng) -> DeckList:
    """Return a legal deck, built around any three leaders."""
    character, angel, demon = (
        rng.choice([card.name for card in rules.faces.values() if card.kind == kind])
        for kind in LEADERS
    )
    empty = DeckList(name="Random", character=character, angel=angel, demon=demon)
    return fill_deck(empty, rules, rng)
