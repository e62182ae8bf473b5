"""The four quests have what the rulebook prints for them, on maps that suit their stories."""

from collections import Counter
from functools import cache

import pytest

from dawnhold.custom_maps.report import check_map
from dawnhold.custom_maps.starter import sources
from dawnhold.games.lair import LAIR
from dawnhold.games.lair.board.map_checks import places_of
from dawnhold.games.lair.board.maps import CLASSES, PIECES
from dawnhold.games.lair.board.terrain import terrain_of
from dawnhold.tiled.loader import load
from dawnhold.tiled.model import ObjectLayer, TileLayer
from dawnhold.ui.toolkit.board_art import split_off

QUESTS = dict(zip((8, 9, 10, 11), LAIR.shipped_maps().values(), strict=True))


@cache
def board(number):
    return check_map(load(QUESTS[number], pixels=False)).board


def case(rule, *values):
    return pytest.param(*values, marks=rule, id=rule.args[0])


@pytest.mark.parametrize("name", [name for name in sources(LAIR) if name != "blank"])
def test_a_shipped_map_has_no_problem_and_no_shadow_in_sight_of_a_start(name):
    found = check_map(load(sources(LAIR)[name], pixels=False))
    assert (found.game, list(found.problems)) == (LAIR, [])
    terrain = terrain_of(found.board)
    seen = {cell for start in found.board.starts for cell in terrain.in_sight(start, flying=True)}
    assert seen.isdisjoint(spot.at for spot in found.board.shadows)


@pytest.mark.rule("LAIR-74")
def test_the_quests_are_viii_to_xi_of_act_two():
    assert [(board(n).quest.number, board(n).quest.act) for n in QUESTS] == [(n, 2) for n in QUESTS]


@pytest.mark.parametrize(
    ("number", "values"),
    [
        case(pytest.mark.rule("LAIR-79"), 8, (90, 500, 20, 3)),
        case(pytest.mark.rule("LAIR-88"), 9, (100, 500, 21, 3)),
        case(pytest.mark.rule("LAIR-96"), 10, (110, 500, 22, 3)),
        case(pytest.mark.rule("LAIR-105"), 11, (132, 500, 23, 4)),
    ],
)
def test_values(number, values):
    given = board(number).quest.values
    assert (given.soul_points, given.crowns, given.treasures, given.soul_weapons) == values


@pytest.mark.parametrize(
    ("number", "blue_and_red", "in_play"),
    [
        case(
            pytest.mark.rule("LAIR-80", "LAIR-R19"),
            8,
            {"Gremlin": (2, 1), "Orc Warrior": (2, 1), "Orc Shaman": (2, 1)},
            [("Orc Warrior", "red"), ("Orc Shaman", "red")],
        ),
        case(
            pytest.mark.rule("LAIR-89", "LAIR-R19"),
            9,
            {"Gremlins Pack": (1, 1), "Orc Warrior": (2, 2), "Orc Shaman": (2, 2)},
            [],
        ),
        case(
            pytest.mark.rule("LAIR-97", "LAIR-R19"),
            10,
            {
                "Gremlins Pack": (0, 1),
                "Gremlin": (0, 1),
                "Orc Warrior": (1, 1),
                "Orc Shaman": (1, 1),
            },
            [],
        ),
        case(
            pytest.mark.rule("LAIR-106", "LAIR-R19"),
            11,
            {"Gremlins Pack": (1, 1), "Orc Warrior": (0, 2), "Orc Shaman": (0, 2)},
            [],
        ),
    ],
)
def test_enemies(number, blue_and_red, in_play):
    quest = board(number).quest
    printed = Counter(in_play)
    for name, (blue, red) in blue_and_red.items():
        printed += Counter({(name, "blue"): blue, (name, "red"): red})
    assert Counter(quest.enemy_cards) == printed
    assert [(each.name, each.rank) for each in quest.in_play] == in_play


@pytest.mark.parametrize(
    ("number", "events"),
    [
        case(pytest.mark.rule("LAIR-81"), 8, (4, 1, 9, 5, 16, 34, 35, 18, 20)),
        case(pytest.mark.rule("LAIR-90"), 9, (16, 31, 5, 7, 14, 34, 4, 19, 35)),
        case(pytest.mark.rule("LAIR-98"), 10, (5, 19, 16, 32, 10, 34, 18, 33, 35)),
        case(pytest.mark.rule("LAIR-107"), 11, (20, 1, 13, 2, 34, 35, 18, 33, 32)),
    ],
)
def test_events(number, events):
    assert board(number).quest.events == events


@pytest.mark.parametrize(
    ("number", "spots", "few", "many"),
    [
        case(pytest.mark.rule("LAIR-86"), 8, {2: 5, 4: 5}, (1, 1, 2, 2), (1, 4, 2, 4)),
        case(pytest.mark.rule("LAIR-94"), 9, {2: 6, 4: 6}, (1, 1, 2, 3), (1, 4, 2, 6)),
        case(pytest.mark.rule("LAIR-103"), 10, {2: 4, 4: 3}, (0, 1, 2, 2), (0, 3, 2, 3)),
        case(pytest.mark.rule("LAIR-116"), 11, {2: 2, 4: 2}, (0, 0, 2, 1), (0, 0, 2, 3)),
    ],
)
def test_shadows(number, spots, few, many):
    shadows = board(number).quest.shadows
    held = [(r.citizen, r.enemy, r.two_enemies, r.champion) for r in (shadows.few, shadows.many)]
    assert (Counter(spot.heroes for spot in board(number).shadows), held) == (spots, [few, many])


@pytest.mark.parametrize(
    ("number", "pieces", "waypoints", "story_events"),
    [
        case(
            pytest.mark.rule("LAIR-85", "LAIR-R25"),
            8,
            "2 open gate, 2 closed gate, 3 search, 2 chest, 1 none door, 2 locked door,"
            " 1 open shrine, 1 closed shrine",
            "12345",
            "2",
        ),
        case(
            pytest.mark.rule("LAIR-93", "LAIR-R25"),
            9,
            "1 open gate, 3 closed gate, 4 search, 1 open shrine",
            "12345x",
            "123",
        ),
        case(
            pytest.mark.rule("LAIR-102", "LAIR-R25"),
            10,
            "1 open gate, 1 closed gate, 4 search, 1 open shrine",
            "1234x",
            "",
        ),
        case(
            pytest.mark.rule("LAIR-115", "LAIR-R25"),
            11,
            "2 open gate, 4 search, 3 chest, 1 open shrine, 1 locked door, 1 magic door",
            "12345x",
            "3",
        ),
    ],
)
def test_tokens(number, pieces, waypoints, story_events):
    it = board(number)
    found = Counter(search=len(it.searches), chest=len(it.chests))
    found += Counter(f"{door.lock} door" for door in it.doors)
    for kind, openings in (("gate", it.gates), ("shrine", it.shrines)):
        found += Counter(f"{'open' if each.open else 'closed'} {kind}" for each in openings)
    assert {f"{many} {kind}" for kind, many in found.items()} == set(pieces.split(", "))
    for kind, labels in (("waypoint", waypoints), ("story event", story_events)):
        named = {name for name in places_of(it) if name.startswith(kind)}
        assert named == {f"{kind} {label}" for label in labels}


@pytest.mark.parametrize(
    ("number", "hindrances", "blind_sides"),
    [
        case(pytest.mark.rule("LAIR-102"), 10, {"difficult": 3, "lava": 2}, 1),
        case(
            pytest.mark.rule("LAIR-115"),
            11,
            {"difficult": 2, "barrier": 1, "deadly": 1, "lava": 2},
            0,
        ),
    ],
)
def test_hindrances(number, hindrances, blind_sides):
    it = board(number)
    assert Counter(kind for kind, _ in it.hindrances) == hindrances
    assert len(it.blind_sides) == blind_sides


@pytest.mark.rule("LAIR-85")
def test_smoke_and_mirrors_has_three_starts_and_inner_walls():
    assert len(board(8).starts) == 3
    assert len(board(8).walls) >= 2


@pytest.mark.rule("LAIR-108")
def test_the_only_way_to_the_queen_is_through_the_lock_and_story_event_3():
    it = board(11)
    at = dict(it.tokens)
    (lock,) = (n for n, door in enumerate(it.doors) if door.lock == "magic")
    others = tuple(n for n in range(len(it.doors)) if n != lock)
    outside = terrain_of(it, others).steps(it.starts[0])
    assert set(it.doors[lock].edge) - set(outside) == {at["story event 3"]}
    assert (at["waypoint 4"] in outside, at["post 1"] in outside) == (True, False)
    assert [len(terrain_of(it).exits[cave]) for cave in it.small_caves] == [1, 1, 1]


def test_a_table_can_leave_out_the_pieces_and_keep_the_ground():
    tiled = load(QUESTS[11], pixels=False)
    layers, _ = split_off(tiled, CLASSES, PIECES)
    used = {n for each in layers if isinstance(each, TileLayer) for n in each.cells.flat if n}
    kinds = {tiled.tiles[n].kind for n in used}
    assert kinds >= {"floor", "rock", "wall", "lava", "scenery"}
    assert kinds.isdisjoint(PIECES)
    assert not any(each.objects for each in layers if isinstance(each, ObjectLayer))
