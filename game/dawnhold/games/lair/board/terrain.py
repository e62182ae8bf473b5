"""The ground as it is now, with its doors and overlays: where one can walk, and what one sees."""

from collections.abc import Iterator, Set
from heapq import heappop, heappush
from typing import NamedTuple

from dawnhold.board.grid import FAR, Cell, steps_from
from dawnhold.engine.caching import cached, per_item
from dawnhold.games.lair.board.geometry import Board, parted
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


class Way(NamedTuple):
    """An enemy's way to an area. It holds only its last step, so that long ways stay small."""

    end: Cell
    cost: int
    before: "Way | None"

    def steps(self) -> list["Way"]:
        """Return the way as far as each area entered, in order."""
        found, way = [], self
        while way.before:
            found.append(way)
            way = way.before
        return found[::-1]


_NOBODY: frozenset[Cell] = frozenset()
_HORIZONS = (8, 24, FAR)
"""The costs at which a search for ways stops in turn, since most enemies need not look far."""


class Terrain:
    def __init__(self, board: Board, opened: tuple[int, ...], overlays: Overlays) -> None:
        self.board, self._opened, self._overlays = board, opened, overlays
        self.hindrances = frozenset((*board.hindrances, *overlays))
        self._sights, self._terrains = sights_of(board), terrains_of(board)
        self._shut = sum(1 << door for door in range(len(board.doors)) if door not in opened)
        self._barriers = frozenset(at for kind, at in self.hindrances if kind == "barrier")
        shut = (door.edge for n, door in enumerate(board.doors) if n not in opened)
        self.exits = parted(board.exits, shut)
        """The neighbours of each area that no rock, wall or shut door parts it from."""
        self._hindered = {
            at: (1 + self.has("difficult", at), self.hazards(at)) for _, at in self.hindrances
        }

    def has(self, hindrance: Hindrance, cell: Cell) -> bool:
        return (hindrance, cell) in self.hindrances

    def hazards(self, cell: Cell) -> int:
        """Return how many of an area's hindrances hurt whoever walks in."""
        return self.has("lava", cell) + self.has("deadly", cell)

    @cached(weigh=per_item(50))
    def steps(self, origin: Cell, most: int = FAR) -> dict[Cell, int]:
        """Return the steps to each area within `most`, nearest first, whatever the ground is."""
        return steps_from(origin, self.exits, most)

    def in_sight(
        self, origin: Cell, flying: bool = False, blockers: Set[Cell] = _NOBODY
    ) -> dict[Cell, int]:
        """Return the range to each area in sight, nearest first. `blockers` hold enemies."""
        opaque = blockers | self._barriers if self._barriers and not flying else blockers
        return self._sights.seen(origin, flying, opaque, self._shut)

    def routes(
        self, origin: Cell, budget: int, flying: bool, stops: Set[Cell]
    ) -> dict[Cell, Route]:
        """Return the safest way, then the cheapest, to each other area within a hero's move.

        `stops` are areas with enemies: a route may end there, but does not pass through.
        """
        stops = self._passable(origin, budget) & stops if stops else _NOBODY
        return self._terrains.routes(self._opened, self._overlays, origin, budget, flying, stops)

    @cached(weigh=per_item(80))
    def _passable(self, origin: Cell, budget: int) -> frozenset[Cell]:
        """Return the areas that a move of this budget could go on from."""
        return frozenset(steps_from(origin, self.exits, budget - 1)) - {origin}

    def _search(
        self, origin: Cell, budget: int, flying: bool, stops: Set[Cell]
    ) -> dict[Cell, Route]:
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
            if not cells or here not in stops:
                for to in self.exits[here]:
                    more, hurts = self._entering(to, flying)
                    if cheapest.get(to, budget + 1) > cost + more:
                        heappush(queue, (hazards + hurts, cost + more, (*cells, to)))
        return best

    def ways(self, origin: Cell, flying: bool, dragon: bool) -> Iterator[Way]:
        """Yield an enemy's way to each area that it can reach: the cheapest, then the safest."""
        done = 0
        for horizon in _HORIZONS:
            found = self._ways(origin, flying, dragon, horizon)
            yield from found[done:]
            done = len(found)

    @cached(weigh=per_item(90))
    def _ways(self, origin: Cell, flying: bool, dragon: bool, most: int) -> list[Way]:
        """Return the ways that cost `most` or less. Of equals, that over lesser cells is first."""
        closed, found = set(self.board.small_caves if dragon else ()) - {origin}, []
        # The bytes are a way's turnings, which sort as its cells would and are far smaller.
        queue: list[tuple[int, int, bytes, Cell, Way | None]] = [(0, 0, b"", origin, None)]
        while queue and queue[0][0] <= most:
            cost, hazards, turnings, here, before = heappop(queue)
            if here not in closed:
                closed.add(here)
                found.append(way := Way(here, cost, before))
                for turning, to in enumerate(sorted(self.exits[here])):
                    if to not in closed:
                        more, hurts = self._entering(to, flying)
                        onward = b"%b%c" % (turnings, turning)
                        heappush(queue, (cost + more, hazards + hurts, onward, to, way))
        return found

    def cost(self, cell: Cell, flying: bool) -> int:
        """Return the move that entering this area takes."""
        return self._entering(cell, flying)[0]

    def _entering(self, cell: Cell, flying: bool) -> tuple[int, int]:
        return (1, 0) if flying else self._hindered.get(cell, (1, 0))


class Terrains:
    """The terrains of one board, and their routes, whose cache goes to the terrains most used."""

    def __init__(self, board: Board) -> None:
        self._board = board

    @cached(64, weigh=lambda terrain: 2000 + 50 * len(terrain.exits))
    def get(self, opened: tuple[int, ...], overlays: Overlays) -> Terrain:
        return Terrain(self._board, opened, overlays)

    @cached(weigh=per_item(200))
    def routes(
        self,
        opened: tuple[int, ...],
        overlays: Overlays,
        origin: Cell,
        budget: int,
        flying: bool,
        stops: frozenset[Cell],
    ) -> dict[Cell, Route]:
        return self.get(opened, overlays)._search(origin, budget, flying, stops)


@cached()
def terrains_of(board: Board) -> Terrains:
    return Terrains(board)


def terrain_of(board: Board, opened: tuple[int, ...] = (), overlays: Overlays = ()) -> Terrain:
    """Return the board with these doors open and these overlays added."""
    return terrains_of(board).get(opened, overlays)
