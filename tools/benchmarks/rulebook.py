"""The rules screen at 1920x1080: CPU time from a key to its finished frame."""

import time
from collections.abc import Callable
from statistics import median

import dawnhold
from dawnhold.ui.screens.rulebook.book import CHAPTERS
from driver import Driver

_SEARCHES = "dragon head", "lair-b13", "e", "fire bleeding", "resistanse"
_STEPS = 150


def measure(*names: str) -> None:
    for name in names or ["lair"]:
        _measure(name)


def _measure(game: str) -> None:
    """F1 at a table, with nothing of the book yet read or drawn."""
    driver = Driver((1920, 1080))
    table = driver.open(dawnhold.new_match(game, seed=1))
    driver.settle()
    while driver.scene is not table:  # a dialog
        driver.app.pop()
    driver.send()
    _report("opening", [_timed(driver.press, "f1")])
    _report("reading ahead", [_timed(driver.send) for _ in CHAPTERS[1:]])
    for chapter in CHAPTERS[1:3]:
        _report(f"turning to {chapter}", [_timed(driver.press, "right")])
        _report(f"scrolling {chapter}", [_timed(driver.press, "down") for _ in range(_STEPS)])
    typing = []
    for search in _SEARCHES:
        typing += [_timed(driver.type, letter) for letter in search]
        driver.press("escape")
    _report("a keystroke", typing)
    driver.close()


def _timed(act: Callable[..., object], *arguments: str) -> float:
    started = time.thread_time()
    act(*arguments)
    return 1000 * (time.thread_time() - started)


def _report(what: str, times: list[float]) -> None:
    print(f"{what}: median {median(times):.0f} ms, worst {max(times):.0f} ms, of {len(times)}")
