"""What the table shows and does at single moments."""

from datetime import date

import pygame
import pytest

from dawnhold.engine.recording import Recording
from dawnhold.games.lich.actions import EndRound
from dawnhold.games.lich.cards.wording import effect_text
from dawnhold.ui.games.lich import widget_ids
from dawnhold.ui.games.lich.panels.armour import Slot
from dawnhold.ui.games.lich.selection import ARMOUR_KEYS
from dawnhold.ui.games.lich.setup import LichSetup
from dawnhold.ui.toolkit.dialogs import Confirm
from dawnhold.ui.toolkit.tooltips import tip_of
from positions import first_where
from tests.games.lich import positions
from tests.ui import audit
from tests.ui.games.lich.positions import fullest, sit
from tests.ui.playing import said

SKELETON, BRITTLE, PROTECTED, DURABLE = "armour:0:0", "armour:1:0", "armour:1:1", "armour:2:0"


def skirmish(dice=(5, 3, 6, 2, 1), **more):
    columns = "Skeleton♣: 9♥", "Zombie♦ K♠: 8♠ 3♣", "Ghoul♥: 2♠ 10♣"
    state = positions.table(*columns, wave=3, dice=dice, **more)
    positions.dent(state, "9♥", 4)
    return state


def die(table, face):
    return widget_ids.die(next(each.id for each in table.view.dice if each.face == face))


@pytest.fixture
def driver(window):
    return window(draws=False)


def test_a_dragged_die_says_what_it_will_do_and_then_does_it(window):
    driver = window()
    table = sit(driver, skirmish())
    start, end = driver.where(die(table, 5)), driver.where(SKELETON)
    driver.send(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=start, button=pygame.BUTTON_LEFT))
    driver.hover(SKELETON)
    assert "Defeats the Skeleton 5 damage, none wasted Incoming 3 → 2" in said(driver)
    assert table.match.actions == ()
    driver.send(pygame.Event(pygame.MOUSEBUTTONUP, pos=end, button=pygame.BUTTON_LEFT))
    assert [monster.name for monster in table.display.monsters] == ["Zombie", "Ghoul"]
    assert "−2 if you end the round now" in said(driver)
    driver.click("Undo")
    assert "−3 if you end the round now" in said(driver)


@pytest.mark.parametrize(
    ("target", "said"), [(PROTECTED, "Protect: first"), (DURABLE, "only a 2"), ("health", "")]
)
def test_a_die_dropped_where_it_cannot_go_is_not_spent(driver, target, said):
    table = sit(driver, skirmish())
    driver.drag(die(table, 3), widget_ids.rects_by_id(table.root)[target].center)
    assert table.match.actions == ()
    assert said in table.notice
    assert not table.selection.carried


def test_locked_armour_says_what_locks_it(driver):
    sit(driver, fullest())
    driver.hover("armour:2:0")
    assert "Imposing: first defeat the Ghoul in column 4." in said(driver)
    driver.hover("armour:1:1")
    assert "Protect: first destroy this Wraith's brittle armour." in said(driver)


@pytest.mark.parametrize(("target", "face"), [(SKELETON, 5), (BRITTLE, 6), (DURABLE, 2)])
def test_one_click_on_armour_spends_the_die_that_suits_it(driver, target, face):
    table = sit(driver, skirmish())
    driver.click(target)
    assert [action.die.face for action in table.match.actions] == [face]


def test_the_other_dice_stay_put_when_one_is_spent(driver):
    table = sit(driver, seed=3)
    last = widget_ids.die(table.view.dice[-1].id)
    before = driver.where(last)
    driver.drag(die(table, 6), "armour:0:0")
    assert (len(table.view.dice), driver.where(last)) == (4, before)


def test_tab_visits_only_the_targets_of_the_die_in_hand(driver):
    table = sit(driver, skirmish())
    driver.press("6")
    visited = []
    for _ in range(4):
        driver.press("tab")
        visited.append(table.input.focus)
    assert visited == [SKELETON, BRITTLE, "armour:2:1", SKELETON]
    assert "5 damage, 1 wasted" in said(driver)
    driver.press("return")
    assert table.match.actions[0].die.face == 6


def test_escape_and_a_right_click_put_a_die_back(driver):
    table = sit(driver, skirmish())
    driver.press("5", "escape")
    assert (driver.scene, table.selection.die) == (table, None)
    driver.click(die(table, 5))
    driver.click(SKELETON, pygame.BUTTON_RIGHT)
    assert (table.selection.die, table.match.actions) == (None, ())


def test_dice_dragged_to_the_reserve_are_the_ones_kept(driver):
    table = sit(driver, skirmish())
    for face in (6, 3, 1):
        driver.drag(die(table, face), "reserve")
    driver.click("End Round")
    assert isinstance(driver.scene, Confirm)
    driver.click("Yes")
    assert sorted(each.face for each in table.view.dice[:2]) == [1, 3]


def test_dice_put_in_the_reserve_are_not_asked_about(driver):
    table = sit(driver, skirmish(dice=(6, 5)))
    driver.press("6", "r", "5", "r")
    assert "Your dice are reserved." in said(driver)
    driver.press("space")
    assert (driver.scene, table.match.actions) == (table, (EndRound(),))


def test_an_item_that_ends_the_wave_does_not_claim_to_roll(driver):
    table = sit(driver, positions.table("Skeleton♣: 2♥", dice=[2, 1], items=["Sexton's Spade"]))
    driver.click(SKELETON)
    driver.press("7")
    driver.hover(die(table, 1))
    assert "Ends the wave" in said(driver)


def test_taken_loot_fills_its_place_at_once(window):
    driver = window(speed=1, draws=False)
    table = sit(driver, positions.table("Skeleton♣: 2♥", dice=[2], health=9, defeated="Ghoul♥"))
    driver.click(SKELETON)
    driver.settle()
    assert "Loot after wave 1" in said(driver)
    driver.click("loot:Rib Buckler")
    assert table.animating
    assert "Loot after wave 1" not in said(driver)
    driver.settle()
    assert "Loot after wave 1" not in said(driver)


def test_a_reserve_that_matters_is_asked_for_and_escape_backs_out(driver):
    table = sit(driver, skirmish())
    driver.press("space", "return")
    assert "Choose 2 dice to reserve" in table.notice
    driver.press("escape")
    assert (table.view.stage, table.match.actions) == ("attack", ())


@pytest.mark.parametrize(("way", "control"), [("press", "space"), ("click", "End Round")])
def test_hurrying_the_monsters_does_not_end_the_next_round(window, way, control):
    driver = window(speed=1, draws=False)
    table = sit(driver, positions.table("Skeleton♣: 1♥"))
    for _ in range(2):
        getattr(driver, way)(control)
    assert (driver.scene, table.animating, table.match.actions) == (table, False, (EndRound(),))


def test_a_click_that_hurries_the_monsters_spends_no_unseen_die(window):
    driver = window(speed=1, draws=False)
    table = sit(driver, positions.table("Skeleton♣: 9♣"))
    driver.press("space")
    for _ in range(3):
        driver.click(SKELETON)
    assert (table.animating, len(table.view.dice)) == (False, 5)
    driver.settle()
    for _ in range(2):
        driver.click(SKELETON)
    assert len(table.view.dice) == 3


def test_a_fatal_round_is_announced(driver):
    sit(driver, skirmish(health=3))
    assert "You would die!" in said(driver)
    sit(driver, positions.table("Zombie♠ J♥: 9♥", wave=4, deck=""))
    assert "You would be Overrun!" in said(driver)


def test_the_healing_odds_follow_the_items_turned_down(driver):
    state = positions.table("Skeleton♣: 2♥", dice=[2], health=10, items=["Sexton's Spade"])
    table = sit(driver, state)
    driver.click(SKELETON)
    assert "1 die: on average +3.5 health" in said(driver)
    driver.click("turn:Sexton's Spade")
    assert "2 dice: on average +7.0 health" in said(driver)
    driver.press("space")
    assert [held.face_down for held in table.display.items] == [True, False]


@pytest.mark.parametrize(("size", "text"), [*audit.SIZES, ((3840, 2160), 1), ((2560, 1080), 1)])
def test_the_fullest_table_fits(window, size, text):
    driver = window(size, text, draws=False)
    table = sit(driver, fullest())
    slots = [spot for spot in table.input.spots if isinstance(spot.widget, Slot)]
    assert len(slots) == 20
    assert all(spot.showing.width >= 58 and spot.showing.height >= 88 for spot in slots)
    for keys in ("", "6", "7", "h", "d"):
        driver.press(*keys)
        driver.settle()
        assert audit.faults(driver.scene) == []
    driver.press("escape", "escape")
    for spot in slots[::3]:
        driver.hover(spot.id)
        assert audit.faults(table) == []


def test_no_armour_shares_a_key_with_anything_else(driver):
    table = sit(driver, fullest())
    driver.press("1")
    keys = [spot.widget.key for spot in table.input.spots if spot.widget.key]
    assert set("".join(ARMOUR_KEYS)) < set(keys)
    assert len(keys) == len(set(keys))


def test_the_decks_show_what_is_left_and_what_is_gone(driver):
    sit(driver, skirmish())
    driver.click(SKELETON)
    driver.press("d")
    assert "In the deck: 19" in said(driver)
    assert "Discarded: 1 9♥" in " ".join(said(driver).split())


def test_the_result_copies_its_line_and_offers_the_same_deal(driver, monkeypatch):
    copied = []
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    sit(driver, skirmish(dice=(), health=1), seed=42)
    driver.press("space", "c")
    assert copied == ["Lich's Horde, deal 42 (Standard): 200 points, fell in wave 3"]
    driver.press("r")
    assert (driver.scene.match.seed, driver.scene.view.wave) == (42, 1)
    assert len(driver.app.scenes) == 2


def test_the_line_to_copy_owns_up_to_hints(driver):
    sit(driver, skirmish(dice=(), health=1))
    driver.press("h")
    driver.settle()
    driver.press("return")
    assert "fell in wave 3 (1 hint)" in said(driver)


def test_set_up_deals_a_game_to_the_computer(driver):
    for button in ("lich", "difficulty:Dusk", "seat 1:Computer", "Begin"):
        driver.click(button)
    table = driver.scene
    assert (table.view.difficulty.name, table.match.players[0].computer) == ("Dusk", True)


def test_the_daily_deal_is_a_persons_on_standard_whatever_else_was_chosen(driver):
    for button in ("lich", "difficulty:Dusk", "seat 1:Computer", "mode:Daily deal", "Begin"):
        driver.click(button)
    table = driver.scene
    assert table.match.seed == int(f"{date.today():%Y%m%d}")
    assert (table.view.difficulty.name, table.match.players[0].computer) == ("Standard", False)
    assert "Daily deal, " in said(driver)


@pytest.mark.parametrize(
    ("typed", "deal"), [(" #1,207 ", 1207), ("0", 0), ("", None), ("-4", None), ("12²", None)]
)
def test_a_deal_number_is_read_as_people_type_it(driver, typed, deal):
    driver.click("lich")
    driver.click("deal:Numbered")
    driver.type(typed)
    driver.press("return")
    if deal is None:
        assert isinstance(driver.scene, LichSetup)
        assert "in digits" in driver.scene.notice
    else:
        assert driver.scene.match.seed == deal


def test_large_text_keeps_the_items_effects_and_the_threats_within_reach_of_keys(window):
    driver = window(text=1.5, draws=False)
    table = sit(driver, fullest())
    assert effect_text(table.view.rules.items["Hexbreaker Claw"].effect) in said(driver)
    driver.press("tab", "up", *["right"] * 9, *["up"] * 9, "down")
    assert "Monster Phase" in audit.words(tip_of(table.input.pointed, table.size))


def test_loot_that_is_nothing_says_so_when_chosen(driver):
    match = first_where(
        "lich", lambda view: view.stage == "loot" and view.loot[0] not in view.rules.loot
    )
    table, before = driver.open(match), match.actions
    driver.settle()
    driver.press("1")
    assert ("carries no item" in table.notice, match.actions) == (True, before)


def test_escape_leaves_a_replay_that_stands_at_the_choice_of_a_reserve(driver):
    match = first_where("lich", lambda view: view.stage == "attack" and view.auto_reserve is None)
    match.apply(EndRound())
    table = driver.open(Recording(match))
    driver.press("end")
    driver.settle()
    assert table.view.stage == "reserve"
    driver.press("escape")
    assert driver.scene is not table
