"""Short games for the records."""

import dawnhold
from dawnhold.engine.game import Player
from dawnhold.storage.records import read_all
from dawnhold.storage.statistics import Statistics
from dawnhold.ui.games import GAME_UIS
from tests.ui import monkey


def sit(driver, seed=1, computer=False, **options):
    setup = dawnhold.new_match("lich", **options).setup
    return driver.open(dawnhold.Match(setup, seed, [Player("Ada", computer)]))


def roll(table, rounds=1):
    """Let rounds of Lich's Horde go by, each of which shows new dice."""
    for _ in range(rounds):
        table.play(table.match.legal()[-1])
    table.autosave.wait()


def lose(driver):
    table = monkey.table_of(driver)
    while not table.match.outcome():
        roll(table)
    driver.settle()
    return table


def leave(driver):
    driver.app.close_scenes()
    driver.app.push_menu()
    driver.send()


def records():
    return list(read_all()[0].values())


def standard():
    return Statistics(records(), GAME_UIS["lich"].scoring, opposed=False).tallies["Standard"]
