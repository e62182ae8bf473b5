"""Lines of sight, worked out for a whole board at once on numpy grids."""

from collections.abc import Iterator
from itertools import chain, pairwise
from typing import NamedTuple

import numpy as np

from dawnhold.board.grid import Cell, Mask
from dawnhold.engine.caching import cached
from dawnhold.games.lair.board.geometry import Board, edge
from dawnhold.games.lair.cards.effect_types import SIGHT

Path = tuple[Cell, ...]
_ORIGIN = Cell(0, 0)


class SightLine(NamedTuple):
    """One way for a look to pass that no rock or wall stops, and what else could stop it."""

    through: int
    """The bits of the areas between its ends."""
    doors: int
    """A bit for each door that it passes, by its place on the board."""
    blind: bool
    """Whether the line leaves its first area by a Blind side."""


class Sights:
    """What is seen from each area of one board, whatever stands on it."""

    def __init__(self, board: Board) -> None:
        self._lines = sight_lines(board)
        self.ever_seen = {origin: {origin, *lines} for origin, lines in self._lines.items()}
        """The areas seen from each area with every door open and nothing in the way."""
        self._in_the_way = {origin: _crossed(lines) for origin, lines in self._lines.items()}

    def seen(self, origin: Cell, flying: bool, opaque: int, shut: int) -> dict[Cell, int]:
        """Return the range to each area in sight, nearest first, given what blocks as bits."""
        areas, doors = self._in_the_way[origin]
        return self._look(origin, flying, opaque & areas, shut & doors)

    @cached()
    def within(self, origin: Cell, reach: int) -> frozenset[Cell]:
        """Return the areas in range of an area, whatever lies between."""
        x, y = origin
        return frozenset(at for at in self._lines if abs(at.x - x) + abs(at.y - y) <= reach)

    @cached()
    def _look(self, origin: Cell, flying: bool, opaque: int, shut: int) -> dict[Cell, int]:
        return {origin: 0} | {
            cell: abs(cell.x - origin.x) + abs(cell.y - origin.y)
            for cell, lines in self._lines[origin].items()
            for through, doors, blind in lines
            if not through & opaque and not doors & shut and (flying or not blind)
        }


@cached()
def sights_of(board: Board) -> Sights:
    return Sights(board)


def _crossed(lines: dict[Cell, list[SightLine]]) -> tuple[int, int]:
    """Return the areas and the doors that any of these lines pass through."""
    areas = doors = 0
    for line in chain.from_iterable(lines.values()):
        areas, doors = areas | line.through, doors | line.doors
    return areas, doors


def sight_lines(board: Board) -> dict[Cell, dict[Cell, list[SightLine]]]:
    """Return the lines from each area to each other that it could ever see, nearest first."""
    passable = {way: np.pad(mask, SIGHT) for way, mask in _passable(board).items()}
    lines: dict[Cell, dict[Cell, list[SightLine]]] = {cell: {} for cell in board.areas}
    around = range(-SIGHT, SIGHT + 1)
    offsets = [Cell(x, y) for y in around for x in around if 0 < abs(x) + abs(y) <= SIGHT]
    for offset in sorted(offsets, key=lambda each: abs(each.x) + abs(each.y)):
        for path in _crossings(offset):
            clear = np.logical_and.reduce(
                [_from(passable[Cell(b.x - a.x, b.y - a.y)], a) for a, b in pairwise(path)]
            )
            for y, x in np.argwhere(clear).tolist():
                cells = [Cell(x + step.x, y + step.y) for step in path]
                lines[cells[0]].setdefault(cells[-1], []).append(_line(board, cells))
    return lines


def _passable(board: Board) -> dict[Cell, Mask]:
    """Return, for each of the four directions, the areas with no rock or wall that way."""
    floor = board.grid.mask(board.areas)
    walled = [*board.walls, *((b, a) for a, b in board.walls)]
    return {
        way: floor
        & _from(np.pad(floor, SIGHT), way)
        & ~board.grid.mask(a for a, b in walled if (b.x - a.x, b.y - a.y) == way)
        for way in _ORIGIN.beside()
    }


def _from(padded: Mask, offset: Cell) -> Mask:
    """Return each cell's neighbour at an offset, from a mask with a margin of SIGHT."""
    height, width = (side - 2 * SIGHT for side in padded.shape)
    top, left = SIGHT + offset.y, SIGHT + offset.x
    return padded[top : top + height, left : left + width]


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


def _line(board: Board, cells: list[Cell]) -> SightLine:
    edges = (edge(a, b) for a, b in pairwise(cells))
    return SightLine(
        through=sum(board.bit[cell] for cell in cells[1:-1]),
        doors=sum(1 << board.door_at[each] for each in edges if each in board.door_at),
        blind=(cells[0], cells[1]) in board.blind_sides,
    )
