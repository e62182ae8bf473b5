"""The dice that were rolled, set against the dice that were to be expected."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from math import sqrt
from statistics import fmean
from typing import Self

ORDINARY = 2.0
"""Standard deviations. About 19 games in 20 stay within them."""


@dataclass(frozen=True, slots=True)
class Luck:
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
        """`worth` is what each face of one die counts for, from the 1 up."""
        mean = fmean(worth)
        variance = fmean((each - mean) ** 2 for each in worth)
        rolled = sum(worth[face - 1] for face in faces)
        return cls(what, rolled, len(faces) * mean, len(faces) * variance, seat)

    @classmethod
    def of_try(cls, what: str, succeeded: bool, chance: float, seat: int | None = None) -> Self:
        return cls(what, int(succeeded), chance, chance * (1 - chance), seat)

    @property
    def deviations(self) -> float:
        """How far above what was expected, in standard deviations."""
        return (self.rolled - self.expected) / sqrt(self.variance) if self.variance else 0.0

    @property
    def ordinary(self) -> bool:
        return abs(self.deviations) <= ORDINARY


def pips(sides: int) -> range:
    """The worth of a die that counts as it reads."""
    return range(1, sides + 1)


def totals(rolls: Iterable[Luck]) -> list[Luck]:
    """One sum for each seat and thing counted. A thing that chance had no part in is left out."""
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
