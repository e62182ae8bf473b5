"""Measures of how lucky the dice of a game were."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from math import sqrt
from statistics import fmean
from typing import Self

ORDINARY = 2.0
"""The standard deviations within which luck is ordinary, as it is in about 19 games in 20."""


@dataclass(frozen=True, slots=True)
class Luck:
    """What some dice came to, and what was to be expected of them."""

    what: str
    """What is counted, such as "Heroes’ hits"."""
    rolled: float
    expected: float
    variance: float
    seat: int | None = None
    """Whose dice they were, in a duel."""

    @classmethod
    def of_dice(
        cls, what: str, faces: Sequence[int], worth: Sequence[int], seat: int | None = None
    ) -> Self:
        """Return the luck of a roll. `worth` is what each face of a die counts for, from 1 up."""
        mean = fmean(worth)
        variance = fmean((each - mean) ** 2 for each in worth)
        rolled = sum(worth[face - 1] for face in faces)
        return cls(what, rolled, len(faces) * mean, len(faces) * variance, seat)

    @classmethod
    def of_try(cls, what: str, succeeded: bool, chance: float, seat: int | None = None) -> Self:
        return cls(what, int(succeeded), chance, chance * (1 - chance), seat)

    @property
    def deviations(self) -> float:
        """How far the dice were above what was expected, in standard deviations."""
        return (self.rolled - self.expected) / sqrt(self.variance) if self.variance else 0.0

    @property
    def ordinary(self) -> bool:
        return abs(self.deviations) <= ORDINARY


def pips(sides: int) -> range:
    """Return the `worth` of a die whose faces count as they read."""
    return range(1, sides + 1)


def totals(rolls: Iterable[Luck]) -> list[Luck]:
    """Return a sum for each seat and thing counted, except where chance had no part."""
    sums: dict[tuple[str, int | None], Luck] = {}
    for roll in rolls:
        so_far = sums.get((roll.what, roll.seat), Luck(roll.what, 0, 0, 0))
        sums[roll.what, roll.seat] = replace(
            roll,
            rolled=so_far.rolled + roll.rolled,
            expected=so_far.expected + roll.expected,
            variance=so_far.variance + roll.variance,
        )
    chancy = (each for each in sums.values() if each.variance)
    return sorted(chancy, key=lambda each: (each.seat or 0, each.what))
