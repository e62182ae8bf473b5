"""This module takes a sample of the ways in which unseen cards may set up the next Onslaught.

The real rules draw the Events, spawn the waves and march them. What is left in each deck is public,
and the sample has a seed of its own, so it gives nothing away and never flickers. It leaves out
where the heroes stand, so that one sample serves for every field that a player points at. It goes
on to the start of the next Defense, when a turret or a relic may slay a Volatile wave.
"""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import islice
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Event
from dawnhold.engine.deck import Card
from dawnhold.engine.rng import Rng
from dawnhold.games.vanguard.events import WaveLeft
from dawnhold.games.vanguard.rules import event_decks, stats
from dawnhold.games.vanguard.rules.damage import check_game_over
from dawnhold.games.vanguard.rules.defense import begin_defense, end_defense
from dawnhold.games.vanguard.rules.onslaught import begin_onslaught, hero_health, march
from dawnhold.games.vanguard.rules.spawning import spawn_waves
from dawnhold.games.vanguard.state import Vanguard, field_of, waves

DEALS = 350
_DEALS_A_STEP = 50


class Strike(NamedTuple):
    """A strike is a wave's attack from where it stops. Blasts and shells are only Scourge."""

    field: Cell
    range: int
    dice: int
    accuracy: int
    scourge: int


_Deal = tuple[list[Strike], tuple[int, ...], list[Strike]]
"""One deal leads to these attacks, this `health_now` before them, and these blasts after them."""


@dataclass(frozen=True, slots=True)
class Arrivals:
    """This is the sample. Each array has a row for each deal of the unseen cards."""

    strikes: tuple[Strike, ...]
    order: NDArray[np.intp]
    """A row holds indexes into `strikes`, in the order of the Onslaught. Short rows end in -1."""
    health: NDArray[np.int16]
    """A row holds the ward, the church's HP and each hero's, once the Events are drawn."""
    blasts: NDArray[np.intp]
    """This is as `order`, for the blasts that come as the next Defense begins."""


@dataclass(frozen=True)
class _Position:
    """This is a state that is compared only by what Spawning and marching depend on."""

    key: Hashable
    state: Vanguard = field(compare=False)


class _Sampler:
    """This takes a sample, either at once or a few deals at a time."""

    def __init__(self, position: _Position) -> None:
        self._deals = _deals(position.state)
        self._dealt: list[_Deal] = []

    def steps(self) -> Iterator[None]:
        while more := list(islice(self._deals, _DEALS_A_STEP)):
            self._dealt += more
            yield

    @cached_property
    def sample(self) -> Arrivals:
        self._dealt += self._deals
        numbers: dict[Strike, int] = {}

        def indexes(deals: Iterable[list[Strike]]) -> NDArray[np.intp]:
            rows = [[numbers.setdefault(it, len(numbers)) for it in row] for row in deals]
            width = max(map(len, rows))
            return np.array([row + [-1] * (width - len(row)) for row in rows], np.intp)

        attacks, health, late = zip(*self._dealt, strict=True)
        order, blasts = indexes(attacks), indexes(late)
        self._dealt.clear()
        return Arrivals(tuple(numbers), order, np.array(health, np.int16), blasts)


_sampler = lru_cache(maxsize=32)(_Sampler)


def arrivals(state: Vanguard) -> Arrivals:
    """Return the sample for the round that follows if Defense ends now."""
    return _sampler(_next_round(state)).sample


def sampling(state: Vanguard) -> Iterator[None]:
    """Do the work of `arrivals` ahead of time, in steps that are short enough for a frame."""
    return _sampler(_next_round(state)).steps()


def _next_round(state: Vanguard) -> _Position:
    state = state.copy()
    end_defense(state, [])
    event_decks.expire(state, [])
    state.round += 1
    for hero in state.heroes:
        hero.at = hero.at and state.board.church
    decks = state.abominations, state.hope, state.darkness
    key = (
        (state.tables, state.options, state.tier, state.lasting_omens, state.overlord_drawn),
        repr((state.lanes, state.queue)),
        (state.in_force.made_from, state.kinds, state.overlords, state.devices, state.marks),
        tuple((deck.unseen(), tuple(deck.discards)) for deck in decks),
        health_now(state),
    )
    return _Position(key, state)


def _deals(start: Vanguard) -> Iterator[_Deal]:
    shuffler = Random(0)
    spawns = list(start.abominations.unseen())
    events = [list(deck.unseen()) for deck in event_decks.decks_due(start)]
    for deal in range(DEALS):
        state = start.copy()
        state.rng = Rng(shuffler.getrandbits(60))
        state.abominations.cards = _cut(spawns, deal, start.rules.numbers.waves_a_round, shuffler)
        for deck, names in zip(event_decks.decks_due(state), events, strict=True):
            deck.cards = _cut(names, deal, 1, shuffler)
        yield _strikes(state), health_now(state), _late_blasts(state)


def _cut(cards: list[Card], deal: int, drawn: int, shuffler: Random) -> list[Card]:
    """Return the cards for one deal. Going right through the deck brings each up equally often."""
    place = deal % max(1, len(cards) // drawn) * drawn
    if not place:
        shuffler.shuffle(cards)
    return cards[place : place + drawn]


def _strikes(state: Vanguard) -> list[Strike]:
    """Play Spawning and the marches on a state, and return the attacks that they lead to."""
    out: list[Event] = []
    event_decks.draw_omens(state, out)
    strikes = _blasts(state, out)
    if check_game_over(state, out) or state.overlord_slain:
        return strikes
    spawn_waves(state, out)
    strikes += [Strike(ruin, 0, 0, 6, damage) for ruin, damage in state.marks]
    begin_onslaught(state, out)
    lashes = stats.lashes(state)
    for wave in waves(state):
        out.clear()
        if march(state, wave, lashes, out):
            demon, dice = stats.demon(state, wave), stats.wave_dice(state, wave)
            at = field_of(state, wave)
            strikes.append(Strike(at, demon.range, dice, demon.accuracy, demon.scourge))
        else:
            strikes += _blasts(state, out)
            if state.overlord_slain:
                break
    return strikes


def may_blast(state: Vanguard, demons: Iterable[str]) -> bool:
    """Return whether one of these demons could be slain, and explode, as a Defense begins."""
    stirs = "defense" in state.in_force.triggers or any(it.range for it in state.devices)
    cards = (state.rules.demons[name].tiers[state.tier - 1] for name in demons)
    return stirs and any(card.passives.volatile for card in cards)


def _late_blasts(state: Vanguard) -> list[Strike]:
    """Begin Defense on a state whose waves have marched, and return the blasts of its kills."""
    out: list[Event] = []
    if not state.result and may_blast(state, (wave.demon for wave in waves(state))):
        begin_defense(state, out)
    return _blasts(state, out)


def _blasts(state: Vanguard, events: list[Event]) -> list[Strike]:
    """Return the blasts of the Volatile waves that were slain in these events."""
    slain = (each.wave for each in events if isinstance(each, WaveLeft) and each.how == "slain")
    return [
        Strike(wave.at, 1, 0, 6, blast)
        for wave in slain
        if (blast := state.rules.demons[wave.demon].tiers[state.tier - 1].passives.volatile)
    ]


def health_now(state: Vanguard) -> tuple[int, ...]:
    """Return the ward, the church's HP and each hero's."""
    return state.ward, stats.church_health(state), *hero_health(state).values()
