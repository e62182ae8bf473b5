"""This module turns the dice in hand into plain numbers, which plans can search quickly.

A plain die's code is its face. The higher bits hold whatever powers have made of it.
"""

from collections.abc import Sequence
from functools import lru_cache

from dawnhold.games.lich.cards.pieces import Die
from dawnhold.games.lich.cards.powers import Reading
from dawnhold.games.lich.rules.dice import readings
from dawnhold.games.lich.state import Lich

Faces = tuple[int, ...]
"""Faces are the codes of some dice, highest first."""

FACE, PIERCES, TWO_HITS = 7, 8, 16
"""These masks pick out the parts of a code."""
_DAMAGE_SHIFT = 5


def codes(state: Lich) -> list[int]:
    """Return the code of each die in hand, in the order of the dice."""
    if not state.powers.modifiers:
        return [die.face for die in state.dice]
    return list(map(_code, readings(state)))


def hand(state: Lich) -> Faces:
    return tuple(sorted(codes(state), reverse=True))


def damage(code: int) -> int:
    """Return what a die deals to brittle armour."""
    return code >> _DAMAGE_SHIFT or code & FACE


def force(code: int, weak_spot: int) -> int:
    """Return what a die does to durable armour with this weak spot, or to brittle if that is 0."""
    if not weak_spot:
        return damage(code)
    if code & PIERCES or code & FACE == weak_spot:
        return 2 if code & TWO_HITS else 1
    return 0


def dice_for(state: Lich, wanted: Sequence[int]) -> tuple[Die, ...]:
    """Return a different die for each of these codes."""
    left = dict(zip(state.dice, codes(state), strict=True))
    chosen = []
    for code in wanted:
        chosen.append(die := next(die for die, its in left.items() if its == code))
        del left[die]
    return tuple(chosen)


@lru_cache(maxsize=1024)
def _code(reading: Reading) -> int:
    changed = reading.damage if reading.damage != reading.face else 0
    extras = PIERCES * reading.pierces | TWO_HITS * (reading.hits > 1)
    return changed << _DAMAGE_SHIFT | extras | reading.face
