"""Someone who knows nothing, and does just what the lesson says."""

from dawnhold.board.grid import Cell
from dawnhold.ui.games import GAME_UIS
from dawnhold.ui.screens.lessons import ARROW_KEYS
from dawnhold.ui.screens.tutorial_offer import start_tutorial
from dawnhold.ui.table.tutorial.mode import SKIP
from dawnhold.ui.table.tutorial.spotlight import locate
from tests.ui.playing import steer

GAMES = ["vanguard", "lich", "citadel", "zones", "lair"]


def sit_down(driver, game):
    start_tutorial(driver.app, GAME_UIS[game])
    driver.settle()
    return driver.scene


def by_mouse(driver):
    """Click the middle of what is lit."""
    tutor = driver.scene.tutor
    lit = locate(tutor, tutor.cue().mark)
    assert lit, f"{tutor.cue()} is not on the screen"
    driver.click(lit.center)


def by_keys(driver):
    """Press the keys that are named."""
    table = driver.scene
    cue = table.tutor.cue()
    *steering, last = cue.keys
    if steering == [ARROW_KEYS]:
        _steer(driver, cue.mark)
    elif steering and last == "return":
        for _ in range(12):
            driver.press(*steering)
            board = table.input.find("board").widget
            if table.hovered == board.hover_value_at(locate(table.tutor, cue.mark).center):
                break
    else:
        driver.press(*steering)
    driver.press(last)


def follow(driver, act, until=lambda tutor: False):
    """Yields before each thing that it does."""
    table = driver.scene
    for _ in range(150):
        if not table.tutor or until(table.tutor):
            return
        yield table.tutor
        act(driver)
        driver.settle()
        assert driver.scene is table
    raise AssertionError(f"stuck at {table.tutor.step.topic}: {table.tutor.cue()} {table.notice}")


def go_on(driver, act=by_mouse, until=lambda tutor: False):
    for _ in follow(driver, act, until):
        pass


def stray(driver, rng):
    """One click or key, anything but Skip. Then back out of any screen that it opened."""
    table, roll = driver.scene, rng.random()
    buttons = [spot.id for spot in table.input.spots if spot.widget.action and spot.id != SKIP]
    if roll < 0.35:
        driver.click(rng.choice(buttons))
    elif roll < 0.6:
        driver.click((rng.uniform(0, table.size.x), rng.uniform(160, table.size.y)))
    else:
        driver.press(rng.choice([*"1234567zhmwapxe", "space", "tab", "escape", "f1"]))
    while driver.scene is not table:
        driver.press("escape")
    driver.settle()


def _steer(driver, to: Cell):
    camera = driver.scene.camera
    if camera.cursor == to and not driver.scene.input.by_keys:
        driver.press("up" if to.y else "down")
    steer(driver, to)
