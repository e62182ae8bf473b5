"""This module finds the best plan for the rest of an activation: where to go, and what to do."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import product
from math import inf
from typing import NamedTuple

from dawnhold.board.grid import Cell
from dawnhold.bots.vanguard.candidates import Candidate, Candidates
from dawnhold.bots.vanguard.evaluation import Evaluation
from dawnhold.bots.vanguard.threats import Appraisal
from dawnhold.engine.contract import Action
from dawnhold.games.vanguard.actions import EndActivation, Use
from dawnhold.games.vanguard.rules import movement, powers, stats

_WORTH_DOING = 0.02
_ROUNDING = 1e-9
Plan = tuple[Action, ...]


class Approach(NamedTuple):
    """An approach is how the hero gets to a field."""

    place: Cell
    steps: tuple[Action, ...]
    ap: int
    """This much AP is left on arriving."""


@dataclass(slots=True)
class Spending:
    """A spending is one way of using up AP on one field."""

    ap: int
    """This much AP is still unspent."""
    value: float
    waves: dict[int, Appraisal]
    """The appraisals say what is left of each wave, by its id."""
    candidates: list[Candidate] = field(default_factory=list)
    taunts: bool = False


def best_plan(evaluation: Evaluation) -> Plan:
    """Return the plan that is worth most, and of equals the one that goes least far.

    Fields that offer the same candidates share their spendings. Judging a field as a place to
    stand is slow, so it is done only while a plan's ceiling could still beat the best so far.
    """
    available, moved = Candidates(evaluation), evaluation.hero.turn.moved
    known: dict[tuple[tuple[Candidate, ...], int, bool], list[tuple[Spending, float]]] = {}
    contenders: list[tuple[float, int, Approach, Spending]] = []
    for way in _approaches(evaluation):
        going = bool(way.steps)
        key = tuple(available.at(way.place, moved or going)) if way.ap else (), way.ap, going
        if key not in known:
            known[key] = [
                (
                    spending,
                    spending.value + evaluation.best_standing(spending.waves, spending.taunts),
                )
                for spending in _spendings(evaluation, *key)
            ]
        remoteness = evaluation.remoteness(way.place)
        for spending, ceiling in known[key]:
            contenders.append((ceiling - remoteness, -len(contenders), way, spending))
    best, most = None, (-inf, 0)
    for ceiling, precedence, way, spending in sorted(contenders, reverse=True):
        if ceiling + _ROUNDING < most[0]:
            break
        value = spending.value + evaluation.standing(way.place, spending.waves, spending.taunts)
        if (value, precedence) > most:
            best, most = (way, spending), (value, precedence)
    assert best
    return _as_plan(available, moved, *best)


def best_opening(evaluation: Evaluation, offered: Sequence[Action]) -> Action | None:
    """Return the offered action that begins the best plan, or None if none begins a plan."""
    available, moved = Candidates(evaluation), evaluation.hero.turn.moved
    values: dict[Action, float] = {}
    for way in _approaches(evaluation):
        going = bool(way.steps)
        candidates = tuple(available.at(way.place, moved or going)) if way.ap else ()
        for spending in _spendings(evaluation, candidates, way.ap, going, every_opening=not going):
            actions = _as_plan(available, moved, way, spending)
            first = actions[0] if actions else EndActivation(evaluation.hero.name)
            value = spending.value + evaluation.standing(way.place, spending.waves, spending.taunts)
            values[first] = max(value, values.get(first, -inf))
    return max((it for it in offered if it in values), key=values.__getitem__, default=None)


def _as_plan(available: Candidates, moved: bool, way: Approach, spending: Spending) -> Plan:
    actions = available.at(way.place, moved or bool(way.steps))
    candidates = sorted(spending.candidates, key=lambda candidate: candidate.turn)
    return (*way.steps, *(actions[candidate] for candidate in candidates))


def _approaches(evaluation: Evaluation) -> Iterable[Approach]:
    """Return the cheapest way to each field within reach, on foot or with a leap."""
    state, hero = evaluation.state, evaluation.hero
    assert hero.at
    ap, speed = stats.ap_left(state, hero), stats.speed_left(state, hero)
    walks = state.board.walks(hero.at, stats.numbers(state, hero).scuttle)
    ways = {hero.at: Approach(hero.at, (), ap)}
    for place, move in movement.moves(state, hero, ap).items():
        ways[place] = Approach(place, (move,), min(ap, ap + speed - walks[place]))
    run_ups = [way for way in ways.values() if way.ap == ap and way.place != state.board.church]
    leaps = [it.card for it in powers.usable(state, hero, ap) if it.card.aim == "ground"]
    for run_up, power in product(run_ups, leaps):
        for landing in powers.in_range(state, run_up.place, power):
            assert isinstance(landing, Cell)
            if ap - power.ap > (ways[landing].ap if landing in ways else -1):
                leap = Use(hero.name, power.name, landing)
                ways[landing] = Approach(landing, (*run_up.steps, leap), ap - power.ap)
    return ways.values()


def _spendings(
    evaluation: Evaluation,
    options: Sequence[Candidate],
    ap: int,
    going: bool,
    *,
    every_opening: bool = False,
) -> Iterator[Spending]:
    """Yield the ways of spending the AP that are worth comparing.

    Taking the best candidate for each AP never picks one that only pays off later, so each of
    those is also tried as an opening.
    """
    taunting = evaluation.state.taunter == evaluation.hero.name

    def spending_from(opening: Candidate | None) -> Spending:
        spending = Spending(ap, -_WORTH_DOING * going, dict(evaluation.baseline), taunts=taunting)
        if opening:
            _add(spending, opening)
        _fill(spending, options)
        return spending

    yield (plain := spending_from(None))
    for candidate in options:
        if (
            (candidate.pays_later or every_opening)
            and max(1, candidate.ap) <= ap
            and candidate not in plain.candidates[:1]
        ):
            yield spending_from(candidate)


def _gain(spending: Spending, candidate: Candidate) -> float:
    gain = candidate.worth
    for id, impact in candidate.impacts:
        gain += spending.waves[id].cost - spending.waves[id].after(impact).cost
    return gain


def _add(spending: Spending, candidate: Candidate) -> None:
    spending.value += _gain(spending, candidate) - _WORTH_DOING
    spending.ap -= candidate.ap
    spending.candidates.append(candidate)
    spending.taunts |= candidate.taunts
    for id, impact in candidate.impacts:
        spending.waves[id] = spending.waves[id].after(impact)


def _fill(spending: Spending, options: Sequence[Candidate]) -> None:
    """Spend the AP that is left, each time on the candidate that gains most for each point."""
    while spending.ap:
        spent = [candidate.once for candidate in spending.candidates if candidate.once]
        best, most = None, _WORTH_DOING
        for candidate in options:
            open_to_us = 0 < candidate.ap <= spending.ap and candidate.once not in spent
            if open_to_us and (gain := _gain(spending, candidate) / candidate.ap) > most:
                best, most = candidate, gain
        if not best:
            return
        _add(spending, best)
