"""The forecast is what the next Onslaught will do if Defense ends now, as far as that is certain.

Movement owes nothing to dice, so the real rules run it on a copy. The attacks are then enumerated:
each changes who has the most HP, and so whom the next wave picks.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Event, value
from dawnhold.engine.odds import hit_odds
from dawnhold.games.vanguard.events import DeviceChanged, Figure, WaveHit
from dawnhold.games.vanguard.rules import event_decks, stats
from dawnhold.games.vanguard.rules.damage import through_ward
from dawnhold.games.vanguard.rules.defense import end_defense
from dawnhold.games.vanguard.rules.onslaught import (
    CHURCH,
    NO_SIGHTS,
    Sights,
    begin_onslaught,
    hero_health,
    march,
    sights,
)
from dawnhold.games.vanguard.rules.spawning import flight, spawn_known_waves
from dawnhold.games.vanguard.state import Vanguard, Wave, field_of, waves

Chances = dict[str, float]
_OF_TRAPS = DeviceChanged, WaveHit


@value
class Intent:
    """An intent is one wave's part in the Onslaught, or in the flight."""

    wave: Figure
    path: tuple[Cell, ...]
    """The path runs from where the wave stands to where it acts. A later wave may push it on.
    If it crosses to another lane first, the path starts in that lane."""
    arriving: bool = False
    """The wave is not on the board yet."""
    leaves: bool = False
    range: int = 0
    dice: int = 0
    accuracy: int = 0
    scourge: int = 0
    sights: Sights = NO_SIGHTS
    slain: bool = False
    """A trap slays it at the end of its path. It has no dice, and its Scourge is its blast."""
    events: tuple[Event, ...] = ()
    """These are the traps that it springs, and what they do to it."""


@dataclass(frozen=True, slots=True)
class Forecast:
    """A forecast leaves out unseen cards. `Danger` counts them, and is what players see."""

    intents: tuple[Intent, ...]
    pushes: dict[int, tuple[Cell, ...]]
    """A wave that is pushed after acting has its way from there to where it stops, by its id."""
    targets: dict[int, dict[str, float]]
    """Each wave has its chance of attacking the church and each hero, by its id."""
    damage: dict[str, float]
    """The church and each hero can expect this much damage."""
    falls: dict[str, float]
    """These are the chances that the church falls, and that each hero is slain."""
    defeat: float
    """This is the chance that the church falls or that the last hero is slain."""
    fleeing: bool
    unseen_cards: bool
    """Cards that are still hidden will be drawn first, and may change all this."""
    opening: tuple[Event, ...] = ()
    """These happen before any wave marches: arrivals, the demons' powers and the shells."""


class _World(NamedTuple):
    """A world is one way in which the dice may have fallen so far."""

    church: int
    ward: int
    heroes: tuple[int, ...]


def intents(state: Vanguard) -> tuple[Intent, ...]:
    """Return each wave's part in the next Onslaught, in order."""
    marched = state.copy()
    _open(marched, [])
    return _march(marched, state)


def _open(state: Vanguard, out: list[Event]) -> None:
    """Play a state on to where the first wave would march, without the unseen cards."""
    end_defense(state, [])
    event_decks.expire(state, [])
    if not state.overlord_slain:
        spawn_known_waves(state, out)
        if state.in_force.stirring or state.marks:
            begin_onslaught(state, out)


def _march(state: Vanguard, before: Vanguard) -> tuple[Intent, ...]:
    """Move the waves of a state to where the next Onslaught leaves them, and return the intents."""
    if state.overlord_slain:
        return _flight(state)
    present = {wave.id for wave in waves(before)}
    found, lashes = [], stats.lashes(state)
    for wave in waves(state):
        out: list[Event] = []
        figure, start = stats.figure(state, wave), wave.step
        if state.overlord_slain:  # by a trap, which ends the Onslaught
            found.append(Intent(figure, (figure.at,), wave.id not in present))
            continue
        standing = [(hero.name, hero.at) for hero in state.heroes] if state.devices else []
        lives = march(state, wave, lashes, out)
        demon = stats.demon(state, wave)
        intent = Intent(
            figure,
            state.board.lanes[wave.lane][start : wave.step + 1],
            arriving=wave.id not in present,
            range=demon.range,
            dice=stats.wave_dice(state, wave),
            accuracy=demon.accuracy,
            scourge=demon.scourge,
            sights=sights(state, wave),
        )
        if standing:
            intent = replace(intent, events=tuple(it for it in out if isinstance(it, _OF_TRAPS)))
        found.append(intent if lives else _as_slain(state, wave, intent, standing))
    return tuple(found)


def _as_slain(
    state: Vanguard, wave: Wave, intent: Intent, standing: list[tuple[str, Cell | None]]
) -> Intent:
    """Return the intent of a wave that a trap slays. It can only blast the heroes beside it."""
    blast = stats.printed(state, wave).passives.volatile
    _, ruins = state.tables.around(field_of(state, wave), 1)
    near = tuple(name for name, at in standing if blast and at in ruins)
    seen = Sights(False, near, None)
    return replace(intent, range=1, dice=0, accuracy=6, scourge=blast, sights=seen, slain=True)


def forecast(state: Vanguard) -> Forecast:
    marched, opening = state.copy(), list[Event]()
    _open(marched, opening)
    now, opened = _world(state), _world(marched)
    coming = _march(marched, state)
    attacks = tuple(each for each in coming if each.sights.church or each.sights.heroes)
    names = tuple(hero.name for hero in state.heroes)
    targets, damage, falls, defeat = _enumerate(attacks, names, now, opened)
    targets = {it.wave.id: {} if it.slain else targets.get(it.wave.id, {}) for it in coming}
    fleeing = state.overlord_slain
    unseen = bool(state.abominations.cards or event_decks.decks_due(state)) and not fleeing
    pushes = {} if fleeing else _pushes(marched, coming)
    return Forecast(coming, pushes, targets, damage, falls, defeat, fleeing, unseen, tuple(opening))


def _world(state: Vanguard) -> _World:
    return _World(stats.church_health(state), state.ward, tuple(hero_health(state).values()))


def _pushes(marched: Vanguard, coming: tuple[Intent, ...]) -> dict[int, tuple[Cell, ...]]:
    pushes, acts_at = {}, {intent.wave.id: intent.path[-1] for intent in coming}
    for wave in waves(marched):
        lane = marched.board.lanes[wave.lane]
        if (step := lane.index(acts_at[wave.id])) < wave.step:
            pushes[wave.id] = lane[step : wave.step + 1]
    return pushes


@lru_cache(maxsize=256)  # most fields that a hero looks at leave the attacks as they were
def _enumerate(
    attacks: tuple[Intent, ...], names: tuple[str, ...], now: _World, opened: _World
) -> tuple[dict[int, Chances], Chances, Chances, float]:
    worlds = {opened: 1.0}
    targets: dict[int, Chances] = {}
    for attack in attacks:
        chances: Chances = defaultdict(float)
        following: dict[_World, float] = defaultdict(float)
        for world, chance in worlds.items():
            health = dict(zip(names, world.heroes, strict=True))
            tied = attack.sights.targets(health) if world.church and any(world.heroes) else ()
            if not tied:
                following[world] += chance
            for target in tied:
                chances[target] += chance / len(tied)
                for after, share in _outcomes(world, names, attack, target):
                    following[after] += chance * share / len(tied)
        targets[attack.wave.id], worlds = dict(chances), following
    everyone, before = (CHURCH, *names), (now.church, *now.heroes)
    most = tuple(map(max, before, (opened.church, *opened.heroes)))  # healing hides no damage
    damage, falls = dict.fromkeys(everyone, 0.0), dict.fromkeys(everyone, 0.0)
    for world, chance in worlds.items():
        for name, had, has in zip(everyone, most, (world.church, *world.heroes), strict=True):
            damage[name] += chance * (had - has)
            falls[name] += chance * (had > 0 == has)
    defeat = sum(p for world, p in worlds.items() if not (world.church and any(world.heroes)))
    return targets, damage, falls, defeat


def _outcomes(
    world: _World, names: tuple[str, ...], attack: Intent, target: str
) -> Iterator[tuple[_World, float]]:
    """Yield each world that an attack on this target may leave, with its chance."""
    scourged = tuple(
        max(0, health - attack.scourge * (name in attack.sights.heroes))
        for name, health in zip(names, world.heroes, strict=True)
    )
    for hits, chance in enumerate(hit_odds(attack.dice, attack.accuracy)):
        if target == CHURCH:
            ward, through = through_ward(world.ward, hits)
            church = max(0, world.church - through)
            yield _World(church, ward, scourged if church else world.heroes), chance
        else:
            heroes, hit = list(scourged), names.index(target)
            heroes[hit] = max(0, heroes[hit] - hits)
            yield _World(world.church, world.ward, tuple(heroes)), chance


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
