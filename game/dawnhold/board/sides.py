"""The four sides of a cell, as authors name them and as Tiled flips and turns them."""

import re
from typing import NamedTuple

from dawnhold.board.grid import Cell
from dawnhold.engine.text import plain

NORTH, EAST, SOUTH, WEST = Cell(0, 0).beside()
_NAMES = {
    NORTH: ("north", "n", "top", "up"),
    EAST: ("east", "e", "right"),
    SOUTH: ("south", "s", "bottom", "down"),
    WEST: ("west", "w", "left"),
}
_SIDES = {name: side for side, names in _NAMES.items() for name in names}


class Pose(NamedTuple):
    """How a tile lies. Tiled flips it diagonally, then across and down, and then turns it."""

    horizontal: bool = False
    vertical: bool = False
    diagonal: bool = False
    quarter_turns: int = 0
    """The number of clockwise turns."""

    def moves(self, side: Cell) -> Cell:
        """Return where a side of the picture ends up."""
        x, y = (side.y, side.x) if self.diagonal else side
        x, y = -x if self.horizontal else x, -y if self.vertical else y
        for _ in range(self.quarter_turns % 4):
            x, y = -y, x
        return Cell(x, y)


def sides_named(text: str) -> list[Cell] | None:
    """Return a step toward each side in "north, east" or "NE", or None if a word is no side."""
    names: list[str] = []
    for word in re.findall(r"[^\W_]+", plain(text)):
        if word != "and":
            names += list(word) if set(word) <= set("nesw") else [word]
    return [_SIDES[name] for name in names] if set(names) <= set(_SIDES) else None
