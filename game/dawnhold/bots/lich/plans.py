"""This module finds the best use of a whole roll.

Everything is priced in health. The monsters are put in the order that is cheapest to fight them
in; work on one is then worth the damage of all who wait behind it. With those prices fixed, every
way of sharing the dice among the armour is searched.
"""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import combinations
from typing import NamedTuple

from dawnhold.games.lich.cards.models import Cards
from dawnhold.games.lich.cards.pieces import Armour, Monster, PlayingCard
from dawnhold.games.lich.rules.combat import covering
from dawnhold.games.lich.rules.monster_phase import damage_of

Faces = tuple[int, ...]
"""Faces are the numbers that some dice show, highest first."""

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


class Blow(NamedTuple):
    armour: PlayingCard
    faces: Faces
    destroys: bool


@dataclass(frozen=True, slots=True)
class Plan:
    cost: float
    """The wave is still expected to take this much health."""
    blows: tuple[Blow, ...]
    """The blows are in an order that can be played."""
    spare: Faces
    """No blow needs these dice."""
    keep: Faces
    dent: Blow | None
    """This blow spends the spare dice that the reserve cannot hold."""
    survivors: tuple[Monster, ...]

    @property
    def destroyed(self) -> set[PlayingCard]:
        return {blow.armour for blow in self.blows if blow.destroys}


@dataclass(frozen=True)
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

    @cached_property
    def targets(self) -> list[tuple[Armour, int, float]]:
        """Return its armour, brittle first, each with the damage that it needs and its worth."""
        ordered = sorted(self.monster.armour, key=lambda each: each.durable)
        return [(armour, armour.left, _worth(self, armour)) for armour in ordered]


class Opening(NamedTuple):
    """An opening is a set of blows, with no use yet chosen for the spare dice."""

    gain: float
    blows: tuple[Blow, ...]
    spare: Faces
    fallen: int
    """The mask has a bit for each column whose monster falls."""


class _Line(NamedTuple):
    """A line is one way of playing the dice so far."""

    gain: float
    blows: tuple[Blow, ...]


_BARE, _DURABLE_LEFT, _BRITTLE_LEFT = range(3)
_Lines = dict[tuple[Faces, int, int], _Line]
"""The best lines are keyed by dice left, columns fallen, and what the monster still wears."""


def evaluate(monsters: tuple[Monster, ...], rules: Cards) -> tuple[tuple[Foe, ...], float]:
    """Return the monsters in fighting order, and what they will cost if no die is spent."""

    def threat(monster: Monster) -> float:
        return damage_of(rules.numbers, monster) + REGROWTH * monster.has("Regeneration")

    def work(monster: Monster) -> float:
        second_life = rules.monsters[monster.card].armour * monster.has("Resistive")
        return sum(_work(monster, armour) for armour in monster.armour) + NEW_CARD * second_life

    def priority(monster: Monster) -> float:
        """Return the threat per unit of work, alone or together with a monster that it covers."""
        hidden = [m for m in monsters if monster in covering(monsters, m)]
        pairs = ((threat(monster) + threat(m)) / (work(monster) + work(m)) for m in hidden)
        return max([threat(monster) / work(monster), *pairs])

    waiting = sorted(monsters, key=priority, reverse=True)
    foes, cost = [], 0.0
    while waiting:
        urgency = sum(map(threat, waiting))
        monster = next(m for m in waiting if not covering(tuple(waiting), m))
        waiting.remove(monster)
        covers = sum(1 << cover.column for cover in covering(monsters, monster))
        foes.append(Foe(monster, threat(monster), urgency, monster.has("Resistive"), covers))
        hits = sum(_to_do(monster, armour) for armour in monster.armour if armour.durable)
        cost += urgency * work(monster) + threat(monster) * (1 + WAIT * hits)
    return tuple(foes), cost


@lru_cache(maxsize=512)
def plan(foes: tuple[Foe, ...], cost: float, faces: Faces, room: int) -> Plan:
    """Return the cheapest way to share these dice among the armour and a reserve of size `room`."""
    lines: _Lines = {(faces, 0, _BARE): _Line(0.0, ())}
    for foe in foes:
        lines = _against(foe, lines)
    # A spare die is worth at most its own pips, or a weak spot: lines far behind cannot catch up.
    die_worth = max(
        [6 * CARRIED_PIP, *(6 * PIP * foe.urgency for foe in foes)]
        + [_worth(foe, armour) for foe in foes for armour in foe.monster.armour if armour.durable]
    )
    floor = max(line.gain for line in lines.values())
    plans = (
        _finish(foes, cost, line, spare, fallen, room)
        for (spare, fallen, _), line in lines.items()
        if line.gain + die_worth * len(spare) >= floor
    )
    return min(plans, key=lambda each: each.cost)


def to_reserve(foes: tuple[Foe, ...], faces: Faces, room: int) -> Faces:
    """Return the dice to keep when no more can be spent."""
    return _finish(foes, 0.0, _Line(0.0, ()), faces, 0, room).keep


def openings(foes: tuple[Foe, ...], faces: Faces, most: int) -> list[Opening]:
    """Return the most promising sets of blows, for a planner that prices them more carefully."""
    pip = 0.8 * PIP * max((foe.urgency for foe in foes), default=0)
    found = [Opening(0.0, (), faces, 0)]
    for foe in foes:
        starts = {(each.spare, each.fallen) for each in found}
        onward = {start: _against(foe, {(*start, _BARE): _Line(0.0, ())}) for start in starts}
        different = {
            (round(before.gain + line.gain, 6), spare, fallen): before.blows + line.blows
            for before in found
            for (spare, fallen, _), line in onward[before.spare, before.fallen].items()
        }
        best = sorted(different, key=lambda key: key[0] + pip * sum(key[1]), reverse=True)
        found = [Opening(key[0], different[key], *key[1:]) for key in best[:most]]
    return found


def _against(foe: Foe, lines: _Lines) -> _Lines:
    monster = foe.monster
    protect = monster.has("Protect")
    for armour, left, whole in foe.targets:
        card, standing = armour.card, _DURABLE_LEFT if armour.durable else _BRITTLE_LEFT
        first_hit = armour.durable and left > 1 and not repairs(monster)
        after: _Lines = {}
        for (faces, fallen, keeps), line in lines.items():
            still = max(keeps, standing)
            _offer(after, (faces, fallen, still), line)
            if foe.covers & ~fallen or (protect and armour.durable and keeps == _BRITTLE_LEFT):
                continue
            for used, rest in ways(faces, card.rank if armour.durable else 0, left):
                blows = (*line.blows, Blow(card, used, True))
                _offer(after, (rest, fallen, keeps), _Line(line.gain + whole, blows))
            for used, rest in ways(faces, card.rank, 1) if first_hit else ():
                blows = (*line.blows, Blow(card, used, False))
                _offer(after, (rest, fallen, still), _Line(line.gain + whole / 2, blows))
        lines = after
    after = {}
    for (faces, fallen, keeps), line in lines.items():
        if keeps == _BARE and not foe.returns:
            fallen, line = fallen | 1 << monster.column, _Line(line.gain + foe.threat, line.blows)
        _offer(after, (faces, fallen, _BARE), line)
    return after


def _offer(lines: _Lines, key: tuple[Faces, int, int], line: _Line) -> None:
    if (known := lines.get(key)) is None or line.gain > known.gain:
        lines[key] = line


@lru_cache(maxsize=10_000)
def ways(faces: Faces, weak_spot: int, left: int) -> tuple[tuple[Faces, Faces], ...]:
    """Return each set of dice that does `left` with no die to spare, and the dice left over."""
    if weak_spot:
        sets = [(weak_spot,) * left] if faces.count(weak_spot) >= left else []
    else:
        sets = [some for some in _subsets(faces) if sum(some) - some[-1] < left <= sum(some)]
    return tuple((used, _without(faces, used)) for used in sets)


@lru_cache(maxsize=4096)
def _subsets(faces: Faces) -> tuple[Faces, ...]:
    sizes = range(1, len(faces) + 1)
    return tuple(dict.fromkeys(some for size in sizes for some in combinations(faces, size)))


@lru_cache(maxsize=4096)
def reserves(faces: Faces, room: int) -> tuple[tuple[Faces, Faces], ...]:
    """Return each different way to fill the reserve, and the dice left over."""
    kept = dict.fromkeys(combinations(faces, min(room, len(faces))))
    return tuple((keep, _without(faces, keep)) for keep in kept)


def _without(faces: Faces, used: Faces) -> Faces:
    rest = list(faces)
    for face in used:
        rest.remove(face)
    return tuple(rest)


def _finish(
    foes: tuple[Foe, ...], cost: float, line: _Line, spare: Faces, fallen: int, room: int
) -> Plan:
    """Reserve the best of the spare dice, and dent brittle armour with the others."""
    alive = [foe for foe in foes if not fallen >> foe.monster.column & 1]
    survivors = tuple(foe.monster for foe in alive)
    if not spare:
        return Plan(cost - line.gain, line.blows, (), (), None, survivors)
    destroyed = {blow.armour for blow in line.blows if blow.destroys}
    pip, spots = CARRIED_PIP / 2 if alive else CARRIED_PIP, dict[int, float]()
    target, dent_pip = None, 0.0
    for foe in alive:
        for armour in foe.monster.armour:
            if armour.card in destroyed:
                continue
            if armour.durable:
                spots.setdefault(armour.card.rank, 0.8 * _worth(foe, armour) / armour.left)
                continue
            pip = max(pip, PIP * foe.urgency)
            if not (target or foe.covers & ~fallen or repairs(foe.monster)):
                target, dent_pip = armour, PIP * foe.urgency
    ranked = sorted(((max(f * pip, spots.pop(f, 0.0)), f) for f in spare), reverse=True)
    gain = line.gain + sum(worth for worth, _ in ranked[:room])
    keep, others = (tuple(face for _, face in part) for part in (ranked[:room], ranked[room:]))
    dent = None
    if target and others:
        dent = Blow(target.card, others, False)
        gain += dent_pip * min(sum(others), target.left - 1)
    return Plan(cost - gain, line.blows, spare, keep, dent, survivors)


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
    return foe.urgency * _work(foe.monster, armour) + foe.threat * WAIT * waits
