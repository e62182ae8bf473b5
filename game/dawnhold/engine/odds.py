"""Exact odds for pools of dice. Nothing here rolls them."""

from collections.abc import Iterable
from functools import lru_cache
from math import comb


def hits(faces: Iterable[int], accuracy: int) -> int:
    """Return how many dice show `accuracy` or more."""
    scored = 0
    for face in faces:
        if face >= accuracy:
            scored += 1
    return scored


def hit_chance(accuracy: int, sides: int = 6) -> float:
    return min(max(sides + 1 - accuracy, 0), sides) / sides


@lru_cache(maxsize=4096)
def hit_odds(dice: int, accuracy: int, sides: int = 6) -> tuple[float, ...]:
    """Return the chances of exactly 0, 1, ... `dice` hits."""
    hit = hit_chance(accuracy, sides)
    return tuple(comb(dice, n) * hit**n * (1 - hit) ** (dice - n) for n in range(dice + 1))
