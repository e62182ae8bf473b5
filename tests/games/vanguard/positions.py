"""Prepared positions on The Long Road. A field is given as `at(row, column)`."""

from functools import cache

import dawnhold
from dawnhold.board.grid import Cell
from dawnhold.engine.match import start
from dawnhold.games.vanguard.actions import BreakCamp, EndDefense, Use
from dawnhold.games.vanguard.rules import stats
from dawnhold.games.vanguard.rules.onslaught import onslaught
from dawnhold.games.vanguard.state import Wave, field_of, hero_named, overlord_of, recount
from tests.dice import Loaded
from tests.games.helpers import changed

VISSERITE, SPECKS, ASHIRA, XIKKRIK = HEROES = "Visserite", "Specks", "Ashira", "Xik'krik"
PLAIN = VISSERITE, ASHIRA, XIKKRIK, "Odile"
"""No passive of this party's changes a wave, or another hero's dice."""


def at(row, column):
    return Cell(column, row)


CHURCH = at(4, 4)


@cache
def setup(**options):
    return dawnhold.new_match("vanguard", **{"map": "the-long-road", **options}).setup


def dealt(seed=1, **options):
    """A new game, at its first decision, with the events that led there."""
    return start(setup(**options), seed)


def position(tier=1, *, spawning=False, **options):
    """The first Defense, on an empty board. Without `spawning`, nothing more will come."""
    state, _ = dealt(**options)
    state.lanes, state.tier, state.rng = [[], [], [], []], tier, Loaded()
    recount(state)
    if not spawning:
        state.abominations.discards += state.abominations.cards
        state.abominations.cards, state.overlord_drawn = [], True
    return state


def crusade(*relics, tier=1, cast=("Odile", "Vesper", "Corvin", XIKKRIK), **options):
    """A Crusade's first Defense with these relics, on an empty board where nothing will come."""
    state, _ = dealt(crusade=True, cast=cast, **options)
    state.steps[-1] = state.steps[-1].market
    state.apply(BreakCamp())
    state.lanes, state.tier, state.rng = [[], [], [], []], tier, Loaded()
    state.relics, state.sites, state.overlord_drawn = relics, (), True
    state.abominations.discards += state.abominations.cards
    state.abominations.cards = []
    recount(state)
    return state


def wave(state, demon, step, *minions, lane=1, damage=0):
    escort = state.tables.in_order(minions, None)
    made = Wave(state.waves_drawn, demon, lane - 1, step, escort, damage)
    state.waves_drawn += 1
    state.lanes[lane - 1].append(made)
    state.lanes[lane - 1].sort(key=lambda each: -each.step)
    recount(state)
    return made


def hero(state, name, place=CHURCH, **fields):
    return changed(hero_named(state, name), {"at": place, **fields})


def play(state, action, *faces):
    """Play a legal action with these dice."""
    assert state.why_not(action) is None, state.why_not(action)
    state.rng.faces = list(faces)
    return state.apply(action)


def strike(state, name, power, target, *faces, first=None):
    aim = field_of(state, target) if isinstance(target, Wave) else target
    return play(state, Use(name, power, aim, first), *faces)


def next_round(state, *faces):
    return play(state, EndDefense(), *faces)


def march(state, *faces):
    """One Onslaught, and nothing else."""
    state.rng.faces, events = list(faces), []
    onslaught(state, events)
    return events


def stack(deck, *cards):
    """Put cards on top of a deck, the first of them topmost."""
    for card in reversed(cards):
        (deck.cards if card in deck.cards else deck.discards).remove(card)
        deck.cards.append(card)


def alive(state, each):
    return any(each is other for lane in state.lanes for other in lane)


def hp(state, name):
    return stats.health(state, hero_named(state, name))


def overlord_hp(state, tier):
    """Return the full HP of a Tier's Overlord, with all that has added to it so far."""
    if tier != state.tier:
        state = state.copy()
        state.tier, state.toll = tier, 0
        recount(state)
    return state.in_force.demons[overlord_of(state, tier).name].hp


def ap(state, name):
    return stats.ap_left(state, hero_named(state, name))


def targets(state, name, power):
    uses = (action for action in state.legal() if isinstance(action, Use))
    return {use.target for use in uses if (use.hero, use.power) == (name, power)}
