"""Games played on a real table by the greedy player, in the people's place."""

from functools import cache

import dawnhold
from dawnhold.bots import ask
from dawnhold.catalog import bot_named
from dawnhold.engine.game import Player
from dawnhold.engine.rng import Rng
from dawnhold.ui.table.dialogs import HandOver
from dawnhold.ui.table.table import Table
from dawnhold.ui.toolkit.dialogs import Confirm

_SHORT = {"vanguard": {"tiers": 1}}


def new_match(game, computers=(), seed=1, **options):
    options |= _SHORT.get(game, {})
    setup = dawnhold.new_match(game, **options).setup
    seats = range(setup.options.seats)
    return dawnhold.Match(setup, seed, [Player(f"P{n}", computer=n in computers) for n in seats])


def greedy_choice(match, among):
    return ask(bot_named("greedy", match.setup.game, 1), match.state, Rng(1), among)


def sit(driver, match):
    table = driver.open(match)
    to_the_table(driver)
    return table


def to_the_table(driver):
    """Through any dialogs and the computer's moves, until a person is asked something."""
    driver.settle()
    while not isinstance(driver.scene, Table):
        driver.press("return" if isinstance(driver.scene, HandOver | Confirm) else "escape")
        driver.settle()


def play_one(driver):
    table = driver.scene
    table.play(greedy_choice(table.match, table.own_choices()))
    to_the_table(driver)


def played_out(game, leaving=0):
    """A whole game, or all but its last few actions."""
    match, actions = new_match(game), whole_game(game)
    for action in actions[: len(actions) - leaving]:
        match.apply(action)
    return match


@cache
def whole_game(game):
    match = new_match(game)
    while not match.outcome():
        match.apply(greedy_choice(match, match.legal()))
    return match.actions
