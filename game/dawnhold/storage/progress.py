"""How far the player has climbed a game's ladder. It is worked out from the records."""

from collections.abc import Iterable

from dawnhold.engine.ladder import Ladder
from dawnhold.storage.records import Record, Scoring
from dawnhold.storage.statistics import why_excluded


def levels_won(records: Iterable[Record], scoring: Scoring) -> set[int]:
    """Return the levels that have a win that counts, among one game's records.

    Hints, retries and rewinds do not stop a win from counting, and nor does a level that was
    picked on the command line.
    """
    return {
        record.level
        for record in records
        if record.wins_its_level(scoring) and not why_excluded(record)
    }


def highest_open(ladder: Ladder, won: Iterable[int]) -> int:
    """Return the level above the highest one won, which may be past the top of the ladder."""
    return max((level + 1 for level in won), default=ladder.first)
