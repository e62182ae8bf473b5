"""Battlefields and citadels drawn in Tiled."""

import pytest

from dawnhold.board.grid import Cell
from dawnhold.board.sheet import Mark, Properties, Sheet
from dawnhold.games.citadel import CITADEL, CITADELS
from dawnhold.games.citadel.board.building import plan_problems
from dawnhold.games.citadel.board.maps import OVERLAYS, read_map, read_plan
from dawnhold.storage.loadouts import LoadoutStore
from tests.games.citadel.positions import PLAN, SHIPPED, board

KINDS = {".": "courtyard", "#": "wall", "C": "command", "S": "standard", "F": "fire", "?": "fyre"}
TOP, BOTTOM, YARD = ["2" * 10] * 6, ["1" * 10] * 6, ["." * 10]


def sheet(rows, **properties):
    marks = {
        Cell(x, y): (
            Mark("plot", Properties({"side": sign})) if sign.isdigit() else Mark(KINDS[sign]),
        )
        for y, row in enumerate(rows)
        for x, sign in enumerate(row)
        if sign != " "
    }
    return Sheet("test", len(rows[0]), len(rows), marks, Properties(properties))


def test_the_shipped_battlefield_and_citadels_are_sound():
    assert read_map(sheet(TOP + YARD * 4 + BOTTOM), SHIPPED).problems == []
    assert [plot.facing for plot in board().plots] == ["up", "down"]
    plans = LoadoutStore(CITADEL, CITADELS, SHIPPED).ready()
    assert len({plan.rows for plan in plans}) >= 4
    assert all(plan.about and not plan_problems(plan, SHIPPED) for plan in plans)


def test_plots_may_face_sideways_and_keep_their_handedness():
    reading = read_map(sheet(["111111....222222"] * 10), SHIPPED)
    floor = reading.board.floor((PLAN.rows, PLAN.rows))
    assert [plot.facing for plot in reading.board.plots] == ["right", "left"]
    assert floor.room_at[5, 2].kind == floor.room_at[10, 7].kind == "fire"


def test_a_patch_of_fire_in_the_courtyard_is_one_neutral_room():
    reading = read_map(sheet([*TOP, *YARD, "....FF....", *YARD, *BOTTOM]), SHIPPED)
    room = reading.board.floor((PLAN.rows, PLAN.rows)).room_at[4, 7]
    assert (room.kind, room.seat, room.squares) == ("fire", None, ((4, 7), (5, 7)))


@pytest.mark.parametrize(
    ("rows", "message", "cell"),
    [
        (TOP + YARD * 4, 'no plot whose "side" is 1', None),
        (TOP + BOTTOM, "no courtyard", None),
        (TOP + YARD * 4 + BOTTOM[1:], "spans 10 by 5", (0, 10)),
        (TOP + YARD * 4 + BOTTOM[1:] + ["1111#11111"], "has a gap", (4, 15)),
        (TOP + YARD * 3 + ["##........"] + BOTTOM, "must open on the courtyard", (0, 9)),
        (TOP + YARD + ["#" * 10] + YARD + BOTTOM, "cut off", (0, 8)),
        (TOP + YARD + ["...C......"] + YARD + BOTTOM, "Command room", (3, 7)),
        (TOP + YARD + ["...3......"] + YARD + BOTTOM, 'the side "3"', (3, 7)),
        (TOP + YARD + ["...1......"] + YARD + BOTTOM, "lies apart", (3, 7)),
    ],
)
def test_an_error_names_its_cell(rows, message, cell):
    reading = read_map(sheet(rows), SHIPPED)
    (error,) = reading.errors
    assert reading.board is None
    assert message in error.message
    assert error.cells[:1] == ((cell,) if cell else ())


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (TOP + YARD + BOTTOM, "almost touch"),
        (TOP + YARD * 30 + BOTTOM, "long march"),
        (TOP + YARD + ["...?......"] + YARD + BOTTOM, 'Did you mean "fire"'),
        (TOP + YARD * 4 + BOTTOM + YARD, "away from its front"),
    ],
)
def test_a_warning_leaves_the_map_playable(rows, message):
    reading = read_map(sheet(rows), SHIPPED)
    assert reading.board
    assert any(message in problem.message for problem in reading.problems)


def test_every_problem_is_reported_at_once():
    rows = TOP[1:] + YARD + ["...C..3..."] + YARD + BOTTOM[1:]
    assert len(read_map(sheet(rows), SHIPPED).errors) == 4


def test_a_citadel_is_read_one_cell_to_a_room():
    plan = read_plan(sheet([" SF  ", " C#  ", "     "], name="Mine"))
    assert (plan.name, plan.rows) == ("Mine", (".SF..", ".C...", "....."))
    with pytest.raises(ValueError, match="this map is 2 by 1"):
        read_plan(sheet(["SC"]))
    with pytest.raises(ValueError, match='Did you mean "fire"'):
        read_plan(sheet([" S?  ", " C   ", "     "]))


def test_the_overlays():
    steps, rows = (overlay.numbers for overlay in OVERLAYS)
    assert (steps(board(), Cell(0, 0))[9, 15], steps(board(), None)[0, 6]) == (24, 3)
    assert [rows(board(), None)[0, y] for y in (0, 5, 10, 15)] == [3, 1, 1, 3]


@pytest.mark.parametrize("points", [(0, 0), (5, 10), ("many", "many"), (101, 101)])
def test_a_banner_with_unusable_points_is_an_error(points):
    drawn = sheet(TOP + YARD * 4 + BOTTOM)
    for x, worth in enumerate(points):
        drawn.marks[Cell(x, 7)] = (Mark("banner", Properties({"points": worth})),)
    (error,) = read_map(drawn, SHIPPED).errors
    assert ('"points"' in error.message, error.cells) == (True, ((0, 7), (1, 7)))


def test_a_banner_is_worth_10_unless_the_map_says_otherwise():
    drawn = sheet(TOP + YARD * 4 + BOTTOM)
    drawn.marks[Cell(4, 7)] = (Mark("banner"),)
    assert [each.points for each in read_map(drawn, SHIPPED).board.banners] == [10]
