"""Finding the ways to each square that are worth choosing between."""

from collections.abc import Mapping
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
    """The ways to each square, the least harmful first.

    A way is left out if another is no longer and meets only hazards that it meets too.
    """
    floor, risks = walker.floor, dict(walker.suspects)
    front = [Route((walker.start,))]
    found = {walker.start: front[:]}
    for _ in range(walker.allowance):
        reached: dict[Cell, list[Route]] = {}
        for path, burn, poisons, suspects in front:
            for to in floor.beside[path[-1]]:
                if to in walker.enemies:
                    continue
                kind = floor.entered(path[-1], to)
                route = Route(
                    (*path, to),
                    burn + walker.fire_damage if kind == "fire" else burn,
                    poisons or (kind == "poison" and walker.fears_poison),
                    suspects | {to} if to in risks else suspects,
                )
                if not (_outdone(route, found.get(to)) or _outdone(route, reached.get(to))):
                    rivals = reached.get(to, ())
                    reached[to] = [*(r for r in rivals if not _outdone(r, [route])), route]
        front = [route for routes in reached.values() for route in routes]
        for to, routes in reached.items():
            found.setdefault(to, []).extend(routes)
    del found[walker.start]

    def harm(route: Route) -> tuple[bool, float]:
        cured = floor.room_at[route.path[-1]].kind == "healing"
        poison = _POISON_HARM * (route.poisons and not cured)
        risk = sum(risks[square] for square in sorted(route.suspects))
        return route.burn >= walker.hp, route.burn + poison + risk

    return {
        to: tuple(sorted(routes, key=harm)[:MOST_WAYS] if routes[1:] else routes)
        for to, routes in found.items()
    }


def fewest_steps(walker: Walker) -> dict[Cell, int]:
    """To each square that it can reach alive. Far quicker than finding every way there."""
    floor, steps = walker.floor, {walker.start: 0}
    most_hp = {walker.start: walker.hp}
    front = dict(most_hp)
    for step in range(1, walker.allowance + 1):
        reached: dict[Cell, int] = {}
        for square, hp in front.items():
            for to in floor.beside[square]:
                burns = floor.entered(square, to) == "fire"
                left = hp - walker.fire_damage if burns else hp
                if left > most_hp.get(to, 0) and to not in walker.enemies:
                    reached[to] = most_hp[to] = left
                    steps.setdefault(to, step)
        front = reached
    return steps


def _outdone(route: Route, others: list[Route] | None) -> bool:
    for _, burn, poisons, suspects in others or ():
        if burn <= route.burn and poisons <= route.poisons and suspects <= route.suspects:
            return True
    return False
