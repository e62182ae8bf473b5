"""Completes an unfinished deck, or makes one up."""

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


def random_deck(rules: Cards, rng: Rng) -> Deck:
    """Return a legal deck, with any champion in each role and every slot filled."""
    champions = [
        rng.choice([it.name for it in rules.champion if it.role == role]) for role in ROLES
    ]
    support: list[str] = []
    for pile in (rules.tool, rules.weapon, rules.summon):
        names = [card.name for card in pile]
        rng.shuffle(names)
        support += names[: rules.numbers.slots]
    return Deck(name="Random", champions=tuple(champions), support=tuple(support))
