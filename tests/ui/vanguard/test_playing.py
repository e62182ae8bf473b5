"""Whole games through the real screens. The greedy player says what to do, and the test does it."""

import pytest

from dawnhold.board.grid import Cell
from dawnhold.bots import ask
from dawnhold.bots.vanguard import greedy
from dawnhold.engine.rng import Rng
from dawnhold.games.vanguard import actions as do
from dawnhold.ui.screens.dialog import Confirm
from dawnhold.ui.tabletop.dialogs import ResultScreen
from dawnhold.ui.tabletop.picker import Picker
from tests.ui.monkey import table_of


class Mouse:
    def __init__(self, driver):
        self.driver = driver

    def button(self, id):
        self.driver.click(id)

    def hero(self, name):
        self.driver.click(f"hero:{name}")

    def field(self, cell):
        self.driver.click(cell)


class Keyboard(Mouse):
    def button(self, id):
        self.driver.press(self.driver.spot(id).widget.key)

    def hero(self, name):
        self.driver.press("tab")
        while self.driver.scene.selected != name:
            self.driver.press("tab")

    def field(self, cell):
        dx, dy = (cell[axis] - self.driver.scene.camera.cursor[axis] for axis in (0, 1))
        self.driver.press(*["right"] * dx, *["left"] * -dx, *["down"] * dy, *["up"] * -dy, "return")


def perform(hand, action):
    driver, table = hand.driver, hand.driver.scene
    if isinstance(action, do.HeroAction) and not isinstance(table, Picker):
        hand.hero(action.hero)
    match action:
        case do.Move() if action.to == table.view.board.church:
            cells = table.view.board.church_cells
            hand.field(next(cell for cell in cells if not table.orders.hero_on(cell)))
        case do.Move():
            hand.field(action.to)
        case do.Use():
            if action.power != table.orders.ability.power.name:
                hand.button(action.power)
            if action.target is not None:
                is_cell = isinstance(action.target, Cell)
                hand.field(action.target if is_cell else table.orders.cell_of(action.target))
            elif table.armed:
                hand.button(action.power)
        case do.Explore() | do.Revive() | do.Trade() | do.Upgrade():
            hand.button(type(action).__name__)
        case do.EndActivation():
            last = driver.scene.input.find("End activation") is None
            hand.button("End Defense" if last else "End activation")
        case do.EndDefense():
            hand.button("End Defense")
    if isinstance(action, do.Trade) and driver.scene.input.find(action.partner):
        hand.button(action.partner)
    if isinstance(driver.scene, Confirm):
        hand.button("Yes")
    elif isinstance(driver.scene, Picker) and driver.scene.input.find(str(action)):
        hand.button(str(action))


@pytest.mark.parametrize("kind", [Mouse, Keyboard])
def test_a_whole_game(window, kind):
    driver = window(draws=False)
    hand = kind(driver)
    hand.button("vanguard")
    driver.scene.seed = 4
    if kind is Mouse:
        driver.click("tiers:Two")
    else:
        while driver.scene.input.focus != "tiers:Two":
            driver.press("tab")
        driver.press("return")
        while driver.scene.input.focus != "Begin":
            driver.press("shift+tab")
    hand.button("Begin")
    driver.settle()
    match = table_of(driver).match
    assert (match.setup.board.name, match.setup.options.tiers) == ("The Long Road", 2)
    while not match.outcome():
        action, played = ask(greedy, match.state, Rng(1)).action, len(match.actions)
        perform(hand, action)
        driver.settle()
        last_hero_ended_defense = isinstance(action, do.EndActivation) and do.EndDefense()
        assert match.actions[played:] in ((action,), (last_hero_ended_defense,))
    assert isinstance(driver.scene, ResultScreen)
    assert {type(each) for each in match.actions} >= {
        do.Move,
        do.Use,
        do.Explore,
        do.Upgrade,
        do.Choose,
    }
