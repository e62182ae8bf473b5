"""Quests as a player makes them: a .tmx and a .toml, and no Python."""

import re

import pygame
import pytest

import dawnhold
from dawnhold.api import cards_of
from dawnhold.board.grid import Cell
from dawnhold.bots import ask
from dawnhold.bots.lair import greedy
from dawnhold.custom_maps import starter
from dawnhold.custom_maps.report import check_map
from dawnhold.engine.rng import Rng
from dawnhold.games.lair import LAIR
from dawnhold.games.lair.board.geometry import Door, Opening, ShadowSpot, edge
from dawnhold.tiled.loader import load
from dawnhold.tiled.sheets import sheet_of

CARDS = cards_of(LAIR)
MAP = """<map orientation="orthogonal" width="5" height="3" tilewidth="10" tileheight="10">
 <tileset firstgid="1" name="mine" tilewidth="10" tileheight="10" tilecount="3" columns="3">
  <image source="mine.png" width="30" height="10"/>
  <tile id="0" type="floor"/>
  <tile id="1" type="rock"/>
  <tile id="2" type="blind"><properties><property name="side" value="N"/></properties></tile>
 </tileset>
 <layer name="Ground" width="5" height="3">
  <data encoding="csv">1,1,1,1,1, 1,1,1,2,1, 1,1,1,0,1</data>
 </layer>
 <layer name="Edges" width="5" height="3">
  <data encoding="csv">0,0,0,0,0, 0,{gid},0,0,0, 0,0,0,0,0</data>
 </layer>
 <objectgroup name="Things">{objects}</objectgroup>
</map>"""
QUEST = """name = "The Fifth Quest"
events = [1, 2, 1, 2]
enemies = [{ name = "Gremlin", rank = "blue" }]
TOP
[[goal]]
do = "visit"
text = "Get there"
tokens = ["Waypoint 1"]
"""
MIDDLE = Cell(1, 1)
NORTH, EAST, SOUTH, WEST = MIDDLE.beside()
ACROSS, DOWN, DIAGONAL = 1 << 31, 1 << 30, 1 << 29


def thing(kind, x, y, name="", **properties):
    listed = "".join(f'<property name="{k}" value="{v}"/>' for k, v in properties.items())
    where = f'x="{10 * x + 5}" y="{10 * y + 5}"'
    inside = f"<properties>{listed}</properties><point/>"
    return f'<object type="{kind}" name="{name}" {where}>{inside}</object>'


START, SHRINE, GOAL = thing("start", 0, 0), thing("shrine", 0, 2), thing("waypoint 1", 4, 2)
LOCK = thing("magic lock", 4, 0, side="south")


def trigger(on, of="", effects="", more=""):
    lines = f'on = "{on}"\nof = "{of}"\ntitle = "T"\nstory = "S"\neffects = [{effects}]'
    return f"[[trigger]]\n{lines}\n{more}\n"


def goal(do, **fields):
    lines = "".join(f"{name} = {value!r}\n" for name, value in fields.items())
    return f'[[goal]]\ndo = "{do}"\ntext = "G"\n{lines}'


@pytest.fixture
def write(tmp_path):
    def write_quest(*things, quest="", gid=0, base=(START, SHRINE, GOAL)):
        pygame.image.save(pygame.Surface((30, 10)), tmp_path / "mine.png")
        path = tmp_path / "fifth.tmx"
        path.write_text(MAP.format(gid=gid, objects="".join((*base, *things))))
        path.with_suffix(".toml").write_text(QUEST.replace("TOP", quest))
        return path

    return write_quest


def read(path):
    sheet = sheet_of(load(path, pixels=False))
    found = LAIR.read_map(sheet, CARDS)
    said = (f"{'warning' if p.warning else 'error'} {p.describe(sheet)}" for p in found.problems)
    return found.board, "\n".join(said)


def test_a_fifth_quest_is_played_to_its_end_and_outlives_its_files(write, tmp_path):
    quest = (
        'in_play = [{ name = "Gremlin", at = "post den", group = "Thief" }]\n'
        'face_down = [{ cards = ["waypoint X", "event 7"], to = ["location a", "location b"] }]\n'
        "[shadows]\nfew = { enemy = 1 }\nmany = { enemy = 1 }\n"
        + goal("slay", group="thief")
        + goal("reach", token="waypoint 1", keepsake="Bell")
        + trigger("token", "waypoint x", '{ do = "give", keepsake = "Bell" }', 'deed = "Lift it"')
        + trigger("found", "bell", '{ do = "unlock" }')
    )
    places = thing("location", 2, 2, "A"), thing("location", 1, 2, "B"), thing("shadow", 4, 0)
    path = write(LOCK, thing("post", 4, 1, "den"), *places, quest=quest)
    assert read(path)[1] == ""
    match, rng = dawnhold.new_match("lair", map=path, seed=1), Rng(1)
    match.save(tmp_path / "game.json")
    path.with_suffix(".toml").unlink()
    match = dawnhold.load_match(tmp_path / "game.json")
    while not match.outcome():
        match.apply(ask(greedy, match.state, rng))
    assert match.outcome().winners == (0,)
    assert {"waypoint x", "found bell", "waypoint 1"} <= set(match.state.told)


def test_floor_makes_an_area_and_every_mark_on_it_counts(write):
    marks = ("lava", "lava", "difficult", "search", "chest", "closed gate", "Shadow 4+")
    quest = "[shadows]\nmany = { citizen = 1 }"
    board, said = read(write(*(thing(kind, 1, 1) for kind in marks), quest=quest))
    assert (said, len(board.areas), Cell(3, 1) in board.areas) == ("", 13, False)
    assert board.hindrances == (("lava", MIDDLE), ("difficult", MIDDLE))
    assert (board.searches, board.chests) == ((MIDDLE,), (MIDDLE,))
    assert (board.gates, board.shadows) == ((Opening(MIDDLE, False),), (ShadowSpot(MIDDLE, 4),))
    assert board.shrines == (Opening(Cell(0, 2), True),)


def test_a_hindrance_is_floor_enough_but_not_on_rock(write):
    board, said = read(write(thing("lava", 3, 2), thing("lava", 3, 1)))
    assert board.hindrances == (("lava", Cell(3, 2)),)
    assert said.startswith('warning at 3,1: This "lava" is on solid rock')


@pytest.mark.parametrize(
    ("flips", "toward"),
    [
        (0, NORTH),
        (ACROSS, NORTH),
        (DOWN, SOUTH),
        (DIAGONAL, WEST),
        (DIAGONAL | ACROSS, EAST),
        (DIAGONAL | DOWN, WEST),
        (ACROSS | DOWN, SOUTH),
        (DIAGONAL | ACROSS | DOWN, EAST),
    ],
)
def test_a_side_goes_where_the_flipped_tile_shows_it(write, flips, toward):
    assert read(write(gid=3 | flips))[0].blind_sides == ((MIDDLE, toward),)


@pytest.mark.parametrize(
    ("gid", "where", "toward"),
    [
        (3, 'x="10" y="10" rotation="90"', EAST),
        (3, 'x="20" y="20" rotation="-90"', WEST),
        (3 | DOWN, 'x="10" y="10" rotation="90"', WEST),
    ],
)
def test_a_side_turns_with_a_tile_object(write, gid, where, toward):
    assert read(write(f'<object gid="{gid}" {where}/>'))[0].blind_sides == ((MIDDLE, toward),)


@pytest.mark.parametrize("sides", ["north, east", "NE", " Top and Right ", "e;n"])
def test_sides_are_read_however_they_are_written(write, sides):
    walls = read(write(thing("wall", 1, 1, sides=sides)))[0].walls
    assert walls == (edge(MIDDLE, NORTH), edge(MIDDLE, EAST))


def test_walls_and_doors_can_be_drawn_on_the_grid_lines_and_a_door_opens_a_wall(write):
    wall = '<object type="wall" x="10" y="0"><polyline points="0,0 1,20 10,20"/></object>'
    door = '<object name="Locked Door" x="9" y="2" width="2" height="6"/>'
    board, said = read(write(wall, door))
    assert (said, board.walls) == ("", (edge(WEST, MIDDLE), edge(MIDDLE, SOUTH)))
    assert board.doors == (Door(edge(Cell(0, 0), NORTH), "locked"),)


@pytest.mark.parametrize(
    ("mark", "name"),
    [
        (thing("Story_Event 2", 1, 1), "story event 2"),
        (thing("", 1, 1, "Waypoint X"), "waypoint x"),
        (thing("waypoint", 1, 1, "waypoint2"), "waypoint 2"),
        (thing("location", 1, 1, " Old-Well "), "location old well"),
        (thing("post", 1, 1, "Guard", label="7"), "post 7"),
        (thing("post", 1, 1, number="7"), "post 7"),
    ],
)
def test_a_token_takes_its_label_from_its_class_its_name_or_a_property(write, mark, name):
    assert dict(read(write(mark))[0].tokens)[name] == MIDDLE


@pytest.mark.parametrize(
    ("mark", "message"),
    [
        (thing("wall", 1, 1), 'error at 1,1: This wall has no "sides" .* or west.$'),
        (thing("wall", 1, 1, sids="n"), 'Is "sids" meant to be "sides"'),
        (thing("door", 1, 1, side="nroth"), 'error at 1,1: This door has the side "nroth"'),
        (thing("door", 1, 1, side="n", lock="big"), "needs none, locked or magic"),
        (thing("door", 2, 1, side="east"), 'warning at 2,1: This "door" is not between two'),
        (LOCK + thing("door", 4, 1, side="n"), "error at 4,1; 4,0: Two different doors"),
        (thing("gate", 1, 1, open="ajar"), 'error at 1,1: This gate has the open "ajar"'),
        (thing("gate", 1, 1, opne="false"), 'Is "opne" meant to be "open"'),
        (thing("shadow", 1, 1, heroes="3"), "error .* needs 2 or 4"),
        (thing("chest", 1, 1) * 2, "warning at 1,1: An area holds one chest"),
        (thing("waypoint", 1, 1), r'error at 1,1: This waypoint has no "label" .* 1 or A\.$'),
        (thing("waypoint", 1, 1, lable="2"), 'Is "lable" meant to be "label"'),
        (thing("waypoint 1", 1, 1), 'error at 4,2: "waypoint 1" is already at 1,1'),
        (thing("post", 1, 1, "Post 2", label="1"), 'warning .* its label makes it "post 1"'),
        (thing("shirne", 1, 1), 'Did you mean "shrine"'),
        (thing("wall", 4, 1, side="s"), 'error at 4,2: The goal "Get there" cannot be met'),
        (thing("wall", 2, 2, sides="nw"), "^warning at 2,2: No way leads to this area"),
        (thing("wall", 2, 2, sides="nw") + thing("start", 2, 2), "warning .* can never meet"),
        (thing("magic lock", 1, 1, side="n"), '^warning at 1,0; 1,1: No "unlock" effect'),
        (thing("shadow", 1, 1), "error at 1,1: fifth.toml: shadows, few: it holds 0, but"),
    ],
)
def test_a_mistake_on_the_map_is_named_with_its_cell(write, mark, message):
    board, said = read(write(mark))
    assert re.search(message, said), said
    assert (board is None) == ("error" in said)


def test_a_map_needs_a_start_and_should_have_a_shrine(write):
    assert read(write(base=(SHRINE, GOAL)))[1].startswith("error There is no start")
    assert read(write(base=(START, GOAL)))[1].startswith("warning There is no Shrine")


def deal(cards, to):
    return f"face_down = [{{ cards = {cards}, to = {to} }}]\n"


def effect(text):
    return trigger("start", effects=f"{{ {text} }}")


WAKE_HERE = trigger("token", "post 9", '{ do = "wake" }')


@pytest.mark.parametrize(
    ("quest", "message"),
    [
        ("nmae = 3", "error fifth.toml: nmae: there is no such field"),
        ("story = ", "error fifth.toml: is not valid TOML"),
        ("values = { soul_points = 5 }", "warning .* takes 54"),
        ('in_play = [{ name = "Gremlim", at = "post 1" }]', 'error .* Did you mean "Gremlin"'),
        ('in_play = [{ name = "Gremlin", at = "psot 1" }]', 'error .* Did you mean "post 1"'),
        ('small_caves = ["post 2"]', 'error .* "post 2" is not on the map.$'),
        (effect('do = "spawn", enemy = "Gremlin", rank = "green"'), "error .* is blue, not green"),
        (effect('do = "spawn", at = "herre"'), 'error .*"T", effect 1: .* Did you mean "here"'),
        (effect('do = "spawn"'), "warning There is no gate"),
        (effect('do = "call", token = "waypoint 1"'), "error .* has no trigger to call"),
        (deal(["event 99"], ["location a"]), "error .* there is no Event 99"),
        (deal(["event seven"], ["location a"]), "error .* needs a number"),
        (deal(["event 1", "event 2"], ["location a"]), "error .* deals 2 cards to 1 place"),
        (deal(["event 1"], ["location z"]), 'error .* "location z" is not on the map'),
        (deal(["waypoint 1"], ["location a"]), "error at 4,2: .* cannot also be on the map"),
        (deal(["event 1", "event 2"], ["location a"] * 2), "error .* named more than once"),
        (
            deal(["waypoint 2"], ["location a"]) + effect('do = "spawn", at = "waypoint 2"'),
            "warning .* may still be face down",
        ),
        (goal("reach", token="waypoint 2"), "error .* goal 1: .* neither on the map nor dealt"),
        (goal("slay", group="Vastaryous"), 'error .* nothing brings the group "Vastaryous"'),
        (goal("carry", keepsake="Key"), 'error .* nothing gives the keepsake "Key"'),
        (
            goal("slay", group="g") + effect('do = "spawn", group = "g"'),
            'error The goal "G" cannot be met: "g" may never come',
        ),
        (
            goal("carry", keepsake="K") + trigger("night", "", '{ do = "give", keepsake = "K" }'),
            'error The goal "G" cannot be met: what gives "K"',
        ),
        (
            "".join(goal("reach", token=each) for each in ("post 1", "location a", "waypoint 1")),
            "warning .* in 3 areas at once",
        ),
        (effect('do = "give", keepsake = "Moonstone"'), 'error .* "Moonstone" is a card'),
        (trigger("day") * 2, 'error .* already the trigger for "day"'),
        (trigger("day", more='deed = "Pray"'), "error .* only a token can wait for a deed"),
        (trigger("day", "dawn"), 'error .* takes no "of"'),
        (trigger("slain"), 'error .* needs an "of"'),
        (trigger("token", "waypont 1"), 'warning .* never told.* Did you mean "waypoint 1"'),
        (trigger("quest shadow"), "warning .* never told"),
        ("[shadows]\nquest_shadow = true", "error .* the Quest Shadow needs a shadow"),
        (
            'small_caves = ["post 1"]\n' + effect('do = "wake", at = "post 1"'),
            "error at 1,1: .* wake in a Small Cave",
        ),
        (
            'small_caves = ["waypoint 1"]\n'
            + trigger("token", "waypoint 1", '{ do = "call", token = "post 9" }')
            + WAKE_HERE,
            "error at 4,2: .* wake in a Small Cave",
        ),
    ],
)
def test_a_mistake_in_the_quest_is_named(write, quest, message):
    board, said = read(write(thing("post 1", 1, 1), thing("location a", 2, 2), quest=quest))
    assert re.search(message, said), said
    assert (board is None) == ("error" in said)


def test_a_lock_is_no_dead_end_unless_what_opens_it_may_lie_behind_it(write):
    quest = deal(["waypoint 2", "event 1"], ["location a", "location b"])
    quest += trigger("token", "waypoint 2", '{ do = "unlock" }')
    near = thing("location a", 1, 1)
    assert read(write(LOCK, near, thing("location b", 4, 0), quest=quest))[1] == ""
    assert "cannot be met" in read(write(LOCK, near, thing("location b", 4, 1), quest=quest))[1]


def test_waking_the_dragon_brings_her_group_and_a_call_is_a_visit(write):
    quest = goal("slay", group=" vastaryous") + goal("visit", tokens=["post 9"]) + WAKE_HERE
    assert read(write(quest=quest + effect('do = "call", token = "post 9"')))[1] == ""


def test_the_quest_file_is_found_in_any_case_and_named_when_it_is_missing(write):
    path = write()
    shouting = path.with_suffix(".toml").rename(path.with_name("Fifth.TOML"))
    assert read(path)[1] == ""
    shouting.unlink()
    with pytest.raises(dawnhold.DawnholdError, match=r"fifth\.toml: the file is not found"):
        dawnhold.new_match("lair", map=path)


def test_a_map_is_told_to_be_a_quests_by_classes_that_other_maps_do_not_use(write):
    assert check_map(load(write())).game is LAIR
    assert check_map(load(write(base=(START, thing("chest", 1, 1))))).game is None


def test_the_overlays_give_steps_through_doors_and_sight_that_doors_stop(write):
    board = read(write(thing("door", 2, 0, side="east")))[0]
    steps, sight = (overlay.numbers for overlay in LAIR.overlays)
    assert steps(board, None)[Cell(4, 2)] == 6
    assert sight(board, Cell(3, 0)) == {Cell(3, 0): 0, Cell(4, 0): 1, Cell(4, 1): 2}
    assert sight(board, Cell(3, 1)) == sight(board, Cell(0, 0))


def test_a_quest_is_copied_and_renamed_with_its_map_and_nothing_is_overwritten(tmp_path):
    source, name = starter.source_named(LAIR, "Enslaved"), 'Ann\'s "Mine" \\1'
    first = starter.new_map(LAIR, tmp_path, source, name)
    first.with_name(f"{first.stem}-2.toml").write_text("notes")
    second = starter.copy_beside(first, name)
    assert [read(path)[0].quest.name for path in (first, second)] == [name, f"{name} 3"]
    (tmp_path / "taken.toml").write_text("mine")
    with pytest.raises(dawnhold.DawnholdError, match=r"taken\.toml: already exists"):
        starter.new_map(LAIR, tmp_path, source, "Taken")
    assert [path.read_text() for path in tmp_path.glob("taken.*")] == ["mine"]


def test_enemies_are_named_in_any_case(write):
    quest = 'in_play = [{ name = "ORC warrior", at = "waypoint 1" }]\n'
    path = write(quest=quest + trigger("start", "", '{ do = "spawn", enemy = "drakonian" }'))
    file = path.with_suffix(".toml")
    file.write_text(file.read_text().replace("Gremlin", "gremlin"))
    board, _ = read(path)
    assert [name for name, _ in board.quest.enemy_cards] == ["Gremlin", "Orc Warrior"]
    assert board.quest.trigger[0].effects[0].enemy == "Drakonian"
