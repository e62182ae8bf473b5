"""Decks of cards."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from dawnhold.engine.copying import Copyable
from dawnhold.engine.rng import Rng

Card = TypeVar("Card")


@dataclass(slots=True)
class Deck(Copyable, Generic[Card]):
    """A hidden pile of cards, whose top is the last of `cards`, and its open discards.

    Cards are immutable, and their `str` tells them apart.
    """

    cards: list[Card]
    discards: list[Card] = field(default_factory=list)

    @classmethod
    def shuffled(cls, cards: Iterable[Card], rng: Rng) -> "Deck[Card]":
        deck = cls(list(cards))
        rng.shuffle(deck.cards)
        return deck

    def draw(self, rng: Rng) -> Card | None:
        """Take the top card, first reshuffling the discards if there is none."""
        if not self.cards:
            self.reshuffle(rng)
        return self.cards.pop() if self.cards else None

    def discard(self, card: Card) -> None:
        self.discards.append(card)

    def reshuffle(self, rng: Rng) -> None:
        """Shuffle the discards back in."""
        self.cards += self.discards
        self.discards.clear()
        rng.shuffle(self.cards)

    def unseen(self) -> tuple[Card, ...]:
        """Return the cards left to draw, in an order that gives nothing away."""
        return tuple(sorted(self.cards, key=str))

    def redeal(self, rng: Rng) -> None:
        """Shuffle the pile so that its new order does not depend on its old one."""
        self.cards = list(self.unseen())
        rng.shuffle(self.cards)
