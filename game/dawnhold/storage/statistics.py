"""Adding up one game's records. Nothing here is stored."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from dawnhold.engine.text import plain
from dawnhold.storage.attempts import Deal
from dawnhold.storage.records import Record, Scoring


@dataclass
class Tally:
    """The totals of the games at one difficulty or level, on one board or with one hero."""

    played: int = 0
    won: int = 0
    marked: int = 0
    """The wins that had a hint, a retry or a rewind."""
    streak: tuple[Record, ...] = ()
    longest: tuple[Record, ...] = ()
    best: Record | None = None
    highest: int | None = None
    """The highest level won, in a mode."""

    def add(self, record: Record, scoring: Scoring) -> None:
        scoring = scoring.of(record.mode)
        if record.wins_its_level(scoring):
            self.highest = max(self.highest or 0, record.level)
        self.played += 1
        self.won += record.won
        self.marked += record.won and bool(record.hints or not record.first_attempt)
        self.streak = (*self.streak, record) if record.won and record.first_attempt else ()
        self.longest = max(self.longest, self.streak, key=len)
        if record.first_attempt and record.score is not None:
            best = self.best.score if self.best else None
            if best is None or scoring.worth(record.score) > scoring.worth(best):
                self.best = record


@dataclass
class Rivalry:
    """The duels of two people, whichever seats they took."""

    names: tuple[str, str]
    wins: list[int] = field(default_factory=lambda: [0, 0])
    draws: int = 0

    def add(self, record: Record) -> None:
        swapped = plain(record.players[0].name) != plain(self.names[0])
        for seat in record.winners:
            self.wins[seat != swapped] += 1
        self.draws += not record.winners

    @property
    def score(self) -> str:
        return " – ".join(map(str, self.wins))


class Statistics:
    """One game's totals, streaks and rivalries, from its records in order of age."""

    def __init__(
        self,
        records: Iterable[Record],
        scoring: Scoring,
        opposed: bool,
        rows: Callable[[Record], Iterable[str]] | None = None,
    ) -> None:
        """`rows` names the tallies that a game adds to, if not that of its category."""
        self.opposed = opposed
        self.tallies: defaultdict[str, Tally] = defaultdict(Tally)
        self.rivalries: dict[frozenset[str], Rivalry] = {}
        records = list(records)
        self.deciding = deciding(records)
        given_up = (each for each in records if each.abandoned and self._still_abandoned(each))
        for record in sorted([*self.deciding.values(), *given_up], key=lambda each: each.ended):
            if why_excluded(record):
                continue
            own = rows(record) if rows else [record.category(scoring)]
            if record.abandoned:
                for name in own:
                    self.tallies[name].streak = ()
            elif self.between_people(record):
                names = record.players[0].name, record.players[1].name
                self.rivalries.setdefault(pairing(record), Rivalry(names)).add(record)
            else:
                for name in own:
                    self.tallies[name].add(record, scoring)

    def between_people(self, record: Record) -> bool:
        return self.opposed and len(record.people) > 1

    def counts(self, record: Record) -> bool:
        return self.deciding.get(record.deal) == record and not why_excluded(record)

    def _still_abandoned(self, record: Record) -> bool:
        """Return False if the game was restored, and its first attempt played to the end."""
        ending = self.deciding.get(record.deal)
        return not (ending and ending.first_attempt)


def ends_a_streak(abandoned: Record, of_its_deal: Iterable[Record], opposed: bool) -> bool:
    """Return whether giving up counts: the deal has no record, and could add to a streak."""
    between_people = opposed and len(abandoned.people) > 1
    counted = any(each.deal == abandoned.deal for each in of_its_deal)
    return not (why_excluded(abandoned) or between_people or counted)


def deciding(records: Iterable[Record]) -> dict[Deal, Record]:
    """Return the record that counts for each deal: its first attempt, or else its first ending."""
    chosen: dict[Deal, Record] = {}
    for record in sorted(records, key=lambda each: (not each.first_attempt, each.ended)):
        if not record.abandoned:
            chosen.setdefault(record.deal, record)
    return chosen


def why_excluded(record: Record) -> str | None:
    """Return why a game is left out of the statistics, whichever attempt it was."""
    if record.house_rules:
        return "house rules"
    if record.custom_map:
        return "custom map"
    return None if record.people else "computer only"


def pairing(record: Record) -> frozenset[str]:
    return frozenset(plain(player.name) for player in record.players)
