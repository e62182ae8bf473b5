"""A hint's marks on the table, and presses that must not cost a round."""

import pytest

from dawnhold.bots import Advice
from dawnhold.bots.lich.search_config import SEARCH_CONFIG
from dawnhold.engine.recording import Recording
from dawnhold.engine.rng import Rng
from dawnhold.games.lich.actions import EndRound, Recover
from dawnhold.ui.games.lich import widget_ids
from dawnhold.ui.games.lich.playback.animations import Overlay
from dawnhold.ui.toolkit.dialogs import Confirm
from positions import first_where
from tests.games.lich import positions
from tests.ui import audit
from tests.ui.games.lich.positions import fullest, sit


@pytest.fixture
def driver(window):
    return window(draws=False)


def hinted(driver, state):
    table = sit(driver, state)
    driver.press("h")
    driver.settle()
    return table


def marks(table):
    return table.selection.plan.marks(table.view)


def wraiths(dice=(1, 6, 4, 5, 3, 2)):
    return positions.table("Wraith♦: A♠ 10♣", "Wraith♥: 9♥ 3♥", dice=dice)


def test_the_whole_roll_is_marked_and_clicks_on_the_cards_play_it(driver):
    table = hinted(driver, wraiths())
    plan, marked = (table.hint.action, *table.hint.then), marks(table)
    assert [marked[widget_ids.die(die.id)] for die in table.view.dice[:3]] == ["#2", "#1", "#1"]
    assert (marked["armour:0:1"], marked["armour:0:0"]) == ("#1", "#2")
    assert all(widget_ids.die(die.id) in marked for die in table.view.dice)
    worn = {
        a.card: widget_ids.armour(m.column, a.slot) for m in table.view.monsters for a in m.armour
    }
    for strike in plan[:-1]:
        driver.click(worn[strike.armour])
    assert list(marks(table).values()) == ["Keep", "Keep"]
    driver.press("space")
    assert table.match.actions == plan
    assert marks(table) == {}


def test_a_die_of_the_same_number_keeps_to_the_plan(driver):
    table = hinted(driver, positions.table("Zombie♦: 10♣", "Ghoul♥: 9♥", dice=(5, 5)))
    first, second = table.view.dice
    driver.drag(widget_ids.die(second.id), "armour:0:0")
    assert marks(table) == {widget_ids.die(first.id): "#1", "armour:0:0": "#1"}


@pytest.mark.parametrize("keys", [("escape",), ("6", "e"), ("return", "z")])
def test_the_marks_go_when_the_player_leaves_the_plan(driver, keys):
    table = hinted(driver, wraiths())
    driver.press(*keys)
    assert (driver.scene, marks(table)) == (table, {})


def test_a_replay_marks_the_plan_too(window):
    driver = window(text=1.5, draws=False)
    table = driver.open(Recording(first_where("lich", lambda view: view.round == 2)))
    driver.settle()
    table.point_out(SEARCH_CONFIG.advise(SEARCH_CONFIG.greedy, table.match.state, Rng(0)))
    table.refresh()
    assert len(marks(table)) > len(table.view.dice) / 2
    assert audit.faults(table) == []
    driver.press("end")
    assert marks(table) == {}


def test_a_dismissed_hint_turns_no_item_down(driver):
    state = positions.table("Wraith♠: 4♥", dice=[4], defeated="Skeleton♠", health=8)
    positions.strike(state, 4, "4♥")
    table = hinted(driver, state)
    assert table.hint.action == Recover(("Femur Club",))
    driver.press("escape", "space")
    assert table.match.actions == (Recover(),)


def test_space_with_an_item_in_hand_asks_before_ending_the_round(driver):
    table = sit(driver, positions.table("Zombie♠: 3♥", dice=[4], items=["Sexton's Spade"]))
    driver.press("7", "space")
    assert (type(driver.scene), table.match.actions) == (Confirm, ())


def test_a_double_click_spends_no_die_on_a_risen_monsters_new_armour(window):
    driver = window(speed=1, draws=False)
    table = sit(driver, positions.table("Zombie♦ J♦: 4♠", wave=4, dice=[4, 6], deck="9♠ 8♠"))
    driver.click("armour:0:0")
    while not table.display.armour(0, 0):
        driver.send(seconds=0.05)
    assert table.animating
    driver.click(widget_ids.rects_by_id(table.root)["armour:0:0"].center)
    assert len(table.match.actions) == 1


@pytest.mark.parametrize("text", [1, 1.5])
def test_no_callout_covers_the_warning_of_an_overrun(window, text):
    driver = window(text=text, draws=False)
    table = sit(driver, positions.table("Zombie♠ J♥: 9♥", wave=4, dice=[3], deck=""))
    driver.hover("armour:0:0")

    def overlays(widget):
        below = [each for child in widget.children for each in overlays(child)]
        return [widget] if isinstance(widget, Overlay) else below

    (overlay,) = overlays(table.root)
    assert overlay.aiming.callout.rect.bottom < overlay.found["monster:0"].bottom - 24


@pytest.mark.parametrize(("size", "text"), audit.SIZES)
def test_a_very_long_hint_fits(window, size, text):
    driver = window(size, text, draws=False)
    table = hinted(driver, fullest())
    assert audit.faults(table) == []
    longest = (
        "Dent 8♣ (4), copy a 6 with Carrion Mirror, turn a 6 to 5 with Crooked Finger, break 2♣ "
        "(2) and 10♥ (6+4), dent 9♥ (5), keep 1 and 3: the ♥ Skeleton and ♠ Zombie fall, and you "
        "lose 5 health instead of 6. Repair will mend 8♣."
    )
    table.point_out(Advice(table.hint.action, longest, (EndRound(),)))
    table.refresh()
    assert audit.faults(table) == []


@pytest.mark.parametrize(("size", "text"), audit.SIZES)
def test_the_hints_at_a_rest_fit(window, size, text):
    driver = window(size, text, draws=False)
    held, offered = ["Hexbreaker Claw", "Glutton's Tooth"], "Zombie♦ Zombie♣"
    state = positions.table("Wraith♠: 4♥", wave=3, dice=[4], defeated=offered, health=9, items=held)
    positions.strike(state, 4, "4♥")
    while not state.loot:
        state.apply(EndRound())
    table = hinted(driver, state)
    assert "A roll then finds" in table.hint.reason
    assert audit.faults(table) == []
    driver.press("return", "h")
    driver.settle()
    assert "in the fight" in table.hint.reason
    assert audit.faults(table) == []
