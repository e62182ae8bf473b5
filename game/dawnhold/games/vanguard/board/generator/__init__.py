"""This package makes a new board from a seed: lanes first, then the districts between them.

Boards are drawn at random until one passes every test. What is accepted sets their difficulty,
which docs/balance/vanguard.md measures. Saves hold their board, so a change here spoils none.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain

from dawnhold.board.grid import Cell, Grid
from dawnhold.engine.rng import Rng
from dawnhold.games.vanguard.board.generator.districts import ruins_between
from dawnhold.games.vanguard.board.generator.lanes import four_lanes
from dawnhold.games.vanguard.board.generator.names import board_name
from dawnhold.games.vanguard.board.geometry import Board

Cells = tuple[Cell, ...]

_SIZES = (
    *((10, 10), (11, 10), (10, 11), (11, 11), (12, 9)),
    *((12, 10), (12, 11), (11, 12), (12, 12), (13, 11)),
)
_TRIES = 5
"""The attempts at one size. Small boards fail more often, and would be rare with only one."""
_MARGIN = 3
"""The fewest cells between the church and an edge."""


@lru_cache(maxsize=4)
def generate(seed: int) -> Board:
    """Return the board of a seed, which is the same on every machine."""
    rng = Rng.stream(seed, "board")
    name = board_name(rng)
    while True:
        grid = Grid(*rng.choice(_SIZES))
        for _ in range(_TRIES):
            x, y = (
                rng.choice(range(_MARGIN, side - _MARGIN - 1)) for side in (grid.width, grid.height)
            )
            church = Cell(x, y), Cell(x + 1, y), Cell(x, y + 1), Cell(x + 1, y + 1)
            lanes = four_lanes(rng, grid, church)
            if lanes and (ruins := ruins_between(rng, grid, church, lanes)):
                return _cropped(name, church, lanes, ruins)


def _cropped(name: str, church: Cells, lanes: Sequence[Cells], ruins: Cells) -> Board:
    """Return the board without any outer rows and columns that hold only rubble."""
    xs, ys = zip(*chain(ruins, *lanes), strict=True)
    left, top = min(xs), min(ys)

    def moved(cells: Cells) -> Cells:
        return tuple(Cell(x - left, y - top) for x, y in cells)

    width, height = max(xs) - left + 1, max(ys) - top + 1
    return Board(name, width, height, moved(church), tuple(map(moved, lanes)), moved(ruins))
