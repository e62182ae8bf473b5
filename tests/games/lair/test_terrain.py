"""Hindrances, movement over the map, and line of sight."""

from fractions import Fraction
from itertools import pairwise, product

import pytest

from dawnhold.engine.rng import Rng
from dawnhold.games.lair import events as ev
from dawnhold.games.lair.actions import Attack, Move, OpenDoor, Switch, Use
from dawnhold.games.lair.board.geometry import edge
from dawnhold.games.lair.board.terrain import terrain_of
from tests.games.helpers import of
from tests.games.lair.positions import (
    FLYER,
    KNIGHT,
    PRIESTESS,
    RANGER,
    WIZARD,
    activate,
    at,
    drawn,
    enemy,
    hero,
    hp,
    next_round,
    offered,
    play,
    position,
    trigger,
    walk,
)

WINGS = ("Roc Feather",)


def sees(state, name):
    return set(state.view(0).sight_of(name))


def reachable(state):
    return {move.to for move in offered(state, Move)}


def placing(hindrance, where="here"):
    return {"do": "place", "hindrance": hindrance, "at": where}


@pytest.mark.rule("LAIR-05", "LAIR-06", "LAIR-07")
def test_a_blind_side_stops_only_a_walkers_look_outward():
    state = position(".>. .", (RANGER, PRIESTESS))
    shaman = enemy(state, "Orc Shaman", at(1))
    assert state.why_not(Attack(shaman.id)) == "It is out of sight."
    hero(state, RANGER, boons=WINGS)
    assert Attack(shaman.id) in state.legal()

    hero(state, RANGER, boons=())
    events = activate(state, shaman)
    assert (len(of(ev.AttackRolled, events)), shaman.at) == (1, at(1))
    walk(state, 1)
    assert state.turn.moved == 1


@pytest.mark.rule("LAIR-R2")
def test_a_blind_side_stops_every_line_that_starts_by_it_and_no_other():
    state = position(". .>. .")
    hero(state, PRIESTESS, at(1))
    assert sees(state, PRIESTESS) == {at(0), at(1)}
    assert sees(state, KNIGHT) == {at(0), at(1), at(2), at(3)}


@pytest.mark.rule("LAIR-04", "LAIR-08", "LAIR-B15", "LAIR-R1")
def test_lava_sets_a_walker_on_fire_for_two_time_phases():
    lava = trigger("token", "waypoint 1", placing("lava", "post 1"))
    state = position(". ~ ~ 1", (WIZARD, FLYER), trigger=[lava])
    state.tokens["post 1"] = at(2)  # a drawing has room for one mark an area
    events = walk(state, 3)
    wizard = hero(state, WIZARD)
    assert (wizard.fire, hp(state, WIZARD)) == (2, 10)
    assert of(ev.Told, events)
    assert state.overlays == ()
    for left in [(1, 8), (0, 7), (0, 7)]:
        next_round(state)
        assert (wizard.fire, hp(state, WIZARD)) == left

    play(state, Switch(FLYER))
    play(state, Use("Take Wing"))
    walk(state, 2)
    assert hero(state, FLYER).fire == 0


@pytest.mark.rule("LAIR-08")
def test_lava_burns_as_hot_as_the_quests_act():
    state = position(". ~", act=3)
    walk(state, 1)
    assert hero(state, KNIGHT).fire == 3


@pytest.mark.rule("LAIR-01", "LAIR-02", "LAIR-03", "LAIR-04", "LAIR-R1", "LAIR-R23")
def test_overlays_of_several_types_stay_and_work_like_printed_ones():
    effects = [placing(kind) for kind in ("lava", "difficult", "deadly", "lava")]
    state = position(". 1 .", trigger=[trigger("token", "waypoint 1", *effects)])
    assert len(of(ev.OverlayPlaced, walk(state, 1))) == 3
    for _ in range(3):
        next_round(state)
    assert (hero(state, KNIGHT).fire, hp(state, KNIGHT)) == (0, 14)

    play(state, Switch(PRIESTESS))
    walk(state, 1)
    assert (hero(state, PRIESTESS).fire, hp(state, PRIESTESS), state.turn.moved) == (2, 11, 2)


@pytest.mark.rule("LAIR-R1")
def test_enemies_burn_when_they_walk_or_are_pushed_into_lava():
    state = position(". . ~ . .", (FLYER, KNIGHT))
    pushed, walker = enemy(state, "Orc Warrior", at(1)), enemy(state, "Gremlin", at(3))
    play(state, Use("Gust", pushed.id))
    assert (pushed.at, pushed.fire) == (at(2), 2)
    hero(state, KNIGHT, wounds=1)
    activate(state, walker)
    assert (walker.at, walker.fire) == (at(0), 2)


@pytest.mark.rule("LAIR-B8", "LAIR-B10")
@pytest.mark.parametrize(
    ("boons", "far", "health", "seen"), [((), 3, 13, 4), (WINGS, 5, 14, 6)], ids=["walks", "flies"]
)
def test_only_walkers_feel_difficult_and_deadly_ground_and_barriers(boons, far, health, seen):
    state = position(". : ! B . . . .")
    hero(state, KNIGHT, boons=boons)
    assert len(sees(state, KNIGHT)) == seen
    assert max(reachable(state)) == at(far)
    walk(state, far)
    assert hp(state, KNIGHT) == health


@pytest.mark.rule("LAIR-10", "LAIR-R3", "LAIR-B9")
@pytest.mark.parametrize("drawing", [". . # .", ". .|. .", ". .d. ."])
def test_rock_walls_and_shut_doors_stop_even_a_flyer(drawing):
    state = position(drawing)
    hero(state, KNIGHT, boons=WINGS)
    assert sees(state, KNIGHT) == {at(0), at(1)}
    assert reachable(state) == {at(1)}


@pytest.mark.rule("LAIR-B9")
def test_an_open_door_stops_nothing():
    state = position(".d. .")
    play(state, OpenDoor(at(1)))
    assert sees(state, KNIGHT) - {at(0)} == reachable(state) == {at(1), at(2)}


@pytest.mark.rule("LAIR-11")
def test_the_line_between_two_areas_stops_no_look_shot_or_step_as_a_wall_does():
    lined, walled = (position(drawing, (RANGER, KNIGHT)) for drawing in (". . .", ". .|."))
    gremlin = enemy(lined, "Gremlin", at(2))
    enemy(walled, "Gremlin", at(2))
    assert lined.view(0).sight_of(RANGER) == {at(0): 0, at(1): 1, at(2): 2}
    assert offered(lined, Attack) == [Attack(gremlin.id)]
    walk(lined, 2, 0)
    assert (hero(lined, RANGER).at, lined.turn.moved) == (at(2), 2)
    assert (sees(walled, RANGER), reachable(walled)) == ({at(0), at(1)}, {at(1)})
    assert not offered(walled, Attack)


@pytest.mark.rule("LAIR-09", "LAIR-B9")
def test_an_area_holds_any_number_and_a_diagonal_is_two_steps():
    state = position(". .\n\n. .", (RANGER, KNIGHT))
    crowd = [enemy(state, "Gremlin", at(1, 1)) for _ in range(12)]
    assert state.view(0).sight_of(RANGER)[at(1, 1)] == 2
    walk(state, 1, 1)
    assert state.turn.moved == 2
    assert offered(state, Attack) == [Attack(each.id) for each in crowd]


@pytest.mark.rule("LAIR-B9")
@pytest.mark.parametrize(("drawing", "seen"), [(". #\n\n. .", True), (". #\n-\n. .", False)])
def test_at_a_corner_one_clear_side_is_enough(drawing, seen):
    assert (at(1, 1) in sees(position(drawing), KNIGHT)) == seen


@pytest.mark.rule("LAIR-B8")
def test_sight_runs_five_areas_past_heroes_but_not_past_enemies():
    state = position()
    hero(state, PRIESTESS, at(1))
    assert max(sees(state, KNIGHT)) == at(5)
    enemy(state, "Gremlin", at(2))
    assert max(sees(state, KNIGHT)) == at(2)


@pytest.mark.rule("LAIR-H3")
def test_a_move_goes_round_lava_when_it_can():
    state = position(". ~ .\n\n. . .")
    walk(state, 2)
    assert (hero(state, KNIGHT).fire, state.turn.moved) == (0, 4)


def under_the_line(origin, goal):
    """The cells that a line crosses, found by sampling it between its crossings of the grid."""
    dx, dy = goal.x - origin.x, goal.y - origin.y
    crossings = {Fraction(2 * n + 1, 2 * abs(d)) for d in (dx, dy) for n in range(abs(d))}
    halfway = [(a + b) / 2 for a, b in pairwise([0, *sorted(crossings), 1])]
    return [at(round(origin.x + t * dx), round(origin.y + t * dy)) for t in halfway]


def plainly_sees(board, origin, goal, flying, enemies):
    closed = {*board.walls, *(door.edge for door in board.doors)}
    barriers = set() if flying else {cell for _, cell in board.hindrances}

    def passes(a, b):
        if a.x != b.x and a.y != b.y:
            return any(passes(a, side) and passes(side, b) for side in (at(a.x, b.y), at(b.x, a.y)))
        blind = not flying and a == origin and (a, b) in board.blind_sides
        opaque = b != goal and (b in enemies or b in barriers)
        return b in board.areas and edge(a, b) not in closed and not blind and not opaque

    near = abs(goal.x - origin.x) + abs(goal.y - origin.y) <= 5
    return near and all(passes(a, b) for a, b in pairwise(under_the_line(origin, goal)))


@pytest.mark.rule("LAIR-05", "LAIR-10", "LAIR-R2", "LAIR-B8", "LAIR-B9", "LAIR-B10")
@pytest.mark.parametrize("seed", range(4))
def test_sight_agrees_with_plain_geometry_on_random_boards(seed):
    rng = Rng(seed)
    marks = {
        (0, 0): "." * 12 + "#B",
        (1, 0): " " * 20 + "|d<>",
        (0, 1): " " * 14 + "-d",
        (1, 1): " ",
    }
    rows = ("".join(rng.choice(marks[x % 2, y % 2]) for x in range(13)) for y in range(11))
    board = drawn("\n".join(rows))
    enemies = {rng.choice(board.areas) for _ in range(3)}
    for origin, flying in product(board.areas, (False, True)):
        expected = {it for it in board.areas if plainly_sees(board, origin, it, flying, enemies)}
        assert set(terrain_of(board).in_sight(origin, flying, enemies)) == expected, origin


@pytest.mark.parametrize("budget", range(1, 6))
def test_a_route_ends_at_enemies_whatever_was_asked_before(budget):
    board = drawn(". . . . . .")
    start = board.areas[0]
    for steps, held in reversed([*enumerate(board.areas)][1:]):
        routes = terrain_of(board).routes(start, budget, False, {held})
        assert tuple(routes) == board.areas[1 : min(steps, budget) + 1]
