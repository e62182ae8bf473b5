"""The red and blue dice, and what a roll comes to. Nothing here touches a generator."""

from collections.abc import Iterable, Iterator
from functools import lru_cache, partial
from typing import NamedTuple

from dawnhold.games.lair.cards.effect_types import Affliction, Attack, Extra, Symbol

SIDES = 10
Face = tuple[Symbol, ...]
Bought = tuple[int, ...]
"""How many times each of an attack's extras is bought."""
RED: dict[int, Face] = {
    **dict.fromkeys((1, 2), ("hit", "hit")),
    **dict.fromkeys((3, 4, 5), ("hit",)),
    **dict.fromkeys((6, 7), ("hit", "bolt")),
    8: ("bolt",),
    9: ("star",),
    10: (),
}
BLUE: dict[int, Face] = {
    **dict.fromkeys((1, 2), ("hit", "shield")),
    **dict.fromkeys((3, 4), ("shield",)),
    **dict.fromkeys((5, 6), ("hit", "bolt")),
    7: ("bolt", "star"),
    **dict.fromkeys((8, 9), ("star",)),
    10: (),
}


class Icons(NamedTuple):
    hits: int
    bolts: int
    stars: int


class Blow(NamedTuple):
    """An attack with everything that adds to it, before the dice."""

    hits: int = 0
    red: int = 0
    blue: int = 0
    range: int = 0
    area: int | None = None
    pierce: int = 0
    ignores_resistance: bool = False
    fire: int = 0
    inflicts: tuple[Affliction, ...] = ()
    extras: tuple[Extra, ...] = ()

    def plus(self, more: Attack) -> "Blow":
        return Blow(
            self.hits + more.hits,
            self.red + more.red,
            self.blue + more.blue,
            max(self.range, more.range),
            self.area if more.area is None else more.area,
            self.pierce + more.pierce,
            self.ignores_resistance or more.ignores_resistance,
            max(self.fire, more.fire),
            (*self.inflicts, *more.inflicts),
            (*self.extras, *more.extras),
        )


class Struck(NamedTuple):
    """An attack after the dice, with its extras bought."""

    hits: int
    pierce: int
    ignores_resistance: bool
    fire: int
    inflicts: tuple[Affliction, ...]

    def as_blow(self) -> Blow:
        """Return this attack as a blow with no dice left to roll, for the odds of the defence."""
        return Blow(**self._asdict())


class Guard(NamedTuple):
    """What stands between an attack and a figure's HP."""

    armor: int
    dice: int
    shields: int = 0
    resistance: int = 0
    brittle: bool = False
    """Whether a Break would cost 1 HP."""


class Soaked(NamedTuple):
    resisted: int
    armor: int
    shielded: int
    left: int
    """The hits that the defence dice are rolled against."""


def icons(red: Iterable[int], blue: Iterable[int] = ()) -> Icons:
    symbols: Face = ()
    for face in red:
        symbols += RED[face]
    for face in blue:
        symbols += BLUE[face]
    return Icons(symbols.count("hit"), symbols.count("bolt"), symbols.count("star"))


def shows(symbol: Symbol, blue: Iterable[int]) -> int:
    """Return how many of these blue dice show a symbol."""
    dice = 0
    for face in blue:
        dice += symbol in BLUE[face]
    return dice


def soak(struck: Struck, guard: Guard) -> Soaked:
    """Take Resistance, then Armor, then Magic Shields off an attack's hits."""
    resisted = 0 if struck.ignores_resistance else min(struck.hits, guard.resistance)
    armor = min(struck.hits - resisted, max(0, guard.armor - struck.pierce))
    shielded = min(struck.hits - resisted - armor, guard.shields)
    return Soaked(resisted, armor, shielded, struck.hits - resisted - armor - shielded)


def strike(blow: Blow, rolled: int, bought: Bought) -> Struck:
    hits, pierce, fire, inflicts = blow.hits + rolled, blow.pierce, blow.fire, blow.inflicts
    for extra, times in zip(blow.extras, bought, strict=True):
        if times:
            hits, pierce = hits + extra.hits * times, pierce + extra.pierce
            fire = max(fire, extra.fire)
            inflicts += (extra.inflict,) if extra.inflict else ()
    once_each = inflicts and tuple(dict.fromkeys(inflicts))
    return Struck(max(0, hits), pierce, blow.ignores_resistance, fire, once_each)


@lru_cache(maxsize=4096)
def purchases(extras: tuple[Extra, ...], bolts: int, stars: int) -> tuple[Bought, ...]:
    """Return each way to spend icons that leaves nothing more to buy, the most hits first."""
    whole = [
        bought
        for bought, spare_bolts, spare_stars in _baskets(extras, bolts, stars)
        if not any(
            (extra.hits or not times) and extra.bolts <= spare_bolts and extra.stars <= spare_stars
            for extra, times in zip(extras, bought, strict=True)
        )
    ]
    return tuple(sorted(whole, key=partial(_merit, extras), reverse=True))


@lru_cache(maxsize=4096)
def for_most_hits(extras: tuple[Extra, ...], bolts: int, stars: int) -> Bought:
    """Return the first of the `purchases` without listing the rest, which odds cannot afford."""
    if not extras:
        return ()
    ways = (
        (times, *for_most_hits(extras[1:], *left))
        for times, *left in _buying(extras[0], bolts, stars)
    )
    return max(ways, key=partial(_merit, extras))


@lru_cache(maxsize=4096)
def in_listed_order(extras: tuple[Extra, ...], bolts: int, stars: int) -> Bought:
    """Return what an enemy buys with its icons: each extra in turn, as often as it can."""
    bought = []
    for extra in extras:
        times, bolts, stars = max(_buying(extra, bolts, stars))
        bought.append(times)
    return tuple(bought)


def _merit(extras: tuple[Extra, ...], bought: Bought) -> tuple[int, Bought]:
    return sum(extra.hits * times for extra, times in zip(extras, bought, strict=True)), bought


def _buying(extra: Extra, bolts: int, stars: int) -> Iterator[tuple[int, int, int]]:
    """Yield each number of times that an extra can be bought, with the bolts and stars left."""
    times = 0
    while bolts >= 0 and stars >= 0 and (extra.hits or times <= 1):
        yield times, bolts, stars
        bolts, stars, times = bolts - extra.bolts, stars - extra.stars, times + 1


def _baskets(
    extras: tuple[Extra, ...], bolts: int, stars: int
) -> Iterator[tuple[Bought, int, int]]:
    """Yield all that the icons can pay for, each with the bolts and stars that it leaves."""
    if not extras:
        yield (), bolts, stars
        return
    for times, *left in _buying(extras[0], bolts, stars):
        for rest, spare_bolts, spare_stars in _baskets(extras[1:], *left):
            yield (times, *rest), spare_bolts, spare_stars
