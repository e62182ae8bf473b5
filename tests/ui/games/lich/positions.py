"""Prepared positions at the table of Lich's Horde."""

from dataclasses import replace

import dawnhold
from tests.games.lich import positions
from tests.ui import playing


def sit(driver, state=None, seed=1):
    return playing.sit(driver, dawnhold.new_match("lich", seed=seed), state)


def fullest(items=("Hexbreaker Claw", "Glutton's Tooth", "Stitched Heart")):
    """Five armour on every monster, every trait, ten dice and the three wordiest items."""
    state = positions.table(
        "Skeleton♥ J♥: 10♥ 9♥ 1♥ 8♠ 2♣",
        "Wraith♣ K♣: 10♣ 3♣ 2♦ 9♦ 8♦",
        "Zombie♦ Q♦: 10♦ 3♥ 2♥ 9♠ 1♣",
        "Ghoul♠ K♠: 10♠ 3♠ 1♦ 8♥ 9♣",
        wave=4,
        dice=(1, 2, 3, 4, 5, 6, 6, 3, 2, 5),
        health=19,
        items=items,
    )
    positions.dent(state, "10♥", 4)
    positions.dent(state, "10♣", 7)
    state.items = (*state.items[:2], replace(state.items[2], turned=2))
    return state
