"""Whole games through the real screens. The greedy player chooses, and no hint is asked."""

import pytest

from dawnhold.bots import ask
from dawnhold.bots.vanguard import greedy
from dawnhold.engine.rng import Rng
from dawnhold.games.vanguard import actions as do
from dawnhold.ui.table.dialogs import ResultScreen
from tests.ui.games.vanguard.hands import Keys, Mouse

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
    while not match.outcome():
        action, played = ask(greedy, match.state, Rng(1)), len(match.actions)
        hand.play(action)
        last_hero_ended_defense = isinstance(action, do.EndActivation) and do.EndDefense()
        assert match.actions[played:] in ((action,), (last_hero_ended_defense,))
    assert isinstance(driver.scene, ResultScreen)
    assert set(map(type, match.actions)) >= KINDS
