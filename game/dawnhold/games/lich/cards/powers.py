"""This module gathers the powers that are in force, and reads dice by them."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from dawnhold.engine.caching import cached
from dawnhold.games.lich.cards.pieces import SIDES, Armour
from dawnhold.games.lich.cards.power_types import (
    Change,
    Mark,
    Modifier,
    Moment,
    Number,
    Power,
    Trigger,
)

MOST_DICE = 10
"""In the Hunt no item adds a die to a hand of this many, and no power does so in any game."""
MOST_RESERVED = 5
RUN = 3
"""A run is at least this many faces in a row."""
Marks = frozenset[Mark]


class Reading(NamedTuple):
    """A reading says what a die will do to armour."""

    face: int
    damage: int
    """Brittle armour takes this much."""
    hits: int = 1
    """Durable armour takes this many hits."""
    pierces: bool = False
    """The die fits every weak spot."""
    sources: tuple[str, ...] = ()
    """The powers of these cards make it differ from a plain die."""

    def fits(self, armour: Armour) -> bool:
        return not armour.durable or self.pierces or self.face == armour.card.rank

    def force(self, armour: Armour) -> int:
        return self.hits if armour.durable else self.damage


class Armed(NamedTuple):
    """This is a trigger that is in force, with the name of the card that has it."""

    source: str
    trigger: Trigger
    key: str
    """The key tells it from the card's other powers, for counting up to its limit."""


class Powers:
    """These are the powers of some cards, sorted for the rules. They never change."""

    def __init__(
        self,
        numbers: Mapping[str, int],
        crush: int | None,
        cards: Iterable[tuple[str, Sequence[Power]]],
    ) -> None:
        self.changes: Counter[Number] = Counter()
        self.modifiers: list[tuple[str, Modifier]] = []
        self.triggers: dict[Moment, list[Armed]] = {}
        self.marks: set[Mark] = set()
        """Some power asks for each of these marks."""
        self.faces: set[int] = set()
        """Some power may ask for each of these faces. Any face can make a pair or a run."""
        for name, powers in cards:
            for n, power in enumerate(powers):
                self._add(name, n, power)

        def changed(number: Number, least: int) -> int:
            return max(least, numbers[number] + self.changes[number])

        self.dice = min(changed("dice", 1), MOST_DICE)
        self.reserve = min(changed("reserve", 0), MOST_RESERVED)
        self.damage = changed("damage", 1)
        self.enraged, self.dangerous = changed("enraged", 0), changed("dangerous", 0)
        self.active = bool(self.modifiers or self.triggers)
        """Whether anything has to be done as dice are spent."""
        self.crush = crush
        self.pierce = any(crush or modifier.do == "pierce" for _, modifier in self.modifiers)
        """Whether some die might fit a weak spot that it does not show."""

    def _add(self, name: str, n: int, power: Power) -> None:
        if isinstance(power, Change):
            self.changes[power.number] += power.by
            return
        self.marks.add(power.dice)
        by_pattern = power.dice not in ("any", "kept", "crafted")
        self.faces.update(range(1, SIDES + 1) if by_pattern else power.faces)
        if isinstance(power, Modifier):
            self.modifiers.append((name, power))
        else:
            self.triggers.setdefault(power.when, []).append(Armed(name, power, f"{name}/{n}"))

    @cached(512)
    def read(self, face: int, marks: Marks) -> Reading:
        """Return what a die does. Boosts come before doubling, and a die always deals 1."""
        met = [pair for pair in self.modifiers if pair[1].met_by(face, marks)]
        verbs = [modifier.do for _, modifier in met]
        boost = sum(modifier.amount for _, modifier in met if modifier.do == "boost")
        times = 2 ** verbs.count("double")
        sources = tuple(dict.fromkeys(name for name, _ in met))
        damage = max(1, face + boost) * times
        crushes = self.crush is not None and damage >= self.crush
        return Reading(face, damage, times, crushes or "pierce" in verbs, sources)


@lru_cache(maxsize=8192)
def patterns(faces: tuple[int, ...]) -> dict[int, Marks]:
    """Return the marks that each face earns among all of a round's faces."""
    shown = set(faces)
    runs = (range(low, low + RUN) for low in range(1, SIDES - RUN + 2))
    in_run = {face for run in runs if shown.issuperset(run) for face in run}
    return {face: _marks(min(faces.count(face), 3), face in in_run) for face in shown}


@lru_cache(maxsize=8)
def _marks(alike: int, in_run: bool) -> Marks:
    earned: dict[Mark, bool] = {
        "any": True,
        "lone": alike == 1,
        "paired": alike >= 2,
        "tripled": alike >= 3,
        "run": in_run,
    }
    return frozenset(mark for mark, has in earned.items() if has)
