from dataclasses import replace

import pytest

from dawnhold.board.grid import FAR, Cell, Grid
from dawnhold.bots.vanguard import greedy
from dawnhold.engine.match import start
from dawnhold.engine.rng import Rng
from dawnhold.games.vanguard.board.geometry import Board
from tests.games.vanguard.positions import setup

CHURCHES = {
    "square": [(3, 3), (4, 3), (3, 4), (4, 4)],
    "at the edge": [(3, 0), (4, 0), (3, 1), (4, 1)],
    "cup": [(2, 2), (4, 2), (2, 3), (4, 3), (2, 4), (3, 4), (4, 4)],
    "wall": [(3, y) for y in range(7)],
}


def open_board(side):
    """Return a board of Ruins, with a straight lane from each edge to the church."""
    mid, last = side // 2, side - 1
    church = tuple(Cell(x, y) for y in (mid - 1, mid) for x in (mid - 1, mid))
    ways = [((n, mid - 1), (mid, n), (last - n, mid), (mid - 1, last - n)) for n in range(mid - 1)]
    lanes = tuple(tuple(Cell(*at) for at in lane) for lane in zip(*ways, strict=True))
    taken = set(church).union(*lanes)
    ruins = tuple(cell for cell in Grid(side, side).cells if cell not in taken)
    return Board("Open", side, side, church, lanes, ruins)


@pytest.mark.parametrize("shape", CHURCHES)
def test_range_is_the_shortest_way_round_a_church_of_any_shape(shape):
    grid, church = Grid(8, 7), tuple(Cell(*at) for at in CHURCHES[shape])
    ruins = tuple(cell for cell in grid.cells if cell not in church)
    board = Board(shape, 8, 7, church, (), ruins)
    for origin in ruins:
        steps = grid.distances([origin], ~grid.mask(church))
        steps[board.church] = grid.distances(church, ~grid.mask(church))[origin]
        assert {cell: board.ranges(origin)[cell] for cell in grid.cells} == steps
        for reach in (0, 1, 3, FAR):
            near = [field for field in (board.church, *ruins) if steps[field] <= reach]
            assert board.ground_within(origin, reach) == near


def test_a_large_board_is_measured_whole_only_from_the_church(monkeypatch):
    whole, distances = [], Grid.distances
    monkeypatch.setattr(Grid, "distances", lambda *given: whole.append(1) or distances(*given))
    board = open_board(64)
    state = start(replace(setup(), board=board), 0)[0]
    for _ in range(60):
        state.apply(greedy(state, state.legal(), Rng(0)))
    assert len(whole) <= 1 + 8  # the church, and each cell beside it
    assert all(len(board.ranges(hero.at)) < 400 for hero in state.heroes if hero.at != board.church)
