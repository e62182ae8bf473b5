"""Seats people at Citadel's table, and plays the greedy player's choices by clicks or by keys."""

import dawnhold
from dawnhold.bots import ask
from dawnhold.bots.citadel import greedy
from dawnhold.engine.game import Player, Setup
from dawnhold.engine.rng import Rng
from dawnhold.games.citadel.actions import Attack, Deploy, EndTurn, Move, Ready, Use
from dawnhold.games.citadel.state import Who
from dawnhold.ui.screens.dialog import Confirm
from dawnhold.ui.tabletop.dialogs import HandOver
from tests.ui import audit, monkey

PEOPLE = Player("Ada"), Player("Bo")
SOLO = Player("Ada"), Player("Robot", computer=True)


def sit(driver, players=SOLO, seed=1, state=None, settle=True, **options):
    """`state` is a position to play from, in place of the deal."""
    setup = dawnhold.new_match("citadel", **options).setup
    if state:
        setup = Setup(setup.game, setup.options, state.rules, state.board, setup.map)
    match = dawnhold.Match(setup, seed, players)
    if state:
        match._state, match.opening = state, ()
    driver.app.open(match)
    driver.settle() if settle else driver.send()
    return monkey.table_of(driver)


def cell(table, square):
    return table.ground.turning.cell(square)


def said(driver):
    return audit.words(driver.scene.root)


def best(table):
    return ask(greedy, table.match.state, Rng(len(table.match.actions))).action


def by_clicks(driver, table, action):
    if isinstance(action, Ready | EndTurn):
        driver.click("Ready" if isinstance(action, Ready) else "End turn")
    else:
        driver.click(f"champion:{table.viewer}:{action.champion}")
        if isinstance(action, Use):
            driver.click(action.card)
        if _is_aimed(action):
            square = cell(table, table.orders.square_for(action))
            driver.click(square)
            if table.planned:
                driver.click("path 1")
    if isinstance(driver.scene, Confirm):
        driver.click("Yes")
    driver.settle()
    if isinstance(driver.scene, HandOver):
        driver.click("Ready")


def by_keys(driver, table, action):
    if isinstance(action, Ready | EndTurn):
        driver.press("space")
    else:
        while table.selected != Who(table.viewer, action.champion):
            driver.press("tab")
        if isinstance(action, Use):
            names = [each.card.name for each in table.orders.choices]
            driver.press(str(names.index(action.card) + 1))
        if _is_aimed(action):
            steer(driver, table.camera, cell(table, table.orders.square_for(action)))
            driver.press("return")
            if table.planned:
                driver.press("return")
    if isinstance(driver.scene, Confirm):
        driver.press("return")
    driver.settle()
    if isinstance(driver.scene, HandOver):
        driver.press("return")


def steer(driver, camera, to):
    dx, dy = to.x - camera.cursor.x, to.y - camera.cursor.y
    driver.press(*["right"] * dx, *["left"] * -dx, *["down"] * dy, *["up"] * -dy)


def _is_aimed(action):
    return isinstance(action, Deploy | Move | Attack) or action.target
