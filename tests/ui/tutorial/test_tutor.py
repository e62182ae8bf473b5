"""The ways into and out of a lesson, and what it allows on the way."""

from dataclasses import replace

import pygame
import pytest

from dawnhold import new_match
from dawnhold.board.grid import Cell
from dawnhold.games.vanguard.actions import Move
from dawnhold.storage import saved_games
from dawnhold.storage.settings import read_settings
from dawnhold.ui.games import GAME_UIS
from dawnhold.ui.screens.lessons import Do
from dawnhold.ui.screens.menu import Menu
from dawnhold.ui.screens.setup.screen import SetupScreen
from dawnhold.ui.screens.tutorial_offer import Offer, start_tutorial
from dawnhold.ui.table.tutorial.mode import SKIP
from dawnhold.ui.table.tutorial.spotlight import locate
from dawnhold.ui.toolkit.dialogs import Message
from tests.ui.audit import faults
from tests.ui.tutorial.learner import GAMES, by_mouse, go_on, sit_down


@pytest.fixture
def newcomer(window):
    driver = window((1280, 720), 1.5, draws=False)
    driver.app.settings = driver.app.settings.model_copy(update={"tutorials_offered": ()})
    return driver


def reach(driver, topic):
    go_on(driver, until=lambda tutor: tutor.step.topic == topic)


def with_lesson(driver, game, **changes):
    game_ui = GAME_UIS[game]
    start_tutorial(driver.app, replace(game_ui, tutorial=replace(game_ui.tutorial, **changes)))
    driver.settle()


def test_a_first_visit_offers_the_tutorial_once(newcomer):
    newcomer.click("lich")
    assert isinstance(newcomer.scene, Offer)
    assert not faults(newcomer.scene)
    newcomer.press("return")
    assert newcomer.scene.tutor
    assert read_settings().tutorials_offered == ("lich",)

    newcomer.app.pop()
    newcomer.click("lich")
    assert isinstance(newcomer.scene, SetupScreen)
    newcomer.click("Tutorial")
    assert newcomer.scene.tutor


def test_declining_is_remembered_and_backing_out_is_not(newcomer):
    newcomer.click("vanguard")
    newcomer.press("escape")
    assert isinstance(newcomer.scene, Menu)
    newcomer.click("vanguard")
    newcomer.click("No thanks")
    assert isinstance(newcomer.scene, SetupScreen)
    assert read_settings().tutorials_offered == ("vanguard",)


def test_someone_who_has_played_is_not_asked(newcomer):
    newcomer.open(new_match("lich", seed=1))
    newcomer.app.pop()
    newcomer.click("lich")
    assert isinstance(newcomer.scene, SetupScreen)


@pytest.mark.parametrize("game", GAMES)
def test_skipping_lets_go_and_the_next_action_is_saved(window, game):
    driver = window(draws=False)
    table = sit_down(driver, game)
    driver.press("return")
    driver.click(SKIP)
    assert not table.tutor
    assert not saved_games.in_progress()

    played = len(table.match.actions)
    driver.press("h", "return")
    table.autosave.wait()
    assert len(table.match.actions) > played
    assert saved_games.in_progress() == [table.autosave.path]


def test_skip_works_while_the_computer_replies_and_it_plays_on(window):
    driver = window(speed=1, draws=False)
    table = sit_down(driver, "zones")
    reach(driver, "Their turn")
    driver.press("space", "f2")
    assert not table.tutor
    driver.settle()
    assert table.accepts_input


def test_leaving_a_lesson_keeps_the_real_game_under_continue(window):
    driver = window(draws=False)
    real = driver.open(new_match("lich", seed=1))
    driver.app.pop()
    sit_down(driver, "vanguard")
    reach(driver, "Exploring")
    driver.press("m", "escape", "m")
    assert saved_games.in_progress() == [real.autosave.path]
    driver.click("Continue")
    assert driver.scene.match.digest() == real.match.digest()


def test_an_action_off_the_script_is_refused_with_what_to_do(window):
    driver = window(draws=False)
    table = sit_down(driver, "vanguard")
    reach(driver, "Moving")
    driver.click(Cell(3, 4))
    assert not table.match.actions
    assert "Choose the marked Ruin" in table.notice

    reach(driver, "The odds")
    driver.press("z")
    assert table.match.actions == (Move("Visserite", Cell(7, 6)),)
    assert "marked wave" in table.notice


def test_a_hint_plays_the_lessons_move(window):
    driver = window(draws=False)
    table = sit_down(driver, "vanguard")
    reach(driver, "Moving")
    driver.press("h", "return")
    assert table.tutor.step.topic == "Undo"


def test_either_die_of_a_number_will_do(window):
    driver = window(draws=False)
    table = sit_down(driver, "lich")
    reach(driver, "Durable armour")
    driver.drag("die:4", "armour:1:0")
    assert table.tutor.step.topic == "Brittle armour"


@pytest.mark.parametrize("opener", ["f1", "escape", "c"])
def test_other_screens_open_over_a_lesson(window, opener):
    driver = window(draws=False)
    table = sit_down(driver, "lich")
    driver.press(opener)
    assert driver.scene is not table
    driver.press("escape", "return")
    assert table.tutor.number == 1


def test_a_key_that_hurries_an_animation_does_not_skip_the_next_step(window):
    driver = window(speed=1, draws=False)
    table = sit_down(driver, "lich")
    reach(driver, "Damage stays")
    by_mouse(driver)
    assert table.animating
    driver.press("return")
    assert table.tutor.step.topic == "Enchanted armour"


def test_within_a_step_quick_keys_are_not_lost(window):
    driver = window(speed=1, draws=False)
    table = sit_down(driver, "lich")
    reach(driver, "One at a time")
    driver.press("6", "i", "4", "i")
    driver.settle()
    assert table.tutor.step.topic == "Damage stays"


def test_playing_on_through_the_last_steps_ends_the_lesson(window):
    driver = window(draws=False)
    table = sit_down(driver, "vanguard")
    reach(driver, "The rules")
    driver.press("h", "return", "h", "return")
    table.autosave.wait()
    assert not table.tutor
    assert saved_games.in_progress()


def test_a_lesson_that_no_longer_fits_the_rules_lets_go(window):
    driver, impossible = window(draws=False), Move("Visserite", Cell(0, 0))
    with_lesson(driver, "vanguard", steps=[Do("Moving", "Go.", [impossible])])
    assert not driver.scene.tutor
    with_lesson(driver, "vanguard", opening=[impossible])
    assert isinstance(driver.scene, Message)


def test_the_thing_to_click_stays_bright_and_an_idle_lesson_draws_nothing(window):
    driver = window()
    table = sit_down(driver, "lich")
    reach(driver, "Durable armour")
    driver.hover((1, 1))
    marks = table.tutor.cue().mark, "armour:2:0"
    spots = [driver.where(locate(table.tutor, mark).center) for mark in marks]
    assert not driver.loop.step([], 1)

    def brightness():
        picture = driver.loop.draw()
        return [sum(pygame.transform.average_color(picture, (*at, 9, 9))[:3]) for at in spots]

    during = brightness()
    table.tutor.cue = lambda: None
    unlit = brightness()
    assert during[0] == unlit[0]
    assert during[1] < 0.85 * unlit[1]
