"""This module winds four lanes outward from the church, one from each of its sides."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from dawnhold.board.grid import Cell, Grid
from dawnhold.engine.rng import Rng

Lane = tuple[Cell, ...]

_LENGTHS = (
    (9, 9, 9, 9),
    (9, 9, 10, 10),
    (8, 9, 10, 11),
    (8, 9, 9, 13),
    (9, 9, 11, 12),
    (8, 9, 12, 13),
    (9, 10, 10, 15),
)
"""The fields in each lane of a board, with the Spawn Point. Short lanes make a board hard."""
_SPAWN_SPACING = 5
_SPAWN_RANGE = 6
"""The least Range to the church from a lane's first two fields, so no demon hits it on spawning."""
_TRIES = 12


def four_lanes(rng: Rng, grid: Grid, church: Sequence[Cell]) -> tuple[Lane, ...]:
    """Return four lanes, clockwise from the top left, or none if this attempt has failed."""
    north_west, north_east, south_west, south_east = church
    corners = north_west, north_east, south_east, south_west
    # Each lane leaves by the same hand of its side, so that a Ruin's door lies between every two.
    hand, curl = rng.below(2), rng.choice((-1, 1))
    doors = [corners[(side + hand) % 4].beside()[side] for side in range(4)]
    lanes: list[Lane] = [(door, door.beside()[side]) for side, door in enumerate(doors)]
    sides = [0, 1, 2, 3]
    rng.shuffle(sides)
    ranges = grid.distances(church, ~grid.mask(church))
    # But for its last two fields, a lane keeps beyond most demons' Range of the church.
    too_near = {cell for cell in grid.cells if ranges[cell] <= 2}
    spawns: list[Cell] = []
    for side, length in zip(sides, rng.choice(_LENGTHS), strict=True):
        others = (cell for other in sides if other != side for cell in _with_room(lanes[other]))
        barred = too_near.union(*map(around, others))
        inland_tries = rng.choice((0, _TRIES // 2))
        for tried in range(_TRIES):
            inland = tried < inland_tries
            lane = _wind(rng, grid, ranges, lanes[side], length, inland, curl, barred)
            if lane and all(_steps(lane[-1], spawn) >= _SPAWN_SPACING for spawn in spawns):
                break
        else:
            return ()
        lanes[side] = lane
        spawns.append(lane[-1])
    first = min(range(4), key=lambda side: sum(lanes[side][-1]))
    return tuple(lanes[(first + number) % 4][::-1] for number in range(4))


def depth(grid: Grid, cell: Cell) -> int:
    """Return how many cells lie between a cell and the nearest edge. It is negative outside."""
    return min(cell.x, cell.y, grid.width - 1 - cell.x, grid.height - 1 - cell.y)


def _wind(
    rng: Rng,
    grid: Grid,
    ranges: Mapping[Cell, int],
    start: Lane,
    length: int,
    inland: bool,
    curl: int,
    barred: set[Cell],
) -> Lane:
    """Walk on from a lane's start to the edge, or return nothing if the walk gets stuck.

    An `inland` lane keeps a cell from the edge, so that two districts join behind its Spawn Point.
    The walk prefers straights of two to four cells, and to bear off to the hand of `curl`.
    """
    lane, barred = list(start), barred.copy()
    outward = heading = lane[0].beside().index(lane[1])
    straight, bends = 2, 0
    while left := length - len(lane):
        weights = {
            outward: 4,
            (outward + curl) % 4: 5,
            (outward - curl) % 4: 2,
            (outward + 2) % 4: 1,
        }
        weights[heading] *= (0, 8, 2, 1, 1, 0)[straight]
        ways = lane[-1].beside()
        choices = [
            way
            for way, cell in enumerate(ways)
            if cell not in barred
            and cell != lane[-2]
            and inland <= depth(grid, cell) < left + inland
            and ranges[cell] + max(0, left - 2) >= _SPAWN_RANGE
            for _ in range(weights[way])
        ]
        if not choices:
            return ()
        way = rng.choice(choices)
        straight, bends = (straight + 1, bends) if way == heading else (1, bends + 1)
        barred |= around(lane[-2])
        heading = way
        lane.append(ways[way])
    on_edge = sum(depth(grid, cell) == 0 for cell in lane)
    return tuple(lane) if bends >= 2 and on_edge <= length // 2 else ()


@lru_cache(maxsize=256)
def around(cell: Cell) -> frozenset[Cell]:
    """Return a cell and the eight that touch it."""
    return frozenset(Cell(cell.x + x, cell.y + y) for x in (-1, 0, 1) for y in (-1, 0, 1))


def _with_room(lane: Lane) -> Lane:
    """Return a lane, with one more cell ahead if it has yet to be wound."""
    (x, y), (next_x, next_y), *rest = lane
    return lane if rest else (*lane, Cell(2 * next_x - x, 2 * next_y - y))


def _steps(a: Cell, b: Cell) -> int:
    return abs(a.x - b.x) + abs(a.y - b.y)
