"""Everything by gamepad alone."""

import pygame
import pytest

import dawnhold
from dawnhold.board.grid import Cell
from dawnhold.ui.games import GAME_UIS
from dawnhold.ui.screens.menu import Menu
from dawnhold.ui.table.dialogs import ResultScreen
from dawnhold.ui.table.tutorial.spotlight import locate
from dawnhold.ui.toolkit import focus
from dawnhold.ui.toolkit.command_list import CommandList
from dawnhold.ui.toolkit.prompts import BUTTONS
from dawnhold.ui.toolkit.widgets import KeyCap
from positions import first_where, greedy_move
from tests.ui import audit
from tests.ui.monkey import table_of
from tests.ui.playing import descendants, sit
from tests.ui.tutorial import learner

pytestmark = pytest.mark.usefixtures("rough_forecast")
SHORTER = {"vanguard": "tiers:One Tier"}


def routes(scene):
    """The presses of the D-pad that lead from the focus to each widget."""
    start = scene.input.focused or focus.stops(scene.input.spots)[0]
    found, queue = {start.id: [] if scene.input.focused else ["down"]}, [start]
    for spot in queue:
        for arrow in focus.ARROWS:
            if (to := focus.neighbour(scene.input.spots, spot, arrow)) and to.id not in found:
                found[to.id] = [*found[spot.id], arrow]
                queue.append(to)
    return found


def choose(driver, id):
    while route := routes(driver.scene)[id]:
        driver.pad(route[0])
    driver.pad("return")


def steer_to(driver, mark):
    """Use the D-pad until the cursor is on a widget or a cell, or the trigger for a figure."""
    table = driver.scene
    goal = mark if isinstance(mark, str) else "board"
    for _ in range(60):
        if table.input.focus != goal:
            driver.pad(routes(table)[goal][0])
        elif isinstance(mark, Cell) and (here := table.camera.cursor) != mark:
            across = "right" if mark.x > here.x else "left"
            driver.pad(across if mark.x != here.x else "down" if mark.y > here.y else "up")
        elif callable(mark) and table.hovered != table.input.focused.widget.hover_value_at(
            locate(table.tutor, mark).center
        ):
            driver.pad("target")
        else:
            return
    raise AssertionError(f"The gamepad does not reach {mark}.")


def caps(driver):
    return {it.text for it in descendants(driver.scene.root) if isinstance(it, KeyCap)}


@pytest.mark.parametrize("game", GAME_UIS)
def test_a_whole_game_from_the_menu_to_the_result_and_back(window, game):
    driver = window((1280, 800), draws=False)
    choose(driver, game)
    driver.scene.seed = 1
    if game in SHORTER:
        choose(driver, SHORTER[game])
    driver.pad("space")
    table = table_of(driver)
    for _ in range(2000):
        driver.settle()
        if isinstance(driver.scene, ResultScreen):
            break
        driver.pad("h", "return")
    assert table.match.outcome()
    choose(driver, "Leave")
    assert isinstance(driver.scene, Menu)


@pytest.mark.parametrize("game", GAME_UIS)
def test_the_d_pad_reaches_every_button_of_a_table(window, game):
    driver, match = window((1280, 800), draws=False), dawnhold.new_match(game, seed=2)
    for _ in range(25):
        match.apply(greedy_move(match))
    table = sit(driver, match)
    while driver.scene is not table:  # a curtain between two players
        driver.pad("return")
    driver.pad("down")
    wanted = {spot.id for spot in driver.scene.input.spots if spot.widget.action}
    assert wanted - routes(driver.scene).keys() == set()
    assert not audit.faults(driver.scene)


def test_a_skill_is_picked_from_the_list_and_prompts_follow_the_device(window):
    driver = window()
    table = sit(driver, dawnhold.new_match("vanguard", seed=1))
    while driver.scene is not table:
        driver.pad("return")
    driver.pad("left", "return", "commands")
    assert isinstance(driver.scene, CommandList)
    assert not audit.faults(driver.scene)
    choose(driver, "Leap")
    assert (table.armed, caps(driver) - {"", "X", "Y", "LT", "Start"}) == ("Leap", set())
    driver.press("escape")
    assert {"H", "Z", "2"} <= caps(driver)


def test_the_d_pad_and_the_trigger_lead_straight_to_the_lichs_armour_and_loot(window):
    driver = window(draws=False)
    table = sit(driver, dawnhold.new_match("lich", seed=1))
    driver.pad("right")
    first = table.input.focus
    driver.pad("target")
    assert first.startswith("armour:")
    assert table.input.focus.startswith("armour:")
    assert table.input.focus != first
    table = sit(driver, first_where("lich", lambda view: view.stage == "loot"))
    driver.pad("down")
    assert table.input.focus.startswith("loot:")


@pytest.mark.parametrize("game", GAME_UIS)
def test_a_tutorial_can_be_followed_and_names_only_buttons(window, game):
    def by_gamepad(driver):
        table = driver.scene
        cue = table.tutor.cue()
        assert caps(driver) <= {"", *BUTTONS.values()}
        if len(cue.keys) == 1 and cue.keys[0] in BUTTONS:
            driver.pad(*cue.keys)
        else:
            steer_to(driver, cue.mark)
            driver.pad("return")

    driver = window((1280, 800), draws=False)
    driver.pad("down")
    learner.sit_down(driver, game)
    learner.go_on(driver, by_gamepad)


def test_a_held_stick_repeats_until_its_pad_is_unplugged(window):
    driver = window(draws=False)
    table = sit(driver, dawnhold.new_match("vanguard", seed=1))
    while driver.scene is not table:
        driver.pad("return")
    start = table.camera.cursor.x
    for value in (25_000, 19_000, 26_000):  # a shaking thumb is one press
        tilt = {"instance_id": 0, "axis": pygame.CONTROLLER_AXIS_LEFTX, "value": value}
        driver.send(pygame.Event(pygame.CONTROLLERAXISMOTION, tilt))
    assert table.camera.cursor.x == start + 1
    driver.send(seconds=0.4)
    driver.send(pygame.Event(pygame.CONTROLLERDEVICEREMOVED, instance_id=0), seconds=0.4)
    assert table.camera.cursor.x == start + 2
