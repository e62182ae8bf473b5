"""Fill the rest, and random decks."""

from collections import Counter

import pytest

from dawnhold.api import cards_of
from dawnhold.engine.rng import Rng
from dawnhold.games.zones import ZONES
from dawnhold.games.zones.cards.checks import deck_problems
from dawnhold.games.zones.cards.filling import fill_deck, random_deck
from dawnhold.games.zones.cards.models import LEADERS, DeckList

CARDS = cards_of(ZONES)
POOL = [name for name, card in CARDS.faces.items() if card.kind not in LEADERS]


def kinds(deck):
    return Counter(CARDS.faces[name].kind for name in Counter(deck.cards).elements())


@pytest.mark.parametrize("seed", range(8))
def test_any_partial_deck_is_completed_and_keeps_its_cards(seed):
    rng = Rng(seed)
    cards = {rng.choice(POOL): 1 + rng.below(3) for _ in range(seed * 13 // 7)}
    deck = DeckList(name="Mine", angel="Silver Herald", cards=cards)
    full = fill_deck(deck, CARDS, rng)
    assert not deck_problems(full, CARDS)
    assert full.held() >= deck.held()
    assert full.name == "Mine"


def test_what_is_illegal_is_mended():
    cards = {"Hownd": 2, "Ravager": 1, "Smite": 9} | dict.fromkeys(POOL[:20], 3)
    deck = DeckList(name="Mine", character="Nobody", angel="Imp", cards=cards)
    assert not deck_problems(fill_deck(deck, CARDS, Rng(0)), CARDS)


def test_the_rest_is_what_the_deck_lacks():
    weapons = dict.fromkeys((card.name for card in CARDS.weapon[:6]), 3)
    mix = kinds(fill_deck(DeckList(name="Mine", cards=weapons), CARDS, Rng(0)))
    assert mix["Weapon"] == 18
    assert mix["Supporter"] >= 8


@pytest.mark.parametrize("ready", CARDS.deck, ids=lambda deck: deck.name)
def test_a_character_alone_gets_cards_that_suit_it(ready):
    full = fill_deck(DeckList(name="Mine", character=ready.character), CARDS, Rng(0))
    assert kinds(full) == kinds(ready)
    assert (full.held() & ready.held()).total() > 20


def test_random_decks_are_legal_and_differ():
    decks = [random_deck(CARDS, Rng(seed)) for seed in range(6)]
    assert not any(deck_problems(deck, CARDS) for deck in decks)
    assert len({tuple(deck.held().items()) for deck in decks}) == 6
