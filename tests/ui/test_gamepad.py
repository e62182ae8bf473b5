"""Everything by gamepad alone."""

import pygame
import pytest

import dawnhold
from dawnhold.ui.games import GAME_UIS
from dawnhold.ui.screens.menu import Menu
from dawnhold.ui.table.dialogs import ResultScreen
from dawnhold.ui.toolkit import focus
from dawnhold.ui.toolkit.command_list import CommandList
from dawnhold.ui.toolkit.widgets import KeyCap
from positions import greedy_move
from tests.ui import audit
from tests.ui.monkey import table_of
from tests.ui.playing import descendants, sit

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
    sit(driver, match)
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
