import pytest

from dawnhold.board.grid import Cell
from dawnhold.board.sheet import Mark, Properties, Sheet
from dawnhold.games.zones import ZONES
from dawnhold.tiled.loader import load
from dawnhold.tiled.sheets import sheet_of
from tests.games.zones.duel import setup

MARKS = {
    ".": Mark("zone"),
    "#": Mark("chasm"),
    "?": Mark("start", Properties({"sid": 1})),
    **{side: Mark("start", Properties({"side": side})) for side in "123"},
}


def read(picture):
    rows = picture.split()
    marks = {Cell(x, y): (MARKS[c],) for y, row in enumerate(rows) for x, c in enumerate(row)}
    return ZONES.read_map(Sheet("Mine", len(rows[0]), len(rows), marks), setup().rules)


@pytest.mark.parametrize("path", ZONES.shipped_maps().values(), ids=ZONES.boards)
def test_the_shipped_boards_are_clean_and_have_overlays(path):
    reading = ZONES.read_map(sheet_of(load(path, pixels=False)), setup().rules)
    assert not reading.problems
    for overlay in ZONES.overlays:
        for pointer in (None, Cell(1, 2), Cell(99, 99)):
            assert set(overlay.numbers(reading.board, pointer)) == set(reading.board.zones)


def test_a_board_may_have_any_size_a_border_and_sides_left_and_right():
    board = read("######## #1....2# #1....2# #1....2# ########").board
    assert [board.label(cell) for cell in board.starts[1]] == ["f3", "f2", "f1"]


@pytest.mark.parametrize(
    ("picture", "words", "cells", "warning"),
    [
        ("222 ... 11.", "Side 1 has 2 Start Zones", [(0, 2), (1, 2)], False),
        ("222. .... 11.1", "straight row", [(0, 2), (1, 2), (3, 2)], False),
        ("222 1.. 11.", "straight row", [(0, 1), (0, 2), (1, 2)], False),
        ("222 .3. 111", 'has the side "3"', [(1, 1)], False),
        ("222 .?. 111", 'Is "sid" meant to be "side"?', [(1, 1)], False),
        ("222 .## #.. 111", "No path", [(1, 3), (1, 0)], False),
        ("222 111", "no plain zone", [], False),
        ("222## ...#. 111##", "Nobody can walk", [(4, 1)], True),
        ("222. 111.", "face to face", [(0, 1), (1, 1), (2, 1)], True),
        ("222 #.. ... 111", "not the same from both sides", [(1, 3), (1, 0)], True),
        ("222 " + "... " * 20 + "111", "Decks may run out", [(1, 21), (1, 0)], True),
    ],
)
def test_each_problem_names_its_cells(picture, words, cells, warning):
    reading = read(picture)
    (problem,) = (each for each in reading.problems if words in each.message)
    assert (list(problem.cells), problem.warning) == (cells, warning)
    assert (reading.board is not None) == warning


def test_every_problem_is_told_at_once():
    assert len(read("22. .3. 1.1").errors) == 3
