"""This module prices the monsters and their armour, in health.

The monsters are put in the order that is cheapest to fight them in. Work on one is then worth the
damage of all who wait behind it.
"""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from dawnhold.games.lich.cards.pieces import Armour, Monster
from dawnhold.games.lich.rules.combat import covering
from dawnhold.games.lich.rules.monster_phase import damage_of
from dawnhold.games.lich.state import Lich

PIP = 0.055
"""A point of brittle defence takes this many rounds of work."""
OVERSHOOT = 0.07
"""This many rounds are lost to finishing a brittle card with more than it needs."""
HIT = 0.15
"""A hit on durable armour takes this many rounds of work."""
WAIT = 0.7
"""A monster lives this many more rounds for each weak spot still to be rolled."""
NEW_CARD = 0.45
"""An armour card that is not yet seen takes this many rounds of work."""
REGROWTH = 2.0
"""A regenerated card costs as much as this damage each round."""
CARRIED_PIP = 0.1
"""A reserved pip is worth this much health once the wave is over."""
CURSES = 1.0
"""The Lich's curses cost as much as this damage each round."""
PASSED_BY = 0.25
"""Work on a servant that will crumble with the Lich keeps this share of its worth."""


@dataclass(frozen=True, eq=False)
class Foe:
    """A foe is a monster with the prices that the planner puts on it."""

    monster: Monster
    threat: float
    """The monster costs this much health for each round that it lives."""
    urgency: float
    """A round's delay to this monster and to all behind it costs this much health."""
    returns: bool
    covers: int
    """The mask has a bit for each column that must fall before this monster can be hit."""
    blocks: float
    """A round spent waiting for one of its weak spots costs this much health."""

    @cached_property
    def targets(self) -> list[tuple[Armour, int, int, float]]:
        """Return its armour, brittle first, with each one's weak spot or 0, `left` and worth."""
        ordered = sorted(self.monster.armour, key=lambda each: each.durable)
        return [(it, it.durable * it.card.rank, it.left, _worth(self, it)) for it in ordered]


def evaluate(state: Lich) -> tuple[tuple[Foe, ...], float]:
    """Return the monsters in fighting order, and what they will cost if no die is spent."""
    monsters, figures = state.monsters, state.rules.figures
    second_lives = (figures[m.card].armour * m.has("Resistive") for m in monsters)
    return _evaluate(monsters, tuple(damage_of(state, monsters)), tuple(second_lives))


@lru_cache(maxsize=64)
def _evaluate(
    monsters: tuple[Monster, ...], damages: tuple[int, ...], second_lives: tuple[int, ...]
) -> tuple[tuple[Foe, ...], float]:
    threat, work, covers = dict[int, float](), dict[int, float](), dict[int, int]()
    for monster, dealt, second_life in zip(monsters, damages, second_lives, strict=True):
        at = monster.column
        threat[at] = dealt + REGROWTH * monster.has("Regeneration") + CURSES * monster.is_lich
        work[at] = sum(_work(monster, each) for each in monster.armour) + NEW_CARD * second_life
        covers[at] = sum(1 << cover.column for cover in covering(monsters, monster))
    bosses = [monster.column for monster in monsters if monster.is_lich or monster.is_phylactery]

    def priority(monster: Monster) -> float:
        """Return the threat per unit of work, alone or together with a monster that it covers."""
        at = monster.column
        if at in bosses:  # they are one job, which ends every threat; the least work comes first
            return sum(threat.values()) / sum(work[each] for each in bosses) - work[at] / 100
        hidden = (other for other in covers if covers[other] >> at & 1)
        pairs = ((threat[at] + threat[other]) / (work[at] + work[other]) for other in hidden)
        return max([threat[at] / work[at], *pairs])

    waiting = sorted(monsters, key=priority, reverse=True)
    foes, cost, needed = [], 0.0, True
    while waiting:
        urgency = sum(threat[each.column] for each in waiting)
        standing = sum(1 << each.column for each in waiting)
        monster = next(each for each in waiting if not covers[each.column] & standing)
        waiting.remove(monster)
        at = monster.column
        ends = urgency if monster.is_lich else threat[at]
        blocks = urgency / 2 if monster.is_phylactery else ends
        urgency *= 1 if needed else PASSED_BY
        foes.append(Foe(monster, ends, urgency, monster.has("Resistive"), covers[at], blocks))
        hits = sum(_to_do(monster, armour) for armour in monster.armour if armour.durable)
        cost += urgency * work[at] + (ends * (1 + WAIT * hits) if ends else blocks * WAIT * hits)
        needed = needed and not monster.is_lich
    return tuple(foes), cost


def repairs(monster: Monster) -> bool:
    return monster.has("Repair") and not monster.pinned


def _to_do(monster: Monster, armour: Armour) -> int:
    """Return what the armour will still need next round."""
    return armour.defence if repairs(monster) else armour.left


def _work(monster: Monster, armour: Armour) -> float:
    needed = _to_do(monster, armour)
    return HIT * needed if armour.durable else PIP * needed + OVERSHOOT


def _worth(foe: Foe, armour: Armour) -> float:
    """Return the health saved by destroying the armour now."""
    waits = _to_do(foe.monster, armour) if armour.durable else 0
    return foe.urgency * _work(foe.monster, armour) + foe.blocks * WAIT * waits
