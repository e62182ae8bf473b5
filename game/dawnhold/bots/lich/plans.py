"""This module finds the best use of a whole roll, by trying each way to share out the dice."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from dawnhold.bots.lich.hands import FACE, Faces, damage, force
from dawnhold.bots.lich.prices import CARRIED_PIP, PIP, Foe, repairs
from dawnhold.games.lich.cards.pieces import SIDES, Monster, PlayingCard


class Keeping(NamedTuple):
    """This says what can be done with the dice that no blow needs."""

    room: int
    """The reserve holds this many."""
    carried: tuple[int, ...] = tuple(range(SIDES + 1))
    """A reserved die will deal this much next round, by its face."""
    idle: tuple[float, ...] = ()
    """Triggers give this much health for the first die to be thrown away, the second and so on."""
    outlasts: bool = True
    """The reserve is carried to the next wave."""
    spoiled: tuple[tuple[int, int], ...] = ()
    """The next curse will turn each first face to the second, or take the die if that is 0."""


class Blow(NamedTuple):
    armour: PlayingCard
    faces: Faces
    destroys: bool


class Plan(NamedTuple):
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


class Opening(NamedTuple):
    """An opening is a set of blows, with no use yet chosen for the spare dice."""

    gain: float
    blows: tuple[Blow, ...]
    spare: Faces
    fallen: int
    """The mask has a bit for each column whose monster falls."""


_Line = tuple[float, tuple[Blow, ...]]
"""A line is one way of playing the dice so far: its gain, and its blows."""
_BARE, _DURABLE_LEFT, _BRITTLE_LEFT = range(3)
_Lines = dict[tuple[Faces, int, int], _Line]
"""The best lines are keyed by dice left, columns fallen, and what the monster still wears."""


@lru_cache(maxsize=512)
def plan(
    foes: tuple[Foe, ...], cost: float, faces: Faces, keeping: Keeping, beam: int | None = None
) -> Plan:
    """Return the cheapest way to share these dice among the armour and the reserve."""
    return min(all_plans(foes, cost, faces, keeping, beam), key=lambda each: each.cost)


def all_plans(
    foes: tuple[Foe, ...], cost: float, faces: Faces, keeping: Keeping, beam: int | None
) -> Iterator[Plan]:
    """Yield each way to share the dice that might be the cheapest.

    With a `beam`, only that many lines are followed, since powers make for very many.
    """
    lines: _Lines = {(faces, 0, _BARE): (0.0, ())}
    pruning = _Beam(beam, _die_worths(foes, faces, keeping)) if beam else None
    for foe in foes:
        lines = _against(foe, lines, pruning)
    if pruning:
        lines = pruning._replace(width=(pruning.width + 1) // 2).best(lines, 0.0)
    # A spare die is worth at most its own pips, or a weak spot: lines far behind cannot catch up.
    most = max(*keeping.carried, *map(damage, faces))
    die_worth = max(
        [most * CARRIED_PIP, *(most * PIP * foe.urgency for foe in foes), *keeping.idle]
        + [worth for foe in foes for _, spot, _, worth in foe.targets if spot]
    )
    floor = max(gain for gain, _ in lines.values())
    return (
        _finish(foes, cost, line, spare, fallen, keeping)
        for (spare, fallen, _), line in lines.items()
        if line[0] + die_worth * len(spare) >= floor
    )


class _Beam(NamedTuple):
    width: int
    worths: dict[int, float]
    """An unspent die is guessed to be worth this much, by its code."""

    def best(self, lines: _Lines, for_a_kill: float) -> _Lines:
        """Return the most promising lines. One that has bared the monster so far may yet kill."""
        if len(lines) <= self.width:
            return lines
        worth = self.worths.__getitem__
        ranked = [
            (line[0] + sum(map(worth, key[0])) + (0.0 if key[2] else for_a_kill), key)
            for key, line in lines.items()
        ]
        ranked.sort(reverse=True)
        return {key: lines[key] for _, key in ranked[: self.width]}


def _die_worths(foes: tuple[Foe, ...], faces: Faces, keeping: Keeping) -> dict[int, float]:
    pip = 0.9 * PIP * foes[0].urgency if foes else CARRIED_PIP
    spots = [(spot, worth / left) for foe in foes for _, spot, left, worth in foe.targets if spot]
    return {
        code: max(
            pip * max(damage(code), keeping.carried[code & FACE]),
            0.0,
            *[0.7 * worth for spot, worth in spots if force(code, spot)],
        )
        for code in set(faces)
    }


def to_reserve(foes: tuple[Foe, ...], faces: Faces, keeping: Keeping) -> Faces:
    """Return the dice to keep when no more can be spent."""
    best = _finish(foes, 0.0, (0.0, ()), faces, 0, keeping)
    return (*best.keep, *(best.dent.faces if best.dent else ()))[: keeping.room]


def openings(foes: tuple[Foe, ...], faces: Faces, most: int) -> list[Opening]:
    """Return the most promising sets of blows, for a planner that prices them more carefully."""
    pip = 0.8 * PIP * max((foe.urgency for foe in foes), default=0)
    found = [Opening(0.0, (), faces, 0)]
    for foe in foes:
        starts = {(each.spare, each.fallen) for each in found}
        onward = {start: _against(foe, {(*start, _BARE): (0.0, ())}) for start in starts}
        different = {
            (round(before.gain + gain, 6), spare, fallen): before.blows + blows
            for before in found
            for (spare, fallen, _), (gain, blows) in onward[before.spare, before.fallen].items()
        }
        best = sorted(different, key=lambda key: key[0] + pip * pips(key[1]), reverse=True)
        found = [Opening(key[0], different[key], *key[1:]) for key in best[:most]]
    return found


def _against(foe: Foe, lines: _Lines, beam: _Beam | None = None) -> _Lines:
    """Return the lines that follow from these, with every way of striking this monster or not."""
    monster, covers = foe.monster, foe.covers
    protect, lasting = monster.has("Protect"), not repairs(monster)
    for armour, spot, left, whole in foe.targets:
        card, standing = armour.card, _DURABLE_LEFT if spot else _BRITTLE_LEFT
        after: _Lines = {}
        for (faces, fallen, keeps), line in lines.items():
            still = keeps if keeps > standing else standing
            _offer(after, (faces, fallen, still), line)
            if not faces or covers & ~fallen or (spot and protect and keeps == _BRITTLE_LEFT):
                continue
            gain, blows = line
            for used, rest in ways(faces, spot, left):
                known = after.get(key := (rest, fallen, keeps))
                if known is None or gain + whole > known[0]:
                    after[key] = gain + whole, (*blows, Blow(card, used, True))
            if spot and left > 1 and lasting:
                for used, rest in ways(faces, spot, 1):
                    if force(used[0], spot) < left:
                        first_hit = gain + whole / 2, (*blows, Blow(card, used, False))
                        _offer(after, (rest, fallen, still), first_hit)
        lines = beam.best(after, foe.threat / 2) if beam else after
    after = {}
    for (faces, fallen, keeps), line in lines.items():
        if keeps == _BARE and not foe.returns:
            fallen, line = fallen | 1 << monster.column, (line[0] + foe.threat, line[1])
        _offer(after, (faces, fallen, _BARE), line)
    return after


def _offer(lines: _Lines, key: tuple[Faces, int, int], line: _Line) -> None:
    if (known := lines.get(key)) is None or line[0] > known[0]:
        lines[key] = line


@lru_cache(maxsize=50_000)
def ways(faces: Faces, weak_spot: int, left: int) -> tuple[tuple[Faces, Faces], ...]:
    """Return each set of dice that does `left` with no die to spare, and the dice left over."""
    forces = {code: force(code, weak_spot) for code in faces}
    useful = sorted((code for code in faces if forces[code]), key=forces.__getitem__, reverse=True)
    found: list[Faces] = []
    growing: list[tuple[Faces, int, int]] = [((), 0, left)]
    for used, first, short in growing:
        for place in range(first, len(useful)):
            code = useful[place]
            if place > first and code == useful[place - 1]:
                continue
            if forces[code] >= short:
                found.append((*used, code))
            else:
                growing.append(((*used, code), place + 1, short - forces[code]))
    return tuple((used, _without(faces, used)) for used in found)


@lru_cache(maxsize=4096)
def pips(faces: Faces) -> int:
    """Return what these dice deal to brittle armour."""
    return sum(map(damage, faces))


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
    foes: tuple[Foe, ...], cost: float, line: _Line, spare: Faces, fallen: int, keeping: Keeping
) -> Plan:
    """Reserve the best of the spare dice, and dent brittle armour with the others."""
    gain, blows = line
    alive = [foe for foe in foes if not fallen >> foe.monster.column & 1]
    if fallen and any(foe.monster.is_lich and fallen >> foe.monster.column & 1 for foe in foes):
        return Plan(-1.0, blows, spare, (), None, ())
    survivors = tuple([foe.monster for foe in alive])
    if not (spare and (alive or keeping.outlasts)):
        return Plan(cost - gain, blows, spare, (), None, survivors)
    destroyed = {blow.armour for blow in blows if blow.destroys}
    pip, spots = CARRIED_PIP / 2 if alive else CARRIED_PIP, dict[int, float]()
    target, dent_pip = None, 0.0
    for foe in alive:
        for armour, spot, left, worth in foe.targets:
            if armour.card in destroyed:
                continue
            if spot:
                spots.setdefault(spot, 0.8 * worth / left)
                continue
            pip = max(pip, PIP * foe.urgency)
            if not (target or foe.covers & ~fallen or repairs(foe.monster)):
                target, dent_pip = armour, PIP * foe.urgency
    keep, others, kept_worth = _share(spare, keeping, pip, dent_pip, spots)
    gain += kept_worth
    for worth in keeping.idle if alive and len(keep) == keeping.room else ():
        if others and worth > dent_pip * damage(others[-1]):
            gain, others = gain + worth, others[:-1]
    dent = None
    if target and others:
        dent = Blow(target.card, others, False)
        gain += dent_pip * min(pips(others), target.left - 1)
    return Plan(cost - gain, blows, spare, keep, dent, survivors)


def _share(
    spare: Faces, keeping: Keeping, pip: float, dent_pip: float, spots: dict[int, float]
) -> tuple[Faces, Faces, float]:
    """Return the dice to reserve, the others, and what the reserve is worth.

    A pip is worth `pip` if it is kept and `dent_pip` if it is spent now. `spots` has the worth of
    the first die that is kept for each weak spot.
    """
    spoiled, ranked, spent = dict(keeping.spoiled), [], []
    for code in sorted(spare, key=lambda code: code & FACE in spoiled) if spoiled else spare:
        sound = code & FACE not in spoiled
        face = spoiled.get(code & FACE, code & FACE)
        worth = max(keeping.carried[face] * pip, spots.pop(face, 0.0))
        if not sound and worth < dent_pip * damage(code):
            spent.append(code)
        else:  # A die that is boosted only for now is better spent.
            ranked.append((worth - dent_pip * (damage(code) - face), sound, code, worth))
    ranked.sort(reverse=True)
    codes, room = [each[2] for each in ranked], keeping.room
    return tuple(codes[:room]), (*spent, *codes[room:]), sum(each[3] for each in ranked[:room])
