"""What the next Onslaught will do if Defense ends now, as far as that is certain.

Movement owes nothing to dice, so the real rules run it on a copy. The attacks are then enumerated:
each changes who has the most HP, and so whom the next wave picks.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from dawnhold.board.grid import Cell
from dawnhold.engine.odds import hit_odds
from dawnhold.games.vanguard import omens, stats
from dawnhold.games.vanguard.damage import through_ward
from dawnhold.games.vanguard.defense import end_defense
from dawnhold.games.vanguard.events import Figure
from dawnhold.games.vanguard.onslaught import CHURCH, Sights, hero_health, march, sights
from dawnhold.games.vanguard.spawning import flight, spawn_the_certain
from dawnhold.games.vanguard.state import Vanguard, field_of, waves

_NO_SIGHTS = Sights(False, (), None)


@dataclass(frozen=True, slots=True)
class Intent:
    """One wave's part in the Onslaught, or in the flight."""

    wave: Figure
    path: tuple[Cell, ...]
    """From where it stands to where it acts. A later wave may push it further."""
    arriving: bool = False
    """It is not on the board yet."""
    leaves: bool = False
    range: int = 0
    dice: int = 0
    accuracy: int = 0
    scourge: int = 0
    sights: Sights = _NO_SIGHTS


@dataclass(frozen=True, slots=True)
class Forecast:
    intents: tuple[Intent, ...]
    targets: dict[int, dict[str, float]]
    """For each wave's id, its chance of attacking the church and each hero."""
    damage: dict[str, float]
    """The damage to expect, for the church and each hero."""
    falls: dict[str, float]
    """The chance that the church falls, and that each hero is slain."""
    fleeing: bool
    unseen_cards: bool
    """Whether cards still hidden will be drawn first, and may change all this."""


class _World(NamedTuple):
    """One way in which the dice may have fallen so far."""

    church: int
    ward: int
    heroes: tuple[int, ...]


def intents(state: Vanguard) -> tuple[Intent, ...]:
    state = state.copy()
    present = {wave.id for wave in waves(state)}
    end_defense(state, [])
    omens.expire(state, [])
    if state.overlord_slain:
        return _flight(state)
    spawn_the_certain(state, [])
    found = []
    for wave in waves(state):
        figure, start = stats.figure(state, wave), wave.step
        march(state, wave, [])
        found.append(
            Intent(
                figure,
                state.board.lanes[wave.lane][start : wave.step + 1],
                arriving=wave.id not in present,
                range=stats.wave_range(state, wave),
                dice=stats.wave_dice(state, wave),
                accuracy=stats.wave_accuracy(state, wave),
                scourge=stats.printed(state, wave).passives.scourge,
                sights=sights(state, wave),
            )
        )
    return tuple(found)


def forecast(state: Vanguard) -> Forecast:
    coming = intents(state)
    before = {CHURCH: stats.church_health(state), **hero_health(state)}
    names = tuple(before)[1:]
    worlds = {_World(before[CHURCH], state.ward, tuple(before.values())[1:]): 1.0}
    targets: dict[int, dict[str, float]] = {}
    for intent in coming:
        chances = targets[intent.wave.id] = defaultdict(float)
        following: dict[_World, float] = defaultdict(float)
        for world, chance in worlds.items():
            for target, after, share in _attack(world, names, intent):
                following[after] += chance * share
                if target:
                    chances[target] += chance * share
        worlds = following
    damage, falls = dict.fromkeys(before, 0.0), dict.fromkeys(before, 0.0)
    for world, chance in worlds.items():
        for name, health in zip(before, (world.church, *world.heroes), strict=True):
            damage[name] += chance * (before[name] - health)
            falls[name] += chance * (before[name] > 0 == health)
    unseen = bool(state.abominations.cards or omens.decks_due(state)) and not state.overlord_slain
    return Forecast(coming, targets, damage, falls, state.overlord_slain, unseen)


def _attack(
    world: _World, names: tuple[str, ...], intent: Intent
) -> Iterator[tuple[str | None, _World, float]]:
    """Each target that the wave may pick and each world that it may leave, with its chance."""
    health = dict(zip(names, world.heroes, strict=True))
    tied = intent.sights.targets(health) if world.church and any(world.heroes) else ()
    if not tied:
        yield None, world, 1.0
    for target in tied:
        for hits, chance in enumerate(hit_odds(intent.dice, intent.accuracy)):
            ward, through = through_ward(world.ward, hits if target == CHURCH else 0)
            church = max(0, world.church - through)
            scourge = intent.scourge if church else 0
            heroes = tuple(
                max(0, hp - hits * (name == target) - scourge * (name in intent.sights.heroes))
                for name, hp in health.items()
            )
            yield target, _World(church, ward, heroes), chance / len(tied)


def _flight(state: Vanguard) -> tuple[Intent, ...]:
    starts = [(wave, stats.figure(state, wave), wave.step) for wave in waves(state)]
    flight(state, [])
    return tuple(
        Intent(
            figure,
            state.board.lanes[wave.lane][wave.step : start + 1][::-1],
            leaves=field_of(state, wave) == state.board.lanes[wave.lane][0],
        )
        for wave, figure, start in starts
    )
