"""What every table must do. Each game's own tests play it by mouse alone and by keys alone."""

import random

import pytest

import dawnhold
from dawnhold.engine.game import Player
from dawnhold.ui.games import GAME_UIS
from dawnhold.ui.screens.menu import Menu
from dawnhold.ui.screens.setup.screen import SetupScreen
from dawnhold.ui.table.dialogs import HandOver, ResultScreen
from dawnhold.ui.table.table import Table
from dawnhold.ui.toolkit.scene import Scene
from tests.ui import audit, monkey

pytestmark = [pytest.mark.parametrize("game", GAME_UIS), pytest.mark.usefixtures("rough_forecast")]


def sit(driver, game, seed=1):
    driver.open(dawnhold.new_match(game, seed=seed))
    driver.settle()
    return monkey.table_of(driver)


def follow_hint(driver):
    """Through whatever dialog is open, ask for a hint and play it."""
    while not isinstance(driver.scene, Table):
        driver.press("return" if isinstance(driver.scene, HandOver) else "escape")
    driver.press("h")
    driver.settle()
    assert driver.scene.hint.reason
    driver.press("return")
    driver.settle()


@pytest.mark.parametrize(("size", "text"), audit.SIZES[:2])
def test_a_whole_game_of_hints_fits_the_screen_and_shows_the_truth(window, game, size, text):
    driver = window(size, text, draws=False)
    table = sit(driver, game)
    catch_up = table.catch_up

    def catch_up_with_nothing_to_mend():
        animated, viewer = table.display, seen_by[0]
        catch_up()
        seen_by[0] = table.viewing_seat
        assert animated == table.display or viewer != table.viewing_seat

    seen_by, table.catch_up = [table.viewing_seat], catch_up_with_nothing_to_mend
    while not table.match.outcome():
        played = len(table.match.actions)
        follow_hint(driver)
        assert len(table.match.actions) > played
        assert audit.faults(driver.scene) == []
    assert isinstance(driver.scene, ResultScreen)
    driver.click(driver.scene.result.again)
    assert monkey.table_of(driver).match is not table.match


@pytest.mark.parametrize(("size", "text"), audit.SIZES)
def test_the_menu_leads_through_set_up_and_the_rules_to_a_table(window, game, size, text):
    driver = window(size, text, draws=False)
    assert audit.faults(driver.scene) == []
    driver.click(game)
    assert isinstance(driver.scene, SetupScreen)
    assert audit.faults(driver.scene) == []
    driver.press("f1")
    for _ in range(3):
        assert len(audit.words(driver.scene.root)) > 400
        assert audit.faults(driver.scene) == []
        driver.press("right")
    driver.press("escape")
    driver.click("Begin")
    assert monkey.table_of(driver).match.setup.game.name == game


def test_continue_returns_to_the_same_decision(window, game):
    driver = window(draws=False)
    table = sit(driver, game)
    for _ in range(7):
        follow_hint(driver)
    table.autosave.wait()
    again = window(draws=False)
    assert isinstance(again.scene, Menu)
    again.click("Continue")
    resumed = monkey.table_of(again)
    assert resumed.match.digest() == table.match.digest()
    assert resumed.match.can_undo() == table.match.can_undo()
    assert resumed.playback.chronicle.entries == table.playback.chronicle.entries


def test_an_idle_window_draws_nothing(window, game):
    driver = window()
    sit(driver, game)
    for _ in range(3):
        driver.send(seconds=5)
    assert not driver.loop.step([], 1)


def test_the_computer_can_take_every_seat_and_is_animated(window, game):
    driver = window(speed=2)
    setup = dawnhold.new_match(game).setup
    robots = [Player(f"Robot {n}", computer=True) for n in range(setup.options.seats)]
    driver.open(match := dawnhold.Match(setup, 2, robots))
    for _ in range(250):
        driver.send(seconds=0.11)
    assert len(match.actions) > 10


def test_a_monkey_meets_no_crash_and_no_dead_end(window, game, monkeypatch):
    monkeypatch.setattr(Scene, "checks_cache", True)
    driver, rng = window(speed=1), random.Random(game)
    for seed in range(4):
        while not isinstance(driver.scene, Menu):  # or leaving a table would uncover the last one
            driver.app.pop()
        sit(driver, game, seed)
        for _ in range(120):
            monkey.prod(driver, rng)
            assert any(spot.widget.action for spot in driver.scene.input.spots)
