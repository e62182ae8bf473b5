"""Clicks, types, resizes, undoes and reloads at random."""

import random
import string

import pygame

from dawnhold.ui.screens.menu import Menu
from dawnhold.ui.table.table import Table
from dawnhold.ui.toolkit.gamepad import BUTTON_KEYS
from dawnhold.ui.toolkit.prompts import BUTTONS

KEYS = [
    *string.ascii_lowercase.replace("q", ""),
    *"123456789-=",
    *["space", "return", "escape", "tab", "shift+tab", "up", "down", "left", "right"] * 3,
    *["f1", "page down", "backspace", "z", "h"],
]
PAD = [*BUTTONS, "up", "down", "left", "right", "+", "-", "page down"]
WINDOWS = [(1024, 576), (1280, 800), (1280, 720), (1366, 768), (1280, 1024), (1900, 720)]


def prod(driver, rng: random.Random):
    """One input."""
    scene, roll = driver.scene, rng.random()
    anywhere = rng.uniform(0, scene.size.x), rng.uniform(0, scene.size.y)
    buttons = [spot.id for spot in scene.input.spots if spot.widget.action and spot.id != "Quit"]
    if roll < 0.25 and buttons:
        driver.click(rng.choice(buttons))
    elif roll < 0.45:
        driver.click(anywhere, rng.choice([pygame.BUTTON_LEFT] * 5 + [pygame.BUTTON_RIGHT]))
    elif roll < 0.57:
        driver.hover(anywhere)
    elif roll < 0.61:
        driver.drag(anywhere, (rng.uniform(0, scene.size.x), rng.uniform(0, scene.size.y)))
    elif roll < 0.64:
        driver.wheel(rng.choice([-3, -1, 1, 3]))
    elif roll < 0.66:
        driver.type(rng.choice(["Åsa", "<b>{0}%s", "../..\\", "名前", " "]))
    elif roll < 0.663:
        driver.resize(rng.choice(WINDOWS))
    elif roll < 0.668:
        reload(driver)
    elif roll < 0.74:
        driver.press("h", "return")
    elif roll < 0.8:
        driver.pad(rng.choice(PAD))
    else:
        driver.press(rng.choice(KEYS))
    driver.send(seconds=rng.choice([0.01, 0.2, 3]))
    driver.app.running = True


def prod_by_gamepad(driver, rng: random.Random):
    """One input, of a player who has nothing but a gamepad."""
    roll = rng.random()
    if roll < 0.01:
        driver.send(pygame.Event(pygame.CONTROLLERDEVICEREMOVED, instance_id=0))
    elif roll < 0.06:  # it is held, and repeats, until it is next pressed
        held = {"instance_id": 0, "button": rng.choice(list(BUTTON_KEYS))}
        driver.send(pygame.Event(pygame.CONTROLLERBUTTONDOWN, held))
    elif roll < 0.16:
        driver.pad("h", "return")
    else:
        driver.pad(rng.choice([*PAD, *["return", "up", "down", "left", "right"] * 3]))
    driver.send(seconds=rng.choice([0.01, 0.2, 3]))
    driver.app.running = True


def reload(driver):
    """Leave for the menu, and Continue."""
    table = table_of(driver)
    while not isinstance(driver.scene, Menu):
        driver.app.pop()
    driver.send()
    if table and table.mode.saves and not table.match.outcome():
        driver.click("Continue")
        assert table_of(driver).match.digest() == table.match.digest()


def table_of(driver):
    """The game that is being played, not one that is being replayed."""
    tables = (scene for scene in driver.app.scenes[::-1] if isinstance(scene, Table))
    return next((table for table in tables if not table.replay), None)
