"""Completes an unfinished deck, with the ready deck that it most resembles as a guide."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from dawnhold.engine.rng import Rng

_GUIDE_WEIGHT = 12
"""A card that the guide has and the deck lacks is this many times likelier than any other."""


@dataclass(frozen=True)
class Quota:
    """A number of cards that a deck must take from one pool."""

    size: int
    kinds: Mapping[str, str]
    """The kind of each card in the pool, by its name."""
    copies: int = 1
    """The most of any one card."""

    def among(self, cards: Counter[str]) -> Counter[str]:
        """Return those of the cards that belong to this pool, up to the limit on copies."""
        return +Counter({name: min(cards[name], self.copies) for name in self.kinds})

    def mix(self, cards: Counter[str]) -> Counter[str]:
        """Return how many of this pool's cards are of each kind."""
        return Counter(self.kinds[name] for name in self.among(cards).elements())


def filled(
    held: Counter[str], quotas: Sequence[Quota], ready: Sequence[Counter[str]], rng: Rng
) -> Counter[str]:
    """Return a deck that meets every quota, and keeps as many of the held cards as is legal."""
    guides = list(ready)
    rng.shuffle(guides)
    guide = max(guides, key=lambda each: _likeness(held, each, quotas), default=Counter[str]())
    return sum((_meet(quota, quota.among(held), guide, rng) for quota in quotas), Counter[str]())


def _likeness(held: Counter[str], other: Counter[str], quotas: Sequence[Quota]) -> float:
    """Return the share of the held cards that another deck has, summed over the quotas."""
    parts = (quota.among(held) for quota in quotas)
    return sum((part & other).total() / part.total() for part in parts if part)


def _meet(quota: Quota, cards: Counter[str], guide: Counter[str], rng: Rng) -> Counter[str]:
    """Add or take out cards one at a time, always of the kind farthest from the guide's mix."""
    wanted, kinds = quota.mix(guide), quota.kinds
    while cards.total() > quota.size:
        mix = quota.mix(cards)
        cards[max(+cards, key=lambda it: (mix[kinds[it]] - wanted[kinds[it]], cards[it]))] -= 1
    while cards.total() < quota.size and (free := [n for n in kinds if cards[n] < quota.copies]):
        mix = quota.mix(cards)
        kind = max((kinds[name] for name in free), key=lambda it: wanted[it] - mix[it])
        lots = Counter(
            {n: _GUIDE_WEIGHT if guide[n] > cards[n] else 1 for n in free if kinds[n] == kind}
        )
        cards[rng.choice(list(lots.elements()))] += 1
    return +cards
