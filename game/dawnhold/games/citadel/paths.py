"""Finding the ways to each square that are worth choosing between."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import chain
from typing import NamedTuple, TypeAlias

from dawnhold.board.grid import Cell
from dawnhold.games.citadel.board import Floor
from dawnhold.games.citadel.cards import RoomKind

MOST_WAYS = 6
SEARCHES_KEPT = 32
"""A few turns' worth. Keeping more costs the garbage collector more than it saves."""
_POISON_HARM = 3
"""Poison is ranked as this many HP: it lasts, but can be cured."""
Suspects = tuple[tuple[tuple[Cell, ...], int], ...]
"""For each enemy trap, the squares where it may be, and the HP that it takes."""


class Walker(NamedTuple):
    """All that decides where a champion can go and what it would suffer. None of it is secret."""

    floor: Floor
    start: Cell
    allowance: int
    enemies: tuple[Cell, ...]
    hp: int
    fire_damage: int
    fears_poison: bool
    suspects: Suspects


class Route(NamedTuple):
    path: tuple[Cell, ...]
    """From the champion's own square."""
    burn: int = 0
    """HP lost to Fire."""
    poisons: bool = False
    suspects: frozenset[Cell] = frozenset()


_Toll = tuple[int, bool, frozenset[int]]
"""A route's `burn`, `poisons` and `suspects`. The search knows squares by their numbers."""
_Trail: TypeAlias = tuple[int, _Toll, "_Trail | None"]
"""A way as the search holds it: its last square, its toll so far, and the way before that step."""
_UNHARMED: _Toll = (0, False, frozenset())


class Routes(Mapping[Cell, tuple[Route, ...]]):
    """The ways to each square, the least harmful first. Few are ever looked at, so each square's
    are traced and ranked only when they are asked for."""

    def __init__(self, walker: Walker) -> None:
        self._walker = walker
        self.trails = _explore(walker)
        """By the square's number. The best `MOST_WAYS` of each square's are offered."""
        self._traced: dict[Cell, tuple[Route, ...]] = {}

    def __getitem__(self, to: Cell) -> tuple[Route, ...]:
        if not (routes := self._traced.get(to)):
            routes = tuple(map(self._trace, self.trails[self._walker.floor.number[to]]))
            if len(routes) > 1:
                routes = tuple(sorted(routes, key=self._harm)[:MOST_WAYS])
            self._traced[to] = routes
        return routes

    def __iter__(self) -> Iterator[Cell]:
        return (self._walker.floor.squares[number] for number in self.trails)

    def __len__(self) -> int:
        return len(self.trails)

    def _trace(self, trail: _Trail) -> Route:
        squares = self._walker.floor.squares
        number, (burn, poisons, suspects), before = trail
        path = [squares[number]]
        while before:
            number, _, before = before
            path.append(squares[number])
        risked = frozenset(map(squares.__getitem__, suspects))
        return Route(tuple(reversed(path)), burn, poisons, risked)

    def _harm(self, route: Route) -> tuple[bool, float]:
        walker = self._walker
        cured = walker.floor.room_at[route.path[-1]].kind == "healing"
        poison = _POISON_HARM * (route.poisons and not cured)
        risk = sum(_risk(walker, square) for square in sorted(route.suspects))
        return route.burn >= walker.hp, route.burn + poison + risk


search = lru_cache(maxsize=SEARCHES_KEPT)(Routes)


def _explore(walker: Walker) -> dict[int, list[_Trail]]:
    """A way is left out if another is no longer and meets only hazards that it meets too."""
    number, exits = walker.floor.number, walker.floor.exits
    risky = {number[square] for among, _ in walker.suspects for square in among}
    harms = {"fire": walker.fire_damage, "poison": walker.fears_poison}
    closed = [False] * len(exits)  # its own, the enemies', and each that is reached unharmed
    for square in (walker.start, *walker.enemies):
        closed[number[square]] = True
    found: dict[int, list[_Trail]] = {}
    front: Iterable[_Trail] = [(number[walker.start], _UNHARMED, None)]
    for _step in range(walker.allowance):
        reached: dict[int, list[_Trail]] = {}
        for trail in front:
            here, so_far, _ = trail
            for to, kind in exits[here]:
                if closed[to]:
                    continue
                toll = so_far
                if (kind and harms.get(kind)) or to in risky:
                    toll = _taken(walker, so_far, kind, {to} & risky)
                closed[to] = toll is _UNHARMED
                if to not in found:
                    found[to] = reached[to] = [(to, toll, trail)]
                elif not _outdone(toll, found[to]):
                    _admit((to, toll, trail), found, reached)
        front = chain.from_iterable(reached.values())
    return found


def _taken(walker: Walker, toll: _Toll, entered: RoomKind | None, risked: set[int]) -> _Toll:
    """The toll after a step that does harm, or may."""
    burn, poisons, suspects = toll
    return (
        burn + walker.fire_damage if entered == "fire" else burn,
        poisons or (entered == "poison" and walker.fears_poison),
        suspects | risked,
    )


def _admit(new: _Trail, found: dict[int, list[_Trail]], reached: dict[int, list[_Trail]]) -> None:
    """Another way to a square, in place of those of the same length that it outdoes."""
    to = new[0]
    rivals = reached.get(to, [])
    shorter = found[to][: len(found[to]) - len(rivals)]
    reached[to] = [rival for rival in rivals if not _outdone(rival[1], [new])] + [new]
    found[to] = shorter + reached[to]


def _outdone(toll: _Toll, others: Iterable[_Trail]) -> bool:
    most_burn, is_poisoned, risked = toll
    for _, (burn, poisons, suspects), _ in others:
        if burn <= most_burn and poisons <= is_poisoned and suspects <= risked:
            return True
    return False


def _risk(walker: Walker, square: Cell) -> float:
    """Each trap's harm is shared among the squares where it may be."""
    return sum(harm / len(among) for among, harm in walker.suspects if square in among)


def fewest_steps(walker: Walker) -> dict[Cell, int]:
    """To each square that it can reach alive. Far quicker than finding every way there."""
    floor, start = walker.floor, walker.floor.number[walker.start]
    enemies = {floor.number[square] for square in walker.enemies}
    steps, most_hp = {start: 0}, {start: walker.hp}
    front = dict(most_hp)
    for step in range(1, walker.allowance + 1):
        reached: dict[int, int] = {}
        for square, hp in front.items():
            for to, kind in floor.exits[square]:
                left = hp - walker.fire_damage if kind == "fire" else hp
                if left > most_hp.get(to, 0) and to not in enemies:
                    reached[to] = most_hp[to] = left
                    steps.setdefault(to, step)
        front = reached
    return {floor.squares[to]: fewest for to, fewest in steps.items()}
