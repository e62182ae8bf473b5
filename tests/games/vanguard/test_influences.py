"""Relics, demons' powers and the effects that came with the Crusade."""

import pytest

from dawnhold.api import cards_of
from dawnhold.engine.errors import RulesError
from dawnhold.games.vanguard import VANGUARD
from dawnhold.games.vanguard import events as ev
from dawnhold.games.vanguard.actions import EndActivation, Move, Use
from dawnhold.games.vanguard.cards.effect_types import Shift
from dawnhold.games.vanguard.rules import combat, devices, effects, lanes, relics, stats
from dawnhold.games.vanguard.rules.targets import Play
from dawnhold.games.vanguard.state import field_of, waves
from tests.games.helpers import of
from tests.games.vanguard.positions import (
    ASHIRA,
    HEROES,
    PLAIN,
    SPECKS,
    XIKKRIK,
    alive,
    ap,
    at,
    crusade,
    hero,
    hp,
    march,
    next_round,
    play,
    strike,
    targets,
    wave,
)

rule = pytest.mark.rule
ODILE, VESPER, CORVIN = "Odile", "Vesper", "Corvin"
RULES = cards_of(VANGUARD)


def effect_of(power):
    return RULES.powers[power].effects[0]


def fired(events):
    return [each.card for each in of(ev.Fired, events)]


def lane(state, step):
    return state.board.lanes[0][step]


@rule("VOW-C10")
def test_one_relic_sets_another_off_and_each_is_named():
    state = crusade("Storm Vane", "Ram's Skull", cast=PLAIN)
    target = wave(state, "Succubus", 5)
    events = next_round(state)
    assert (fired(events), alive(state, target)) == (["Storm Vane", "Ram's Skull"], False)


@rule("VOW-C10")
def test_a_relic_does_not_set_itself_off_and_is_not_named_if_it_does_nothing():
    state = crusade("Weeping Censer", "Mason's Trowel", cast=PLAIN)
    near, far, first = (wave(state, "Harvester", step) for step in (4, 2, 6))
    hero(state, XIKKRIK, at(1, 6))
    assert fired(strike(state, XIKKRIK, "Acid Spit", first)) == ["Weeping Censer"]
    assert (near.exposed > 0, far.exposed) == (True, 0)
    hero(state, XIKKRIK)
    assert not fired(next_round(state))


@rule("VOW-C10")
def test_a_passive_answers_only_to_its_own_hero():
    for name, mended in ((ODILE, 1), (VESPER, 0)):
        state = crusade()
        state.church_damage = 2
        effects.fire(state, "explore", Play("", hero(state, name, at(1, 1))), [])
        assert state.church_damage == 2 - mended


@rule("VOW-C10")
def test_dread_exposes_the_lead_wave_as_a_defense_begins_unless_vesper_is_slain():
    for place, exposed in ((at(8, 8), 1), (None, 0)):
        state = crusade()
        lead, other = wave(state, "Harvester", 3), wave(state, "Harvester", 0)
        hero(state, VESPER, place)
        next_round(state)
        assert (lead.exposed, other.exposed) == (exposed, 0)


@rule("VOW-C10")
def test_a_passive_that_changes_numbers_holds_for_the_party_even_once_its_hero_is_slain():
    state = crusade()
    glutton = wave(state, "Glutton", 4)
    hero(state, CORVIN, None), hero(state, XIKKRIK, at(1, 4))
    (roll,) = of(ev.AttackRolled, strike(state, XIKKRIK, "Hive Blades", glutton))
    assert len(roll.faces) == 2 + 1


@rule("VOW-C10")
def test_a_slain_heros_passive_does_nothing():
    for place, mended in ((at(1, 1), 1), (None, 0)):
        state = crusade()
        state.church_damage = 2
        effects.fire(state, "explore", Play("", hero(state, ODILE, place)), [])
        assert state.church_damage == 2 - mended


@rule("VOW-C10")
@pytest.mark.parametrize(
    ("chain", "fields", "told"),
    [(("Storm Vane",), -1, ["Ram's Skull"]), (("Storm Vane",), 1, []), ((), -1, [])],
)
def test_only_a_push_back_by_the_heroes_side_sets_a_relic_off(chain, fields, told):
    state, events = crusade("Ram's Skull"), []
    wave(state, "Glutton", 5)
    push = Shift(do="shift", to="waves", fields=fields)
    effects.resolve(state, [push], Play("A card", chain=chain), events)
    assert fired(events) == told


def test_a_relic_that_waits_for_a_consumable_answers_no_other_power():
    state = crusade("Powder Horn")
    glutton = wave(state, "Glutton", 4)
    hero(state, ODILE, at(1, 4), items=("Firepot",))
    assert not fired(strike(state, ODILE, "Bolt Thrower", glutton))
    assert "Powder Horn" in fired(strike(state, ODILE, "Firepot", glutton))


@rule("VOW-C11")
def test_what_a_kill_sets_off_spares_the_waves_that_the_same_attack_struck():
    state = crusade("Martyr's Ashes", cast=HEROES)
    wave(state, "Succubus", 4)
    struck, other = wave(state, "Harvester", 3), wave(state, "Harvester", 6)
    hero(state, SPECKS, at(1, 4))
    strike(state, SPECKS, "Rocket Barrage", lane(state, 4), 6, 1, 1, 1, 1)
    assert (alive(state, struck), alive(state, other)) == (True, False)


@rule("VOW-C12")
def test_a_six_brings_one_more_die_which_brings_no_other():
    state = crusade("Saint's Knucklebone", cast=PLAIN)
    glutton = wave(state, "Glutton", 4)
    hero(state, XIKKRIK, at(1, 4))
    events = strike(state, XIKKRIK, "Hive Blades", glutton, 6, 1, 6, 6)
    (roll,) = of(ev.AttackRolled, events)
    assert (roll.faces, roll.extra, glutton.damage) == ((6, 1, 6), 1, 2)
    assert fired(events) == ["Saint's Knucklebone"]


@rule("VOW-C12")
def test_a_relic_that_takes_hp_away_slays_nobody():
    state = crusade()
    vesper = hero(state, VESPER)
    vesper.damage, state.church_damage = hp(state, VESPER) - 1, 9
    relics.take(state, "Crown of Thorns", [])
    assert (hp(state, VESPER), stats.church_health(state)) == (1, 1)


@rule("VOW-C13")
def test_a_demons_power_holds_while_one_is_on_the_board_and_does_not_add_up():
    state = crusade()
    harvester = wave(state, "Harvester", 1)
    plain, cantors = stats.wave_dice(state, harvester), [wave(state, "Cantor", n) for n in (4, 5)]
    hero(state, VESPER, at(1, 4))
    for cantor in cantors:
        assert stats.wave_dice(state, harvester) == plain + 1
        strike(state, VESPER, "Puppet Strings", cantor, 6, 6, 6)
    assert stats.wave_dice(state, harvester) == plain


@rule("VOW-C14")
@pytest.mark.parametrize("name", [card.name for card in RULES.demon if card.overlord])
def test_every_overlord_changes_at_half_health(name):
    state = crusade()
    most = state.in_force.demons[name].hp
    lord = wave(state, name, 4, damage=(most + 1) // 2 - effect_of("Wax Poppet").hits)
    hero(state, VESPER, at(1, 4))
    before = state.copy()
    events = strike(state, VESPER, "Wax Poppet", lord)
    assert [each.how for each in of(ev.WaveChanged, events)] == ["wounded"]
    changed = stats.demon(state, lord) != stats.demon(before, lord)
    assert changed or {*fired(next_round(state))} > {*fired(next_round(before))}


@rule("VOW-C15")
def test_powers_summon_and_spawn_before_any_wave_marches():
    state = crusade()
    caller, queen = wave(state, "Gravecaller", 1, lane=2), wave(state, "Broodqueen", 3)
    queen.wounded = True
    march(state)
    assert (caller.minions, {*queen.minions}) == (("Artillery",), {"Brute"})
    assert [(each.demon, each.step > 0) for each in state.lanes[0][1:]] == [("Succubus", True)]
    march(state), march(state)
    assert len(queen.minions) == RULES.influences["Living Shield"].triggers[0].effects[0].most


@rule("VOW-C16")
def test_a_wave_crosses_to_the_next_lane_and_stops_behind_one_that_is_in_its_place():
    state = crusade()
    lord = wave(state, "Riftwalker", 5, lane=4)
    wave(state, "Harvester", 5)
    crossing = of(ev.WavesMoved, march(state))[0]
    assert (crossing.how, crossing.mover.at, lord.lane) == ("crosses", lane(state, 4), 0)


@rule("VOW-C17")
def test_marked_ruins_are_shelled_a_round_later_and_a_hero_can_step_off():
    state = crusade()
    wave(state, "Bombardier", 0, lane=3)
    hero(state, ODILE, at(1, 1)), hero(state, CORVIN, at(1, 3))
    next_round(state)
    marks, full = state.view(0).marks, (hp(state, ODILE), hp(state, CORVIN))
    assert {*marks} == {at(1, 1), at(1, 3)}
    play(state, Move(ODILE, at(1, 0)))
    assert state.view(0).danger.damage[CORVIN] == marks[at(1, 3)]
    next_round(state)
    assert (hp(state, ODILE), hp(state, CORVIN)) == (full[0], full[1] - marks[at(1, 3)])


@rule("VOW-C17")
def test_only_the_largest_mark_on_a_ruin_counts():
    state = crusade()
    wave(state, "Bombardier", 0, lane=3).wounded = True
    hero(state, ODILE, at(1, 1))
    next_round(state)
    marks = state.view(0).marks
    assert marks[at(1, 1)] > marks[at(1, 2)] > 0


@rule("VOW-C17")
def test_heroes_in_the_church_draw_no_marks():
    state = crusade()
    wave(state, "Bombardier", 0, lane=3).wounded = True
    next_round(state)
    assert not state.marks


@rule("VOW-C17", "VOW-C22")
def test_neither_a_mark_nor_a_guard_outlasts_the_overlord():
    state = crusade()
    lord = wave(state, "Bombardier", 4, damage=state.in_force.demons["Bombardier"].hp - 1)
    state.marks = ((at(1, 1), 4),)
    vesper = hero(state, VESPER, at(1, 4), guard=2)
    strike(state, VESPER, "Wax Poppet", lord)
    assert (state.marks, vesper.guard) == ((), 0)


@rule("VOW-C19")
def test_a_turret_replaces_the_one_on_its_ruin():
    state = crusade()
    hero(state, ODILE, at(1, 1))
    for _ in range(2):
        play(state, Use(ODILE, "Ballista"))
        next_round(state)
    assert len(state.devices) == 1


@rule("VOW-C20")
def test_a_wave_that_is_blocked_short_of_a_trap_does_not_spring_it():
    state = crusade()
    last = len(state.board.lanes[0]) - 1
    wave(state, "Harvester", last)
    behind = wave(state, "Succubus", last - 1)
    state.devices = traps = (ev.Device("Trap", ODILE, lane(state, last), 3),)
    march(state)
    assert (state.devices, alive(state, behind)) == (traps, True)


@rule("VOW-C18")
def test_a_strike_ignores_armor_and_takes_minions_first():
    state = crusade()
    target = wave(state, "Harvester", 4, *["Brute"] * (effect_of("Wax Poppet").hits - 1))
    hero(state, VESPER, at(1, 1))
    assert not state.commits(Use(VESPER, "Wax Poppet", field_of(state, target)))
    strike(state, VESPER, "Wax Poppet", target)
    assert not alive(state, target)


@rule("VOW-C19")
def test_a_turret_shoots_the_foremost_wave_in_range_and_pays_its_builder():
    state = crusade()
    odile = hero(state, ODILE, at(1, 4))
    play(state, Use(ODILE, "Ballista"))
    odile.at = state.board.church
    behind, ahead = wave(state, "Succubus", 0), wave(state, "Succubus", 2)
    next_round(state, 6, 6, 6, 6)
    assert (alive(state, ahead), alive(state, behind), odile.essence) == (False, True, 1)


@rule("VOW-C19")
def test_one_turret_too_many_replaces_the_oldest():
    state, ruins = crusade(), [at(1, n) for n in range(effect_of("Ballista").most + 1)]
    for ruin in ruins:
        hero(state, ODILE, ruin)
        play(state, Use(ODILE, "Ballista"))
        next_round(state)
    assert [device.at for device in state.devices] == ruins[1:]


@rule("VOW-C20")
@pytest.mark.parametrize(("demon", "stops_at"), [("Glutton", 4), ("Taskmaster", 5)])
def test_a_trap_hits_the_wave_that_marches_onto_it_and_stops_all_but_the_unyielding(
    demon, stops_at
):
    state = crusade()
    target = wave(state, demon, 3)
    odile = hero(state, ODILE, at(1, 4))
    assert lane(state, 3) not in targets(state, ODILE, "Wolf Pit")
    play(state, Use(ODILE, "Wolf Pit", lane(state, 4)))
    odile.at = state.board.church
    march(state)
    assert (target.step, target.damage, state.devices) == (stops_at, effect_of("Wolf Pit").hits, ())


@rule("VOW-C20")
def test_an_overlord_who_dies_in_a_trap_ends_the_onslaught():
    state = crusade()
    wave(state, "Taskmaster", 3, damage=state.in_force.demons["Taskmaster"].hp - 1)
    wave(state, "Succubus", 13, lane=2)
    state.devices = (ev.Device("Wolf Pit", ODILE, lane(state, 4), 2),)
    assert state.view(0).danger.damage["the church"] == 0
    assert not of(ev.AttackRolled, next_round(state))
    assert state.view(0).fleeing


@rule("VOW-C21")
def test_a_turned_wave_strikes_the_others_near_it_with_its_own_dice():
    state = crusade()
    traitor = wave(state, "Felstrafer", 4, "Artillery")
    hero(state, VESPER, at(1, 4))
    wave(state, "Succubus", 1), wave(state, "Succubus", 6), wave(state, "Succubus", 0)
    dice = stats.wave_dice(state, traitor) + effect_of("Turncoat").dice
    (roll,) = of(ev.AttackRolled, strike(state, VESPER, "Turncoat", traitor, *[6] * dice))
    assert (len(roll.faces), [each.step for each in waves(state)]) == (dice, [4, 0])


@rule("VOW-C21")
def test_a_turned_wave_with_none_near_strikes_itself_with_half_its_dice():
    state = crusade()
    lord = wave(state, "Taskmaster", 4)
    hero(state, VESPER, at(1, 4))
    dice = (stats.wave_dice(state, lord) + 1) // 2 + effect_of("Turncoat").dice
    (roll,) = of(ev.AttackRolled, strike(state, VESPER, "Turncoat", lord, *[6] * dice))
    assert (len(roll.faces), lord.damage) == (dice, dice - stats.armor(state, lord))


@rule("VOW-C22")
def test_a_guard_is_lost_first_and_lapses():
    state = crusade()
    hero(state, CORVIN, at(1, 0)), hero(state, VESPER, at(1, 4))
    wave(state, "Harvester", 2)
    full, guard = hp(state, VESPER), effect_of("Shield Brother").amount
    assert CORVIN not in targets(state, CORVIN, "Shield Brother")
    play(state, Use(CORVIN, "Shield Brother", VESPER))
    assert hp(state, VESPER) == full + guard
    (hit,) = of(ev.HeroHealth, next_round(state, 6, 1))
    assert (hit.health, hp(state, VESPER)) == (full + guard - 1, full)


@rule("VOW-C23")
def test_lent_ap_lets_a_hero_who_has_acted_spend_just_that_much_more():
    state = crusade(cast=(CORVIN, ASHIRA))
    hero(state, CORVIN, at(1, 0)), hero(state, ASHIRA, at(1, 2))
    play(state, EndActivation(ASHIRA))
    play(state, Use(CORVIN, "Once More", ASHIRA))
    play(state, EndActivation(CORVIN))
    ashira = state.view(0).heroes[ASHIRA]
    assert (ashira.status, ashira.speed_left) == ("Ready", 0)
    assert ap(state, ASHIRA) == effect_of("Once More").amount


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            'triggers = [{ when = "onslaught", effects = [{do="expose", to="lead", amount=1}] }]',
            "must be summon",
        ),
        ('triggers = [{ when = "defense", effects = [{ do = "hold" }] }]', 'no "wave" at the'),
        ('triggers = [{ when = "slay", effects = [{ do = "leap" }] }]', "nobody to choose"),
        ('modify = [{ who = "demons", stat = "dice", by = 1, only = "melee" }]', "dice of heroes"),
        ('modify = [{ who = "church", stat = "dice", by = 1 }]', "the stat must be hp"),
    ],
)
def test_a_house_relic_that_cannot_work_is_refused(tmp_path, text, message):
    (tmp_path / "mine.toml").write_text(f'[[relic]]\nname = "Odd Sock"\n{text}')
    with pytest.raises(RulesError, match=rf'mine\.toml: relic "Odd Sock".*{message}'):
        cards_of(VANGUARD, tmp_path)


@rule("VOW-C14")
@pytest.mark.parametrize(("short", "wounded"), [(0, True), (1, False)])
def test_an_overlord_is_wounded_at_exactly_half_and_only_once(short, wounded):
    state = crusade()
    half = state.in_force.demons["Taskmaster"].hp // 2
    lord, events = wave(state, "Taskmaster", 4, damage=half - 1 - short), []
    combat.strike(state, lord, 1, None, events)
    assert lord.wounded == wounded
    for _ in range(2):
        combat.strike(state, lord, 1, None, events)
    assert len(of(ev.WaveChanged, events)) == 1


@rule("VOW-C13")
def test_a_demons_power_begins_as_it_enters():
    state = crusade()
    harvester = wave(state, "Harvester", 3)
    plain = stats.wave_dice(state, harvester)
    lanes.enter(state, lanes.new_wave(state, "Cantor", 2, ()), [])
    assert stats.wave_dice(state, harvester) == plain + 1


@rule("VOW-C15")
@pytest.mark.parametrize(("had", "has"), [(0, 2), (2, 3), (3, 3), (4, 4)])
def test_a_summons_brings_its_number_but_stops_at_its_limit(had, has):
    state = crusade()
    queen = wave(state, "Broodqueen", 3, *["Assault"] * had)
    march(state)
    assert len(queen.minions) == has


@rule("VOW-C16")
@pytest.mark.parametrize(
    ("taken", "ends_at"), [((), (1, 2)), ((3, 0), (1, 2)), ((2, 1), (1, 0)), ((2, 1, 0), (0, 2))]
)
def test_a_wave_crosses_to_the_first_free_field_no_nearer_or_else_stays(taken, ends_at):
    state = crusade()
    lord = wave(state, "Riftwalker", 2)
    for step in taken:
        wave(state, "Harvester", step, lane=2)
    lanes.cross(state, lord, [])
    assert (lord.lane, lord.step) == ends_at
    steps = [each.step for each in state.lanes[1]]
    assert steps == sorted(steps, reverse=True)


@rule("VOW-C17")
def test_shells_fall_once_and_before_any_wave_marches():
    state = crusade()
    wave(state, "Harvester", 0, lane=3)
    hero(state, ODILE, at(1, 1))
    state.marks = ((at(1, 1), 2),)
    first, second = of(ev.HeroHealth | ev.WavesMoved, march(state))
    assert (type(first), type(second), state.marks) == (ev.HeroHealth, ev.WavesMoved, ())


@rule("VOW-C19")
def test_each_card_counts_its_own_devices():
    state = crusade()
    traps = tuple(ev.Device("Wolf Pit", ODILE, lane(state, step), 2) for step in (1, 2))
    state.devices = traps
    hero(state, ODILE, at(1, 4))
    play(state, Use(ODILE, "Ballista"))
    assert state.devices[:2] == traps


@rule("VOW-C19")
@pytest.mark.parametrize(("step", "shots"), [(2, 0), (3, 1), (5, 1), (6, 0)])
def test_a_turret_reaches_as_far_as_its_range(step, shots):
    state, events = crusade(), []
    wave(state, "Glutton", step)
    state.devices = (ev.Device("Ballista", ODILE, at(1, 4), 3, 4, 2),)
    devices.shoot(state, events)
    assert len(of(ev.AttackRolled, events)) == shots


@rule("VOW-C20")
def test_a_trap_cannot_be_laid_on_a_spawn_point_or_on_another_trap():
    state = crusade()
    state.devices = (ev.Device("Wolf Pit", ODILE, lane(state, 2), 2),)
    hero(state, ODILE, at(1, 1))
    assert targets(state, ODILE, "Wolf Pit") & {*state.board.lanes[0]} == {lane(state, 1)}


@rule("VOW-C20")
@pytest.mark.parametrize(("step", "sprung"), [(3, False), (4, True), (5, True), (6, False)])
def test_a_wave_springs_a_trap_on_any_field_that_it_marches_onto(step, sprung):
    state = crusade()
    glutton = wave(state, "Glutton", 3)
    state.devices = (ev.Device("Wolf Pit", ODILE, lane(state, step), 2),)
    march(state)
    assert (glutton.damage, glutton.step) == ((2, step) if sprung else (0, 5))


@rule("VOW-C20")
def test_a_wave_that_is_pushed_or_driven_passes_over_a_trap():
    state = crusade()
    glutton = wave(state, "Glutton", 3)
    state.devices = traps = (ev.Device("Wolf Pit", ODILE, lane(state, 4), 2),)
    for fields in (2, -2):
        lanes.shift(state, glutton, fields, [])
    assert (glutton.step, glutton.damage, state.devices) == (3, 0, traps)


@rule("VOW-C20")
def test_the_onslaught_goes_on_after_a_trap_slays_an_abomination():
    state = crusade()
    victim, other = wave(state, "Succubus", 3), wave(state, "Harvester", 0, lane=2)
    state.devices = (ev.Device("Wolf Pit", ODILE, lane(state, 4), 2),)
    march(state)
    assert (alive(state, victim), other.step) == (False, 2)


@rule("VOW-C21")
def test_a_turned_wave_attacks_from_its_own_field():
    state = crusade()
    traitor, _ = wave(state, "Glutton", 4), wave(state, "Glutton", 1)
    hero(state, VESPER, at(1, 4))
    (roll,) = of(ev.AttackRolled, strike(state, VESPER, "Turncoat", traitor))
    assert roll.origin == lane(state, 4)


def test_mutiny_borrows_a_die_for_each_minion():
    state = crusade()
    target = wave(state, "Glutton", 4, "Brute", "Assault", "Assault", "Assault")
    hero(state, VESPER, at(1, 4))
    (roll,) = of(ev.AttackRolled, strike(state, VESPER, "Mutiny", target))
    assert len(roll.faces) == effect_of("Mutiny").dice + 4


@rule("VOW-C22")
def test_a_guard_counts_when_a_wave_picks_the_hero_with_most_hp():
    state = crusade()
    corvin, vesper = hero(state, CORVIN, at(1, 3)), hero(state, VESPER, at(1, 4))
    vesper.guard = hp(state, CORVIN) - hp(state, VESPER) + 1
    guard = vesper.guard
    wave(state, "Succubus", 1)
    march(state, 6, 1)
    assert (corvin.damage, vesper.damage, vesper.guard) == (0, 0, guard - 1)


@rule("VOW-C23")
def test_lent_ap_does_not_bring_a_used_skill_back():
    state = crusade()
    hero(state, CORVIN, at(1, 0)), hero(state, ODILE, at(1, 2))
    play(state, Use(ODILE, "Ballista"))
    play(state, EndActivation(ODILE))
    play(state, Use(CORVIN, "Once More", ODILE))
    play(state, EndActivation(CORVIN))
    assert (targets(state, ODILE, "Ballista"), bool(targets(state, ODILE, "Wolf Pit"))) == (
        set(),
        True,
    )


@rule("VOW-C23")
def test_ap_lent_to_the_others_adds_to_what_they_have_and_none_goes_to_the_lender():
    state = crusade()
    hero(state, CORVIN, at(1, 0), ranked_skills=True, essence=1)
    before = ap(state, CORVIN), ap(state, ODILE)
    play(state, Use(CORVIN, "Sound the Charge"))
    assert (ap(state, CORVIN), ap(state, ODILE)) == (before[0] - 1, before[1] + 1)


@rule("VOW-C21")
@pytest.mark.parametrize(("artillery", "half"), [(0, 2), (1, 2), (2, 3)])
def test_half_of_three_or_four_dice_is_two_and_of_five_three(artillery, half):
    state = crusade()
    glutton = wave(state, "Glutton", 4, *["Artillery"] * artillery)
    hero(state, VESPER, at(1, 4))
    (roll,) = of(ev.AttackRolled, strike(state, VESPER, "Turncoat", glutton))
    assert len(roll.faces) == effect_of("Turncoat").dice + half


@rule("VOW-C18")
def test_a_hit_names_the_demons_in_the_order_in_which_they_take_it_with_their_armor():
    state = crusade()
    target = wave(state, "Harvester", 4, "Brute")
    hero(state, VESPER, at(1, 4))
    (shot,) = of(ev.WaveHit, strike(state, VESPER, "Puppet Strings", target, 1, 1, 1))
    (struck,) = of(ev.WaveHit, strike(state, VESPER, "Wax Poppet", target))
    assert shot.defences == (("Brute", 1), ("Harvester", 2))
    assert struck.defences == (("Brute", 0), ("Harvester", 0))


@pytest.mark.parametrize("step", [3, 5])
def test_a_splash_offers_a_choice_of_minion_if_any_wave_under_it_has_one(step):
    state = crusade()
    centre = field_of(state, wave(state, "Glutton", 4))
    mixed = wave(state, "Glutton", step, "Assault", "Artillery")
    hero(state, ODILE, at(1, 4), items=("Firepot",))
    assert Use(ODILE, "Firepot", centre, mixed.minions[-1]) in state.legal()
