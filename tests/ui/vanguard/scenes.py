"""Seating prepared positions at the table."""

import dawnhold
from dawnhold.engine.game import Player
from tests.games.vanguard.positions import setup


def seat(driver, state, *players):
    match = dawnhold.Match(
        setup(players=max(1, len(players))), 1, [Player(*each) for each in players]
    )
    match._state, match.opening = state, ()
    driver.app.open(match)
    driver.settle()
    return driver.scene
