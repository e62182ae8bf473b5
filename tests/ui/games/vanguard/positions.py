"""Prepared positions at Vanguard's table."""

import dawnhold
from dawnhold.engine.game import Player
from dawnhold.games.vanguard import VANGUARD
from dawnhold.games.vanguard.actions import EndDefense
from dawnhold.games.vanguard.events import Device, Site
from dawnhold.games.vanguard.state import recount
from tests.games.vanguard.positions import (
    ASHIRA,
    SPECKS,
    VISSERITE,
    XIKKRIK,
    at,
    crusade,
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


def sit_on_crusade(driver, state, *players):
    seated = [Player(*each) for each in players]
    dealt = setup(**{**dict(state.options), "players": max(1, len(seated))})
    match = dawnhold.Match(dealt, 1, seated)
    match._state, match.opening = state, ()
    table = driver.open(match)
    driver.settle()
    return table


def camp(**options):
    """The camp before Tier II, with Essence and Ascension to spend."""
    state = crusade("Spyglass", **options)
    state.overlord_slain, state.ascension = True, 1
    for each in state.heroes:
        each.essence = 9
    state.apply(EndDefense())
    while not state.view(0).camp:
        state.apply(state.legal()[0])
    return state


def fullest_crusade(overlord="Bombardier"):
    """The last Tier at the top level, with every kind of thing on the board."""
    state = crusade(*list(dawnhold.api.cards_of(VANGUARD).relics)[:6], tier=3, level=10)
    state.kinds, state.overlords = ("Gravecaller", "Glutton", "Cantor"), (overlord,) * 3
    state.lasting_omens, state.ward = ("Teeming Pits",), 3
    wave(state, overlord, 9, "Brute", "Artillery", damage=12)
    for lane in (2, 3, 4):
        for step, demon in zip((11, 8, 4), state.kinds, strict=True):
            wave(
                state, demon, step, *["Brute", "Assault", "Artillery"] * (step // 4 % 3), lane=lane
            )
    places = at(3, 5), at(3, 6), at(3, 3), at(5, 6)
    for each, place in zip(state.heroes, places, strict=True):
        hero(state, each.name, place, essence=14, items=("Cracked Handbell", "Firepot"), guard=2)
    ruins = [ruin for ruin in sorted(state.board.ruins) if ruin not in places]
    prizes = "Oaken Doors", "Belfry", "Almshouse", None, None
    state.sites = Site(places[0], "Saint's Tomb"), *map(Site, ruins[2::5], prizes)
    state.marks = (places[1], 4), (ruins[20], 2), (ruins[21], 2)
    state.devices = (
        Device("Ballista", "Odile", places[2], 3, 4, 2),
        Device("Mangonel", "Odile", ruins[14], 4, 4, 4),
        Device("Wolf Pit", "Odile", state.board.lanes[1][5], 2),
    )
    recount(state)
    return state
