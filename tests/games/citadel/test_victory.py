"""The three ways to win, and the round limit."""

import pytest

from dawnhold.engine.contract import Outcome
from dawnhold.games.citadel.rules.victory import CAPTURE, COMMANDER, POINTS, ROUND_LIMIT
from dawnhold.games.citadel.state import Who
from tests.games.citadel.positions import attack, battle, end_turns, move, our, their, use

rule = pytest.mark.rule


def points(state):
    return [side.points for side in state.sides]


@rule("CIT-18", "CIT-43")
def test_turns_alternate_and_a_sage_earns_while_it_stands():
    state = battle({"Sage": (4, 7)}, {"Marshall": (5, 7)})
    assert (state.prompt().seat, points(state)) == (0, [10, 0])
    end_turns(state)
    assert (state.prompt().seat, points(state)) == (1, [10, 0])
    end_turns(state, 2)
    our(state, "Sage").hp = 1
    attack(state, "Marshall", "Sage", 20, 1)
    end_turns(state)
    assert (state.prompt().seat, points(state)) == (0, [20, 25])


@rule("CIT-R3", "CIT-R4")
@pytest.mark.parametrize(("hp", "winners"), [(19, (0,)), (20, ())])
def test_level_points_play_on_to_the_round_limit(hp, winners):
    state = battle({"Sage": (0, 6)}, {"Sage": (9, 6)})
    their(state, "Sage").hp = hp
    end_turns(state, 19)
    assert points(state) == [100, 100]
    end_turns(state, 21)
    assert (points(state), state.outcome()) == ([200, 200], Outcome(winners, ROUND_LIMIT))


@rule("CIT-R4")
def test_at_the_round_limit_points_come_before_hp():
    state = battle({"Marshall": (0, 6)})
    state.sides[1].points = 20
    end_turns(state, 40)
    assert state.outcome() == Outcome((1,), ROUND_LIMIT)


def race(**options):
    state = battle({"Marshall": (4, 7)}, {"Spymaster": (5, 7), "Successor": (4, 8)}, **options)
    state.sides[0].points = state.sides[1].points = 70
    their(state, "Spymaster").hp = our(state, "Marshall").hp = 1
    attack(state, "Marshall", "Spymaster", 20, 1)
    return state


@rule("CIT-54", "CIT-R2", "CIT-R3", "CIT-B8")
def test_points_are_judged_as_the_round_ends():
    state = race()
    end_turns(state)
    attack(state, "Successor", "Marshall", 20, 1)
    assert (points(state), state.outcome()) == ([100, 105], None)
    end_turns(state)
    assert state.outcome() == Outcome((1,), POINTS)


@rule("CIT-54", "CIT-R3")
def test_without_our_rule_the_first_to_100_wins_at_once():
    assert race(points_at_once=True).outcome() == Outcome((0,), POINTS)
    state = battle({"Sage": (0, 6)}, {"Sage": (9, 6)}, points_at_once=True)
    end_turns(state, 18)
    assert (points(state), state.outcome()) == ([100, 90], Outcome((0,), POINTS))


@rule("CIT-R3")
def test_a_round_ends_with_whoever_lost_the_toss():
    state = battle()
    state.first, state.sides[0].points = 1, 100
    end_turns(state)
    assert state.outcome() == Outcome((0,), POINTS, first=1)


@rule("CIT-53", "CIT-R2")
def test_felling_the_commander_wins_whatever_the_points():
    state = battle({"Marshall": (4, 3)})
    state.sides[0].points, state.sides[1].points, their(state, "Commander").hp = 20, 90, 1
    attack(state, "Marshall", "Commander", 20, 1)
    assert state.outcome() == Outcome((0,), COMMANDER)


@rule("CIT-R20")
def test_a_commander_lost_to_its_own_fire_loses():
    state = battle({"Hadren Ironcrown": (3, 9)})
    our(state, "Commander").hp = 1
    move(state, "Commander", 3, 10)
    assert state.outcome() == Outcome((1,), COMMANDER)


@rule("CIT-R22")
@pytest.mark.parametrize("mover", [0, 1])
def test_when_both_commanders_fall_the_mover_wins(mover):
    bombs = {"hand": ["Firebomb"], "their_hand": ["Firebomb"]}
    state = battle({"Commander": (4, 7)}, {"Commander": (5, 7)}, **bombs)
    end_turns(state, mover)
    our(state, "Commander").hp = their(state, "Commander").hp = 1
    use(state, "Commander", "Firebomb", 5 - mover, 7)
    assert (points(state), state.outcome()) == ([100, 100], Outcome((mover,), COMMANDER))


def held(state, role):
    return state.view(0).champions[Who(0, role)].held


def raid():
    state = battle({"Whisper": (4, 6)})
    end_turns(state, 4)
    move(state, "Spymaster", 4, 3)
    end_turns(state, 2)
    assert (state.view(0).round, held(state, "Spymaster"), state.outcome()) == (4, 1, None)
    return state


@rule("CIT-52", "CIT-R21", "CIT-R2")
def test_a_capture_counts_even_beside_the_commander():
    state = raid()
    move(state, "Spymaster", 5, 3)
    end_turns(state, 2)
    assert (state.view(0).round, state.outcome()) == (5, Outcome((0,), CAPTURE))


@rule("CIT-B8")
def test_a_capture_is_counted_before_the_sage_earns():
    state = battle({"Spymaster": (4, 3), "Sage": (0, 6)}, points_at_once=True)
    state.sides[0].points = 90
    end_turns(state, 2)
    assert (points(state), state.outcome()) == ([90, 0], Outcome((0,), CAPTURE))


@rule("CIT-R21")
def test_stepping_out_and_back_starts_the_count_again():
    state = raid()
    assert state.view(0).ways(Who(0, "Spymaster"), (4, 4))[0].drops_capture
    move(state, "Spymaster", 4, 4)
    use(state, "Spymaster", "Shadowstep", 4, 3)
    end_turns(state, 2)
    assert state.outcome() is None
    end_turns(state, 2)
    assert (state.view(0).round, state.outcome()) == (6, Outcome((0,), CAPTURE))


@rule("CIT-R21")
def test_another_champion_does_not_inherit_the_count():
    state = battle({"Spymaster": (4, 3), "Marshall": (4, 4)})
    move(state, "Marshall", 5, 3)
    move(state, "Spymaster", 4, 5)
    end_turns(state, 2)
    assert (held(state, "Marshall"), held(state, "Spymaster"), state.outcome()) == (1, None, None)
