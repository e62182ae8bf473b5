"""The best way to spend the rest of an activation: where to go, and what to do there."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from dawnhold.board.grid import Cell
from dawnhold.bots.vanguard.deeds import Deed, deeds, exploration, gifts, leaps
from dawnhold.bots.vanguard.outlook import Outlook
from dawnhold.bots.vanguard.threats import UNTREATED, Treatment
from dawnhold.engine.contract import Action
from dawnhold.games.vanguard import movement, stats
from dawnhold.games.vanguard.actions import Move, Use

_WORTH_DOING = 0.02


@dataclass
class Plan:
    going: Action | None
    """The first step toward where it is carried out, unless the hero is there."""
    ap: int
    value: float = 0
    deeds: list[Deed] = field(default_factory=list)
    treatments: dict[int, Treatment] = field(default_factory=dict)


def best_plan(outlook: Outlook) -> Plan:
    state, hero = outlook.state, outlook.hero
    anywhere, exploring = list(gifts(outlook)), exploration(outlook)
    plans = []
    for place, going, ap in _places(outlook):
        there = hero.copy()
        there.at, there.turn.moved = place, hero.turn.moved or going is not None
        options = [*deeds(outlook, there, exploring), *anywhere] if ap else []
        # Taking the best deed for each AP never picks one that only pays off later.
        openings = [deed for deed in options if deed.taunts or deed.ap != 1 or _prepares(deed)]
        for opening in (None, *openings):
            plan = Plan(going, ap, -_WORTH_DOING * (going is not None))
            if opening and max(1, opening.ap) > ap:
                continue
            if opening:
                _add(outlook, plan, opening)
            _fill(outlook, plan, options)
            taunting = state.taunter == hero.name or any(deed.taunts for deed in plan.deeds)
            plan.value += outlook.standing(place, plan.treatments, taunting)
            plans.append(plan)
    return max(plans, key=lambda plan: plan.value)


def _places(outlook: Outlook) -> Iterator[tuple[Cell, Action | None, int]]:
    """Each field within reach, the first step to it, and the AP left on arriving."""
    state, hero = outlook.state, outlook.hero
    assert hero.at
    ap = stats.ap_left(state, hero)
    ways: dict[Cell, tuple[Action | None, int]] = {hero.at: (None, ap)}
    for place, cost in movement.destinations(state, hero):
        ways[place] = Move(hero.name, place), ap - cost
    for origin, (going, left) in list(ways.items()):
        for power, landing in leaps(outlook, origin) if left == ap else ():
            if ap - power.ap > (ways[landing][1] if landing in ways else -1):
                ways[landing] = going or Use(hero.name, power.name, landing), ap - power.ap
    return ((place, going, left) for place, (going, left) in ways.items())


def _prepares(deed: Deed) -> bool:
    return any(treatment.exposed for _, treatment in deed.treats)


def _gain(outlook: Outlook, plan: Plan, deed: Deed) -> float:
    gain = deed.worth
    for id, treatment in deed.treats:
        before, threat = plan.treatments.get(id, UNTREATED), outlook.threats[id]
        gain += threat.cost(before) - threat.cost(before.plus(treatment))
    return gain


def _add(outlook: Outlook, plan: Plan, deed: Deed) -> None:
    plan.value += _gain(outlook, plan, deed) - _WORTH_DOING
    plan.ap -= deed.ap
    plan.deeds.append(deed)
    for id, treatment in deed.treats:
        plan.treatments[id] = plan.treatments.get(id, UNTREATED).plus(treatment)


def _fill(outlook: Outlook, plan: Plan, options: Sequence[Deed]) -> None:
    """Spend the AP that is left, each time on the deed that gains most for each point."""
    while plan.ap:
        spent = [deed.once for deed in plan.deeds if deed.once]
        best, most = None, _WORTH_DOING
        for deed in options:
            open_to_us = 0 < deed.ap <= plan.ap and deed.once not in spent
            if open_to_us and (gain := _gain(outlook, plan, deed) / deed.ap) > most:
                best, most = deed, gain
        if not best:
            return
        _add(outlook, plan, best)
