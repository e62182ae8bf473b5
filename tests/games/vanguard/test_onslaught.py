from collections import Counter

import pytest

from dawnhold.games.vanguard import events as ev
from dawnhold.games.vanguard.actions import Move, Use
from dawnhold.games.vanguard.rules import stats
from dawnhold.games.vanguard.state import field_of
from tests.games.helpers import of
from tests.games.vanguard.positions import (
    ASHIRA,
    CHURCH,
    HEROES,
    SPECKS,
    VISSERITE,
    at,
    hero,
    march,
    next_round,
    play,
    position,
    strike,
    wave,
)


def attacks(events):
    return [(each.wave, each.victim or "church") for each in of(ev.AttackRolled, events)]


@pytest.mark.rule("VOW-40", "VOW-41")
def test_lanes_go_in_order_and_the_front_wave_first():
    state = position()
    made = [
        wave(state, "Harvester", step, lane=lane) for lane, step in ((3, 1), (1, 1), (2, 1), (1, 6))
    ]
    movers = [each.mover.id for each in of(ev.WavesMoved, march(state))]
    assert movers == [made[n].id for n in (3, 1, 2, 0)]


@pytest.mark.rule("VOW-42", "VOW-43", "VOW-56", "VOW-59", "VOW-R6")
def test_a_wave_pushes_the_one_in_its_way():
    state = position()
    harvester, succubus = wave(state, "Harvester", 2), wave(state, "Succubus", 0, "Assault")
    march(state)
    assert (harvester.step, succubus.step, succubus.minions) == (5, 4, ("Assault",))


@pytest.mark.rule("VOW-43", "VOW-44", "VOW-45", "VOW-R6", "VOW-R7")
def test_a_push_cascades_to_the_church_and_pushed_waves_do_not_attack_again():
    state = position()
    a, b = wave(state, "Harvester", 10), wave(state, "Harvester", 9)
    succubus = wave(state, "Succubus", 8, "Assault")
    assert attacks(march(state)) == [(succubus.id, "church")]
    assert (a.step, b.step, succubus.step) == (13, 12, 11)


@pytest.mark.rule("VOW-21", "VOW-44", "VOW-46", "VOW-R6", "VOW-R8")
def test_stuck_waves_attack_and_block_nobody_further_back():
    state = position()
    made = wave(state, "Harvester", 13), wave(state, "Felstrafer", 12), wave(state, "Succubus", 5)
    assert attacks(march(state, *[1] * 5)) == [(made[0].id, "church"), (made[1].id, "church")]
    assert [field_of(state, each) for each in made] == [at(3, 4), at(2, 4), at(1, 7)]


@pytest.mark.rule("VOW-R8")
def test_a_wave_does_not_halt_once_in_range_and_the_overlord_is_pushed_like_any_other():
    state = position()
    overlord, succubus = wave(state, "Taskmaster", 9), wave(state, "Succubus", 8)
    march(state, *[1] * 9)
    assert (overlord.step, succubus.step) == (13, 12)


@pytest.mark.rule("VOW-14", "VOW-47", "VOW-57", "VOW-58", "VOW-91", "VOW-R3", "VOW-R10")
def test_the_church_is_the_target_and_ten_damage_loses_at_once():
    state = position()
    state.church_damage = 7
    wave(state, "Felstrafer", 9, "Artillery", "Artillery")
    later = wave(state, "Harvester", 1, lane=2)
    hero(state, SPECKS, at(3, 5))
    (roll,) = of(ev.AttackRolled, next_round(state, 4, 4, 6, 1, 3))
    assert (roll.faces, roll.victim, state.church_damage) == ((4, 4, 6, 1, 3), None, 10)
    assert (state.outcome().won, later.step) == (False, 1)
    assert [each.damage for each in state.heroes] == [0] * 4


@pytest.mark.rule("VOW-14", "VOW-R39")
def test_only_the_churchs_present_damage_counts():
    state = position()
    state.church_damage = 9
    hero(state, SPECKS, at(1, 0), items=("Mason's Prayer",))
    play(state, Use(SPECKS, "Mason's Prayer"))
    wave(state, "Harvester", 13)
    next_round(state, 6, 6)
    assert (state.church_damage, state.outcome()) == (9, None)


@pytest.mark.rule("VOW-48", "VOW-R9")
def test_the_hero_in_range_with_the_most_present_hp_is_the_target():
    state = position()
    felstrafer = wave(state, "Felstrafer", 7)
    hero(state, VISSERITE, at(2, 8), damage=5)
    hero(state, ASHIRA, at(3, 6))
    hero(state, SPECKS, at(4, 8))
    assert attacks(march(state)) == [(felstrafer.id, ASHIRA)]


@pytest.mark.rule("VOW-49", "VOW-R9")
def test_chance_settles_a_tie_between_heroes():
    victims = Counter()
    for seed in range(200):
        state = position()
        state.rng.state = seed
        wave(state, "Felstrafer", 7)
        hero(state, VISSERITE, at(2, 8), damage=4)
        hero(state, ASHIRA, at(3, 6))
        victims[attacks(march(state))[0][1]] += 1
    assert 75 < victims[ASHIRA] == 200 - victims[VISSERITE] < 125


@pytest.mark.rule("VOW-97", "VOW-118", "VOW-119", "VOW-R11")
def test_a_slain_hero_leaves_the_board_and_spare_hits_are_lost():
    state = position()
    wave(state, "Felstrafer", 7)
    slain = hero(state, ASHIRA, at(3, 6), damage=2, essence=5)
    other = hero(state, VISSERITE, at(2, 8), damage=7)
    march(state, 6, 6, 6)
    assert (slain.at, slain.damage, slain.essence, slain.items) == (None, 0, 5, ("Stilled Hour",))
    assert other.damage == 7


@pytest.mark.rule("VOW-15")
def test_the_game_is_lost_when_the_last_hero_is_slain():
    state = position()
    for name in HEROES:
        hero(state, name, None)
    hero(state, ASHIRA, at(3, 6), damage=3)
    wave(state, "Felstrafer", 7)
    next_round(state, 6)
    assert (state.outcome().won, state.outcome().reason) == (False, "Every hero was slain")


@pytest.mark.rule("VOW-R3")
def test_like_minions_stack_and_a_bonus_ends_with_its_minion():
    state = position()
    runner = wave(state, "Harvester", 3, "Assault", "Assault")
    assert stats.wave_speed(state, runner) == 4
    hero(state, SPECKS, at(1, 3))
    strike(state, SPECKS, "Ionic Cannons", runner, 6, 1, 1, 1)
    march(state)
    assert runner.step == 6


@pytest.mark.rule("VOW-R42")
@pytest.mark.parametrize(("then_moves_to", "target"), [(None, VISSERITE), (CHURCH, "church")])
def test_a_taunt_draws_attacks_off_the_church_until_the_next_defense(then_moves_to, target):
    state = position()
    harvester = wave(state, "Harvester", 13)
    hero(state, VISSERITE, at(3, 5))
    play(state, Use(VISSERITE, "Face Me"))
    if then_moves_to:
        play(state, Move(VISSERITE, then_moves_to))
    assert attacks(next_round(state, 1, 1)) == [(harvester.id, target)]
    assert attacks(next_round(state, 1, 1)) == [(harvester.id, "church")]


@pytest.mark.rule("VOW-62", "VOW-64", "VOW-100", "VOW-R10")
def test_the_taskmaster_lashes_the_others_on_and_scourges_heroes_outside_the_church():
    state = position(3)
    overlord, harvester = wave(state, "Taskmaster", 10), wave(state, "Harvester", 7)
    hero(state, ASHIRA, at(3, 5))
    hero(state, SPECKS, at(3, 7))
    march(state, 6, *[1] * 9)
    assert (overlord.step, harvester.step, harvester.damage, state.church_damage) == (12, 10, 0, 1)
    assert [each.damage for each in state.heroes] == [0, 0, 1, 0]


@pytest.mark.rule("VOW-H5")
def test_a_ward_cancels_damage_and_lapses_when_defense_begins():
    state = position()
    wave(state, "Harvester", 13)
    hero(state, VISSERITE, at(1, 0))
    play(state, Use(VISSERITE, "Family Banner"))
    next_round(state, 6, 6)
    assert state.church_damage == 0
    next_round(state, 6, 6)
    assert state.church_damage == 2


@pytest.mark.rule("VOW-H3")
def test_a_held_wave_skips_one_move_but_attacks_and_is_pushed():
    state = position()
    held, pusher = wave(state, "Felstrafer", 11), wave(state, "Harvester", 9)
    hero(state, ASHIRA, at(8, 8))
    strike(state, ASHIRA, "Stilled Hour", held)
    assert attacks(next_round(state, 1, 1, 1)) == [(held.id, "church")]
    assert (held.step, pusher.step, held.held) == (12, 11, False)


@pytest.mark.rule("VOW-R42")
def test_a_taunt_out_of_range_draws_nothing():
    state = position()
    state.taunter = VISSERITE
    felstrafer = wave(state, "Felstrafer", 7)
    hero(state, VISSERITE, at(8, 8))
    hero(state, ASHIRA, at(3, 6))
    assert attacks(march(state)) == [(felstrafer.id, ASHIRA)]


@pytest.mark.rule("VOW-H5")
def test_wards_add_up():
    state = position()
    hero(state, VISSERITE, at(1, 0), items=("Family Banner", "Chapel Icon"))
    play(state, Use(VISSERITE, "Family Banner"))
    play(state, Use(VISSERITE, "Chapel Icon"))
    assert state.ward == 5


@pytest.mark.rule("VOW-50")
def test_the_program_rolls_the_demons_dice_without_asking_any_player():
    state = position(players=4)
    attacker = wave(state, "Harvester", 2)
    attacker.held = True
    victim = hero(state, VISSERITE, at(1, 2))

    events = next_round(state, 6, 1)

    (roll,) = of(ev.AttackRolled, events)
    assert (roll.wave, roll.victim, roll.faces) == (attacker.id, VISSERITE, (6, 1))
    assert victim.damage == 1
    assert of(ev.PhaseBegan, events)[-1] == ev.PhaseBegan(2, "Defense")
