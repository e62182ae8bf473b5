"""This module finds the best plan for the rest of an activation: where to go, and what to do."""

from collections.abc import Sequence
from itertools import product
from math import inf

from dawnhold.board.grid import Cell
from dawnhold.bots.vanguard.evaluation import Evaluation
from dawnhold.bots.vanguard.offers import Offer
from dawnhold.bots.vanguard.situations import Ranked, analysis
from dawnhold.bots.vanguard.spendings import Spending, spendings
from dawnhold.bots.vanguard.style import GREEDY, Style
from dawnhold.engine.contract import Action
from dawnhold.games.vanguard.actions import EndActivation
from dawnhold.games.vanguard.rules import movement, powers, stats
from dawnhold.games.vanguard.state import Hero, Vanguard

_ROUNDING = 1e-9
Plan = tuple[Action, ...]
Approaches = dict[Cell, tuple[Plan, int]]
"""Each field has the steps by which the hero gets there, and the AP that is left on arriving."""


def best_plan(state: Vanguard, hero: Hero, style: Style = GREEDY) -> Plan:
    """Return the plan that is worth most, and of equals the one that goes least far.

    Fields that offer the same candidates share their spendings. Judging a field as a place to
    stand is slow, so it is done only while a plan's ceiling could still beat the best so far.
    """
    evaluation, offering, staying, going, known = analysis(state, hero, style)
    ways = _approaches(state, hero)
    offers = offering.at(state, hero, {place for place, (_, ap) in ways.items() if ap})
    ceilings = evaluation.best_standing(False), evaluation.best_standing(True)
    fields: list[tuple[float, int, Cell, Ranked]] = []
    remoteness = evaluation.remoteness
    for order, (place, (steps, ap)) in enumerate(ways.items()):
        key = going if steps else staying, tuple(offers[place]) if ap else (), ap
        if not (found := known.get(key)):
            highest, ranked = -inf, []
            for spending in spendings(*key):
                ranked.append((ceiling := spending.value + ceilings[spending.taunts], spending))
                if ceiling > highest:
                    highest = ceiling
            found = known[key] = highest, ranked
        fields.append((found[0] - remoteness[place], -order, place, found[1]))
    best, most = None, (-inf, 0, 0)
    for highest, precedence, place, ranked in sorted(fields, reverse=True):
        if highest + _ROUNDING < most[0]:
            break
        for number, (ceiling, spending) in enumerate(ranked):
            if ceiling - remoteness[place] + _ROUNDING >= most[0]:
                rank = _value(evaluation, place, spending), precedence, -number
                if rank > most:
                    best, most = (place, spending), rank
    assert best
    place, spending = best
    return _as_plan(ways[place][0], offers.get(place, {}), spending)


def best_opening(
    state: Vanguard, hero: Hero, offered: Sequence[Action], style: Style
) -> Action | None:
    """Return the offered action that begins the best plan, or None if none begins a plan."""
    evaluation, offering, staying, going, _ = analysis(state, hero, style)
    ways = _approaches(state, hero)
    offers = offering.at(state, hero, {place for place, (_, ap) in ways.items() if ap})
    values: dict[Action, float] = {}
    for place, (steps, ap) in ways.items():
        start, offer = going if steps else staying, offers[place] if ap else {}
        for spending in spendings(start, tuple(offer), ap, every_opening=not steps):
            actions = _as_plan(steps, offer, spending)
            first = actions[0] if actions else EndActivation(hero.name)
            values[first] = max(_value(evaluation, place, spending), values.get(first, -inf))
    return max((it for it in offered if it in values), key=values.__getitem__, default=None)


def _value(evaluation: Evaluation, place: Cell, spending: Spending) -> float:
    return spending.value + evaluation.standing(place, spending.waves, spending.taunts)


def _as_plan(steps: Plan, offer: Offer, spending: Spending) -> Plan:
    candidates = sorted(spending.candidates, key=lambda candidate: candidate.turn)
    return (*steps, *[offer[candidate] for candidate in candidates])


def _approaches(state: Vanguard, hero: Hero) -> Approaches:
    """Return the cheapest way to each field within reach, on foot or with a leap."""
    assert hero.at
    ap, speed = stats.ap_left(state, hero), stats.speed_left(state, hero)
    walks = state.tables.walks(hero.at, stats.numbers(state, hero).scuttle, ap + speed)
    ways: Approaches = {hero.at: ((), ap)}
    for place, move in movement.moves(state, hero, ap).items():
        ways[place] = (move,), ap if walks[place] <= speed else ap + speed - walks[place]
    if leaps := [power for power in powers.usable(state, hero, ap) if power.aim == "ground"]:
        church = state.board.church
        run_ups = [(at, steps) for at, (steps, left) in ways.items() if left == ap and at != church]
        for (place, steps), power in product(run_ups, leaps):
            left = ap - power.card.ap
            for landing, leap in movement.vacant(state, power.on_ground(place)).items():
                if landing not in ways or left > ways[landing][1]:
                    ways[landing] = (*steps, leap), left
    return ways
