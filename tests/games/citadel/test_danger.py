"""The danger shown for a champion, held against turns in which every enemy goes for it."""

from statistics import fmean

import pytest

from dawnhold.board.grid import Cell
from dawnhold.engine.rng import Rng
from dawnhold.games.citadel.actions import Attack, EndTurn, Move, Use
from dawnhold.games.citadel.state import Who
from dawnhold.games.citadel.view.forecast import attack_squares
from tests.games.citadel.positions import battle, our, their

MARSHALL = Who(0, "Marshall")
POSITIONS = {
    "the move dice decide": ((0, 6), {"Spymaster": (9, 6), "Sage": (8, 7)}, ()),
    "a corner has two sides": (
        (0, 9),
        {"Marshall": (2, 7), "Sage": (2, 8), "Spymaster": (3, 8)},
        (),
    ),
    "cards need no roll": ((0, 6), {"Divine Slayer": (2, 7), "Sage": (3, 6)}, ["Firebomb"]),
    "an ally gives advantage": ((0, 6), {"Marshall": (3, 7), "Vesper": (3, 8)}, ()),
}


def assault(state, seed):
    """Play the enemy's turn against the Marshall, and return the HP that it has left."""
    state = state.copy()
    state.rng, target = Rng(seed), our(state, "Marshall")
    state.apply(EndTurn())
    for role in ("Marshall", "Spymaster", "Sage", "Divine Slayer", "Commander"):
        enemy = their(state, role)
        if not (enemy.at and target.at and (posts := attack_squares(state, enemy, target))):
            continue
        if posts[0] != enemy.at:
            state.apply(Move(role, posts[0]))
        state.apply(Attack(role, "Marshall"))
        for card in ("Smite", "Firebomb"):
            if target.at and Use(role, card, target.at) in state.legal():
                state.apply(Use(role, card, target.at))
    return target.hp


@pytest.mark.parametrize("name", POSITIONS)
def test_the_chance_to_fall_and_the_hp_lost_are_those_of_real_turns(name):
    square, enemies, hand = POSITIONS[name]
    state = battle({"Marshall": square}, {"Commander": (7, 2), **enemies}, their_hand=hand)
    our(state, "Marshall").hp = 12
    danger = state.view(0).dangers[MARSHALL]
    left = [assault(state, seed) for seed in range(2000)]
    assert 0 < danger.falls == pytest.approx(left.count(0) / len(left), abs=0.03)
    assert danger.expected == pytest.approx(12 - fmean(left), abs=0.3)


def test_poison_that_fells_it_as_the_turn_ends_is_a_certain_fall():
    state = battle({"Marshall": (0, 6)})
    our(state, "Marshall").hp, our(state, "Marshall").poisoned = 1, True
    assert state.view(0).dangers[MARSHALL].falls == 1


def test_an_enemy_in_reach_can_attack_and_make_way_for_another():
    state = battle({"Marshall": (0, 9), "Sage": (0, 8)}, {"Sage": (1, 9), "Spymaster": (2, 9)})
    our(state, "Marshall").hp = 12
    both_hit = 0.45**2
    assert state.view(0).dangers[MARSHALL].falls >= both_hit - 1e-9
    state.apply(EndTurn())
    for action in (Attack("Sage", "Marshall"), Move("Sage", Cell(1, 7))):
        state.apply(action)
    assert MARSHALL in state.view(1).strikes(Who(1, "Spymaster"))
