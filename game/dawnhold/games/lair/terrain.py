"""The ground as it is now, with its doors and overlays: where one can walk, and what one sees."""

from functools import cached_property
from heapq import heappop, heappush
from typing import NamedTuple

from dawnhold.board.grid import Cell
from dawnhold.games.lair.board import Board, edge
from dawnhold.games.lair.sight import SightLine, sight_lines
from dawnhold.games.lair.verbs import Hindrance

Overlays = tuple[tuple[Hindrance, Cell], ...]
_REMEMBERED = 500
"""Answers of one kind that a terrain keeps. A long simulation must not grow without end."""


class Route(NamedTuple):
    cells: tuple[Cell, ...]
    """The areas entered, in order."""
    cost: int
    hazards: int
    """How many of them hurt."""


STAY = Route((), 0, 0)


class Terrain:
    def __init__(
        self,
        board: Board,
        lines: dict[Cell, dict[Cell, list[SightLine]]],
        opened: tuple[int, ...],
        overlays: Overlays,
    ) -> None:
        self.board = board
        self.hindrances = frozenset((*board.hindrances, *overlays))
        self._lines = lines
        self._shut = frozenset(range(len(board.doors))) - frozenset(opened)
        self._barriers = sum(board.bit[at] for kind, at in self.hindrances if kind == "barrier")
        self._steps: dict[Cell, dict[Cell, int]] = {}
        self._sights: dict[tuple[Cell, bool, int], dict[Cell, int]] = {}
        self._routes: dict[tuple[Cell, int, bool, int], dict[Cell, Route]] = {}
        self._ways: dict[tuple[Cell, bool, bool], dict[Cell, Route]] = {}

    @cached_property
    def exits(self) -> dict[Cell, tuple[Cell, ...]]:
        """The neighbours of each area that no rock, wall or shut door parts it from."""
        board = self.board
        closed = {*board.walls, *(board.doors[door].edge for door in self._shut)}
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
        key = origin, flying, blockers
        if key not in self._sights:
            if len(self._sights) > _REMEMBERED:
                self._sights.clear()
            opaque = blockers if flying else blockers | self._barriers
            self._sights[key] = {origin: 0} | {
                cell: abs(cell.x - origin.x) + abs(cell.y - origin.y)
                for cell, lines in self._lines[origin].items()
                for through, doors, blind in lines
                if not through & opaque and (flying or not blind) and self._shut.isdisjoint(doors)
            }
        return self._sights[key]

    def routes(self, origin: Cell, budget: int, flying: bool, stops: int) -> dict[Cell, Route]:
        """The safest way, then the cheapest, to each other area within a hero's move.

        `stops` are areas with enemies: a route may end there, but does not pass through.
        """
        key = origin, budget, flying, stops
        if key not in self._routes:
            if len(self._routes) > _REMEMBERED:
                self._routes.clear()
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
            self._routes[key] = best
        return self._routes[key]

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


class _Terrains:
    """The terrains of one board that were last asked for."""

    KEPT = 64

    def __init__(self, board: Board) -> None:
        self.lines = sight_lines(board)
        self.known: dict[tuple[tuple[int, ...], Overlays], Terrain] = {}


def terrain_of(board: Board, opened: tuple[int, ...] = (), overlays: Overlays = ()) -> Terrain:
    """The board with these doors open and these overlays added."""
    terrains: _Terrains | None = board.memo.get("terrains")
    if terrains is None:
        terrains = board.memo["terrains"] = _Terrains(board)
    terrain = terrains.known.get((opened, overlays))
    if terrain is None:
        if len(terrains.known) >= terrains.KEPT:
            del terrains.known[next(iter(terrains.known))]
        terrain = terrains.known[opened, overlays] = Terrain(
            board, terrains.lines, opened, overlays
        )
    return terrain
