"""Exact chances that dice still to be rolled can destroy given armour."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations_with_replacement
from math import factorial, prod

from dawnhold.bots.lich.planning import Faces, ways
from dawnhold.games.lich.cards.pieces import SIDES, Armour
from dawnhold.games.lich.rules.combat import weak_spot

_Needs = tuple[tuple[int, int], ...]
"""For each card, its weak spot (0 if it is brittle) and what it still needs. Durable is first."""


def chance_to_destroy(armour: Iterable[Armour], held: Faces, rolled: int) -> float:
    """Return the chance that the `held` dice and `rolled` new ones can destroy all this armour."""
    needs = tuple(sorted(((weak_spot(each) or 0, each.left) for each in armour), reverse=True))
    enough = sum(
        orders
        for faces, orders in _rolls(rolled)
        if _suffice(tuple(sorted(held + faces, reverse=True)), needs)
    )
    return float(enough / SIDES**rolled)


@lru_cache(maxsize=4096)
def _rolls(dice: int) -> list[tuple[Faces, int]]:
    """Return each different roll, with the number of orders in which it can fall."""
    return [
        (faces, factorial(dice) // prod(map(factorial, Counter(faces).values())))
        for faces in combinations_with_replacement(range(1, SIDES + 1), dice)
    ]


@lru_cache(maxsize=10_000)
def _suffice(faces: Faces, needs: _Needs) -> bool:
    if not needs:
        return True
    if sum(faces) < sum(left * (spot or 1) for spot, left in needs):
        return False
    return any(_suffice(rest, needs[1:]) for _, rest in ways(faces, *needs[0]))
