"""The news that a finished game makes in the records, such as a first win or a new best."""

from dataclasses import dataclass

from dawnhold.engine.errors import FileError
from dawnhold.engine.match import Match
from dawnhold.engine.text import count
from dawnhold.storage.attempts import went_back
from dawnhold.storage.records import Record, Scoring, read_all, record_once
from dawnhold.storage.statistics import Statistics, Tally, pairing, why_excluded
from dawnhold.ui.screens.game_lists import clipped

_AGAIN = "Only a deal's first attempt sets a score or adds to a streak."


@dataclass(frozen=True)
class News:
    feats: tuple[str, ...] = ()
    remark: str = ""
    error: str = ""


def news_of(match: Match, scoring: Scoring) -> News:
    if match.notes.get("tutorial"):
        return News(remark="A tutorial is left out of the records.")
    try:
        record = record_once(match, scoring)
    except FileError as error:
        return News(error=f"This game could not be recorded. {error}")
    if apart := why_excluded(record):
        return News(remark=f"Left out of the figures: {apart}.")
    records = read_all(f"{record.game}-*")[0].values()
    so_far = [each for each in records if each.ended <= record.ended]
    opposed = match.setup.game.opposed
    after = Statistics(so_far, scoring, opposed)
    if went_back(match.notes) or not after.counts(record):
        return News(remark=_AGAIN)
    if after.between_people(record):
        rivalry = after.rivalries[pairing(record)]
        first, second = (clipped(name, 24) for name in rivalry.names)
        return News(remark=f"Head to head: {first} {rivalry.score} {second}.")
    before = Statistics((each for each in so_far if each != record), scoring, opposed)
    level = record.level(scoring)
    return _against_the_game(record, before.tallies[level], after.tallies[level], scoring)


def _against_the_game(record: Record, before: Tally, after: Tally, scoring: Scoring) -> News:
    feats = []
    remark = f"{record.level(scoring)}: won {after.won} of {after.played}."
    if record.won and not before.won:
        feats.append("First win")
    if after.best == record and record.score is not None and (before.best or record.won):
        feats.append(f"New best: {scoring.worded(record.score)}")
    if before.best and before.best.score is not None:
        tense = "was" if after.best == record else "is"
        remark += f" Your best {tense} {scoring.worded(before.best.score)}."
    if (wins := len(after.streak)) > 1:
        longest = "Longest streak" if wins > len(before.longest) else "Streak"
        feats.append(f"{longest}: {wins} wins")
    elif len(before.streak) > 1:
        remark += f" A streak of {count(len(before.streak), 'win')} ends."
    return News(tuple(feats), remark)
