"""Moves, rooms and traps."""

import pytest

from dawnhold.board.grid import Cell
from dawnhold.engine.rng import Rng
from dawnhold.games.citadel.actions import Attack, EndTurn, Move, Use
from dawnhold.games.citadel.events import Fell, Hurt, Moved, TrapSet, TrapSprung, TurnBegan, Used
from dawnhold.games.citadel.rules import movement
from dawnhold.games.citadel.rules.position_index import PositionIndex
from dawnhold.games.citadel.state import Trap, Who
from tests.games.citadel.positions import (
    attack,
    battle,
    end_turns,
    move,
    our,
    play,
    their,
    use,
)
from tests.games.helpers import of

rule = pytest.mark.rule
SPY = Who(0, "Spymaster")


@rule("CIT-19", "CIT-46", "CIT-47", "CIT-R8")
def test_a_boosted_spymaster_goes_up_to_nine():
    state = battle({"Spymaster": (0, 6)}, stride=2)
    steps = state.floor.steps(Cell(0, 6))
    assert {steps[to] for to in state.view(0).destinations(SPY)} == set(range(1, 8))
    use(state, "Spymaster", "Quicken")
    assert {steps[to] for to in state.view(0).destinations(SPY)} == set(range(1, 10))
    assert "10 steps away" in state.why_not(Move("Spymaster", Cell(9, 7)))
    assert EndTurn() in state.legal()


@rule("CIT-47", "CIT-R8")
def test_each_champion_has_its_own_move_die_each_turn():
    state = battle({"Spymaster": (0, 6)})
    end_turns(state)
    play(state, EndTurn(), 4, 2)
    assert [each.allowance for each in state.view(0).champions.values() if each.stride] == [9, 7]
    assert not state.commits(Move("Spymaster", Cell(1, 6)))


@rule("CIT-B6", "CIT-B2")
def test_allies_are_passed_and_enemies_and_walls_are_not():
    state = battle({"Spymaster": (0, 6), "Marshall": (1, 6)}, {"Sage": (0, 7)})
    assert state.view(0).ways(SPY, Cell(2, 6))[0].path == ((0, 6), (1, 6), (2, 6))
    assert len(state.view(0).ways(SPY, Cell(0, 8))[0].path) == 5
    assert "standing there" in state.why_not(Move("Spymaster", Cell(1, 6)))
    assert "solid" in state.why_not(Move("Spymaster", Cell(0, 5)))
    boxed = battle({"Spymaster": (0, 6)}, {"Sage": (0, 7), "Marshall": (1, 6)})
    assert "in the way" in boxed.why_not(Move("Spymaster", Cell(2, 6)))


@rule("CIT-44", "CIT-45", "CIT-R7")
def test_each_champion_moves_uses_and_attacks_once_in_any_order():
    state = battle({"Spymaster": (4, 7), "Marshall": (0, 7)}, {"Sage": (5, 7)}, hand=["Smoke"])
    attack(state, "Spymaster", "Sage", 1)
    move(state, "Marshall", 5, 8)
    use(state, "Spymaster", "Quicken")
    attack(state, "Marshall", "Sage", 1)
    move(state, "Spymaster", 5, 6)
    assert "already moved" in state.why_not(Move("Spymaster", Cell(4, 6)))
    assert "already attacked" in state.why_not(Attack("Spymaster", "Sage"))
    assert "already used an effect" in state.why_not(Use("Spymaster", "Smoke"))
    end_turns(state, 2)
    assert {type(each) for each in state.view(0).actions(SPY)} == {Move, Attack, Use}


def test_a_turn_with_nothing_left_ends_itself_unless_it_can_be_undone():
    for last_is_a_roll in (True, False):
        state = battle({"Commander": (4, 7)}, {"Marshall": (5, 7)})
        deeds = [(Move("Commander", Cell(5, 8)),), (Attack("Commander", "Marshall"), 1)]
        for deed in deeds if last_is_a_roll else reversed(deeds):
            events = play(state, *deed)
        assert bool(of(TurnBegan, events)) == last_is_a_roll


@rule("CIT-35", "CIT-R18")
def test_fire_burns_on_each_entry():
    state = battle({"Marshall": (2, 9)})
    marshall = our(state, "Marshall")
    marshall.hp = 10
    movement.walk(
        state, marshall, [Cell(*c) for c in [(2, 9), (2, 10), (3, 10), (3, 9), (3, 10)]], []
    )
    assert marshall.hp == 8
    end_turns(state, 2)
    move(state, "Marshall", 2, 11)
    assert marshall.hp == 8


@rule("CIT-R18", "CIT-R20", "CIT-35")
def test_a_champion_killed_on_the_way_stops_there_and_is_scored():
    state = battle({"Marshall": (7, 6)})
    our(state, "Marshall").hp = 1
    ways = state.view(0).ways(Who(0, "Marshall"), Cell(7, 3))
    assert [way.hp_after for way in ways] == [0]
    assert of(Fell, move(state, "Marshall", 7, 3))[0].at == (7, 5)
    assert (our(state, "Marshall").at, state.sides[1].points) == (None, 35)


@rule("CIT-37", "CIT-39", "CIT-40", "CIT-41", "CIT-R19", "CIT-B8")
def test_poison_lasts_until_healed():
    state = battle({"Marshall": (7, 9)})
    marshall = our(state, "Marshall")
    marshall.hp = 10
    safe, short = (
        state.view(0).ways(marshall.who, Cell(5, 10))[0],
        [(7, 9), (7, 10), (6, 10), (5, 10)],
    )
    assert safe.poisoned_at is None
    movement.walk(state, marshall, [Cell(*square) for square in short], [])
    end_turns(state)
    assert marshall.hp == 9
    end_turns(state)
    assert marshall.hp == 9
    move(state, "Marshall", 3, 12)
    end_turns(state)
    assert (marshall.hp, marshall.poisoned) == (10, False)


@rule("CIT-R19", "CIT-41", "CIT-37")
def test_healing_stops_at_full_hp_but_still_cures_even_in_the_enemys_room():
    state = battle({"Marshall": (6, 2)})
    our(state, "Marshall").poisoned = True
    end_turns(state)
    assert (our(state, "Marshall").hp, our(state, "Marshall").poisoned) == (20, False)


@rule("CIT-R10")
def test_poison_does_not_double():
    state = battle({"Marshall": (7, 9)})
    our(state, "Marshall").poisoned = True
    move(state, "Marshall", 7, 10)
    assert [each.amount for each in of(Hurt, end_turns(state))] == [1]


def test_the_default_path_is_the_least_harmful_and_a_shorter_one_can_be_chosen():
    state = battle({"Spymaster": (2, 9)}, stride=4)
    around, through = state.view(0).ways(SPY, Cell(2, 12))
    assert (around.fires, around.hp_after, len(around.path)) == ((), 20, 8)
    assert (through.fires, through.hp_after, len(through.path)) == (((2, 10),), 19, 4)
    events = play(state, through.action)
    assert [type(each) for each in events] == [Moved, Hurt, Moved]
    assert (our(state, "Spymaster").at, our(state, "Spymaster").hp) == ((2, 12), 19)


def trapped(x, y, card="Spike Trap", victim="Marshall"):
    state = battle({"Sage": (4, 8)}, {victim: (1, 7)}, hand=[card])
    events = use(state, "Sage", card, x, y)
    end_turns(state)
    return state, events


@rule("CIT-24", "CIT-B11")
def test_a_trap_hurts_and_stops_the_first_enemy_only():
    state, _ = trapped(3, 7)
    assert of(TrapSprung, move(state, "Marshall", 3, 7))
    assert (their(state, "Marshall").hp, state.traps) == (16, ())
    assert state.sides[0].discards == ("Spike Trap",)

    state, _ = trapped(3, 7, "Viper Pit")
    ways = state.view(1).ways(Who(1, "Marshall"), Cell(4, 7))
    play(state, next(way.action for way in ways if (3, 7) in way.suspects))
    assert (their(state, "Marshall").at, their(state, "Marshall").poisoned) == ((3, 7), True)


@rule("CIT-B11")
def test_a_trap_spares_its_own_side_and_is_set_within_two_steps():
    state = battle({"Sage": (4, 8)}, hand=["Spike Trap"])
    assert "within 2 steps" in state.why_not(Use("Sage", "Spike Trap", Cell(7, 8)))
    use(state, "Sage", "Spike Trap", 5, 8)
    move(state, "Sage", 5, 8)
    assert (our(state, "Sage").hp, len(state.traps)) == (20, 1)


@rule("CIT-B11")
def test_nothing_shows_the_enemy_where_a_trap_is():
    (one, events), (other, other_events) = trapped(3, 7), trapped(6, 8)
    assert [each.seen_by(1) for each in events] == [each.seen_by(1) for each in other_events]
    assert of(Used, events)[0].seen_by(0).target == of(TrapSet, events)[0].seen_by(0).at == (3, 7)
    assert one.legal() == other.legal()
    assert one.determinize(1, Rng(1)) == other.determinize(1, Rng(1))
    assert (one.view(0).traps[0].at, one.view(1).traps) == ((3, 7), other.view(1).traps)
    views = one.view(1), other.view(1)
    for action in one.legal():
        assert one.commits(action) == other.commits(action)
        assert views[0].forecast(action) == views[1].forecast(action)


def test_crossing_where_a_trap_may_be_closes_undo_and_narrows_it_down():
    state, _ = trapped(6, 8)
    assert not state.commits(Move("Marshall", Cell(1, 8)))
    assert state.commits(Move("Marshall", Cell(3, 7)))
    before = set(state.traps[0].among)
    move(state, "Marshall", 3, 7)
    assert before - set(state.view(1).traps[0].among) == {(3, 7)}


def test_a_breacher_clears_a_trap_and_walks_on():
    state, _ = trapped(3, 7, victim="Kage Ironmask")
    their(state, "Spymaster").at = Cell(2, 7)
    (sprung,) = of(TrapSprung, move(state, "Spymaster", 4, 7))
    assert (sprung.harmless, their(state, "Spymaster").at, state.traps) == (True, (4, 7), ())


@rule("CIT-B11")
def test_a_trap_that_stops_a_move_tells_nothing_of_the_squares_beyond():
    state = battle({"Marshall": (0, 6)})
    beyond = Trap(1, "Viper Pit", Cell(3, 6), (Cell(3, 6), Cell(3, 7)))
    state.traps = (Trap(1, "Spike Trap", Cell(1, 6), (Cell(1, 6),)), beyond)
    move(state, "Marshall", 6, 6)
    assert (our(state, "Marshall").at, state.traps) == ((1, 6), (beyond,))


@pytest.mark.parametrize("hp", [1, 2, 20])
def test_the_quick_search_agrees_with_the_moves_on_offer(hp):
    for stride in range(1, 5):
        ours, theirs = {"Marshall": (2, 9), "Sage": (2, 8)}, {"Sage": (4, 10), "Marshall": (5, 10)}
        state = battle(ours, theirs, stride=stride)
        marshall = our(state, "Marshall")
        marshall.hp, routes = hp, movement.routes(state, marshall)
        offered = {each.to for each in movement.moves(PositionIndex(state, 0), marshall)}
        survived = {to for to in offered if any(route.burn < hp for route in routes[to])}
        needed = movement.strides_needed(state, marshall)
        allies = {ally.at for ally in state.sides[0].champions}
        assert {to for to in needed if needed[to] <= stride} - allies == survived
        assert needed[marshall.at] == needed[our(state, "Sage").at] == 1


@rule("CIT-B14")
def test_immunity_also_stays_a_poison_caught_before_it():
    state = battle({"Kage Ironmask": (4, 7)})
    our(state, "Spymaster").poisoned = True
    end_turns(state)
    assert our(state, "Spymaster").hp == 20
