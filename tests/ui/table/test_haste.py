"""A press that is meant to hurry an animation never throws away a turn, at any table."""

import pytest

import dawnhold
from dawnhold.engine.game import Player
from dawnhold.ui.games import GAME_UIS
from dawnhold.ui.table.input_guard import PAUSE
from dawnhold.ui.toolkit.widgets import PrimaryButton
from tests.ui.playing import sit
from tests.ui.replay.games import played

pytestmark = [pytest.mark.parametrize("game", GAME_UIS), pytest.mark.usefixtures("rough_forecast")]


def gold_button(table):
    table.lay_out()
    return next(spot for spot in table.input.spots if isinstance(spot.widget, PrimaryButton))


@pytest.fixture
def animating(window, game):
    """A table that is showing dice or a change of turn, after which Space would end a turn."""
    driver = window(speed=1, draws=False)
    driver.app.change_settings(confirmations=False)
    setup = dawnhold.new_match(game).setup
    players = [Player("Ada"), Player("Robot", computer=True)][: setup.options.seats]
    table = sit(driver, played(game, 24 if setup.game.opposed else 0, players))
    for _ in range(30):
        table.ask_hint()
        driver.settle()
        action = table.hint.action
        commits = table.match.state.commits(action)
        ahead = table.match.state.copy()
        ahead.apply(action)
        table.play(action)
        can_end = any(type(each).__name__.startswith("End") for each in ahead.legal())
        if commits and table.animating and can_end and not players[ahead.prompt().seat].computer:
            return driver, table
        driver.settle()
        while driver.scene is not table:
            driver.press("escape")
    raise AssertionError("no dice were rolled")


@pytest.mark.parametrize("by_mouse", [False, True])
def test_drumming_on_the_gold_button_only_hurries_and_after_a_pause_it_works(animating, by_mouse):
    driver, table = animating
    played_so_far = len(table.match.actions)

    def press():
        if by_mouse:
            driver.click(gold_button(table).id)
        else:
            driver.press("space")

    for _ in range(8):
        press()
        driver.send(seconds=0.3)
    assert (table.animating, len(table.match.actions)) == (False, played_so_far)
    driver.send(seconds=PAUSE)
    press()
    assert len(table.match.actions) > played_so_far


def test_space_just_after_an_animation_has_ended_does_nothing_and_says_so(animating):
    driver, table = animating
    played_so_far = len(table.match.actions)
    while table.has_work:
        driver.send(seconds=0.1)
    driver.send(seconds=0.3)
    driver.press("space")
    assert len(table.match.actions) == played_so_far
    assert "press again" in table.notice


@pytest.mark.parametrize("setting", [{"animation_speed": 0}, {"reduced_motion": True}])
def test_the_pause_holds_with_no_animation_to_hurry(animating, setting):
    driver, table = animating
    action, played_so_far = table.match.actions[-1], len(table.match.actions)
    driver.settle()
    driver.app.change_settings(**setting)
    table.match.rewind(played_so_far - 1)
    table.start_afresh()
    table.play(action)
    for _ in range(2):
        driver.send(seconds=0.2)
        driver.press("space")
    assert len(table.match.actions) == played_so_far
    driver.settle()
    driver.press("space")
    assert len(table.match.actions) > played_so_far
