"""A tall battlefield is drawn turned on its side, so that its squares fill a wide screen.

The rules speak of squares. The camera, the cursor and the pointer speak of cells on the screen.
"""

from dataclasses import dataclass, replace

import numpy as np
from pygame import FRect

from dawnhold.board.grid import Cell, Grid
from dawnhold.games.citadel.board.geometry import Board
from dawnhold.tiled.model import TiledMap, TileLayer
from dawnhold.ui.toolkit.board_view import Frame


@dataclass(frozen=True)
class Rotation:
    """A quarter turn clockwise, or none."""

    width: int
    height: int
    turned: bool = False

    @classmethod
    def of(cls, board: Board, tiled: TiledMap | None) -> "Rotation":
        """Return the rotation for a board. A map with art of its own is never turned."""
        tall = board.height > board.width
        return cls(board.width, board.height, tall and (tiled is None or _is_plain(tiled)))

    @property
    def grid(self) -> Grid:
        return Grid(self.height, self.width) if self.turned else Grid(self.width, self.height)

    def cell(self, square: Cell) -> Cell:
        return Cell(self.height - 1 - square.y, square.x) if self.turned else square

    def square(self, cell: Cell) -> Cell:
        return Cell(cell.y, self.height - 1 - cell.x) if self.turned else cell

    def frame(self, frame: Frame) -> "Squares":
        return Squares(frame.origin, frame.cell, frame.view, self)

    def map(self, tiled: TiledMap) -> TiledMap:
        """Return the map with its tiles moved to their rotated cells. Each stays upright."""
        if not self.turned:
            return tiled
        layers = (each for each in tiled.layers if isinstance(each, TileLayer))
        turned = tuple(replace(layer, cells=np.rot90(layer.cells, -1)) for layer in layers)
        return replace(tiled, width=tiled.height, height=tiled.width, layers=turned)


@dataclass(frozen=True)
class Squares(Frame):
    """A frame that takes the rules' squares in place of the screen's cells."""

    rotation: Rotation

    def rect(self, cell: Cell, inset: float = 0) -> FRect:
        return super().rect(self.rotation.cell(cell), inset)


def _is_plain(tiled: TiledMap) -> bool:
    """Return whether a map has only the game's own tiles, which join up either way round."""
    return all(tile.tileset == "citadel" for tile in tiled.tiles.values()) and all(
        isinstance(layer, TileLayer) and not any(layer.look.offset) for layer in tiled.layers
    )
