"""Cells, and distances over numpy grids."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Mask = NDArray[np.bool_]
FAR = 9999
"""The distance to a cell that cannot be reached."""


class Cell(NamedTuple):
    """A column and a row, counted from 0 at the top left as Tiled does."""

    x: int
    y: int

    def __str__(self) -> str:
        return f"{self.x},{self.y}"

    def beside(self) -> tuple["Cell", ...]:
        """Return the four orthogonal neighbours, on the board or not: up, right, down, left."""
        x, y = self
        return Cell(x, y - 1), Cell(x + 1, y), Cell(x, y + 1), Cell(x - 1, y)


_SIDES = Cell(0, 0).beside()


class Grid:
    """A rectangle of cells. numpy does the geometry once; rules then read plain Python values."""

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell.x < self.width and 0 <= cell.y < self.height

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        """Every cell, in reading order."""
        return tuple(Cell(x, y) for y in range(self.height) for x in range(self.width))

    def mask(self, cells: Iterable[Cell]) -> Mask:
        mask = np.zeros((self.height, self.width), dtype=np.bool_)
        for x, y in cells:
            mask[y, x] = True
        return mask

    def distances(self, sources: Iterable[Cell], passable: Mask) -> dict[Cell, int]:
        """Return the orthogonal steps to each cell from the nearest source, over passable cells."""
        steps = np.full(passable.shape, FAR)
        front = self.mask(sources)
        distance = 0
        while front.any():
            steps[front] = distance
            front = _touching(front) & passable & (steps == FAR)
            distance += 1
        return dict(zip(self.cells, steps.ravel().tolist(), strict=True))


def steps_from(
    origin: Cell, exits: Mapping[Cell, Iterable[Cell]], most: int = FAR
) -> dict[Cell, int]:
    """Return the steps along `exits` to each cell that is at most so many away, nearest first."""
    steps, queue = {origin: 0}, [origin]
    for cell in queue:
        if (further := steps[cell] + 1) > most:
            break
        for other in exits[cell]:
            if other not in steps:
                steps[other] = further
                queue.append(other)
    return steps


def neighbours(cells: Iterable[Cell]) -> dict[Cell, tuple[Cell, ...]]:
    """Return, for each of these cells, those of them that are beside it."""
    # Looked up by plain pairs, which are cheap to make, so that each cell is held only once.
    same: dict[tuple[int, int], Cell] = {cell: cell for cell in cells}
    return {
        cell: tuple([same[to] for dx, dy in _SIDES if (to := (x + dx, y + dy)) in same])
        for (x, y), cell in same.items()
    }


def groups(cells: Iterable[Cell]) -> list[list[Cell]]:
    """Split cells into the groups that join edge to edge, keeping the order given."""
    left = dict.fromkeys(cells)
    found = []
    while left:
        group = [next(iter(left))]
        del left[group[0]]
        for cell in group:
            for other in cell.beside():
                if other in left:
                    del left[other]
                    group.append(other)
        found.append(group)
    return found


def _touching(mask: Mask) -> Mask:
    """Return the cells that share an edge with a cell of the mask."""
    grown = np.zeros_like(mask)
    grown[1:] |= mask[:-1]
    grown[:-1] |= mask[1:]
    grown[:, 1:] |= mask[:, :-1]
    grown[:, :-1] |= mask[:, 1:]
    return grown
