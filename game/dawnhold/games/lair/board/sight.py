"""Lines of sight, worked out for each area when somebody first looks from it."""

from collections.abc import Iterator, Set
from itertools import pairwise
from typing import NamedTuple

from dawnhold.board.grid import Cell
from dawnhold.engine.caching import cached, per_item
from dawnhold.games.lair.board.geometry import Board, edge
from dawnhold.games.lair.cards.effect_types import SIGHT

Path = tuple[Cell, ...]
_ORIGIN = Cell(0, 0)


class SightLine(NamedTuple):
    """One way for a look to pass that no rock or wall stops, and what else could stop it."""

    end: Cell
    range: int
    through: Path
    """The areas between its ends."""
    doors: int
    """A bit for each door that it passes, by its place on the board."""
    blind: bool
    """Whether the line leaves its first area by a Blind side."""


class Outlook(NamedTuple):
    """What can be seen from one area, whatever stands on the board."""

    lines: list[SightLine]
    """The lines to every area that could ever be seen, nearest first."""
    crossed: frozenset[Cell]
    doors: int
    """The areas and the doors that any of the lines pass through."""


class Sights:
    """What is seen from each area of one board."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._blind_sides = frozenset(board.blind_sides)

    def seen(self, origin: Cell, flying: bool, opaque: Set[Cell], shut: int) -> dict[Cell, int]:
        """Return the range to each area in sight, nearest first. `shut` has a bit for each door."""
        _, crossed, doors = self.outlook(origin)
        return self._look(origin, flying, crossed & opaque, shut & doors)

    @cached(weigh=lambda outlook: 1000 + 350 * len(outlook.lines))
    def outlook(self, origin: Cell) -> Outlook:
        lines = [line for path in _PATHS if (line := self._line(origin, path))]
        doors = 0
        for line in lines:
            doors |= line.doors
        crossed = frozenset([cell for line in lines for cell in line.through])
        return Outlook(lines, crossed, doors)

    def shadow_spots(self, origin: Cell) -> tuple[Cell, ...]:
        """Return the shadows' spots that are seen with every door open and nothing in the way."""
        areas = {origin, *(line.end for line in self.outlook(origin).lines)}
        return tuple(spot.at for spot in self._board.shadows if spot.at in areas)

    @cached(weigh=per_item(50))
    def _look(
        self, origin: Cell, flying: bool, opaque: frozenset[Cell], shut: int
    ) -> dict[Cell, int]:
        return {origin: 0} | {
            end: far
            for end, far, through, doors, blind in self.outlook(origin).lines
            if opaque.isdisjoint(through) and not doors & shut and (flying or not blind)
        }

    def _line(self, origin: Cell, path: Path) -> SightLine | None:
        """Return the line along a path of offsets, unless rock or a wall stops it."""
        board, (x, y), cells = self._board, origin, [origin]
        for dx, dy in path[1:]:
            exits = board.exits[cells[-1]]
            if (onward := (x + dx, y + dy)) not in exits:
                return None
            cells.append(exits[exits.index(onward)])
        edges = (edge(a, b) for a, b in pairwise(cells))
        return SightLine(
            end=cells[-1],
            range=len(cells) - 1,
            through=tuple(cells[1:-1]),
            doors=sum(1 << board.door_at[each] for each in edges if each in board.door_at),
            blind=(origin, cells[1]) in self._blind_sides,
        )


@cached()
def sights_of(board: Board) -> Sights:
    return Sights(board)


def _crossings(goal: Cell, path: Path = (_ORIGIN,)) -> Iterator[Path]:
    """Yield the paths under a line between centres. At an exact corner there is one each side."""
    x, y = path[-1]
    if (x, y) == goal:
        yield path
        return
    to_next_column = (2 * abs(x) + 1) * abs(goal.y)
    to_next_row = (2 * abs(y) + 1) * abs(goal.x)
    if x != goal.x and to_next_column <= to_next_row:
        yield from _crossings(goal, (*path, Cell(x + (1 if goal.x > 0 else -1), y)))
    if y != goal.y and to_next_row <= to_next_column:
        yield from _crossings(goal, (*path, Cell(x, y + (1 if goal.y > 0 else -1))))


_AROUND = range(-SIGHT, SIGHT + 1)
_IN_RANGE = [Cell(x, y) for y in _AROUND for x in _AROUND if 0 < abs(x) + abs(y) <= SIGHT]
_PATHS = sorted((path for goal in _IN_RANGE for path in _crossings(goal)), key=len)
"""Every path that a look can take, as offsets from its first area, the shortest first."""
