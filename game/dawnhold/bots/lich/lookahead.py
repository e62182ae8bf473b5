"""The expert plays cards that the network does not know by trying plans on the rules themselves.

Each plan is played out with all that it sets off, through the monster phase and the next roll.
The same imagined rolls follow every plan, and greedy's estimate judges what is then left.
"""

from collections.abc import Iterator
from itertools import chain

from dawnhold.bots.lich import fighting, plans, prices
from dawnhold.bots.lich.hands import dice_for, hand
from dawnhold.bots.search import Line
from dawnhold.engine.contract import Action, Events, ends_undo
from dawnhold.engine.rng import Rng
from dawnhold.games.lich.actions import EndRound, Strike, UseItem
from dawnhold.games.lich.rules import items, reserve
from dawnhold.games.lich.rules.monster_phase import monster_phase
from dawnhold.games.lich.rules.player_phase import attack, prepare
from dawnhold.games.lich.state import Lich

PLANS = 4
"""This many of the best ways to spend the dice are tried, besides each item's use."""
BEAM = 16
FEW, WORLDS = 4, 12
"""Every trial goes through a few imagined worlds, and the close ones through all of them."""
SURE = 0.7
"""A trial must beat greedy's own choice by this many standard errors."""
_DECISIVE = 100.0
"""Winning or losing the game outweighs this much health."""

Moves = tuple[Strike | UseItem, ...]


def look_ahead(state: Lich, own: Action) -> Action:
    """Return the action that begins the best trial. `own` is greedy's choice."""
    first = _Trial((own,) if isinstance(own, Strike | UseItem) else (), own)
    rivals = [_Trial(moves, moves[0]) for moves in _openings(state) if moves[0] != own]
    for number in range(WORLDS):
        if not rivals:
            return own
        world = state.determinize(0, Rng(number))
        for trial in (first, *rivals):
            trial.sample(world)
        if number + 1 >= FEW:
            rivals = [each for each in rivals if each.line.over(first.line).at_least(-1) > 0.02]
    sure = [each.line for each in rivals if each.line.over(first.line).at_least(SURE) > 0.02]
    return max(sure, key=lambda line: line.over(first.line).mean, default=first.line).action


def _openings(state: Lich) -> Iterator[Moves]:
    """Yield the strikes of the best plans, and the likeliest use of each item."""
    foes, cost = prices.evaluate(state)
    found = plans.all_plans(foes, cost, hand(state), fighting.keeping(state), BEAM)
    for plan in sorted(found, key=lambda each: each.cost)[:PLANS]:
        blows = list(filter(None, (*plan.blows, plan.dent)))
        cards = [blow.armour for blow in blows for _ in blow.faces]
        dice = dice_for(state, list(chain(*(blow.faces for blow in blows))))
        if dice:
            yield tuple(map(Strike, dice, cards))
    for held in state.items:
        if uses := items.uses(state, held):
            yield from ((use,) for use in fighting.likely_uses(state, uses))


class _Trial:
    """A trial is some moves, after which greedy plays out the round."""

    def __init__(self, moves: Moves, action: Action) -> None:
        self.moves, self.line = moves, Line(action)
        self._settled: Lich | None = None
        """The round always comes to this position, if no chance has a part in it."""

    def sample(self, world: Lich) -> None:
        if self._settled:
            after = self._settled.copy()
            after.deal, after.rng = world.deal, world.rng.copy()
        else:
            happened = self._play(after := world.copy())
            self._settled = None if ends_undo(happened) else after.copy()
        self.line.chances.append(_worth(after))

    def _play(self, state: Lich) -> Events:
        happened: Events = []
        for move in self.moves:
            if isinstance(move, Strike) and state.why_not(move):  # a trigger got there first
                break
            attack(state, move, happened)
        while self.moves and not isinstance(step := _greedy_step(state), EndRound):
            attack(state, step, happened)
        keep = tuple(sorted(dice_for(state, fighting.best_reserve(state))))
        reserve.reserve(state, keep, happened)
        return happened


def _greedy_step(state: Lich) -> Action:
    return next(fighting.attack(state), EndRound())


def _worth(state: Lich) -> float:
    """Return the health that should be left after the wave, from the end of a player phase."""
    if not state.monsters:
        carried = prices.CARRIED_PIP * sum(die.face for die in state.dice)
        return state.health + (_DECISIVE if state.last_fight else carried)
    monster_phase(state, [])
    if state.result:
        return -_DECISIVE - prices.evaluate(state)[1]
    prepare(state, [])
    waiting = fighting.WORTH_A_RECHARGE * sum(held.turned for held in state.items)
    return state.health - fighting.cost_of(state, fighting.best_plan(state)) - 2 * waiting
