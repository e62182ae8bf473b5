"""The ground as it is now, with its doors and overlays: where one can walk, and what one sees."""

from functools import cached_property
from heapq import heappop, heappush
from typing import NamedTuple

from dawnhold.board.grid import Cell
from dawnhold.engine.caching import Memo
from dawnhold.games.lair.board.geometry import Board, edge
from dawnhold.games.lair.board.sight import sights_of
from dawnhold.games.lair.cards.effect_types import Hindrance

Overlays = tuple[tuple[Hindrance, Cell], ...]
_TERRAINS_KEPT = 64
"""A long simulation must not grow without end."""


class Route(NamedTuple):
    cells: tuple[Cell, ...]
    """The areas entered, in order."""
    cost: int
    hazards: int
    """How many of them hurt."""


STAY = Route((), 0, 0)


class Terrain:
    def __init__(self, board: Board, opened: tuple[int, ...], overlays: Overlays) -> None:
        self.board = board
        self.hindrances = frozenset((*board.hindrances, *overlays))
        self._sights = sights_of(board)
        self._shut = sum(1 << door for door in range(len(board.doors)) if door not in opened)
        self._barriers = sum(board.bit[at] for kind, at in self.hindrances if kind == "barrier")
        self._steps: dict[Cell, dict[Cell, int]] = {}
        self._passed: dict[tuple[Cell, int], int] = {}
        self._routes: Memo[object, dict[Cell, Route]] = board.memo.setdefault("routes", Memo())
        """The board's terrains share it, so that its room goes to those most played on."""
        self._ways: dict[tuple[Cell, bool, bool], dict[Cell, Route]] = {}

    @cached_property
    def exits(self) -> dict[Cell, tuple[Cell, ...]]:
        """The neighbours of each area that no rock, wall or shut door parts it from."""
        board = self.board
        shut = (door.edge for n, door in enumerate(board.doors) if self._shut >> n & 1)
        closed = {*board.walls, *shut}
        return {
            cell: tuple(
                to for to in cell.beside() if to in board.bit and edge(cell, to) not in closed
            )
            for cell in board.areas
        }

    def has(self, hindrance: Hindrance, cell: Cell) -> bool:
        return (hindrance, cell) in self.hindrances

    def steps(self, origin: Cell) -> dict[Cell, int]:
        """Steps to each area that can be reached, nearest first, whatever the ground is like."""
        if origin not in self._steps:
            steps = self._steps[origin] = {origin: 0}
            queue = [origin]
            for cell in queue:
                for other in self.exits[cell]:
                    if other not in steps:
                        steps[other] = steps[cell] + 1
                        queue.append(other)
        return self._steps[origin]

    def in_sight(self, origin: Cell, flying: bool = False, blockers: int = 0) -> dict[Cell, int]:
        """The range to each area in sight, nearest first. `blockers` are areas with enemies."""
        opaque = blockers if flying else blockers | self._barriers
        return self._sights.seen(origin, flying, opaque, self._shut)

    def routes(self, origin: Cell, budget: int, flying: bool, stops: int) -> dict[Cell, Route]:
        """The safest way, then the cheapest, to each other area within a hero's move.

        `stops` are areas with enemies: a route may end there, but does not pass through.
        """
        stops = stops and stops & self._passable(origin, budget)
        key = self.hindrances, self._shut, origin, budget, flying, stops
        if (routes := self._routes.get(key)) is None:
            routes = self._routes.keep(key, self._search(origin, budget, flying, stops))
        return routes

    def _passable(self, origin: Cell, budget: int) -> int:
        """The bits of the areas that such a move could go on from."""
        if (areas := self._passed.get((origin, budget))) is None:
            near = (cell for cell, steps in self.steps(origin).items() if 0 < steps < budget)
            areas = self._passed[origin, budget] = sum(self.board.bit[cell] for cell in near)
        return areas

    def _search(self, origin: Cell, budget: int, flying: bool, stops: int) -> dict[Cell, Route]:
        best: dict[Cell, Route] = {}
        cheapest: dict[Cell, int] = {}
        queue: list[tuple[int, int, tuple[Cell, ...]]] = [(0, 0, ())]
        while queue:
            hazards, cost, cells = heappop(queue)
            here = cells[-1] if cells else origin
            if cheapest.get(here, budget + 1) <= cost:
                continue
            cheapest[here] = cost
            if cells:
                best.setdefault(here, Route(cells, cost, hazards))
            if not cells or not self.board.bit[here] & stops:
                for to in self.exits[here]:
                    more, hurts = self._entering(to, flying)
                    if cheapest.get(to, budget + 1) > cost + more:
                        heappush(queue, (hazards + hurts, cost + more, (*cells, to)))
        return best

    def ways(self, origin: Cell, flying: bool, dragon: bool) -> dict[Cell, Route]:
        """An enemy's way to each area that it can reach: the cheapest, then the safest."""
        key = origin, flying, dragon
        if key not in self._ways:
            barred = self.board.small_caves if dragon else frozenset()
            best = self._ways[key] = {}
            queue: list[tuple[int, int, tuple[Cell, ...]]] = [(0, 0, ())]
            while queue:
                cost, hazards, cells = heappop(queue)
                here = cells[-1] if cells else origin
                if here not in best:
                    best[here] = Route(cells, cost, hazards)
                    for to in self.exits[here]:
                        if to not in best and to not in barred:
                            more, hurts = self._entering(to, flying)
                            heappush(queue, (cost + more, hazards + hurts, (*cells, to)))
        return self._ways[key]

    def cost(self, cell: Cell, flying: bool) -> int:
        """The move that entering this area takes."""
        return self._entering(cell, flying)[0]

    def _entering(self, cell: Cell, flying: bool) -> tuple[int, int]:
        return (1, 0) if flying else self._ground[cell]

    @cached_property
    def _ground(self) -> dict[Cell, tuple[int, int]]:
        return {
            at: (1 + self.has("difficult", at), self.has("lava", at) + self.has("deadly", at))
            for at in self.board.areas
        }


def terrain_of(board: Board, opened: tuple[int, ...] = (), overlays: Overlays = ()) -> Terrain:
    """The board with these doors open and these overlays added."""
    known: dict[tuple[tuple[int, ...], Overlays], Terrain] = board.memo["terrains"]
    if not (terrain := known.get((opened, overlays))):
        if len(known) >= _TERRAINS_KEPT:
            del known[next(iter(known))]
        terrain = known[opened, overlays] = Terrain(board, opened, overlays)
    return terrain
