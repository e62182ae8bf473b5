"""Whole games through the real screens. The greedy player chooses, and no hint is asked."""

from functools import partial

import pytest

from dawnhold.bots import ask
from dawnhold.bots.vanguard import greedy
from dawnhold.engine.rng import Rng
from dawnhold.games.vanguard import actions as do
from dawnhold.ui.table.dialogs import ResultScreen
from tests.ui import audit
from tests.ui.games.vanguard.hands import Keys, Mouse
from tests.ui.monkey import table_of
from tests.ui.playing import said

pytestmark = pytest.mark.usefixtures("rough_forecast")
KINDS = {do.Move, do.Use, do.Explore, do.Upgrade, do.Choose, do.Discard, do.Revive, do.EndDefense}


def set_up_by_mouse(driver):
    driver.click("vanguard")
    driver.scene.seed = 4
    driver.click("tiers:One Tier")
    driver.click("Begin")


def set_up_by_keys(driver):
    driver.press(driver.spot("vanguard").widget.key)
    driver.scene.seed = 3
    for button, key in (("tiers:One Tier", "tab"), ("Begin", "shift+tab")):
        while driver.scene.input.focus != button:
            driver.press(key)
        driver.press("return")


@pytest.mark.parametrize(("kind", "set_up"), [(Mouse, set_up_by_mouse), (Keys, set_up_by_keys)])
def test_a_whole_game_from_the_menu_to_the_result(window, kind, set_up):
    driver = window(draws=False)
    set_up(driver)
    driver.settle()
    hand, match = kind(driver, driver.scene), driver.scene.match
    assert (match.setup.board.name, match.setup.options.tiers) == ("The Long Road", 1)
    play_out(hand, match)
    assert set(map(type, match.actions)) >= KINDS


@pytest.mark.parametrize(("kind", "seed"), [(Mouse, 3), (Keys, 5)])
def test_a_whole_crusade_with_a_camp(window, kind, seed):
    driver = window(draws=False)
    press = driver.click if kind is Mouse else partial(tab_to, driver)
    driver.press(driver.spot("vanguard").widget.key)
    press("mode:Crusade")
    driver.scene.seed = seed
    press("tiers:Two")
    for new, old in (("Odile", "Visserite"), ("Vesper", "Specks"), ("Corvin", "Xik'krik")):
        press(f"hero:{new}")
        press(f"hero:{old}")
    press("Begin")
    driver.settle()
    table = table_of(driver)
    assert set(table.view.heroes) == {"Odile", "Vesper", "Corvin", "Ashira"}
    play_out(kind(driver, table), table.match)
    assert set(map(type, table.match.actions)) >= {do.TakeRelic, do.BreakCamp, do.Upgrade}
    assert f"Points {table.view.score}" in said(driver)
    assert audit.faults(driver.scene) == []


def tab_to(driver, button):
    while driver.scene.input.focus != button:
        driver.press("tab")
    driver.press("return")


def play_out(hand, match):
    driver = hand.driver
    while not match.outcome():
        action, played = ask(greedy, match.state, Rng(1)), len(match.actions)
        hand.play(action)
        last_hero_ended_defense = isinstance(action, do.EndActivation) and do.EndDefense()
        first, *by_itself = match.actions[played:]
        assert first in (action, last_hero_ended_defense)
        assert all(isinstance(each, do.Choose) for each in by_itself)
    assert isinstance(driver.scene, ResultScreen)
