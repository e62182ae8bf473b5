"""Random numbers that are the same on every machine, which Python and numpy do not promise."""

import hashlib
from collections.abc import MutableSequence, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from dawnhold.engine.copying import Copyable

T = TypeVar("T")
_MASK = 2**64 - 1


@dataclass(slots=True)
class Rng(Copyable):
    """A SplitMix64 generator. Its whole state is one integer, which is cheap to copy and save."""

    state: int

    @classmethod
    def stream(cls, seed: int, *purpose: str | int) -> "Rng":
        """Return a generator for one purpose, unrelated to the others made from the same seed."""
        label = "/".join(map(str, (seed, *purpose)))
        return cls(int.from_bytes(hashlib.sha256(label.encode()).digest()[:8], "big"))

    def next(self) -> int:
        """Return the next 64 random bits."""
        return self.below(2**64)

    def below(self, limit: int) -> int:
        z = self.state = (self.state + 0x9E3779B97F4A7C15) & _MASK
        z = ((z ^ z >> 30) * 0xBF58476D1CE4E5B9) & _MASK
        z = ((z ^ z >> 27) * 0x94D049BB133111EB) & _MASK
        return (z ^ z >> 31) * limit >> 64

    def die(self, sides: int = 6) -> int:
        return self.below(sides) + 1

    def roll(self, dice: int, sides: int = 6) -> tuple[int, ...]:
        return tuple([self.die(sides) for _ in range(dice)])

    def choice(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def shuffle(self, cards: MutableSequence[Any]) -> None:
        for last in range(len(cards) - 1, 0, -1):
            other = self.below(last + 1)
            cards[last], cards[other] = cards[other], cards[last]
