"""What the tests of all five tables do alike."""

from dawnhold.ui.table.staging import Page
from dawnhold.ui.toolkit.dialogs import Confirm
from tests.ui import audit


def sit(driver, match, state=None):
    """`state` is a position to play from, in place of the deal."""
    if state:
        match._state, match.opening = state, ()
    table = driver.open(match)
    driver.settle()
    if isinstance(driver.scene, Page):  # a briefing
        driver.press("return")
        driver.settle()
    return table


def said(driver):
    """All the words on the screen."""
    driver.scene.lay_out()
    return audit.words(driver.scene.root)


def descendants(widget):
    yield widget
    for child in widget.children:
        yield from descendants(child)


def steer(driver, to):
    """Take the board's cursor to a cell, by the arrow keys."""
    here = driver.scene.camera.cursor
    dx, dy = to.x - here.x, to.y - here.y
    driver.press(*["right"] * dx, *["left"] * -dx, *["down"] * dy, *["up"] * -dy)


class Hand:
    """Each game's hands.py makes of this a `Mouse` and a `Keys`, which can `play` any action."""

    def __init__(self, driver, table):
        self.driver, self.table = driver, table

    def button(self, id):
        self.driver.click(id)

    def confirm(self):
        if isinstance(self.driver.scene, Confirm):
            self.button("Yes")
