import pytest

from dawnhold.games.vanguard import events as ev
from dawnhold.games.vanguard.actions import EndActivation, Move, Use
from dawnhold.games.vanguard.cards.effect_types import Expose
from dawnhold.games.vanguard.rules import stats
from dawnhold.games.vanguard.rules.effects import Play, resolve
from dawnhold.games.vanguard.state import field_of, waves
from tests.games.helpers import of
from tests.games.vanguard.positions import (
    ASHIRA,
    CHURCH,
    SPECKS,
    VISSERITE,
    XIKKRIK,
    alive,
    at,
    hero,
    next_round,
    play,
    position,
    setup,
    strike,
    targets,
    wave,
)


def shell(hits):
    return [6] * hits + [1] * (6 - hits)


@pytest.mark.rule(
    "VOW-55",
    "VOW-60",
    "VOW-94",
    "VOW-95",
    "VOW-96",
    "VOW-98",
    "VOW-108",
    "VOW-111",
    "VOW-R12",
    "VOW-R28",
)
@pytest.mark.parametrize(
    ("hits", "left"),
    [(1, ("Brute", "Artillery")), (2, ("Artillery",)), (3, ()), (5, ()), (6, None)],
)
def test_hits_are_spent_on_one_demon_at_a_time(hits, left):
    state = position()
    target = wave(state, "Harvester", 3, "Artillery", "Brute")
    hero(state, SPECKS, at(1, 3), items=("Powder Keg",))
    strike(state, SPECKS, "Powder Keg", target, *shell(hits))
    assert (target.minions if alive(state, target) else None) == left
    assert [each.essence for each in state.heroes] == [0, left is None, 0, 0]
    assert state.ascension == 0


@pytest.mark.rule("VOW-62", "VOW-96", "VOW-R13")
def test_armor_applies_anew_to_each_attack():
    state = position()
    harvester = wave(state, "Harvester", 3)
    hero(state, SPECKS, at(1, 3))
    for _ in range(2):
        strike(state, SPECKS, "Ionic Cannons", harvester, 6, 6, 1, 1)
    assert alive(state, harvester)
    state = position(3)
    overlord = wave(state, "Taskmaster", 3)
    hero(state, SPECKS, at(1, 3))
    for faces, damage in (((6, 6, 6, 6), 2), ((6, 6, 1, 1), 2), ((6, 6, 6, 1), 3)):
        strike(state, SPECKS, "Ionic Cannons", overlord, *faces)
        assert overlord.damage == damage


@pytest.mark.rule("VOW-90", "VOW-91")
@pytest.mark.parametrize(("faces", "slain"), [((3, 2), True), ((2, 2), False)])
def test_a_die_at_the_accuracy_is_a_hit(faces, slain):
    state = position()
    target = wave(state, "Succubus", 3)
    hero(state, XIKKRIK, at(1, 3))
    (roll,) = of(ev.AttackRolled, strike(state, XIKKRIK, "Hive Blades", target, *faces))
    assert (roll.faces, alive(state, target)) == (faces, not slain)


@pytest.mark.rule("VOW-95", "VOW-R14")
@pytest.mark.parametrize(("first", "left"), [(None, "Artillery"), ("Artillery", "Assault")])
def test_the_attacker_picks_which_minion_falls_after_the_brutes(first, left):
    state = position()
    target = wave(state, "Succubus", 3, "Artillery", "Assault", "Brute")
    hero(state, SPECKS, at(1, 3))
    strike(state, SPECKS, "Ionic Cannons", target, 6, 6, 6, 1, first=first)
    assert target.minions == (left,)
    assert not any(use.first for use in of(Use, state.legal()))


@pytest.mark.rule("VOW-61", "VOW-95")
def test_seek_skips_the_minions_who_leave_with_their_master():
    state = position()
    target = wave(state, "Succubus", 3, "Brute", "Brute")
    hero(state, ASHIRA, at(1, 3))
    strike(state, ASHIRA, "Seeking Bolt", target, 6, 1, 1)
    assert waves(state) == []


@pytest.mark.rule("VOW-101", "VOW-102", "VOW-104", "VOW-R15")
def test_range_is_counted_round_the_church():
    board = setup().board
    assert [board.ranges(at(3, 5))[cell] for cell in (at(4, 6), at(4, 7), at(6, 5))] == [2, 3, 5]
    steps = [board.ranges(field)[CHURCH] for field in board.lanes[0]]
    assert steps == [8, 7, 6, 5, 4, 4, 5, 6, 5, 4, 3, 2, 2, 1]


@pytest.mark.rule("VOW-20", "VOW-R15")
def test_range_counts_across_rubble_but_nobody_walks_over_it():
    board = setup(map="fallen-quarter").board
    assert board.field_at(at(2, 7)) is None
    assert (board.ranges(at(2, 6))[at(2, 8)], board.steps(at(2, 6), at(2, 8), True)) == (2, 4)


@pytest.mark.rule("VOW-103")
def test_figures_do_not_obstruct_range():
    state = position()
    wave(state, "Harvester", 12)
    far = wave(state, "Harvester", 13)
    hero(state, ASHIRA, at(1, 4))
    hero(state, SPECKS, at(3, 3))
    hero(state, VISSERITE, at(2, 3))
    assert field_of(state, far) in targets(state, ASHIRA, "Spark")


@pytest.mark.rule("VOW-92", "VOW-93", "VOW-105", "VOW-106", "VOW-107", "VOW-R16")
def test_each_power_of_specks_reaches_as_far_as_its_range():
    state = position()
    succubus, *harvesters = (
        wave(state, "Succubus", 2),
        wave(state, "Harvester", 4),
        wave(state, "Harvester", 5),
    )
    far = wave(state, "Harvester", 1, lane=3)
    hero(state, SPECKS, at(1, 3))
    assert targets(state, SPECKS, "Ionic Cannons") == {at(0, 2), at(0, 4)}
    assert targets(state, SPECKS, "Guided Missile") == {
        at(0, 2),
        at(0, 4),
        at(0, 5),
        field_of(state, far),
    }
    assert at(2, 3) not in targets(state, SPECKS, "Rocket Barrage")
    events = strike(state, SPECKS, "Rocket Barrage", at(0, 3), 6, 6, 1, 1, 1)
    assert [each.wave.id for each in of(ev.WaveHit, events)] == [harvesters[0].id, succubus.id]
    assert [alive(state, each) for each in (succubus, *harvesters)] == [False, True, True]


@pytest.mark.rule("VOW-99", "VOW-100", "VOW-R16")
def test_splash_strikes_each_wave_in_full_and_spares_the_church_and_the_heroes():
    state = position()
    wave(state, "Harvester", 13)
    wave(state, "Harvester", 12)
    hero(state, ASHIRA, at(3, 3))
    specks = hero(state, SPECKS, at(3, 5))
    strike(state, SPECKS, "Rocket Barrage", at(3, 4), 6, 6, 6, 1, 1)
    assert (waves(state), specks.essence, state.church_damage) == ([], 2, 0)
    assert [each.damage for each in state.heroes] == [0] * 4


@pytest.mark.rule("VOW-R17")
def test_a_wave_on_its_spawn_point_can_be_hit():
    state = position()
    target = wave(state, "Succubus", 0, lane=3)
    hero(state, SPECKS, at(1, 0))
    strike(state, SPECKS, "Guided Missile", target, 6)
    assert not alive(state, target)


@pytest.mark.rule("VOW-76")
def test_braced_adds_a_die_until_specks_moves():
    state = position()
    target = wave(state, "Harvester", 3)
    hero(state, SPECKS, at(1, 3))
    (still,) = of(ev.AttackRolled, strike(state, SPECKS, "Ionic Cannons", target, *[1] * 4))
    play(state, Move(SPECKS, at(1, 4)))
    (moved,) = of(ev.AttackRolled, strike(state, SPECKS, "Ionic Cannons", target, *[1] * 4))
    assert (len(still.faces), len(moved.faces)) == (4, 3)


@pytest.mark.parametrize(("power", "slain"), [("Heirloom Hammer", True), ("Powder Keg", False)])
@pytest.mark.rule("VOW-H6")
def test_crushing_weight_pierces_with_the_hammer_but_not_with_consumables(power, slain):
    state = position()
    target = wave(state, "Harvester", 3)
    hero(state, VISSERITE, at(1, 3), items=("Powder Keg",))
    strike(state, VISSERITE, power, target, *shell(2))
    assert alive(state, target) != slain


@pytest.mark.rule("VOW-H4")
def test_expose_does_not_stack_and_ends_with_the_defense():
    state = position(3)
    target = wave(state, "Harvester", 3, "Brute")
    hero(state, XIKKRIK, at(1, 3), items=("Etching Oil",))
    strike(state, XIKKRIK, "Acid Spit", target)
    assert (stats.armor(state, target), stats.armor(state, target, "Brute")) == (1, 0)
    strike(state, XIKKRIK, "Etching Oil", target)
    assert target.exposed == 3
    next_round(state)
    assert stats.armor(state, target) == 3


@pytest.mark.rule("VOW-H6")
def test_a_burst_strikes_all_in_range_and_a_line_only_one_lane():
    state = position()
    near, other_lane = wave(state, "Harvester", 10), wave(state, "Harvester", 13, lane=2)
    behind, far = wave(state, "Harvester", 7), wave(state, "Harvester", 2)
    hero(state, VISSERITE, at(3, 6), ranked_skills=True, essence=2)
    hero(state, ASHIRA, at(3, 7), ranked_skills=True, essence=2)
    burst = of(ev.WaveHit, strike(state, VISSERITE, "Father's Reckoning", None, *[1] * 5))
    play(state, EndActivation(VISSERITE))
    line = of(ev.WaveHit, strike(state, ASHIRA, "Eye of the Storm", near, *[1] * 5))
    assert [each.wave.id for each in burst] == [near.id, other_lane.id]
    assert [each.wave.id for each in line] == [near.id, behind.id]
    assert alive(state, far)


@pytest.mark.rule("VOW-H2")
def test_a_shift_back_stops_short_of_other_waves_and_the_spawn_point():
    state = position()
    front, back = wave(state, "Succubus", 4), wave(state, "Succubus", 2)
    hero(state, ASHIRA, at(1, 3), items=("Cracked Handbell",))
    strike(state, ASHIRA, "Gale", front)
    strike(state, ASHIRA, "Cracked Handbell", back)
    assert (front.step, back.step) == (3, 1)


@pytest.mark.rule("VOW-64", "VOW-H7")
def test_dead_weight_and_unyielding():
    state = position(2)
    harvester = wave(state, "Harvester", 4)
    wave(state, "Taskmaster", 2)
    hero(state, ASHIRA, at(1, 3))
    assert targets(state, ASHIRA, "Gale") == set()
    assert targets(state, ASHIRA, "Stilled Hour") == {field_of(state, harvester)}


@pytest.mark.rule("VOW-64")
def test_a_veiled_wave_ignores_the_last_die_from_afar():
    state = position(2)
    veiled, plain = wave(state, "Succubus", 5), wave(state, "Felstrafer", 3)
    hero(state, SPECKS, at(1, 3))
    strike(state, SPECKS, "Rocket Barrage", at(0, 4), 6, 1, 1, 1, 6)
    assert (alive(state, veiled), alive(state, plain)) == (True, False)


@pytest.mark.rule("VOW-64", "VOW-R10")
def test_volatile_hurts_the_heroes_beside_it_but_not_those_in_the_church():
    state = position(3)
    hero(state, VISSERITE, at(3, 5))
    hero(state, ASHIRA, at(3, 6))
    strike(state, VISSERITE, "Heirloom Hammer", wave(state, "Felstrafer", 13), 6, 6, 6, 6)
    assert [each.damage for each in state.heroes] == [2, 0, 0, 0]


@pytest.mark.rule("VOW-102", "VOW-R16")
def test_splash_does_not_reach_diagonally():
    state = position()
    beside, diagonal = wave(state, "Succubus", 3), wave(state, "Succubus", 4)
    hero(state, SPECKS, at(1, 1))
    strike(state, SPECKS, "Rocket Barrage", at(1, 3), 6)
    assert (alive(state, beside), alive(state, diagonal)) == (False, True)


@pytest.mark.rule("VOW-H4")
def test_a_smaller_exposure_does_not_replace_a_larger_one():
    state = position(3)
    target = wave(state, "Harvester", 3)
    target.exposed = 3
    resolve(state, [Expose(do="expose", to="lead", amount=2)], Play("A card"), [])
    assert target.exposed == 3
