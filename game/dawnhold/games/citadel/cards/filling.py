"""Completes an unfinished deck."""

from collections import Counter

from dawnhold.engine.filling import Quota, filled
from dawnhold.engine.rng import Rng
from dawnhold.games.citadel.cards.models import ROLES, Cards, Deck


def fill_deck(deck: Deck, rules: Cards, rng: Rng) -> Deck:
    """Return the deck with every role and slot filled, keeping all that is legal of it."""
    roles = ({it.name: role for it in rules.champion if it.role == role} for role in ROLES)
    piles = ({it.name: "" for it in pile} for pile in (rules.tool, rules.weapon, rules.summon))
    quotas = [Quota(1, each) for each in roles] + [Quota(rules.numbers.slots, it) for it in piles]
    held, *ready = (Counter((*each.champions, *each.support)) for each in (deck, *rules.deck))
    cards = filled(held, quotas, ready, rng)
    champions = tuple(name for name in cards if name in rules.champions)
    support = tuple(name for name in cards if name not in rules.champions)
    return deck.model_copy(update={"champions": champions, "support": support})
