"""The cells that an object is on, and the sides of cells that it runs along."""

import math
from itertools import pairwise

import numpy as np

from dawnhold.board.grid import Cell, Grid
from dawnhold.tiled.model import MapObject, Point, TiledMap

_ON_THE_LINE = 0.25
"""How near to a grid line, in cells, an object must keep to lie on it."""


def cells_of(placed: MapObject, tiled: TiledMap) -> list[Cell]:
    """Return the cells whose centres an object covers or its line passes, or else its own."""
    points = _in_cells(placed, tiled)
    grid = Grid(tiled.width, tiled.height)
    cells = _along(points, grid) if placed.shape == "polyline" else _inside(points, grid)
    x, y = placed.centre
    return cells or [Cell(math.floor(x / tiled.tile_width), math.floor(y / tiled.tile_height))]


def covers(placed: MapObject, tiled: TiledMap, cell: Cell) -> bool:
    xs, ys = zip(*placed.outline, strict=True)
    near = min(xs) // tiled.tile_width <= cell.x <= max(xs) // tiled.tile_width
    near = near and min(ys) // tiled.tile_height <= cell.y <= max(ys) // tiled.tile_height
    return near and cell in cells_of(placed, tiled)


def span(placed: MapObject, tiled: TiledMap) -> float:
    """Estimate how many cells must be looked at: those along a line, or in a shape's box."""
    points = _in_cells(placed, tiled)
    if placed.shape == "polyline":
        return sum(min(math.dist(*ends), tiled.width + tiled.height) for ends in pairwise(points))
    xs, ys = zip(*points, strict=True)
    return min(max(xs) - min(xs), tiled.width) * min(max(ys) - min(ys), tiled.height)


def grid_lines(placed: MapObject, tiled: TiledMap) -> tuple[tuple[Cell, Cell], ...]:
    """Return the sides of cells whose middles a line passes, or that a thin shape is on."""
    points = _in_cells(placed, tiled)
    pieces = [*pairwise(points)] if placed.shape == "polyline" else [tuple(points)]
    found = []
    for piece in pieces:
        xs, ys = zip(*piece, strict=True)
        found += [(Cell(a, y), Cell(b, y)) for a, b, y in _on_a_line(xs, ys, tiled.height)]
        found += [(Cell(x, a), Cell(x, b)) for a, b, x in _on_a_line(ys, xs, tiled.width)]
    return tuple(dict.fromkeys(found))


def _in_cells(placed: MapObject, tiled: TiledMap) -> list[Point]:
    return [(x / tiled.tile_width, y / tiled.tile_height) for x, y in placed.outline]


def _on_a_line(
    across: tuple[float, ...], along: tuple[float, ...], length: int
) -> list[tuple[int, int, int]]:
    """Return the nearer column, the other and the row, for each cell along an upright line.

    With the axes swapped, it does the same for a level line.
    """
    middle = (min(across) + max(across)) / 2
    line = round(middle)
    if any(abs(each - line) > _ON_THE_LINE for each in across):
        return []
    near, far = (line, line - 1) if middle >= line else (line - 1, line)
    first, last = min(along) - _ON_THE_LINE, max(along) + _ON_THE_LINE
    return [(near, far, n) for n in range(length) if first <= n + 0.5 <= last]


def _along(points: list[Point], grid: Grid) -> list[Cell]:
    cells: dict[Cell, None] = {}
    for start, end in pairwise(points):
        samples = min(int(4 * math.dist(start, end)) + 2, 4 * (grid.width + grid.height))
        for x, y in np.floor(np.linspace(start, end, samples)).astype(int).tolist():
            cells[Cell(x, y)] = None
    return [cell for cell in cells if cell in grid]


def _inside(points: list[Point], grid: Grid) -> list[Cell]:
    """Return the cells whose centres are inside a polygon, by the even-odd rule."""
    corners = np.array(points)
    left, top = np.clip(np.floor(corners.min(axis=0)), 0, (grid.width, grid.height)).astype(int)
    right, bottom = np.clip(np.ceil(corners.max(axis=0)), 0, (grid.width, grid.height)).astype(int)
    ys, xs = np.mgrid[top:bottom, left:right] + 0.5
    inside = np.zeros(xs.shape, dtype=np.bool_)
    for (x1, y1), (x2, y2) in pairwise([*points, points[0]]):
        if y1 != y2:
            inside ^= ((y1 > ys) != (y2 > ys)) & (xs < x1 + (ys - y1) * (x2 - x1) / (y2 - y1))
    return [Cell(x, y) for y, x in (np.argwhere(inside) + np.array((top, left))).tolist()]
