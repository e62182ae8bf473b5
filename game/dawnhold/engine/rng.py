"""Random numbers that are the same on every machine, which Python and numpy do not promise."""

import hashlib
import struct
from collections.abc import MutableSequence, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from dawnhold.engine.copying import Copyable

T = TypeVar("T")
_MASK = 2**64 - 1
_STRIDE = 0x9E3779B97F4A7C15


def _mixed(z: int, mask: int) -> int:
    """Return the 64 random bits that a state gives, for each state under the mask."""
    z = ((z ^ z >> 30) & mask) * 0xBF58476D1CE4E5B9 & mask
    z = ((z ^ z >> 27) & mask) * 0x94D049BB133111EB & mask
    return (z ^ z >> 31) & mask


class _Lanes(NamedTuple):
    """What it takes to work on many numbers at once, each in its own 128 bits of one integer."""

    ones: int
    strides: int
    """How far ahead of the generator's state each lane is."""
    mask: int
    words: struct.Struct
    """Reads the lower 64 bits of each lane."""


@lru_cache(maxsize=256)
def _lanes(count: int) -> _Lanes:
    ones = sum(1 << 128 * lane for lane in range(count))
    strides = sum((lane + 1) * _STRIDE << 128 * lane for lane in range(count))
    return _Lanes(ones, strides, ones * _MASK, struct.Struct("<" + "Q8x" * count))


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
        state = self.state = (self.state + _STRIDE) & _MASK
        return _mixed(state, _MASK) * limit >> 64

    def _many(self, count: int, limit: int, plus: int = 0) -> tuple[int, ...]:
        """Return what so many calls of `below(limit) + plus` would, in far less time."""
        ones, strides, mask, words = _lanes(count)
        bits = _mixed((self.state * ones + strides) & mask, mask)
        self.state = (self.state + count * _STRIDE) & _MASK
        numbers = ((bits * limit >> 64) & mask) + ones * plus
        return words.unpack(numbers.to_bytes(words.size, "little"))

    def die(self, sides: int = 6) -> int:
        return self.below(sides) + 1

    def roll(self, dice: int, sides: int = 6) -> tuple[int, ...]:
        if dice > 1 and type(self) is Rng:  # a subclass may have loaded its dice
            return self._many(dice, sides, 1)
        return tuple([self.die(sides) for _ in range(dice)]) if dice else ()

    def choice(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def shuffle(self, cards: MutableSequence[Any]) -> None:
        places = range(len(cards) - 1, 0, -1)
        for last, bits in zip(places, self._many(len(places), 2**64), strict=True):
            other = bits * (last + 1) >> 64
            cards[last], cards[other] = cards[other], cards[last]
