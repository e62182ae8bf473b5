"""Defines the grid of zones, and how reach and movement spread across it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cached_property
from string import ascii_lowercase

from dawnhold.board.grid import Cell, neighbours, steps_from
from dawnhold.engine.caching import CacheOwner, cached, per_item

Path = tuple[Cell, ...]
Spread = Mapping[Cell, Cell | None]
"""This maps each zone within some steps, nearest first, to the zone before it on the way there."""
_Open = tuple[Spread, frozenset[Cell]]
"""This pairs the spread across an empty board with the zones where a piece could block it."""
_CORNERS = ((1, -1), (1, 1), (-1, 1), (-1, -1))
_weigh_spread = per_item(100)


def path_to(spread: Spread, zone: Cell) -> Path:
    """Return the shortest path to one of the zones of a spread, from its origin."""
    path = [zone]
    while before := spread[path[-1]]:
        path.append(before)
    return tuple(path[::-1])


@dataclass(frozen=True)
class Board(CacheOwner):
    name: str
    width: int
    height: int
    zones: tuple[Cell, ...]
    """The zones include the Start Zones. Any other cell blocks movement and reach."""
    starts: tuple[tuple[Cell, ...], ...]
    """Each seat has three Start Zones, in order."""

    def __contains__(self, cell: object) -> bool:
        return cell in self._beside

    def label(self, cell: Cell) -> str:
        """Return a name such as "c1". Columns count from the left, and rows from the bottom."""
        left, bottom = self._corner
        laps, column = divmod(cell.x - left, len(ascii_lowercase))
        return f"{ascii_lowercase[column] * (laps + 1)}{bottom - cell.y + 1}"

    def within(
        self, origin: Cell, steps: int, filled: Collection[Cell] = (), diagonal: bool = False
    ) -> Spread:
        """Return the zones within `steps`. A filled zone ends a path."""
        spread, passed = self._when_empty(origin, steps, diagonal)
        if passed and (obstacles := passed.intersection(filled)):
            return self._spread(origin, steps, obstacles, diagonal)
        return spread

    @cached(weigh=per_item(50))
    def distances(self, origin: Cell) -> dict[Cell, int]:
        """Return the steps to each zone across the empty board."""
        return steps_from(origin, self._beside)

    @cached(weigh=lambda found: _weigh_spread(found[0]))
    def _when_empty(self, origin: Cell, steps: int, diagonal: bool) -> _Open:
        passed = self._spread(origin, steps - 1, frozenset(), diagonal).keys() - {origin}
        return self._spread(origin, steps, frozenset(), diagonal), frozenset(passed)

    @cached(weigh=_weigh_spread)
    def _spread(
        self, origin: Cell, steps: int, obstacles: frozenset[Cell], diagonal: bool
    ) -> Spread:
        exits = self._around if diagonal else self._beside
        spread: dict[Cell, Cell | None] = {origin: None}
        front = [origin]
        for _ in range(steps):
            onward = []
            for zone in front:
                for other in exits[zone]:
                    if other not in spread:
                        spread[other] = zone
                        if other not in obstacles:
                            onward.append(other)
            front = onward
        return spread

    @cached_property
    def _beside(self) -> dict[Cell, tuple[Cell, ...]]:
        return neighbours(self.zones)

    @cached_property
    def _around(self) -> dict[Cell, tuple[Cell, ...]]:
        return {
            zone: beside
            + tuple(c for dx, dy in _CORNERS if (c := Cell(zone.x + dx, zone.y + dy)) in self)
            for zone, beside in self._beside.items()
        }

    @cached_property
    def _corner(self) -> Cell:
        return Cell(min(zone.x for zone in self.zones), max(zone.y for zone in self.zones))
