"""The best way to spend the rest of an activation: where to go, and what to do there."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import product
from math import inf
from typing import NamedTuple

from dawnhold.board.grid import Cell
from dawnhold.bots.vanguard.deeds import Deed, Repertoire, leaping_powers
from dawnhold.bots.vanguard.outlook import Outlook
from dawnhold.bots.vanguard.threats import Appraisal
from dawnhold.engine.contract import Action
from dawnhold.games.vanguard.actions import EndActivation, Use
from dawnhold.games.vanguard.rules import movement, powers, stats

_WORTH_DOING = 0.02
_ROUNDING = 1e-9


class Way(NamedTuple):
    """How the hero gets to a field."""

    place: Cell
    steps: tuple[Action, ...]
    ap: int
    """What is left on arriving."""


@dataclass(slots=True)
class Work:
    """A way of spending AP on one field."""

    ap: int
    """What is still unspent."""
    value: float
    waves: dict[int, Appraisal]
    """What it leaves of each wave, by its id."""
    deeds: list[Deed] = field(default_factory=list)
    taunts: bool = False


class Plan(NamedTuple):
    place: Cell
    actions: tuple[Action, ...]
    """In the order in which they are taken."""


def best_plan(outlook: Outlook) -> Plan:
    """Return the plan that is worth most, and of equals the one that goes least far.

    Fields that offer the same deeds share their work. Judging a field as a place to stand is
    dear, so that is done only while a plan's ceiling could still beat the best so far.
    """
    repertoire, moved = Repertoire(outlook), outlook.hero.turn.moved
    known: dict[tuple[tuple[Deed, ...], int, bool], list[tuple[Work, float]]] = {}
    hopefuls: list[tuple[float, int, Way, Work]] = []
    for way in _ways(outlook):
        going = bool(way.steps)
        key = tuple(repertoire.at(way.place, moved or going)) if way.ap else (), way.ap, going
        if key not in known:
            known[key] = [
                (work, work.value + outlook.best_standing(work.waves, work.taunts))
                for work in _works(outlook, *key)
            ]
        remoteness = outlook.remoteness(way.place)
        for work, ceiling in known[key]:
            hopefuls.append((ceiling - remoteness, -len(hopefuls), way, work))
    best, most = None, (-inf, 0)
    for ceiling, precedence, way, work in sorted(hopefuls, reverse=True):
        if ceiling + _ROUNDING < most[0]:
            break
        value = work.value + outlook.standing(way.place, work.waves, work.taunts)
        if (value, precedence) > most:
            best, most = (way, work), (value, precedence)
    assert best
    return _as_plan(repertoire, moved, *best)


def best_opening(outlook: Outlook, offered: Sequence[Action]) -> Action | None:
    """Return the offered action that begins the best plan, or None if none begins a plan."""
    repertoire, moved = Repertoire(outlook), outlook.hero.turn.moved
    values: dict[Action, float] = {}
    for way in _ways(outlook):
        going = bool(way.steps)
        deeds = tuple(repertoire.at(way.place, moved or going)) if way.ap else ()
        for work in _works(outlook, deeds, way.ap, going, every_opening=not going):
            actions = _as_plan(repertoire, moved, way, work).actions
            first = actions[0] if actions else EndActivation(outlook.hero.name)
            value = work.value + outlook.standing(way.place, work.waves, work.taunts)
            values[first] = max(value, values.get(first, -inf))
    return max((it for it in offered if it in values), key=values.__getitem__, default=None)


def _as_plan(repertoire: Repertoire, moved: bool, way: Way, work: Work) -> Plan:
    actions = repertoire.at(way.place, moved or bool(way.steps))
    deeds = sorted(work.deeds, key=lambda deed: deed.turn)
    return Plan(way.place, (*way.steps, *(actions[deed] for deed in deeds)))


def _ways(outlook: Outlook) -> Iterable[Way]:
    """Return the cheapest way to each field within reach, on foot or with a leap."""
    state, hero = outlook.state, outlook.hero
    assert hero.at
    ap, speed = stats.ap_left(state, hero), stats.speed_left(state, hero)
    walks = state.board.walks(hero.at, stats.numbers(state, hero).scuttle)
    ways = {hero.at: Way(hero.at, (), ap)}
    for place, move in movement.moves(state, hero, ap).items():
        ways[place] = Way(place, (move,), min(ap, ap + speed - walks[place]))
    run_ups = [way for way in ways.values() if way.ap == ap and way.place != state.board.church]
    for run_up, power in product(run_ups, leaping_powers(outlook)):
        for landing in powers.in_range(state, run_up.place, power):
            assert isinstance(landing, Cell)
            if ap - power.ap > (ways[landing].ap if landing in ways else -1):
                leap = Use(hero.name, power.name, landing)
                ways[landing] = Way(landing, (*run_up.steps, leap), ap - power.ap)
    return ways.values()


def _works(
    outlook: Outlook, options: Sequence[Deed], ap: int, going: bool, *, every_opening: bool = False
) -> Iterator[Work]:
    """Yield the ways of spending the AP that are worth comparing.

    Taking the best deed for each AP never picks one that only pays off later, so each of those
    is also tried as an opening.
    """
    taunting = outlook.state.taunter == outlook.hero.name

    def work_from(opening: Deed | None) -> Work:
        work = Work(ap, -_WORTH_DOING * going, dict(outlook.untreated), taunts=taunting)
        if opening:
            _add(work, opening)
        _fill(work, options)
        return work

    yield (plain := work_from(None))
    for deed in options:
        if (
            (deed.pays_later or every_opening)
            and max(1, deed.ap) <= ap
            and deed not in plain.deeds[:1]
        ):
            yield work_from(deed)


def _gain(work: Work, deed: Deed) -> float:
    gain = deed.worth
    for id, treatment in deed.treats:
        gain += work.waves[id].cost - work.waves[id].after(treatment).cost
    return gain


def _add(work: Work, deed: Deed) -> None:
    work.value += _gain(work, deed) - _WORTH_DOING
    work.ap -= deed.ap
    work.deeds.append(deed)
    work.taunts |= deed.taunts
    for id, treatment in deed.treats:
        work.waves[id] = work.waves[id].after(treatment)


def _fill(work: Work, options: Sequence[Deed]) -> None:
    """Spend the AP that is left, each time on the deed that gains most for each point."""
    while work.ap:
        spent = [deed.once for deed in work.deeds if deed.once]
        best, most = None, _WORTH_DOING
        for deed in options:
            open_to_us = 0 < deed.ap <= work.ap and deed.once not in spent
            if open_to_us and (gain := _gain(work, deed) / deed.ap) > most:
                best, most = deed, gain
        if not best:
            return
        _add(work, best)
