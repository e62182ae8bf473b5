"""Makes up a deck at random."""

from dawnhold.engine.rng import Rng
from dawnhold.games.citadel.cards.models import ROLES, Cards, Deck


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
