"""Finds the paths to each square that are worth choosing between."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from dawnhold.board.grid import Cell
from dawnhold.games.citadel.board.geometry import Floor

MOST_WAYS = 6
SEARCH_CACHE_SIZE = 8
"""The cache holds one turn's searches. A larger one costs more in memory traffic than it saves."""
_POISON_HARM = 3
"""Poison is ranked as this many HP: it lasts, but can be cured."""
Suspects = tuple[tuple[tuple[Cell, ...], int], ...]
"""For each enemy trap, the squares where it may be, and the HP that it takes."""


class Ground:
    """The floor as one side meets it, with the enemy's champions and suspected traps."""

    __slots__ = ("enemies", "floor", "in_order", "open", "risky", "suspects")

    def __init__(self, floor: Floor, enemies: tuple[Cell, ...], suspects: Suspects) -> None:
        self.floor, self.enemies, self.suspects = floor, frozenset(enemies), suspects
        self.in_order = enemies
        """The enemies' squares, in the order of their roles."""
        self.risky = {floor.number[square] for among, _ in suspects for square in among}
        """The numbers of the squares that may hide a trap."""
        self.open = [True] * len(floor.squares)
        """Whether each square is free of enemies, by its number."""
        for square in enemies:
            self.open[floor.number[square]] = False


@dataclass(slots=True, eq=False)
class Walker:
    """The public facts that decide where a champion can go and what it would suffer."""

    ground: Ground
    start: Cell
    allowance: int
    hp: int
    fire_damage: int
    fears_poison: bool
    fears_traps: bool


# These give the same object for the same facts, so that later caches need only its identity.
ground_of = lru_cache(maxsize=2)(Ground)
walker_of = lru_cache(maxsize=SEARCH_CACHE_SIZE)(Walker)


class Route(NamedTuple):
    path: tuple[Cell, ...]
    """The squares of the route, starting with the champion's own."""
    burn: int = 0
    """The HP that the champion loses to Fire."""
    poisons: bool = False
    suspects: frozenset[Cell] = frozenset()


_Cost = tuple[int, bool, frozenset[int]]
"""A route's `burn`, `poisons` and `suspects`. The search knows squares by their numbers."""
_Trail: TypeAlias = tuple[int, _Cost, "_Trail | None"]
"""A way as the search holds it: its last square, its cost so far, and the way before that step."""
_UNHARMED: _Cost = (0, False, frozenset())


class Routes(Mapping[Cell, tuple[Route, ...]]):
    """A mapping from each reachable square to its routes, the least harmful first.

    Few are ever looked at, so a square's routes are traced and ranked only when they are asked for.
    """

    def __init__(self, walker: Walker) -> None:
        self._walker, self._floor = walker, walker.ground.floor
        self.firsts, self.forks = _explore(walker)
        """`firsts` has the first way found to each square, by its number. `forks` has all the ways
        to a square that has several, and then counts instead. The best `MOST_WAYS` are offered."""
        self._traced: dict[Cell, tuple[Route, ...]] = {}

    def __getitem__(self, to: Cell) -> tuple[Route, ...]:
        if not (routes := self._traced.get(to)):
            number = self._floor.number[to]
            if fork := self.forks.get(number):
                routes = tuple(sorted(map(self._trace, fork), key=self._harm)[:MOST_WAYS])
            else:
                routes = (self._trace(self.firsts[number]),)
            self._traced[to] = routes
        return routes

    def __iter__(self) -> Iterator[Cell]:
        return (self._floor.squares[number] for number in self.firsts)

    def __len__(self) -> int:
        return len(self.firsts)

    def _trace(self, trail: _Trail) -> Route:
        squares = self._floor.squares
        number, (burn, poisons, suspects), before = trail
        path = [squares[number]]
        while before:
            number, _, before = before
            path.append(squares[number])
        risked = frozenset(map(squares.__getitem__, suspects))
        return Route(tuple(path[::-1]), burn, poisons, risked)

    def _harm(self, route: Route) -> tuple[bool, float]:
        walker = self._walker
        cured = self._floor.room_at[route.path[-1]].kind == "healing"
        poison = _POISON_HARM * (route.poisons and not cured)
        risk = sum(map(self._risk, sorted(route.suspects)))
        return route.burn >= walker.hp, route.burn + poison + risk

    def _risk(self, square: Cell) -> float:
        """Return the trap damage to expect on a square. Each trap is spread over its suspects."""
        suspects = self._walker.ground.suspects
        return sum(harm / len(among) for among, harm in suspects if square in among)


search = lru_cache(maxsize=SEARCH_CACHE_SIZE)(Routes)


def _explore(walker: Walker) -> tuple[dict[int, _Trail], dict[int, list[_Trail]]]:
    """Return the first way to each square, and all the ways to squares that have several.

    A way is left out if another is no longer and meets only hazards that it meets too.
    """
    ground, floor = walker.ground, walker.ground.floor
    exits, start = floor.exits, floor.number[walker.start]
    rooms = floor.harmful[walker.fire_damage > 0][walker.fears_poison]
    hazards = rooms | ground.risky if ground.risky and walker.fears_traps else rooms
    is_open = ground.open.copy()  # a square is closed once it has been reached unharmed
    is_open[start] = False
    firsts: dict[int, _Trail] = {}
    forks: dict[int, list[_Trail]] = {}
    front: list[_Trail] = [(start, _UNHARMED, None)]
    for _ in range(walker.allowance):
        reached: list[_Trail] = []
        for trail in front:
            here, so_far, _ = trail
            for to in exits[here]:
                if not is_open[to]:
                    continue
                cost = _cost_after(walker, so_far, here, to) if to in hazards else so_far
                is_open[to] = cost is not _UNHARMED
                if to not in firsts:
                    firsts[to] = way = (to, cost, trail)
                    reached.append(way)
                elif firsts[to][1] is cost:  # a common case, and never a better way
                    continue
                elif not _is_dominated(cost, known := forks.get(to) or [firsts[to]]):
                    forks[to] = _admit((to, cost, trail), known, reached)
        front = reached
    return firsts, forks


def _cost_after(walker: Walker, cost: _Cost, here: int, to: int) -> _Cost:
    """Return the cost after a step. It is the same object if the step can do no harm."""
    entered = walker.ground.floor.entries[here][to]
    risky = walker.fears_traps and to in walker.ground.risky
    burn = walker.fire_damage if entered == "fire" else 0
    poisons = entered == "poison" and walker.fears_poison
    if not (burn or poisons or risky):
        return cost
    return cost[0] + burn, cost[1] or poisons, cost[2] | {to} if risky else cost[2]


def _admit(new: _Trail, known: list[_Trail], reached: list[_Trail]) -> list[_Trail]:
    """Return a square's ways with a new one added, less those of its length that it dominates.

    In `reached`, which has all the ways of that length, each square's are kept together.
    """
    rivals = [*filter(reached.__contains__, known)]
    if not rivals:
        reached.append(new)
        return [*known, new]
    place = reached.index(rivals[0])
    remaining = [way for way in rivals if not _is_dominated(way[1], [new])]
    reached[place : place + len(rivals)] = [*remaining, new]
    return [*known[: -len(rivals)], *remaining, new]


def _is_dominated(cost: _Cost, others: Iterable[_Trail]) -> bool:
    """Return whether one of the other ways meets only hazards that this cost includes."""
    most_burn, is_poisoned, risked = cost
    for _, (burn, poisons, suspects), _ in others:
        if burn <= most_burn and poisons <= is_poisoned and suspects <= risked:
            return True
    return False


def fewest_steps(walker: Walker, allowance: int) -> dict[Cell, int]:
    """Return the fewest steps to each square that the walker could reach alive in so many."""
    floor, is_open = walker.ground.floor, walker.ground.open
    start = floor.number[walker.start]
    steps, most_hp = {start: 0}, {start: walker.hp}
    front = dict(most_hp)
    for step in range(1, allowance + 1):
        reached: dict[int, int] = {}
        for square, hp in front.items():
            for to in floor.exits[square]:
                burns = floor.entries[square][to] == "fire"
                left = hp - walker.fire_damage if burns else hp
                if left > most_hp.get(to, 0) and is_open[to]:
                    reached[to] = most_hp[to] = left
                    steps.setdefault(to, step)
        front = reached
    return {floor.squares[to]: fewest for to, fewest in steps.items()}
