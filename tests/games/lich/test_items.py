from itertools import combinations

import pytest

from dawnhold.games.lich.actions import EndRound, UseItem
from dawnhold.games.lich.cards.pieces import Held
from dawnhold.games.lich.events import HealingRolled
from tests.dice import Loaded
from tests.games.lich.positions import (
    armour,
    card,
    dent,
    dice,
    end_round,
    faces,
    kinds,
    only,
    play,
    roll,
    strike,
    table,
    use,
)

PAIR = "Zombie♠: 9♠ 2♠", "Ghoul♥: 4♦"


def holding(*items, rolled=(1, 4, 6), health=20):
    return table(*PAIR, items=items, dice=rolled, health=health)


def why_not(state):
    return state.view(0).items[0].why_not


@pytest.mark.rule("LH-51", "LH-R29")
def test_an_item_turned_twice_is_back_in_round_3():
    state = holding("Rib Buckler")
    use(state, "Rib Buckler")
    end_round(state)
    assert state.health == 19
    assert state.why_not(UseItem("Rib Buckler")) == "Recharging: ready in 1 round."
    end_round(state)
    assert (state.health, state.round, why_not(state)) == (17, 3, None)


def test_skull_cup_trades_a_die_for_health():
    state = holding("Skull Cup")
    use(state, "Skull Cup", 1)
    assert (faces(state), state.health) == ([4, 6], 21)
    assert why_not(holding("Skull Cup", health=30)) == "You are at full health."
    assert why_not(holding("Skull Cup", rolled=())) == "You have no dice left."


def test_knucklebones_roll_the_same_dice_again():
    state = holding("Knucklebones")
    state.rng, ids = Loaded(2, 3), [die.id for die in state.dice]
    assert use(state, "Knucklebones", 1, 6)[-1].ends_undo
    assert (faces(state), [die.id for die in state.dice]) == ([2, 4, 3], ids)


def test_femur_club_smashes_brittle_armour_only():
    state = holding("Femur Club")
    assert "only brittle" in state.why_not(UseItem("Femur Club", armour=card("2♠")))
    use(state, "Femur Club", armour=card("9♠"))
    assert armour(state, "9♠").damage == 5


def test_stitched_heart_raises_the_maximum_when_taken():
    state = table("Wraith♠: 4♥", dice=[4], defeated="Zombie♥")
    strike(state, 4, "4♥")
    assert (state.health, state.max_health) == (32, 35)
    use(state := holding("Stitched Heart"), "Stitched Heart")
    assert state.health == 21


def test_crooked_finger_stays_on_the_die():
    state = holding("Crooked Finger")
    turns = [(each.dice[0].face, each.face) for each in state.view(0).items[0].uses]
    assert turns == [(1, 2), (4, 5), (4, 3), (6, 5)]
    use(state, "Crooked Finger", 4, face=3)
    assert faces(state) == [1, 3, 6]


@pytest.mark.rule("LH-H1")
def test_spare_hands_spade_and_mirror_add_and_turn_dice():
    state = holding("Spare Hands", "Sexton's Spade", "Carrion Mirror")
    state.rng = Loaded(5, 3)
    use(state, "Spare Hands")
    use(state, "Sexton's Spade", 5)
    use(state, "Carrion Mirror", 2)
    assert faces(state) == [1, 4, 6, 2, 3, 2]
    assert [held.turned for held in state.items] == [3, 3, 4]


def test_gluttons_tooth_needs_a_kill_this_round_even_the_last():
    state = table("Ghoul♥: 4♦", wave=4, dice=[4], items=["Glutton's Tooth"], health=20)
    assert why_not(state) == "First defeat a monster this round."
    strike(state, 4, "4♦")
    use(state, "Glutton's Tooth")
    assert (state.health, state.max_health, state.result.won) == (21, 31, True)
    strike(state := holding("Glutton's Tooth"), 4, "4♦")
    end_round(state)
    assert why_not(state)


@pytest.mark.parametrize(("target", "damage", "left"), [("9♠", 4, 5), ("9♠", 9, 0), ("2♠", 1, 0)])
def test_hexbreaker_claw_leaves_the_damage(target, damage, left):
    state = holding("Hexbreaker Claw")
    dent(state, target, damage)
    assert use(state, "Hexbreaker Claw", armour=card(target))[-1].armour.left == left
    assert bool(armour(state, target)) == bool(left)


@pytest.mark.rule("LH-H4")
def test_hexbreaker_claw_reaches_past_protect():
    state = table("Zombie♠ K♥: 9♥ 2♠", wave=3, items=["Hexbreaker Claw"])
    use(state, "Hexbreaker Claw", armour=card("2♠"))
    assert armour(state, "2♠").left == 1


@pytest.mark.rule("LH-50")
def test_coffin_nail_stops_one_monster_for_one_round():
    state = table("Zombie♥ J♥: 9♠", "Ghoul♥: 4♦", wave=4, items=["Coffin Nail"])
    dent(state, "9♠", 3)
    use(state, "Coffin Nail", column=0)
    end_round(state)
    assert (state.health, [each.damage for each in state.monsters[0].armour]) == (29, [3])
    assert "ArmourRegenerated" in kinds(end_round(state))
    assert state.health == 26


@pytest.mark.rule("LH-H5")
def test_items_can_better_the_reserve_after_the_last_monster():
    state = table("Ghoul♥: 4♦", dice=[4, 1], items=["Sexton's Spade"])
    strike(state, 4, "4♦")
    assert "WaveCleared" in kinds(use(state, "Sexton's Spade", 1))
    assert faces(state)[0] == 6


SUSTAINING = ["Skull Cup", "Rib Buckler", "Stitched Heart", "Coffin Nail"]


@pytest.mark.rule("LH-H2")
@pytest.mark.parametrize("item", SUSTAINING)
def test_the_last_monster_cannot_be_milked(item):
    state = table(PAIR[0], items=[item], dice=[1], health=20)
    assert why_not(state) == "It needs at least two monsters standing."


@pytest.mark.rule("LH-H3")
@pytest.mark.parametrize("items", list(combinations(SUSTAINING, 3)))
def test_another_round_never_leaves_more_health(items):
    state = holding(*items)
    state.items = tuple(Held(name, turned=name in SUSTAINING[::2]) for name in items)
    healths = []
    for _ in range(8):
        roll(state, 1)
        while uses := [action for action in state.legal() if isinstance(action, UseItem)]:
            play(state, uses[0])
        healths.append(state.health)
        play(state, EndRound())
    assert healths == sorted(healths, reverse=True)


@pytest.mark.rule("LH-H3", "LH-73")
def test_the_limit_on_healing_ends_with_the_wave():
    state = table("Wraith♠: 4♥", health=10)
    end_round(state)
    roll(state, 4)
    rolled = only(strike(state, 4, "4♥"), HealingRolled)
    assert state.health == 9 + sum(rolled.faces) > 10


def test_misuses_are_explained():
    state = holding("Sexton's Spade")
    assert state.why_not(UseItem("Skull Cup")) == "You do not have Skull Cup."
    assert "in that way" in state.why_not(UseItem("Sexton's Spade", dice(state, 1, 4)))
