"""The Hunt's screens count the hardships, the items and the curse that is coming."""

import pytest

import dawnhold
from dawnhold.games.lich.actions import EndRound, UseItem
from dawnhold.games.lich.cards.pieces import Held
from tests.games.lich import positions
from tests.ui import audit
from tests.ui.games.lich.positions import hunt
from tests.ui.games.lich.test_hunt_words import at_the_spoils, take_a_plain_item
from tests.ui.playing import said, sit


def last_fight(*dice, coming=None, curse=None, items=()):
    """The Iron Crown wears 10♥ and 9♥, and every other figure 3♦ or the like."""
    match = hunt("Bloodletter", wave=5, dice=dice, curses=(curse, coming), items=items)
    worn = positions.table("Ghoul♠: 10♥ 9♥", "Ghoul♣: 3♦", "Zombie♣: 3♥", "Wraith♣: 3♠").monsters
    standing = zip(match.state.monsters, worn, strict=True)
    match.state.monsters = tuple(monster.wearing(it.armour) for monster, it in standing)
    return match


@pytest.mark.parametrize("level", [0, 10])
def test_a_dangerous_mentor_adds_what_its_plate_says(window, level):
    match = hunt(level=level, wave=4)
    match.state.monsters = positions.table("Ghoul♥ J♣: 9♠", wave=4).monsters
    table = sit(driver := window(draws=False), match)
    assert f"Dangerous +{table.view.cost.damage - 1} damage" in said(driver)
    assert table.view.cost.damage == (4 if level else 3)


@pytest.mark.parametrize(("coming", "mended"), [("Knitting Bone", True), ("Discord", False)])
def test_a_dent_that_the_next_curse_will_mend_is_said_to_be_wasted(coming, mended):
    state = last_fight(2, 2, 2, coming=coming).state
    view, dent = state.view(0), positions.blow(state, 2, "10♥")
    undone = f"{coming} undoes this unless you destroy it this round"
    assert (undone in view.preview(dent).details) == mended
    assert (view.good_left() is None) == mended
    reason = dawnhold.advise(state, "greedy", among=[dent]).reason
    assert (f"{coming} will mend" in reason) == mended
    state.apply(dent)
    positions.end_round(state)
    assert (positions.armour(state, "10♥").damage == 0) == mended


@pytest.mark.parametrize(
    ("coming", "warning", "left"),
    [
        ("Grave Robbery", "Grave Robbery will take the 6 and 2 that you keep.", []),
        ("False Light", "False Light will turn the 6 that you keep to 1.", [1, 2]),
        ("Discord", None, [6, 2]),
    ],
)
def test_the_reserve_says_what_the_next_curse_will_do_to_it(window, coming, warning, left):
    match = last_fight(6, 2, coming=coming)
    state, kept = match.state.copy(), match.state.dice
    table = sit(driver := window(draws=False), match)
    assert table.view.reserve_warning(kept) == warning
    assert ("cursed next" in said(driver), audit.faults(driver.scene)) == (bool(warning), [])
    assert bool(table.view.good_left()) == (not left)
    if warning:
        assert warning in dawnhold.advise(state, "greedy", among=[EndRound()]).reason
    state.apply(EndRound())
    assert [die.face for die in state.dice if die.id in {it.id for it in kept}] == left


def test_ending_asks_before_it_keeps_a_die_that_false_light_will_turn():
    state = last_fight(6, 4, 4, coming="False Light").state
    state.monsters = tuple(it.wearing(state.monsters[1].armour) for it in state.monsters)
    warning = "False Light will turn the 6 that you keep to 1."
    assert state.view(0).good_left(positions.dice(state, 6)) == warning
    assert state.view(0).good_left() is None
    assert state.view(0).good_left(positions.dice(state, 4, 4)) is None


@pytest.mark.parametrize("health", [4, 5])
def test_a_move_that_makes_the_round_fatal_says_so(health):
    state = last_fight(6, curse="Blood Price").state
    state.health, blow = health, positions.blow(state, 6, "10♥")
    warned = "Ending the round would then kill you" in state.view(0).preview(blow).details
    state.apply(blow)
    positions.end_round(state)
    assert warned == bool(state.result) == (health == 4)


def test_pinning_a_phylactery_is_said_to_do_nothing():
    view = last_fight(items=["Iron Stake"]).state.view(0)
    result = view.preview(UseItem("Iron Stake", column=0))
    assert (result.headline[:12], result.cost.damage) == ("Does nothing", view.cost.damage)


def test_a_rest_shows_what_is_added_to_its_roll(window):
    table = at_the_spoils(driver := window(draws=False), [Held("Troll's Heart")], wounds=12)
    take_a_plain_item(driver, table)
    assert "1 die + 1: on average +4.5 health" in said(driver)


def out_of_reach(*dice, armour="Ghoul♠: 3♦"):
    """False Light is next, and every figure wears only one durable card."""
    match = last_fight(*dice, coming="False Light")
    worn = positions.table(armour).monsters[0].armour
    match.state.monsters = tuple(monster.wearing(worn) for monster in match.state.monsters)
    match.state.items = ()
    return match


@pytest.mark.parametrize(
    ("dice", "marked", "kept"),
    [((6, 4, 4), (), [4, 4]), ((6, 5, 1, 2), (), [1, 2]), ((6, 4, 2), (2,), [2, 4])],
)
def test_the_window_keeps_the_dice_that_false_light_will_spare(window, dice, marked, kept):
    match = out_of_reach(*dice)
    table = sit(driver := window(draws=False), match)
    for die in positions.dice(match.state, *marked):
        table.selection.reserve(die)
    keeping = table.selection.would_keep()
    assert sorted(die.face for die in keeping) == kept
    assert "cursed next" not in said(driver)
    driver.press("space")
    assert match.actions[-1] == EndRound(keeping)


@pytest.mark.parametrize("bot", ["greedy", "expert"])
@pytest.mark.parametrize("dice", [(6,), (5, 2), (6, 2, 1)])
def test_a_hint_spends_a_die_that_false_light_would_turn(bot, dice):
    state = last_fight(*dice, coming="False Light").state
    state.items = ()
    hint = dawnhold.advise(state, bot)
    assert state.dice[0] in [getattr(action, "die", None) for action in hint.plan]
    assert "False Light" not in hint.reason


@pytest.mark.parametrize("bot", ["greedy", "expert"])
@pytest.mark.parametrize(
    ("dice", "armour", "words"),
    [
        ((6, 4, 1), "3♦", "keep 4 and 1: you lose"),
        ((6, 4), "3♦", "keep to 1. It has no lasting use this round."),
        ((6, 4, 4), "1♦", "keep to 1. A 1 fits A♦."),
    ],
)
def test_a_hint_keeps_such_a_die_only_if_that_is_best_and_says_why(bot, dice, armour, words):
    state = out_of_reach(*dice, armour=f"Ghoul♠: {armour}").state
    assert words in dawnhold.advise(state, bot).reason
