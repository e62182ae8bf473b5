"""These rules say how the round's dice are read, under the powers that are in force."""

from dawnhold.games.lich.cards.pieces import SIDES, Die
from dawnhold.games.lich.cards.powers import Marks, Reading, patterns
from dawnhold.games.lich.state import Lich

_PLAIN = {face: Reading(face, face) for face in range(1, SIDES + 1)}


def marks(state: Lich) -> list[Marks]:
    """Return the marks of each die in hand. Dice spent this round still make pairs and runs."""
    by_face = patterns(tuple(sorted([*state.spent, *[die.face for die in state.dice]])))
    found = []
    for die in state.dice:
        earned = by_face[die.face]
        if die.id in state.kept:
            earned |= {"kept"}
        if die.id in state.crafted:
            earned |= {"crafted"}
        found.append(earned)
    return found


def readings(state: Lich) -> list[Reading]:
    """Return what each die in hand would do to armour."""
    powers = state.powers
    if not powers.modifiers:
        return [_PLAIN[die.face] for die in state.dice]
    marked = zip(state.dice, marks(state), strict=True)
    return [powers.read(die.face, earned) for die, earned in marked]


def reading(state: Lich, die: Die) -> Reading:
    return readings(state)[state.dice.index(die)]
