"""The Hunt in the window: its hunters' tools, its cards at work, and the fight with the Lich."""

import random

import pygame
import pytest

import dawnhold
from dawnhold.bots import ask
from dawnhold.bots.lich import greedy
from dawnhold.engine.recording import Recording
from dawnhold.engine.rng import Rng
from dawnhold.games.lich import events as ev
from dawnhold.games.lich.actions import Strike, TakeLoot, UseItem
from dawnhold.games.lich.cards.pieces import Die
from dawnhold.ui.games.lich import widget_ids
from dawnhold.ui.games.lich.hint_plan import HintPlan
from dawnhold.ui.games.lich.playback.animations import Overlay
from dawnhold.ui.games.lich.playback.display_state import DisplayState
from dawnhold.ui.games.lich.playback.traces import Traces
from dawnhold.ui.games.lich.selection import ITEM_KEYS
from dawnhold.ui.screens.menu import Menu
from dawnhold.ui.table.dialogs import ResultScreen
from dawnhold.ui.toolkit.scene import Scene
from dawnhold.ui.toolkit.tooltips import tip_of
from strips import run_until
from tests.games.lich import positions
from tests.ui import audit, monkey
from tests.ui.games.lich.players import Keys, Mouse
from tests.ui.games.lich.positions import fullest_hunt, hunt
from tests.ui.games.lich.test_whole_games import by_faces
from tests.ui.playing import descendants, said, sit


@pytest.fixture
def driver(window):
    return window(draws=False)


def against(*columns, hunter="Miser", **more):
    match = hunt(hunter, **more)
    match.state.monsters = positions.table(*columns).monsters
    return match


def lit(table):
    cards = (spot for spot in table.input.spots if spot.id.startswith("item:"))
    return {spot.id.removeprefix("item:") for spot in cards if getattr(spot.widget, "on", False)}


@pytest.mark.parametrize(
    ("kind", "hunter", "text"),
    [(Keys, "Tinker", 1), (Mouse, "Gambler", 1.5)],
)
def test_a_whole_hunt_from_the_menu_fits_the_screen_and_shows_the_truth(window, kind, hunter, text):
    driver = window(text=text, draws=False)
    for button in ("lich", "mode:Hunt", f"hunter:{hunter}", "deal:Numbered"):
        driver.click(button)
    assert audit.faults(driver.scene) == []
    driver.type("3")
    driver.click("Begin")
    driver.settle()
    table, rng = driver.scene, Rng(1)
    match, catch_up = table.match, table.catch_up

    def catch_up_with_nothing_to_mend():
        assert table.display == DisplayState.of(table.view)
        if table.view.stage == "attack":
            assert table.traces.curses == (table.view.curse, table.view.next_curse)
            assert table.traces.guard == table.view.guard
        catch_up()

    table.catch_up = catch_up_with_nothing_to_mend
    while not match.outcome():
        action, played = ask(greedy, match.state, rng), len(match.actions)
        kind(driver, table).play(action)
        assert [by_faces(each) for each in match.actions[played:]] == [by_faces(action)]
        if not isinstance(action, Strike) or match.outcome():
            assert audit.faults(driver.scene) == []
    assert isinstance(match.actions[0], TakeLoot)
    assert isinstance(driver.scene, ResultScreen)
    assert all(held.name in said(driver) for held in table.display.items)
    driver.click("Replay")
    for key in ("home", "end"):
        driver.press(key)
        driver.settle()
        assert audit.faults(driver.scene) == []
    assert driver.scene.display == table.display


@pytest.mark.parametrize("kind", [Mouse, Keys])
def test_every_tool_and_item_that_is_used_can_be_used(driver, kind):
    rules = hunt().setup.rules
    tools = [tool for hunter in rules.hunter for tool in hunter.tools]
    for name in (item.name for item in (*tools, *rules.hunt_item) if item.effect):
        table = sit(driver, against("Ghoul♠: 9♠ 1♦", "Zombie♣: 8♥", items=[name]))
        use = table.view.items[-1].uses[-1]
        kind(driver, table).play(use)
        assert table.match.actions == (use,)
        driver.app.pop()


def test_a_split_and_a_join_say_what_they_will_make(driver):
    table = sit(driver, against("Ghoul♠: 9♠ 1♦", hunter="Tinker", dice=(1, 2, 3, 5)))
    driver.press("7", "1")
    assert (table.notice, table.match.actions) == ("That cannot be done to a 1.", ())
    driver.press("5")
    driver.hover("face:2")
    assert "Turns 5 into 2 and 3" in audit.words(tip_of(table.input.pointed, table.size))
    driver.press("escape", "8", "2")
    driver.hover(widget_ids.die(table.view.dice[2].id))
    assert "Turns 2 and 3 into 5" in said(driver)


def test_a_key_steps_through_dice_of_one_face_that_differ(driver):
    match = against("Ghoul♠: 9♠", dice=(4, 4, 4))
    match.state.kept = (match.state.dice[1].id,)
    table, taken = sit(driver, match), []
    for _ in range(3):
        driver.press("4")
        taken.append(table.selection.die)
    assert taken == [*table.view.dice[:2], None]


def test_a_plan_is_dropped_when_a_die_that_only_looks_alike_is_spent():
    kept, plain, nine = Die(1, 4), Die(2, 4), positions.card("9♠")
    plan = HintPlan.of([Strike(kept, nine), UseItem("Lancet")], 0)
    assert plan.after([Strike(plain, nine)]).steps
    assert not plan.after([Strike(plain, nine)], {kept: frozenset({"kept"})}).steps


def test_a_click_on_armour_goes_by_what_a_die_deals_and_not_by_its_face(driver):
    table = sit(driver, against("Ghoul♠: 10♠", items=["Rat's Tooth"], dice=(1, 3)))
    driver.hover("armour:0:0")
    assert lit(table) == {"Rat's Tooth"}
    driver.click("armour:0:0")
    assert table.match.actions[0].die.face == 1


def test_durable_armour_says_that_a_heavy_die_crushes_it(driver):
    table = sit(driver, against("Ghoul♠: 2♥", dice=(5,)))
    crush = table.view.rules.hunt.crush
    driver.hover("armour:0:0")
    assert f"You have no 2, and no die that deals {crush} or more." in said(driver)
    assert f"A die that deals {crush} or more also hits it." in said(driver)


def test_each_card_of_a_chain_is_foretold_and_then_lights_up(window):
    driver, cards = window(speed=1), ["Black Candle", "Widow's Mite"]
    table = sit(driver, against("Ghoul♠: 10♠", items=cards, dice=(1,)))
    driver.hover("armour:0:0")
    foretold = said(driver)
    assert all(f"{name}: " in foretold for name in cards)
    driver.click("armour:0:0")
    assert f"In all, leaves 10♠ at {table.view.monsters[0].armour[0].left} " in foretold
    seen = []
    while table.animating:
        driver.send(seconds=0.1)
        seen += lit(table) - set(seen)
    assert seen == cards


def test_a_full_tray_gives_a_new_die_the_place_of_a_spent_one():
    traces, dice = Traces(), tuple(Die(n, 1) for n in range(9))
    for event in (ev.RoundBegan(1, (), dice[:8]), ev.DieDiscarded(dice[2]), ev.DieCopied(dice[8])):
        traces.advance(event)
    assert traces.places == [0, 1, 8, 3, 4, 5, 6, 7]


def test_a_cursed_offer_says_so_and_cannot_be_turned_down(driver):
    match = against("Wraith♣: 2♥", items=["Rat's Tooth"], dice=(2,))
    match.state.health = 5
    table = sit(driver, match)
    driver.click("armour:0:0")
    assert "Cursed item" in said(driver)
    assert "Cursed: " in said(driver)
    driver.press("3", "8")
    assert table.notice == "A cursed item cannot be turned face down."
    assert table.selection.turned_down == set()


@pytest.mark.parametrize(("size", "text"), audit.SIZES)
@pytest.mark.parametrize(("hunter", "wave"), [("Tinker", 5), ("Miser", 4)])
def test_the_fullest_hunt_fits_with_every_card_in_sight(window, size, text, hunter, wave):
    driver = window(size, text, draws=False)
    table = sit(driver, fullest_hunt(hunter, wave))
    for name in (hunter, *(held.name for held in table.display.items)):
        spot = table.input.find(widget_ids.item(name))
        assert spot.showing.height == pytest.approx(spot.rect.height)
    keys = [spot.widget.key for spot in table.input.spots if spot.widget.key]
    assert len(keys) == len(set(keys))
    for keys in ("", "6", "82", "h"):
        driver.press(*keys)
        driver.settle()
        assert audit.faults(table) == []


@pytest.mark.parametrize("text", [1, 1.5])
def test_every_curse_fits_and_no_callout_covers_it(window, text):
    driver = window(text=text, draws=False)
    chain = ["Black Candle", "Widow's Mite", "Rat's Tooth", "Powder Keg", "Butcher's Cleaver"]
    table = sit(driver, hunt(wave=5, items=chain, dice=(1,)))
    for name in table.view.rules.curses:
        table.traces.curses = None, name
        table.refresh()
        assert f"Next round: {name}" in said(driver)
        assert audit.faults(table) == []
    for id in [spot.id for spot in table.input.spots if spot.id.startswith("armour")]:
        driver.hover(id)
        overlay = next(each for each in descendants(table.root) if isinstance(each, Overlay))
        assert not overlay.aiming.callout.rect.colliderect(overlay.found[widget_ids.CURSES])


@pytest.mark.parametrize("still", [False, True])
def test_the_lich_dies_before_the_sun_rises(window, still):
    driver = window((856, 480), speed=1, draws=False)
    driver.app.change_settings(reduced_motion=still)
    match = hunt(wave=5, dice=(2,))
    worn = positions.table("Ghoul♠: 2♥").monsters[0].armour
    match.state.monsters = (match.state.monsters[-1].wearing(worn),)
    table = sit(driver, match)
    driver.click("armour:3:0")
    assert run_until(driver, lambda event: isinstance(event, ev.MonsterDefeated))
    assert not table.traces.dawn
    while driver.scene is table:
        driver.loop.step([], 0.4)
    assert (driver.scene.result.headline, table.traces.dawn) == ("The Lich is destroyed", True)


def test_only_a_first_hunt_explains_itself(driver):
    match = dawnhold.new_match("lich", seed=1, hunt=True)
    sit(driver, match)
    assert "Beat four waves and then the Lich" in said(driver)
    driver.press("1")
    assert "Choose Shears and then a die" in said(driver)
    assert sit(driver, Recording(match)).coach is None
    driver.app.pop()
    while not match.outcome():
        driver.scene.play(match.legal()[-1])
        driver.settle()
    sit(driver, dawnhold.new_match("lich", seed=2, hunt=True))
    assert "Beat four waves" not in said(driver)


@pytest.mark.parametrize(("hunter", "wave"), [("Tinker", 5), ("Gambler", 4), ("Miser", 5)])
def test_a_monkey_in_the_fullest_hunt_meets_no_crash(window, hunter, wave, monkeypatch):
    monkeypatch.setattr(Scene, "checks_cache", True)
    monkeypatch.setattr(monkey, "reload", lambda driver: None)  # a prepared position has no save
    driver, rng = window((856, 480), speed=1), random.Random(hunter)
    for _ in range(100):
        if isinstance(driver.scene, Menu):
            sit(driver, fullest_hunt(hunter, wave))
        monkey.prod(driver, rng)
        assert any(spot.widget.action for spot in driver.scene.input.spots)


def test_every_item_has_a_key_that_can_be_pressed_and_that_no_stick_or_repeat_presses(driver):
    table = sit(driver, fullest_hunt())
    names, clicked = [held.name for held in table.display.items][: len(ITEM_KEYS)], []
    assert len(names) == len(ITEM_KEYS)
    table.click_item = clicked.append
    table.refresh()
    driver.press(*ITEM_KEYS[:-1], "=")
    driver.pad("-", "+")
    driver.send(*[pygame.Event(pygame.KEYDOWN, key=pygame.K_MINUS, mod=0)] * 3)
    assert clicked == [*names, names[ITEM_KEYS.index("-")]]
