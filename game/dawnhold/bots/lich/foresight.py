"""This search looks for a win in the true deal. It knows every die to come, so it is no fair bot.

It is a beam search, a round at a time. Greedy's plans suggest the moves and rank the positions,
and every move is played by the rules themselves.
"""

import time
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from heapq import nlargest
from itertools import chain
from typing import NamedTuple

from dawnhold.bots.lich import fighting, plans, prices, resting
from dawnhold.bots.lich.hands import codes, damage, force, hand
from dawnhold.engine.contract import Action
from dawnhold.games.lich.actions import EndRound, Strike
from dawnhold.games.lich.cards.pieces import Die, Held
from dawnhold.games.lich.rules import combat, items
from dawnhold.games.lich.rules.player_phase import Attack
from dawnhold.games.lich.rules.rest import ChooseHealing, ChooseLoot
from dawnhold.games.lich.state import Lich, worn_by

Line = tuple[Action, ...]

LONGEST_WAVE = 40
"""A wave is given up after this many rounds, since under house rules it might never end."""
_SHORTLIST = 4
"""For each place in the beam, this many positions are priced with a whole plan."""
_SAMENESS = 1.0
"""An item counts for this much less health each time that a rest has already chosen it."""
_WAITING = 0.3
"""An item costs this much health for each round that it is out of use."""


class _Node(NamedTuple):
    state: Lich
    line: Line

    def after(self, action: Action) -> "_Node":
        (state := self.state.copy()).apply(action)
        return _Node(state, (*self.line, action))


def find_win(state: Lich, width: int, seconds: float) -> Line | None:
    """Return actions that win from here, or None if a beam of this width finds none.

    The search gives up after this many seconds of the processor's time.
    """
    return _Beam(width, time.process_time() + seconds).search(_Node(state, ()))


class _Beam:
    def __init__(self, width: int, deadline: float) -> None:
        self.width, self.deadline = width, deadline
        self._seen: set[Hashable] = set()

    def search(self, start: _Node) -> Line | None:
        nodes = [start]
        while nodes and time.process_time() < self.deadline:
            kits, nodes = self._kits(nodes), []
            for kit in kits:
                cleared = self._fight(kit)
                if won := [node for node in cleared if node.state.result]:
                    return max(won, key=lambda node: node.state.health).line
                nodes += nlargest(3 * self.width, cleared, key=_worth_at_rest)
        return None

    def _kits(self, nodes: list[_Node]) -> list[list[_Node]]:
        """Make every choice of a rest, and return the best positions, grouped by their items.

        Each group then fights by itself, since what an item is worth is only a guess.
        """
        kits: dict[frozenset[Held], list[_Node]] = {}
        for node in self._new(chain.from_iterable(map(_rested, nodes))):
            kits.setdefault(frozenset(node.state.items), []).append(node)
        if len(kits) == 1:
            return list(kits.values())

        worths = {
            held: max(node.state.health for node in kit) + _items_worth(kit[0].state)
            for held, kit in kits.items()
        }
        taken = Counter[str]()

        def appeal(held: frozenset[Held]) -> float:
            return worths[held] - _SAMENESS * sum(taken[it.name] for it in held if not it.face_down)

        chosen: list[list[_Node]] = []
        while kits and len(chosen) <= self.width.bit_length():
            chosen.append(kits.pop(best := max(kits, key=appeal)))
            taken.update(it.name for it in best if not it.face_down)
        return chosen

    def _fight(self, nodes: list[_Node]) -> list[_Node]:
        """Return the positions in which this wave has been beaten."""
        wave, cleared = nodes[0].state.wave, list[_Node]()
        for _ in range(LONGEST_WAVE):
            cleared += [node for node in nodes if _has_cleared(node.state, wave)]
            if any(node.state.result for node in cleared):
                break
            to_beat = max((node.state.health for node in cleared), default=0)
            fighting_on = (node for node in nodes if not _has_cleared(node.state, wave))
            if not (nodes := self._best(it for it in fighting_on if it.state.health >= to_beat)):
                break
            nodes = self._round(nodes)
        return cleared

    def _round(self, nodes: list[_Node]) -> list[_Node]:
        """Return the positions in which the player has lived through this round."""
        ended: list[_Node] = []
        while nodes and time.process_time() < self.deadline:
            going_on: list[_Node] = []
            for node in nodes:
                now = node.state.wave, node.state.round
                for child in self._new(self._moves(node)):
                    state = child.state
                    over = state.result or _at_rest(state) or (state.wave, state.round) != now
                    (ended if over else going_on).append(child)
            nodes = self._best(going_on)
        return ended

    def _moves(self, node: _Node) -> Iterator[_Node]:
        """Yield the position after each likely use of an item, set of blows or end to the round."""
        state = node.state
        if not isinstance(state.steps[-1], Attack):
            yield from map(node.after, state.legal())
            return
        for held in state.items:
            uses = {
                _faces(it.dice, it.face, it.armour, it.column): it for it in items.uses(state, held)
            }
            used = map(node.after, uses.values())
            yield from nlargest(2 + self.width // 2, used, key=_rough_worth)
        best = fighting.best_plan(state)
        openings = plans.openings(prices.evaluate(state)[0], hand(state), 3 + self.width)
        for blows in dict.fromkeys([best.blows, *(each.blows for each in openings)]):
            if blows:
                yield _struck(node, blows)
        if not best.blows or len(state.dice) <= state.powers.reserve + 2:
            yield from _endings(node)

    def _new(self, nodes: Iterable[_Node]) -> Iterator[_Node]:
        """Yield the positions that are not lost, and that have not been reached in another way."""
        for node in nodes:
            lost = node.state.result and not node.state.result.won
            if not lost and (key := _key(node.state)) not in self._seen:
                self._seen.add(key)
                yield node

    def _best(self, nodes: Iterable[_Node]) -> list[_Node]:
        shortlist = nlargest(_SHORTLIST * (self.width + 1), nodes, key=_rough_worth)
        return nlargest(self.width, shortlist, key=_worth)


def _rested(node: _Node) -> Iterator[_Node]:
    if not _at_rest(node.state):
        yield node
        return
    for action in node.state.legal():
        yield from _rested(node.after(action))


def _struck(node: _Node, blows: Sequence[plans.Blow]) -> _Node:
    """Play these blows, as far as the powers that they set off leave them legal."""
    state, line = node.state.copy(), node.line
    dice = list(zip(codes(state), state.dice, strict=True))
    for blow in blows:
        for code in blow.faces:
            dice.remove(pair := next(each for each in dice if each[0] == code))
            strike = Strike(pair[1], blow.armour)
            same_round = (state.wave, state.round) == (node.state.wave, node.state.round)
            if state.result or not same_round or strike not in combat.strikes(state):
                return _Node(state, line)
            state.apply(strike)
            line += (strike,)
    return _Node(state, line)


def _endings(node: _Node) -> Iterator[_Node]:
    """Yield each reserve, with the other dice thrown away or spent on one card."""
    state = node.state
    reserves = [each for each in state.legal() if isinstance(each, EndRound) and each.keep]
    if not reserves:
        yield node.after(EndRound())
    for end in {_faces(each.keep): each for each in reserves}.values():
        yield node.after(end)
    for strike in {(it.die.face, it.armour): it for it in combat.strikes(state)}.values():
        if len(state.dice) > state.powers.reserve:
            yield node.after(strike)


def _faces(dice: Iterable[Die], *others: Hashable) -> Hashable:
    return *sorted(die.face for die in dice), others


def _at_rest(state: Lich) -> bool:
    return not state.result and isinstance(state.steps[-1], ChooseLoot | ChooseHealing)


def _has_cleared(state: Lich, wave: int) -> bool:
    return bool(state.result) or _at_rest(state) or state.wave > wave


def _key(state: Lich) -> Hashable:
    """Return a value that is equal for positions that differ only in how they came about."""
    dice = sorted((die.face, die.id in state.kept, die.id in state.crafted) for die in state.dice)
    return (
        (state.wave, state.round, state.health, state.max_health, state.guard, state.rng.state),
        (state.monsters, frozenset(state.items), len(state.armour_deck.cards), state.next_curse),
        (*dice, *sorted(state.spent), *sorted(state.fired), *map(type, state.steps)),
    )


def _standing(state: Lich) -> float:
    """Return the player's health and guard, less the cost of waiting for items."""
    guard = state.guard if state.monsters else 0
    return state.health + guard - _WAITING * sum(held.turned for held in state.items)


def _worth(node: _Node) -> float:
    """Return the health that the wave should leave, after the best plan for the dice in hand."""
    return _standing(node.state) - fighting.best_plan(node.state).cost


def _rough_worth(node: _Node) -> float:
    """Return a quick guess at `_worth`, which prices each die by itself."""
    state = node.state
    foes, cost = prices.evaluate(state)
    pip = prices.PIP * max((foe.urgency for foe in foes), default=1)
    spots = [armour.card.rank for _, armour in worn_by(state.monsters) if armour.durable]
    worth = _standing(state) - cost
    for code in codes(state):
        if spot := next((each for each in spots if force(code, each)), 0):
            spots.remove(spot)
        worth += pip * (8 if spot else damage(code))
    return worth


def _worth_at_rest(node: _Node) -> float:
    state = node.state
    return state.health + prices.CARRIED_PIP * plans.pips(hand(state))


def _items_worth(state: Lich) -> float:
    """Return roughly the health that the items in hand will save, from this wave on."""
    found = resting.found_items(state)
    return sum(
        resting.saves(state, held.name, wave)
        for held in state.items
        for wave in range(state.wave + held.face_down, state.fights + 1)
        if held.name in found
    )
