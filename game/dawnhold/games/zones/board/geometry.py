"""The grid of zones, and the one way in which reach and movement spread across it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cached_property
from string import ascii_lowercase

from dawnhold.board.grid import Cell
from dawnhold.engine.caching import Answers

Path = tuple[Cell, ...]
_Open = tuple[Mapping[Cell, Path], frozenset[Cell]]
"""The paths across an empty board, and the zones where a piece could be in their way."""
_Search = tuple[Cell, int, frozenset[Cell], bool]
"""From where, how many steps, round which obstacles, and whether diagonally too."""
_CORNERS = ((1, -1), (1, 1), (-1, 1), (-1, -1))


@dataclass(frozen=True)
class Board:
    name: str
    width: int
    height: int
    zones: tuple[Cell, ...]
    """Start Zones included. Any other cell blocks movement and reach."""
    starts: tuple[tuple[Cell, ...], ...]
    """For each seat, its three Start Zones in order."""

    def __contains__(self, cell: object) -> bool:
        return cell in self._beside

    def label(self, cell: Cell) -> str:
        """Such as "c1": columns from the leftmost zone, and rows from the lowest."""
        left, bottom = self._corner
        laps, column = divmod(cell.x - left, len(ascii_lowercase))
        return f"{ascii_lowercase[column] * (laps + 1)}{bottom - cell.y + 1}"

    def paths(
        self, origin: Cell, steps: int, filled: Collection[Cell] = (), diagonal: bool = False
    ) -> Mapping[Cell, Path]:
        """A shortest path to each zone within `steps`. It may end on a filled zone, not pass it."""
        paths, passed = self._open[origin, steps, diagonal]
        if passed.isdisjoint(filled):
            return paths
        return self._blocked[origin, steps, passed.intersection(filled), diagonal]

    def distances(self, origin: Cell) -> dict[Cell, int]:
        """Steps across the empty board."""
        if origin not in self._distances:
            paths = self.paths(origin, len(self.zones))
            self._distances[origin] = {zone: len(path) - 1 for zone, path in paths.items()}
        return self._distances[origin]

    def _when_empty(self, asked: tuple[Cell, int, bool]) -> _Open:
        origin, steps, diagonal = asked
        paths = self._spread((origin, steps, frozenset(), diagonal))
        return paths, frozenset(zone for zone, path in paths.items() if 1 < len(path) <= steps)

    def _spread(self, asked: _Search) -> Mapping[Cell, Path]:
        origin, steps, obstacles, diagonal = asked
        exits = self._around if diagonal else self._beside
        paths: dict[Cell, Path] = {origin: (origin,)}
        front = [origin]
        for zone in front:
            if len(path := paths[zone]) > steps:
                break
            for other in exits[zone]:
                if other not in paths:
                    paths[other] = (*path, other)
                    if other not in obstacles:
                        front.append(other)
        return paths

    @cached_property
    def _open(self) -> Answers[tuple[Cell, int, bool], _Open]:
        return Answers(self._when_empty)

    @cached_property
    def _blocked(self) -> Answers[_Search, Mapping[Cell, Path]]:
        return Answers(self._spread)

    @cached_property
    def _beside(self) -> dict[Cell, tuple[Cell, ...]]:
        same = {zone: zone for zone in self.zones}  # the very object is found sooner than its equal
        return {zone: tuple(same[c] for c in zone.beside() if c in same) for zone in self.zones}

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

    @cached_property
    def _distances(self) -> dict[Cell, dict[Cell, int]]:
        return {}
