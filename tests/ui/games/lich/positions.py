"""Prepared positions at the table of Lich's Horde."""

from dataclasses import replace

import dawnhold
from dawnhold.games.lich.cards.pieces import Held
from dawnhold.games.lich.cards.wording import curse_text, item_text
from dawnhold.games.lich.rules.summon import summon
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


def hunt(hunter="Tinker", *, level=0, wave=1, items=(), dice=(1, 2, 3, 5), curses=(None, None)):
    """A Hunt at the first attack of a fight, with the hunter's tools and these items."""
    match = dawnhold.new_match("lich", seed=1, hunt=True, hunter=hunter, level=level)
    tools = match.state.items
    match.apply(match.legal()[0])
    state = match.state.copy()
    state.items = (*tools, *map(Held, items))
    state.wave, state.tally = wave, {"waves": wave - 1}
    state.curse, state.next_curse = curses
    summon(state, [])
    positions.roll(state, *dice)
    match = dawnhold.Match(match.setup, 1)
    match._state, match.opening = state, ()
    return match


def fullest_hunt(hunter="Tinker", wave=5):
    """The top level, ten dice, Dread, and the wordiest items and curses."""
    rules = hunt().setup.rules
    items = sorted(rules.hunt_item, key=lambda item: -len(item_text(item)))
    curses = sorted(rules.curse, key=lambda curse: -len(curse_text(curse)))
    match = hunt(
        hunter,
        level=len(rules.level),
        wave=wave,
        items=[*(item.name for item in items[:3]), "Deep Pockets", "Coven Ring"],
        dice=(1, 2, 3, 4, 5, 6, 6, 6, 2, 5),
        curses=[curse.name if wave == 5 else None for curse in curses[:2]],
    )
    match.state.round = 12
    return match
