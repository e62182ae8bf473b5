"""The conditions, bounds and order of relics and passives. Lane 1 begins along row 0."""

from itertools import permutations

import pytest

from dawnhold.games.vanguard import events as ev
from dawnhold.games.vanguard.actions import Explore, Move, Use
from dawnhold.games.vanguard.rules import effects, relics
from dawnhold.games.vanguard.rules.targets import Play
from dawnhold.games.vanguard.state import field_of
from tests.games.helpers import changed, of
from tests.games.vanguard.positions import (
    ASHIRA,
    HEROES,
    PLAIN,
    VISSERITE,
    XIKKRIK,
    alive,
    ap,
    at,
    crusade,
    hero,
    hp,
    next_round,
    play,
    stack,
    strike,
    wave,
)

rule = pytest.mark.rule
ODILE, VESPER = "Odile", "Vesper"
MISSES, HITS = [1] * 9, [5] * 9


def fired(events):
    return [each.card for each in of(ev.Fired, events)]


def dice(events):
    (roll,) = of(ev.AttackRolled, events)
    return len(roll.faces)


@rule("VOW-C10")
@pytest.mark.parametrize("taken", [*permutations(["Winter Bell", "Lantern of Truth"])])
def test_a_passive_goes_first_and_then_the_relics_as_they_were_taken(taken):
    state = crusade(*taken)
    wave(state, "Harvester", 3)
    assert fired(next_round(state)) == ["Dread", *taken]


@rule("VOW-C10")
def test_as_a_defense_begins_relics_go_before_demons_powers_and_those_before_turrets():
    state = crusade("Winter Bell")
    wave(state, "Bombardier", 0)
    hero(state, ODILE, at(8, 8))
    state.devices = (ev.Device("Ballista", ODILE, at(1, 1), 3, 4, 2),)
    events = of(ev.Fired | ev.AttackRolled, next_round(state, *MISSES))
    assert fired(events[-3:-1]) == ["Winter Bell", "Ranging Shot"]
    assert isinstance(events[-1], ev.AttackRolled)


@rule("VOW-C10")
def test_a_passive_sets_a_relic_off():
    state = crusade("Weeping Censer")
    _, behind = wave(state, "Harvester", 2), wave(state, "Glutton", 1)
    events = next_round(state)
    assert (fired(events), behind.damage) == (["Dread", "Weeping Censer"], 1)


@rule("VOW-C10")
def test_a_turrets_kill_sets_nothing_off():
    state = crusade("Votive Candle", cast=PLAIN)
    victim = wave(state, "Succubus", 0)
    state.devices = (ev.Device("Ballista", ODILE, at(1, 3), 3, 4, 2),)
    assert (fired(next_round(state, *HITS)), alive(state, victim)) == ([], False)


@rule("VOW-C10")
def test_an_encounters_kill_sets_nothing_off():
    state = crusade("Votive Candle")
    victim = wave(state, "Succubus", 4)
    state.sites = (ev.Site(at(1, 4)),)
    hero(state, VESPER, at(1, 4))
    stack(state.exploration, "Rooftop Marksman")
    assert (fired(play(state, Explore(VESPER), *HITS)), alive(state, victim)) == ([], False)


@rule("VOW-C10")
def test_an_attack_sets_a_relic_off_once_for_each_wave_that_it_slays():
    state = crusade("Votive Candle")
    centre = wave(state, "Succubus", 4)
    wave(state, "Succubus", 3), wave(state, "Taskmaster", 5)
    hero(state, ODILE, at(1, 4), items=("Firepot",))
    assert fired(strike(state, ODILE, "Firepot", centre, *HITS)) == ["Votive Candle"] * 2


@rule("VOW-C10")
@pytest.mark.parametrize(
    ("relic", "name", "power"),
    [
        ("Briar Mail", VISSERITE, "Face Me"),
        ("Patient Rosary", VISSERITE, "Family Banner"),
        ("Clockwork Heart", ODILE, "Ballista"),
    ],
)
def test_a_taunt_a_ward_and_a_turret_each_set_their_relic_off(relic, name, power):
    state = crusade(relic, cast=(VISSERITE, ODILE))
    wave(state, "Glutton", 4)
    hero(state, name, at(1, 4))
    assert fired(play(state, Use(name, power))) == [relic]


@rule("VOW-C10")
def test_a_trap_is_no_turret_to_a_relic():
    state = crusade("Clockwork Heart")
    hero(state, ODILE, at(1, 4))
    assert not fired(play(state, Use(ODILE, "Wolf Pit", at(0, 4))))


@rule("VOW-C10")
def test_a_relic_answers_a_heros_hold_but_not_its_own():
    state = crusade("Thorned Chain")
    victim = wave(state, "Succubus", 4)
    near, far = wave(state, "Glutton", 2), wave(state, "Glutton", 7)
    hero(state, ODILE, at(1, 5), items=("Chain Snare",))
    strike(state, ODILE, "Bolt Thrower", victim, *HITS)
    assert (near.held, far.held) == (True, False)
    strike(state, ODILE, "Chain Snare", far)
    assert (near.damage, far.damage) == (0, 2)


@rule("VOW-C10")
@pytest.mark.parametrize(
    ("relic", "hurt"),
    [("Angel's Trumpet", [True, False, False]), ("Storm Vane", [False, True, False])],
)
def test_the_lead_wave_may_be_the_overlord_but_the_lead_abomination_may_not(relic, hurt):
    state = crusade(relic)
    lord, ahead = wave(state, "Taskmaster", 9), wave(state, "Glutton", 7, lane=3)
    behind, state.rng.faces = wave(state, "Glutton", 1, lane=2), [*HITS]
    effects.fire(state, "defense", Play(""), [])
    assert [each.damage > 0 for each in (lord, ahead, behind)] == hurt


@rule("VOW-C12")
@pytest.mark.parametrize(
    ("relic", "demon", "step", "fields", "more"),
    [
        ("Headsman's Hood", "Glutton", 11, {}, 0),
        ("Headsman's Hood", "Glutton", 11, {"held": True}, 1),
        ("Headsman's Hood", "Glutton", 11, {"exposed": 1}, 1),
        ("Giantslayer's Oath", "Glutton", 11, {}, 0),
        ("Giantslayer's Oath", "Taskmaster", 11, {}, 1),
        ("Threshold Stone", "Glutton", 10, {}, 0),
        ("Threshold Stone", "Glutton", 11, {}, 1),
        ("Duellist's Gauntlet", "Glutton", 11, {}, 0),
        ("Powder Horn", "Glutton", 11, {}, 0),
    ],
)
def test_a_relic_adds_its_die_and_is_named_only_on_its_condition(relic, demon, step, fields, more):
    state = crusade(relic, cast=PLAIN)
    target = changed(wave(state, demon, step), fields)
    hero(state, ODILE, at(3, 5))
    events = strike(state, ODILE, "Bolt Thrower", target, *MISSES)
    assert (dice(events), fired(events)) == (2 + more, [relic] * more)


@rule("VOW-C12")
@pytest.mark.parametrize(
    ("relic", "power", "rolled"),
    [("Duellist's Gauntlet", "Powder Keg", 6 + 1), ("Powder Horn", "Firepot", 4 + 3)],
)
def test_a_relic_adds_dice_to_its_kind_of_power(relic, power, rolled):
    state = crusade(relic)
    target = wave(state, "Glutton", 4)
    hero(state, ODILE, at(1, 4), items=(power,))
    assert dice(strike(state, ODILE, power, target, *MISSES)) == rolled


@rule("VOW-C12")
def test_a_die_for_one_wave_of_a_splash_and_the_die_that_its_six_brings_miss_the_others():
    state = crusade("Headsman's Hood", "Saint's Knucklebone")
    held, free = changed(wave(state, "Glutton", 4), {"held": True}), wave(state, "Glutton", 3)
    hero(state, ODILE, at(1, 4), items=("Firepot",))
    strike(state, ODILE, "Firepot", held, 5, 1, 1, 1, 6, 5)
    assert (held.damage, free.damage) == (3, 1)


@rule("VOW-C12")
def test_a_turret_gains_nothing_from_relics():
    state = crusade("Giantslayer's Oath", "Saint's Knucklebone")
    wave(state, "Taskmaster", 0)
    state.devices = (ev.Device("Ballista", ODILE, at(1, 2), 3, 4, 2),)
    assert dice(next_round(state, 6, 6, 6, 6)) == 3


@pytest.mark.parametrize(
    ("power", "moves", "rolled"),
    [("Puppet Strings", False, 2 + 1), ("Puppet Strings", True, 2), ("Mutiny", False, 1)],
)
def test_a_braced_hero_has_one_more_die_for_a_basic_attack_until_they_move(power, moves, rolled):
    state = crusade("Anchorite's Chain", cast=(VESPER,))
    target = wave(state, "Glutton", 4)
    hero(state, VESPER, at(1, 4))
    if moves:
        play(state, Move(VESPER, at(1, 3)))
    assert dice(strike(state, VESPER, power, target, *MISSES)) == rolled


@pytest.mark.parametrize(("held", "offered"), [((), False), (("Headsman's Hood",), True)])
def test_a_wave_with_no_armor_can_be_exposed_only_if_a_relic_gains_by_it(held, offered):
    state = crusade(*held)
    target = wave(state, "Glutton", 4)
    hero(state, XIKKRIK, at(1, 4))
    assert (Use(XIKKRIK, "Acid Spit", field_of(state, target)) in state.legal()) == offered


@rule("VOW-C12")
def test_a_relic_changes_the_numbers_of_a_whole_party_at_once():
    state = crusade(cast=HEROES)
    health, points = hp(state, ASHIRA), ap(state, ASHIRA)
    relics.take(state, "Crown of Thorns", [])
    assert (hp(state, ASHIRA), ap(state, ASHIRA)) == (health - 2, points + 1)
    assert state.view(0).church_health == 10 - 2
