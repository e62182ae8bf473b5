"""Prepared positions at Citadel's table."""

import dawnhold
from dawnhold.board.grid import Cell
from dawnhold.engine.game import Player, Setup
from dawnhold.games.citadel.state import Lasting, Trap
from tests.games.citadel.positions import battle
from tests.ui import monkey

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
    driver.open(match)
    driver.settle() if settle else driver.send()
    return monkey.table_of(driver)


def cell(table, square):
    return table.background.rotation.cell(square)


def fullest():
    """Twelve champions at close quarters, with all that can be in force on them."""
    names = (
        "Aurelia Dawnblade",
        "Brannus the Wall",
        "Cipher Quill",
        "Archivist Lumen",
        "Successor",
    )
    hand = ("Firebomb", "Viper Pit", "Greatsword", "Mace and Shield", "Storm Gryphon")
    ours = dict(zip(names, ((4, 7), (5, 7), (3, 7), (6, 7), (5, 3)), strict=True))
    theirs = dict(zip(names, ((4, 6), (5, 6), (3, 6), (6, 6), (4, 12)), strict=True))
    state = battle(ours, theirs, hand, hand, stride=4)
    for seat, side in enumerate(state.sides):
        side.summon, side.points = Lasting("Carrion Flock", 5), 95 + 30 * seat
        state.traps += (Trap(seat, "Viper Pit", Cell(2, 8), (Cell(2, 8), Cell(2, 7), Cell(4, 8))),)
        for champion in side.champions:
            champion.poisoned, champion.weapon, champion.held = True, "Mace and Shield", 1
            champion.lasting = (Lasting("Divine Fury", 5), Lasting("Smoke", 3))
    return state
