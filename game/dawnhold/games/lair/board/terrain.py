"""The ground as it is now, with its doors and overlays: where one can walk, and what one sees."""

from functools import cached_property
from heapq import heappop, heappush
from typing import NamedTuple

from dawnhold.board.grid import Cell
from dawnhold.engine.caching import cached
from dawnhold.games.lair.board.geometry import Board, edge
from dawnhold.games.lair.board.sight import sights_of
from dawnhold.games.lair.cards.effect_types import Hindrance

Overlays = tuple[tuple[Hindrance, Cell], ...]


class Route(NamedTuple):
    cells: tuple[Cell, ...]
    """The areas entered, in order."""
    cost: int
    hazards: int
    """How many of those areas hurt."""


STAY = Route((), 0, 0)


class Terrain:
    def __init__(self, board: Board, opened: tuple[int, ...], overlays: Overlays) -> None:
        self.board, self._opened, self._overlays = board, opened, overlays
        self.hindrances = frozenset((*board.hindrances, *overlays))
        self._sights = sights_of(board)
        self._shut = sum(1 << door for door in range(len(board.doors)) if door not in opened)
        self._barriers = sum(board.bit[at] for kind, at in self.hindrances if kind == "barrier")

    @cached_property
    def exits(self) -> dict[Cell, tuple[Cell, ...]]:
        """Return the neighbours of each area that no rock, wall or shut door parts it from."""
        board = self.board
        shut = (door.edge for n, door in enumerate(board.doors) if self._shut >> n & 1)
        closed = {*board.walls, *shut}
        return {
            at: tuple(to for to in at.beside() if to in board.bit and edge(at, to) not in closed)
            for at in board.areas
        }

    def has(self, hindrance: Hindrance, cell: Cell) -> bool:
        return (hindrance, cell) in self.hindrances

    def hazards(self, cell: Cell) -> int:
        """Return how many of an area's hindrances hurt whoever walks in."""
        return self.has("lava", cell) + self.has("deadly", cell)

    @cached()
    def steps(self, origin: Cell) -> dict[Cell, int]:
        """Return the steps to each reachable area, nearest first, whatever the ground is like."""
        steps, queue = {origin: 0}, [origin]
        for cell in queue:
            for other in self.exits[cell]:
                if other not in steps:
                    steps[other] = steps[cell] + 1
                    queue.append(other)
        return steps

    def in_sight(self, origin: Cell, flying: bool = False, blockers: int = 0) -> dict[Cell, int]:
        """Return the range to each area in sight, nearest first. `blockers` hold enemies."""
        opaque = blockers if flying else blockers | self._barriers
        return self._sights.seen(origin, flying, opaque, self._shut)

    def routes(self, origin: Cell, budget: int, flying: bool, stops: int) -> dict[Cell, Route]:
        """Return the safest way, then the cheapest, to each other area within a hero's move.

        `stops` are areas with enemies: a route may end there, but does not pass through.
        """
        stops = stops and stops & self._passable(origin, budget)
        return _routes(self.board, self._opened, self._overlays, origin, budget, flying, stops)

    @cached()
    def _passable(self, origin: Cell, budget: int) -> int:
        """Return the bits of the areas that a move of this budget could go on from."""
        near = (cell for cell, steps in self.steps(origin).items() if 0 < steps < budget)
        return sum(self.board.bit[cell] for cell in near)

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

    @cached()
    def ways(self, origin: Cell, flying: bool, dragon: bool) -> dict[Cell, Route]:
        """Return an enemy's way to each area that it can reach: the cheapest, then the safest."""
        barred = self.board.small_caves if dragon else frozenset()
        best: dict[Cell, Route] = {}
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
        return best

    def cost(self, cell: Cell, flying: bool) -> int:
        """Return the move that entering this area takes."""
        return self._entering(cell, flying)[0]

    def _entering(self, cell: Cell, flying: bool) -> tuple[int, int]:
        return (1, 0) if flying else self._ground[cell]

    @cached_property
    def _ground(self) -> dict[Cell, tuple[int, int]]:
        return {at: (1 + self.has("difficult", at), self.hazards(at)) for at in self.board.areas}


@cached(64)
def terrain_of(board: Board, opened: tuple[int, ...] = (), overlays: Overlays = ()) -> Terrain:
    """Return the board with these doors open and these overlays added."""
    return Terrain(board, opened, overlays)


@cached()
def _routes(
    board: Board,
    opened: tuple[int, ...],
    overlays: Overlays,
    origin: Cell,
    budget: int,
    flying: bool,
    stops: int,
) -> dict[Cell, Route]:
    """Search for routes. The board owns the cache, so its room goes to the terrains most used."""
    return terrain_of(board, opened, overlays)._search(origin, budget, flying, stops)
