"""This module lists the likely endings of a roll, and picks the one that the network likes best."""

from typing import NamedTuple

import numpy as np

from dawnhold.bots.lich import plans, prices
from dawnhold.bots.lich.hands import Faces, hand
from dawnhold.bots.lich.measures import Horde
from dawnhold.bots.lich.network import Inputs, Network, Numbers
from dawnhold.bots.lich.plans import Blow, Opening
from dawnhold.bots.lich.prices import Foe
from dawnhold.games.lich.cards.models import WAVES
from dawnhold.games.lich.cards.pieces import Armour
from dawnhold.games.lich.state import Lich, worn_by

OPENINGS = 64
"""This many sets of blows are priced, each with every use of its spare dice."""
_DECISIVE = 10_000
"""This outweighs any difference in health."""


class Ending(NamedTuple):
    """An ending is one way to spend the dice in hand, without any more items."""

    worth: float
    blows: tuple[Blow, ...]
    """The blows are in an order that can be played."""
    dent: Blow | None
    keep: Faces


class _Candidate(NamedTuple):
    opening: int
    """This is the index of the opening."""
    keep: Faces
    others: Faces
    """The reserve cannot hold these spare dice, so they dent the target if there is one."""
    target: Armour | None


def best_ending(state: Lich, network: Network, *, may_strike: bool = True) -> Ending:
    """Return the ending that leaves the best prospects."""
    foes = prices.evaluate(state)[0] if may_strike else ()
    openings = plans.openings(foes, hand(state), OPENINGS)
    candidates = []
    for index, opening in enumerate(openings):
        in_reach = _to_dent(foes, opening)
        for keep, others in plans.reserves(opening.spare, state.rules.numbers.reserve):
            # Dice that would break a card do so in another opening.
            targets: list[Armour | None] = [
                armour for armour in in_reach if 0 < sum(others) < armour.left
            ]
            candidates += [_Candidate(index, keep, others, each) for each in targets or [None]]

    horde, kept = Horde(state), [each.keep for each in candidates]
    wasted_pips = np.array([0.0 if each.target else sum(each.others) for each in candidates])
    damage, inputs = horde.after_round(_left(horde, openings, candidates), kept, wasted_pips)
    cost = network.cost(inputs) * state.rules.numbers.damage
    worths = _worth(state, state.health - damage, inputs, cost, kept)
    best = candidates[int(worths.argmax())]
    dent = Blow(best.target.card, best.others, False) if best.target else None
    return Ending(float(worths.max()), openings[best.opening].blows, dent, best.keep)


def _left(horde: Horde, openings: list[Opening], candidates: list[_Candidate]) -> Numbers:
    """Return the damage that each card would still need, by column, slot and candidate."""
    place = {armour.card: (m.column, armour.slot) for m, armour in worn_by(horde.state.monsters)}
    left = horde.left.repeat(len(openings), axis=-1)
    for index, opening in enumerate(openings):
        for blow in opening.blows:
            at = *place[blow.armour], index
            left[at] = 0 if blow.destroys else left[at] - 1
    left = left.take([each.opening for each in candidates], axis=-1)
    for index, each in enumerate(candidates):
        if each.target:
            left[*place[each.target.card], index] -= sum(each.others)
    return left


def _to_dent(foes: tuple[Foe, ...], opening: Opening) -> list[Armour]:
    """Return the brittle armour that can be hit after these blows, and that will stay damaged."""
    struck = {blow.armour for blow in opening.blows}
    return [
        armour
        for foe in foes
        if not (foe.covers & ~opening.fallen or prices.repairs(foe.monster))
        for armour in foe.monster.armour
        if not (armour.durable or armour.card in struck)
    ]


def _worth(
    state: Lich, health: Numbers, inputs: Inputs, cost: Numbers, kept: list[Faces]
) -> Numbers:
    """Return the health that each ending should leave after the wave. Death is worst of all.

    The last kill may be put off to fill the reserve, but not to improve a full one: under house
    rules the dice that the network hopes for may never come.
    """
    beaten, worth = ~inputs.monsters[0].any(axis=0), health - cost
    full = np.array([len(faces) == state.rules.numbers.reserve for faces in kept])
    if state.wave == WAVES:
        worth = np.where(beaten, health + _DECISIVE, worth)
    elif (beaten & full).any():
        worth += beaten * _DECISIVE
    return np.where(health > 0, worth, -_DECISIVE - cost)
