"""The news that a finished game makes in the records, such as a first win or a new best."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from dawnhold.engine.errors import FileError
from dawnhold.engine.ladder import Rung, rungs_of
from dawnhold.engine.match import Match
from dawnhold.engine.text import clipped, count
from dawnhold.storage.attempts import FORESIGHT, went_back
from dawnhold.storage.progress import highest_open, levels_won
from dawnhold.storage.records import Record, Scoring, read_all, record_once
from dawnhold.storage.statistics import Statistics, Tally, pairing, why_excluded
from dawnhold.ui.screens.wording import how_to_open

_AGAIN = "Only a deal's first attempt sets a score or adds to a streak."


@dataclass(frozen=True)
class News:
    feats: tuple[str, ...] = ()
    remark: str = ""
    error: str = ""
    comparison: str = ""
    """How the score stands against the player's best."""
    next_rung: Rung | None = None
    """The next level of the ladder, if this win leads to it."""


def news_of(match: Match, scoring: Scoring) -> News:
    if match.notes.get("tutorial"):
        return News(remark="A tutorial is left out of the records.")
    if match.notes.get(FORESIGHT):
        return News(remark="A game played on from a winning line is left out of the records.")
    try:
        record = record_once(match, scoring)
    except FileError as error:
        return News(error=f"This game could not be recorded. {error}")
    so_far = [it for it in read_all(f"{record.game}-*")[0].values() if it.ended <= record.ended]
    news = _in_the_figures(match, record, so_far, scoring)
    return _on_the_ladder(news, match, record, so_far, scoring)


def _on_the_ladder(
    news: News, match: Match, record: Record, so_far: Sequence[Record], scoring: Scoring
) -> News:
    """Add where a win leads: to the next level, or to the top of the ladder."""
    ladder, rungs = match.setup.game.ladder, rungs_of(match.setup.rules)
    if not (ladder and record.mode and record.won):
        return news
    before = highest_open(ladder, levels_won((it for it in so_far if it != record), scoring))
    after = highest_open(ladder, levels_won(so_far, scoring))
    if after > before:
        feat = f"Level {after} is open" if after <= len(rungs) else "Top of the ladder"
        news = replace(news, feats=(*news.feats, feat))
    if record.level >= len(rungs):
        return news
    if record.level < after or record.house_rules:
        return replace(news, next_rung=rungs[record.level])
    how = "" if why_excluded(record) else how_to_open(record.level + 1, scoring.of(record.mode))
    return replace(news, remark=f"{news.remark} It opens no level. {how}".strip())


def _in_the_figures(
    match: Match, record: Record, so_far: Sequence[Record], scoring: Scoring
) -> News:
    if apart := why_excluded(record):
        return News(remark=f"Left out of the figures: {apart}.")
    opposed, category = match.setup.game.opposed, record.category(scoring)
    after = Statistics(so_far, scoring, opposed)
    before = Statistics((each for each in so_far if each != record), scoring, opposed)
    comparison = _compared(record, before.tallies[category].best, after.tallies[category], scoring)
    if went_back(match.notes) or not after.counts(record):
        return News(remark=_AGAIN, comparison="" if after.between_people(record) else comparison)
    if after.between_people(record):
        rivalry = after.rivalries[pairing(record)]
        first, second = (clipped(name, 24) for name in rivalry.names)
        return News(remark=f"Head to head: {first} {rivalry.score} {second}.")
    news = _against_the_game(record, before.tallies[category], after.tallies[category], scoring)
    return replace(news, comparison=comparison)


def _compared(record: Record, best: Record | None, after: Tally, scoring: Scoring) -> str:
    """Return this game's score beside the best of those before it."""
    if not best:
        return ""
    score, mark = record.worded_score(scoring), best.worded_score(scoring)
    if record.score == best.score:
        return f"This game equals your best, {mark}."
    own = f"This game: {score}. " if score else ""
    return f"{own}Your best {'was' if after.best == record else 'is'} {mark}."


def _against_the_game(record: Record, before: Tally, after: Tally, scoring: Scoring) -> News:
    feats = []
    remark = f"{record.category(scoring)}: won {after.won} of {after.played}."
    if record.won and not before.won:
        feats.append(f"First win: {clipped(record.category(scoring), 40)}")
    if after.best == record and (before.best or record.won):
        feats.append(f"New best: {record.worded_score(scoring)}")
    if (wins := len(after.streak)) > 1:
        longest = "Longest streak" if wins > len(before.longest) else "Streak"
        feats.append(f"{longest}: {wins} wins")
    elif len(before.streak) > 1:
        remark += f" A streak of {count(len(before.streak), 'win')} ends."
    return News(tuple(feats), remark)
