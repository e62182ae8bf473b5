"""Exact odds of an attack."""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from math import comb

from dawnhold.games.lair.cards import dice
from dawnhold.games.lair.cards.dice import SIDES, Blow, Guard
from dawnhold.games.lair.cards.effect_types import Symbol

_RESULTS = range(1, SIDES + 1)


@dataclass(frozen=True, slots=True)
class Odds:
    """What one attack may cost one figure."""

    chances: tuple[float, ...]
    """The chances of losing exactly 0, 1, 2... HP. The last may be all of the figure's HP."""
    health: int

    @property
    def wounds(self) -> float:
        return sum(self.chances[1:])

    @property
    def kills(self) -> float:
        return self.chances[-1] if len(self.chances) > self.health else 0.0

    @property
    def expected(self) -> float:
        return sum(lost * chance for lost, chance in enumerate(self.chances))

    def then(self, other: "Odds") -> "Odds":
        """Return what this attack and another on the same figure cost it together."""
        chances = [0.0] * min(self.health + 1, len(self.chances) + len(other.chances) - 1)
        for first, chance in enumerate(self.chances):
            for second, share in enumerate(other.chances):
                chances[min(first + second, self.health)] += chance * share
        return Odds(tuple(chances), self.health)


def odds(blow: Blow, guard: Guard, health: int, enemy: bool = False) -> Odds:
    """Return an attack's odds. A hero buys the most hits, and an `enemy` buys in listed order."""
    chances = losses(blow, guard, enemy)
    if len(chances) > health:
        chances = (*chances[:health], sum(chances[health:]))
    return Odds(chances, health)


def save_chance(symbol: Symbol) -> float:
    return dice.shows(symbol, _RESULTS) / SIDES


@lru_cache(maxsize=20_000)
def losses(blow: Blow, guard: Guard, enemy: bool) -> tuple[float, ...]:
    """Return the chance of costing exactly 0, 1, 2... HP."""
    lost: defaultdict[int, float] = defaultdict(float)
    block = save_chance("shield")
    buy = dice.in_listed_order if enemy else dice.for_most_hits
    for (hits, bolts, stars), chance in _rolls(blow.red, blow.blue).items():
        struck = dice.strike(blow, hits, buy(blow.extras, bolts, stars))
        left = dice.soak(struck, guard).left
        rolled = min(left, guard.dice)
        for blocked in range(rolled + 1):
            wounds = left - blocked
            broken = wounds > 0 and guard.brittle and "break" in struck.inflicts
            share = comb(rolled, blocked) * block**blocked * (1 - block) ** (rolled - blocked)
            lost[wounds + broken] += chance * share
    return tuple(lost[wounds] for wounds in range(max(lost) + 1))


@lru_cache(maxsize=4096)
def _rolls(red: int, blue: int) -> dict[tuple[int, int, int], float]:
    """Return the chance of each count of hits, bolts and stars."""
    if not red and not blue:
        return {(0, 0, 0): 1.0}
    faces = [dice.icons([n]) if red else dice.icons([], [n]) for n in _RESULTS]
    others = _rolls(red - 1, blue) if red else _rolls(0, blue - 1)
    rolls: defaultdict[tuple[int, int, int], float] = defaultdict(float)
    for (hits, bolts, stars), chance in others.items():
        for hit, bolt, star in faces:
            rolls[hits + hit, bolts + bolt, stars + star] += chance / SIDES
    return dict(rolls)
