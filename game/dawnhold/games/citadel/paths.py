"""Finding the ways to each square that are worth choosing between."""

from collections.abc import Container, Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from dawnhold.board.grid import Cell
from dawnhold.games.citadel.board import Floor

MOST_WAYS = 6
_POISON_HARM = 3
"""Poison is ranked as this many HP: it lasts, but can be cured."""


class Walker(NamedTuple):
    """All that decides where a champion can go and what it would suffer. None of it is secret."""

    floor: Floor
    start: Cell
    allowance: int
    enemies: tuple[Cell, ...]
    hp: int
    fire_damage: int
    fears_poison: bool
    suspects: tuple[tuple[Cell, float], ...]
    """The squares where an enemy trap may be, each with its share of the trap's harm."""


class Route(NamedTuple):
    path: tuple[Cell, ...]
    """From the champion's own square."""
    burn: int = 0
    """HP lost to Fire."""
    poisons: bool = False
    suspects: frozenset[Cell] = frozenset()


@lru_cache(maxsize=256)
def search(walker: Walker) -> Mapping[Cell, tuple[Route, ...]]:
    """The ways to each square, the least harmful first."""
    floor, risks = walker.floor, dict(walker.suspects)

    def harm(route: Route) -> tuple[bool, float]:
        cured = floor.room_at[route.path[-1]].kind == "healing"
        poison = _POISON_HARM * (route.poisons and not cured)
        risk = sum(risks[square] for square in sorted(route.suspects))
        return route.burn >= walker.hp, route.burn + poison + risk

    return {
        to: routes if len(routes) == 1 else tuple(sorted(routes, key=harm)[:MOST_WAYS])
        for to, routes in _ways(walker, risks).items()
    }


def _ways(walker: Walker, risky: Container[Cell]) -> dict[Cell, tuple[Route, ...]]:
    """A way is left out if another is no longer and meets only hazards that it meets too."""
    exits = walker.floor.exits
    found: dict[Cell, tuple[Route, ...]] = {}
    closed = {walker.start, *walker.enemies}  # and then each square that is reached unharmed
    front = [Route((walker.start,))]
    for _ in range(walker.allowance):
        reached: dict[Cell, list[Route]] = {}
        for path, burn, poisons, suspects in front:
            for to, kind in exits[path[-1]]:
                if to in closed:
                    continue
                burnt = burn + walker.fire_damage if kind == "fire" else burn
                poisoned = poisons or (kind == "poison" and walker.fears_poison)
                risked = suspects | {to} if to in risky else suspects
                if not (burnt or poisoned or risked):
                    closed.add(to)
                    reached[to] = [Route((*path, to))]
                    continue
                route, rivals = Route((*path, to), burnt, poisoned, risked), reached.get(to, ())
                if not (_outdone(route, found.get(to, ())) or _outdone(route, rivals)):
                    reached[to] = [r for r in rivals if not _outdone(r, [route])] + [route]
        front = []
        for to, routes in reached.items():
            front += routes
            found[to] = (*found.get(to, ()), *routes)
    return found


def fewest_steps(walker: Walker) -> dict[Cell, int]:
    """To each square that it can reach alive. Far quicker than finding every way there."""
    floor, steps = walker.floor, {walker.start: 0}
    most_hp = {walker.start: walker.hp}
    front = dict(most_hp)
    for step in range(1, walker.allowance + 1):
        reached: dict[Cell, int] = {}
        for square, hp in front.items():
            for to, kind in floor.exits[square]:
                left = hp - walker.fire_damage if kind == "fire" else hp
                if left > most_hp.get(to, 0) and to not in walker.enemies:
                    reached[to] = most_hp[to] = left
                    steps.setdefault(to, step)
        front = reached
    return steps


def _outdone(route: Route, others: Iterable[Route]) -> bool:
    for _, burn, poisons, suspects in others:
        if burn <= route.burn and poisons <= route.poisons and suspects <= route.suspects:
            return True
    return False
