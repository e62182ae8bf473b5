"""Prepared positions at Vanguard's table."""

import dawnhold
from dawnhold.engine.game import Player
from dawnhold.games.vanguard.state import recount
from tests.games.vanguard.positions import (
    ASHIRA,
    SPECKS,
    VISSERITE,
    XIKKRIK,
    at,
    hero,
    position,
    setup,
    wave,
)
from tests.ui import playing


def sit(driver, state, *players):
    """Each player is a name, and whether it is the computer."""
    seated = [Player(*each) for each in players]
    return playing.sit(driver, dawnhold.Match(setup(players=max(1, len(seated))), 1, seated), state)


def fullest(state=None):
    """More than a real game reaches: full lanes, ranked heroes, and every kind of mark."""
    state = state or position(3, players=4)
    state.lasting_omens, state.round_omens = ("Teeming Pits",), ("Grave Fog",)
    recount(state)
    state.ward, state.ascension, state.taunter, state.church_damage = 5, 2, VISSERITE, 4
    wave(state, "Taskmaster", 9, damage=3)
    for lane in (1, 2, 3, 4):
        for step, demon in zip(
            (13, 12, 11, 8, 4), ("Felstrafer", "Succubus", "Harvester") * 2, strict=False
        ):
            made = wave(state, demon, step, "Brute", "Assault", "Artillery", lane=lane)
            made.held, made.exposed = step == 12, 2 * (step == 12)
    geometry = {VISSERITE: at(3, 5), SPECKS: at(3, 6), ASHIRA: at(3, 3), XIKKRIK: at(5, 6)}
    for name, place in geometry.items():
        cards = "Cracked Handbell", "Firepot"
        hero(
            state,
            name,
            place,
            essence=14,
            ranked_stats=True,
            ranked_skills=True,
            items=cards,
            damage=3,
        )
    return state
