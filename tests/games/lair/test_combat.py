"""Attacks, defence, conditions, Break and Airborne."""

import pytest

from dawnhold.games.lair import actions as do
from dawnhold.games.lair import events as ev
from dawnhold.games.lair.cards import dice
from dawnhold.games.lair.cards.effect_types import Extra
from dawnhold.games.lair.rules import engagement
from dawnhold.games.lair.state import BACK, FRONT
from tests.games.helpers import of
from tests.games.lair.positions import (
    BLANK,
    BOLT,
    FLYER,
    HEROES,
    HIT,
    KNIGHT,
    PRIESTESS,
    RANGER,
    RED,
    SHIELD,
    STAR,
    TWO_HITS,
    WIZARD,
    activate,
    at,
    enemy,
    hero,
    house,
    hp,
    monster,
    next_round,
    offered,
    play,
    position,
    queen,
    walk,
)


def duel(name, foe, **more):
    """One hero and one enemy in an area, with the other hero walled off."""
    other = PRIESTESS if name != PRIESTESS else KNIGHT
    state = position(". . . .|.", (name, other), **more)
    hero(state, other, at(4))
    return state, hero(state, name), enemy(state, foe, at(0), charges=0)


@pytest.mark.rule("LAIR-B11")
def test_the_faces_of_the_dice():
    red = ["hit hit"] * 2 + ["hit"] * 3 + ["hit bolt"] * 2 + ["bolt", "star", ""]
    blue = (
        ["hit shield"] * 2 + ["shield"] * 2 + ["hit bolt"] * 2 + ["bolt star", "star", "star", ""]
    )
    assert [" ".join(dice.RED[face]) for face in range(1, 11)] == red
    assert [" ".join(dice.BLUE[face]) for face in range(1, 11)] == blue


@pytest.mark.rule("LAIR-B12", "LAIR-B14", "LAIR-H5")
def test_automatic_hits_dice_and_extras_add_up():
    state, _, orc = duel(KNIGHT, "Orc Warrior")
    (defence,) = of(ev.Defended, play(state, do.Attack(orc.id), TWO_HITS, BOLT, 5, SHIELD))
    assert (defence.hits, defence.armor, defence.wounds) == (2 + 3 + 2, 1, 5)
    assert hp(state, orc) == 2


@pytest.mark.rule("LAIR-B12", "LAIR-H5")
def test_a_hero_chooses_between_extras():
    state, knight, orc = duel(KNIGHT, "Orc Warrior")
    knight.weapon = "Thunder Maul"
    play(state, do.Attack(orc.id), BOLT, BOLT, BLANK)
    assert list(state.legal()) == [do.Spend((2, 0)), do.Spend((0, 1))]
    play(state, do.Spend((0, 1)))
    assert (orc.wounds, orc.conditions) == (1, {"stun": FRONT})


@pytest.mark.rule("LAIR-B14", "LAIR-H5")
def test_an_enemy_buys_in_listed_order_and_only_hits_are_bought_twice():
    extras = Extra(bolts=1, inflict="slow"), Extra(bolts=2, hits=1), Extra(bolts=1, fire=1)
    assert dice.in_listed_order(extras, 1, 0) == (1, 0, 0)
    assert dice.in_listed_order(extras, 3, 0) == (1, 1, 0)
    assert dice.in_listed_order(extras, 6, 2) == (1, 2, 1)


@pytest.mark.rule("LAIR-B12")
def test_bare_hands_and_a_bare_back_each_roll_one_blue_die():
    state, knight, orc = duel(KNIGHT, "Orc Warrior")
    knight.weapon = knight.armour = None
    (roll,) = of(ev.AttackRolled, play(state, do.Attack(orc.id)))
    assert (roll.blow.hits, len(roll.red), len(roll.blue)) == (0, 0, 1)
    assert len(of(ev.Defended, activate(state, orc, HIT, HIT))[0].blue) == 1


@pytest.mark.rule("LAIR-B12", "LAIR-B13")
@pytest.mark.parametrize(
    ("red", "shielded", "rolled", "wounds"),
    [((BLANK, BLANK), 0, 0, 0), ((HIT, HIT), 1, 1, 0), ((TWO_HITS, TWO_HITS), 1, 2, 1)],
)
def test_armor_then_magic_shields_then_dice_for_the_hits_left(red, shielded, rolled, wounds):
    state, knight, orc = duel(KNIGHT, "Orc Warrior")
    knight.shields = 1
    (defence,) = of(ev.Defended, activate(state, orc, *red, SHIELD, SHIELD))
    assert (defence.armor, len(defence.blue)) == (2, rolled)
    assert (knight.shields, knight.wounds) == (1 - shielded, wounds)


@pytest.mark.rule("LAIR-B12", "LAIR-B13", "LAIR-B14", "LAIR-23")
@pytest.mark.parametrize(
    ("faces", "bleeds"),
    [
        pytest.param((BOLT, HIT, BLANK, STAR), True, id="another hero's symbol"),
        pytest.param((BOLT, HIT, BLANK, SHIELD), False, id="saved"),
        pytest.param((BOLT, HIT, SHIELD, BLANK), False, id="no wound"),
    ],
)
def test_a_condition_needs_a_wound_and_a_failed_save(faces, bleeds):
    state, knight, orc = duel(KNIGHT, "Orc Warrior")
    activate(state, orc, *faces)
    assert knight.conditions == ({"bleeding": FRONT} if bleeds else {})


@pytest.mark.rule("LAIR-B14", "LAIR-B15")
@pytest.mark.parametrize(("before", "after"), [(0, 1), (2, 2)])
def test_fire_allows_no_save_and_keeps_the_higher_value(before, after):
    state, priestess, shaman = duel(PRIESTESS, "Orc Shaman")
    shaman.charges, priestess.fire = 1, before
    assert not of(ev.SaveRolled, activate(state, shaman))
    assert priestess.fire == after


@pytest.mark.rule("LAIR-B14", "LAIR-H17")
def test_aoe_strikes_every_enemy_within_its_steps_of_the_target_on_one_roll():
    state = position(". . . . .\n    -\n# # . # #", (WIZARD, KNIGHT))
    hero(state, KNIGHT, at(2))
    places = at(2), at(2), at(3), at(4), at(2, 1)
    packs = [enemy(state, "Gremlins Pack", place) for place in places]
    assert len(of(ev.AttackRolled, play(state, do.Use("Fireball", packs[0].id), HIT))) == 1
    assert [pack.wounds for pack in packs] == [3, 3, 3, 0, 0]
    assert hp(state, KNIGHT) == 14


@pytest.mark.rule("LAIR-B14")
def test_an_enemys_aoe_spreads_too():
    cards = house(enemy=[monster("Bomber", {"hits": 3, "area": 1})])
    state = position(cast=(WIZARD, RANGER, PRIESTESS), cards=cards)
    hero(state, RANGER, at(1)), hero(state, PRIESTESS, at(2))
    activate(state, enemy(state, "Bomber", at(0)))
    assert [each.wounds for each in state.heroes] == [3, 2, 0]


@pytest.mark.rule("LAIR-B6", "LAIR-B7")
@pytest.mark.parametrize(
    ("heroes", "gremlins", "control", "ours", "theirs"),
    [(1, 1, False, 2, 2), (2, 1, True, 3, 2), (3, 2, True, 2, 2), (1, 2, False, 2, 3)],
)
def test_a_majority_controls_and_double_adds_a_hit(heroes, gremlins, control, ours, theirs):
    state = position(cast=HEROES[:3])
    for other in state.heroes[heroes:]:
        other.ghost = True
    hero(state, KNIGHT, wounds=1, armour=None)
    first, *_ = [enemy(state, "Gremlin", at(0)) for _ in range(gremlins)]
    assert engagement.heroes_control(state, at(0)) == control
    assert of(ev.AttackRolled, activate(state, first))[0].blow.hits == theirs
    assert of(ev.AttackRolled, play(state, do.Attack(first.id)))[0].blow.hits == ours


@pytest.mark.rule("LAIR-B7")
def test_a_master_counts_three_a_head_nothing_and_dominance_needs_an_opponent():
    state = position()
    queen(state, at(1), RED)
    assert engagement.presence(state, at(1)) == (0, 3)
    assert not engagement.enemies_dominate(state, at(1))
    assert not engagement.heroes_dominate(state, at(0))


@pytest.mark.rule("LAIR-H6")
def test_dominance_is_judged_in_the_targets_area():
    state = position(cast=(RANGER, KNIGHT, PRIESTESS))
    hero(state, KNIGHT, at(2)), hero(state, PRIESTESS, at(2))
    target = enemy(state, "Gremlin", at(2))
    assert of(ev.AttackRolled, play(state, do.Attack(target.id)))[0].blow.hits == 2


@pytest.mark.rule("LAIR-24", "LAIR-26", "LAIR-R6", "LAIR-R7")
def test_bleeding_costs_1_hp_an_activity_for_two_rounds():
    state = position(". . .d. .", (WIZARD, KNIGHT))
    next_round(state), next_round(state)
    wizard = hero(state, WIZARD, conditions={"bleeding": FRONT})
    pack = enemy(state, "Gremlins Pack", at(4))
    walk(state, 1), walk(state, 2)
    for action in (do.Focus(), do.OpenDoor(at(3)), do.Attack(pack.id), do.Attack(pack.id)):
        play(state, action)
    assert (state.round, hp(state, WIZARD)) == (3, 6)
    next_round(state)
    play(state, do.Focus())
    assert (wizard.conditions, hp(state, WIZARD)) == ({"bleeding": BACK}, 5)
    next_round(state)
    play(state, do.Focus())
    assert (wizard.conditions, hp(state, WIZARD)) == ({}, 5)


@pytest.mark.rule("LAIR-24", "LAIR-R6")
@pytest.mark.parametrize("action", [do.Attack(1), do.Move(at(1)), do.Use("Cleave", 1)])
def test_bleeding_to_death_loses_the_activity(action):
    state, knight, orc = duel(KNIGHT, "Orc Warrior")
    knight.wounds, knight.conditions = 13, {"bleeding": FRONT}
    play(state, action)
    assert (knight.ghost, knight.at, orc.wounds, state.active) == (True, at(0), 0, PRIESTESS)


@pytest.mark.rule("LAIR-R6")
def test_a_movement_bleeds_once_even_if_a_parting_attack_stops_it():
    cards = house(enemy=[monster("Ogre", {"hits": 3, "inflicts": ["k.o."]})])
    state, knight, _ = duel(KNIGHT, "Ogre", cards=cards)
    knight.conditions = {"bleeding": FRONT}
    events = walk(state, 1) + play(state, do.StandUp()) + walk(state, 1)
    assert [it.cause for it in of(ev.HealthChanged, events)].count("bleeding") == 2


@pytest.mark.rule("LAIR-R7", "LAIR-B16")
def test_a_second_dose_turns_the_token_front_up():
    state, knight, orc = duel(KNIGHT, "Orc Warrior")
    knight.conditions = {"bleeding": BACK}
    activate(state, orc, BOLT, HIT)
    assert knight.conditions == {"bleeding": FRONT}


@pytest.mark.rule("LAIR-23", "LAIR-25", "LAIR-26")
def test_an_enemy_bleeds_on_each_activation_for_two_rounds():
    state, _, pack = duel(RANGER, "Gremlins Pack")
    play(state, do.Use("Barbed Arrow", pack.id))
    assert (pack.wounds, pack.conditions) == (2, {"bleeding": FRONT})
    for wounds in (3, 4, 4):
        activate(state, pack)
        assert pack.wounds == wounds
        next_round(state)


@pytest.mark.rule("LAIR-25", "LAIR-R6")
def test_a_bleeding_orc_dies_before_it_acts():
    state, _, orc = duel(KNIGHT, "Orc Warrior")
    orc.wounds, orc.conditions = 6, {"bleeding": FRONT}
    assert not of(ev.AttackRolled, activate(state, orc))
    assert state.enemies == []


@pytest.mark.rule("LAIR-27", "LAIR-28", "LAIR-R8", "LAIR-B14")
def test_break_wears_armor_down_and_then_hurts():
    state, knight, drakonian = duel(KNIGHT, "Drakonian")
    seen = []
    for _ in range(3):
        knight.wounds = 0
        events = activate(state, drakonian, BOLT)
        assert not of(ev.SaveRolled, events)
        seen.append((of(ev.Defended, events)[0].armor, knight.wounds))
    assert seen == [(2, 1), (1, 2), (0, 3 + 1)]
    assert state.breaks == {"Dwarven Mail": 2}


@pytest.mark.rule("LAIR-28", "LAIR-R8")
@pytest.mark.parametrize("armour", ["Warded Robe", None])
def test_break_hurts_a_hero_whose_armor_was_never_above_0(armour):
    state, wizard, drakonian = duel(WIZARD, "Drakonian")
    wizard.armour = armour
    activate(state, drakonian, BOLT)
    assert (wizard.wounds, state.breaks) == (3 + 1, {})


@pytest.mark.rule("LAIR-R8")
def test_break_tokens_stay_on_the_card():
    state = position()
    state.breaks = {"Dwarven Mail": 1}
    hero(state, KNIGHT, pack=("Basalt Plate",))
    for armour, armor in (("Basalt Plate", 2), ("Dwarven Mail", 1)):
        play(state, do.Equip(armour))
        assert state.view(0).heroes[KNIGHT].guard.armor == armor


@pytest.mark.rule("LAIR-B16")
def test_slow_halves_a_move_rounding_up_and_stun_takes_a_combat():
    state = position()
    hero(state, KNIGHT, trinket="Striding Boots", conditions={"slow": FRONT, "stun": FRONT})
    assert max(move.to for move in offered(state, do.Move)) == at(3)
    play(state, do.Attack(enemy(state, "Orc Warrior", at(0)).id))
    assert not offered(state, do.Attack)


@pytest.mark.rule("LAIR-B4", "LAIR-B16", "LAIR-H18")
def test_a_hero_who_is_knocked_out_can_fight_but_not_move_or_roll_defence():
    state, knight, orc = duel(KNIGHT, "Orc Warrior")
    knight.conditions = {"k.o.": FRONT}
    assert offered(state, do.Attack)
    assert not offered(state, do.Move)
    assert of(ev.Defended, activate(state, orc, HIT, HIT))[0].blue == ()
    play(state, do.StandUp())
    assert max(move.to for move in offered(state, do.Move)) == at(3)
    assert state.why_not(do.Dash()) == "Dash works once a round."


@pytest.mark.rule("LAIR-B8")
def test_a_flyer_ignores_being_knocked_out():
    state = position(cast=(FLYER, KNIGHT))
    hero(state, FLYER, conditions={"k.o.": FRONT})
    play(state, do.Use("Take Wing"))
    assert offered(state, do.Move)


@pytest.mark.rule("LAIR-B16", "LAIR-H9")
def test_stun_costs_an_enemy_or_a_head_one_activation_and_a_master_nothing():
    state = position()
    hero(state, PRIESTESS, at(8))
    body, head = queen(state, at(0), RED, charges=0)
    for target, attacks in ((head, [0, 1]), (body, [1, 1])):
        knight = hero(state, KNIGHT, cooldowns={}, wounds=0)
        play(state, do.Use("Shield Bash", target.id), TWO_HITS)
        assert target.wounds
        assert [len(of(ev.AttackRolled, activate(state, target))) for _ in range(2)] == attacks
    assert not knight.ghost


@pytest.mark.rule("LAIR-30", "LAIR-31", "LAIR-R10")
def test_only_ranged_attacks_and_flyers_reach_an_airborne_enemy():
    state, flyer, drakonian = duel(FLYER, "Drakonian")
    drakonian.airborne = True
    assert "Airborne" in state.why_not(do.Attack(drakonian.id))
    assert do.Use("Gust", drakonian.id) in state.legal()
    flyer.weapon = "Wyrmtooth Javelin"
    assert do.Attack(drakonian.id) in state.legal()
    flyer.weapon = "Sky Spear"
    play(state, do.Use("Take Wing"))
    assert do.Attack(drakonian.id) in state.legal()


@pytest.mark.rule("LAIR-30")
def test_a_melee_aoe_passes_under_an_airborne_enemy():
    state, _, orc = duel(KNIGHT, "Orc Warrior")
    enemy(state, "Drakonian", at(0), airborne=True)
    assert of(ev.AttackRolled, play(state, do.Use("Cleave", orc.id)))[0].targets == (orc.id,)


@pytest.mark.rule("LAIR-R9", "LAIR-R10")
def test_an_airborne_enemy_engages_nobody_still_burns_and_lands_when_it_next_acts():
    state, _, drakonian = duel(KNIGHT, "Drakonian")
    drakonian.charges, drakonian.fire = 1, 2
    activate(state, drakonian)
    assert not of(ev.AttackRolled, walk(state, 1))
    next_round(state)
    assert (drakonian.airborne, drakonian.wounds) == (True, 2)
    activate(state, drakonian)
    assert not drakonian.airborne
