import pytest

from dawnhold.board.grid import Cell
from dawnhold.board.sheet import Mark, Properties, Sheet
from dawnhold.games.vanguard.board.maps import OVERLAYS, read_map
from tests.games.vanguard.positions import setup

SOUND = """
1.#####ll2
l...llll..
ll..l....#
#l..l....#
#l..CClll#
#lllCC..l#
#....l..l#
#....l..ll
..llll...l
4ll#####.3
"""
KINDS = {".": "ruin", "l": "lane", "C": "church", "#": "rubble"}


def read(changes=None, origin=(0, 0)):
    """The standard board, with some cells changed to other letters or to marks."""
    rows = SOUND.split()
    letters = {(x, y): letter for y, row in enumerate(rows) for x, letter in enumerate(row)}
    marks = {}
    for (x, y), given in (letters | (changes or {})).items():
        spawn = Mark("spawn", Properties({"number": given}))
        mark = given if isinstance(given, Mark) else Mark(KINDS[given]) if given in KINDS else spawn
        marks[Cell(x, y)] = (mark,)
    sheet = Sheet("The Whispers", 10, 10, marks, origin=origin)
    reading = read_map(sheet, setup().rules)
    return reading, [("warning " * p.warning) + p.describe(sheet) for p in reading.problems]


def test_a_sound_board_has_no_problems_and_its_lanes_run_from_their_spawn_points():
    reading, problems = read()
    assert (reading.board, problems) == (setup(map="the-whispers").board, [])


def test_a_lane_takes_the_number_of_its_spawn_point():
    board = read({(0, 0): "2", (9, 0): "1"})[0].board
    assert (board.lanes[0][0], board.lanes[1][-1]) == (Cell(9, 0), Cell(3, 5))


@pytest.mark.parametrize(
    "mark",
    [
        Mark(" SPAWN ", Properties({" Number": " 3 "})),
        Mark("spawn", Properties({"number": 3.0})),
        Mark("", name=" Spawn 3 ", is_object=True),
        Mark("spawn", name="Spawn Point 3", is_object=True),
        Mark("", name="spawn_point_3", is_object=True),
        Mark("Spawn 3"),
        Mark("", layer="Marks", labels=("Overlay", "Spawn 3")),
        Mark("", layer="Spawns", name="3", is_object=True),
    ],
)
def test_names_match_in_any_case_and_a_number_may_be_text(mark):
    assert read({(9, 9): mark})[1] == []


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({(2, 3): "l"}, ["at 2,3: Lane 1 forks at 1,3"]),
        (
            {(1, 3): "."},
            [
                "at 1,2: Lane 1 breaks off here",
                "at 1,4; 1,5; 2,5; 3,5: This piece of lane touches no",
            ],
        ),
        ({(3, 5): "."}, ["at 2,5: Lane 1 breaks off here and misses the church"]),
        ({(3, 4): "l"}, ["at 3,4: Lane 1 has already reached the church at 3,5"]),
        (
            {(2, 2): "l", (3, 2): "l"},
            ["at 1,2; 4,2; 0,0; 9,0: Lanes from several Spawn Points meet"],
        ),
        ({(9, 9): "l"}, ["Spawn Point 3 is missing", "touches no Spawn Point"]),
        ({(9, 9): "2"}, ["at 9,9: Spawn Point 2 is already at 9,0", "Spawn Point 3 is missing"]),
        ({(9, 9): "7"}, ['at 9,9: This Spawn Point has the number "7"', "3 is missing"]),
        (
            {(9, 9): Mark("spawn", Properties({"numbr": 3}))},
            ['Is "numbr" meant to be "number"?', "3 is missing"],
        ),
        (
            {(9, 9): Mark("spwan")},
            [
                "3 is missing",
                "touches no",
                'at 9,9: "spwan" means nothing here. Did you mean "spawn"?',
            ],
        ),
        ({(x, y): "#" for x in (4, 5) for y in (4, 5)}, ["There is no church"]),
        ({(7, 2): "C"}, ["at 7,2: This is a second church"]),
    ],
)
def test_every_error_is_listed_at_once_with_its_cells(changes, expected):
    reading, problems = read(changes)
    assert reading.board is None
    assert all(any(each in problem for problem in problems) for each in expected), problems


def test_warnings_leave_a_map_playable():
    reading, problems = read(
        {(3, 0): ".", (3, 1): "#", (0, 0): "#", (0, 1): "#", (0, 2): "#", (1, 2): "1"}
    )
    assert reading.board
    assert problems[0].startswith("warning at 3,0: Nobody can reach this Ruin")
    assert (
        "a Succubus would hit the church from here on the turn of spawning"
        in read({(0, 0): "#", (0, 1): "#", (0, 2): "#", (1, 2): "#", (1, 3): "1"})[1][0]
    )


def test_cells_are_named_as_tiled_names_them():
    assert read({(2, 3): "l"}, origin=(-16, 32))[1][0].startswith(
        "at -14,35: Lane 1 forks at -15,35"
    )


def test_overlays_count_from_the_cell_pointed_at():
    board = read()[0].board
    order, ranges, reach = (each.numbers(board, Cell(3, 1)) for each in OVERLAYS)
    assert (order[Cell(3, 5)], ranges[Cell(5, 2)], reach[Cell(5, 2)]) == (8, 3, 6)


@pytest.mark.parametrize(
    ("mark", "message"),
    [
        (
            Mark("", name="Spwan 3", is_object=True),
            '"Spwan" means nothing here. Did you mean "spawn"?',
        ),
        (Mark("", layer="Lnaes"), '"Lnaes" means nothing here. Did you mean "lane"?'),
    ],
)
def test_a_near_miss_is_listed_first_since_it_explains_the_rest(mark, message):
    assert read({(9, 9): mark})[1][0] == f"warning at 9,9: {message}"


def test_an_object_left_at_tileds_default_is_number_one():
    assert read({(0, 0): Mark("spawn", Properties({"note": "north"}), is_object=True)})[1] == []


def test_every_fault_of_one_lane_is_listed():
    problems = read({(3, 5): ".", (2, 3): "l", (1, 6): "l"})[1]
    assert [problem.split(": ")[1][:12] for problem in problems[:3]] == ["Lane 1 forks"] * 2 + [
        "Lane 1 break"
    ]
    assert "runs both ways" in read({(0, 0): "l", (1, 3): "1"})[1][0]


@pytest.mark.parametrize(("under", "hidden"), [("church", False), ("lane", True)])
def test_a_covered_mark_is_explained(under, hidden):
    stack = Mark(under), Mark("ruin", layer="Draft", hidden=hidden)
    sheet = Sheet("Covered", 2, 1, {Cell(0, 0): stack, Cell(1, 0): (Mark("lane"),)})
    assert (
        f'"{under}" is covered by "ruin" on the'
        in read_map(sheet, setup().rules).problems[0].message
    )
