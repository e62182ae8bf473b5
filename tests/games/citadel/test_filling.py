import pytest

from dawnhold.api import cards_of
from dawnhold.engine.rng import Rng
from dawnhold.games.citadel import CITADEL, DECKS
from dawnhold.games.citadel.cards.models import Deck

CARDS = cards_of(CITADEL)


@pytest.mark.parametrize("taken", range(4))
def test_fill_the_rest_completes_a_deck_and_keeps_its_cards(taken):
    ready = CARDS.deck[0]
    deck = Deck(name="Mine", champions=ready.champions[:taken], support=ready.support[:taken])
    full = DECKS.fill(deck, CARDS, Rng(taken))
    assert not DECKS.problems(full, CARDS)
    assert {*full.champions, *full.support} > {*deck.champions, *deck.support}
