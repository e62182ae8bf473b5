"""A game's seed is the number of its deal, and each use of chance has a stream of its own.

So the monsters, the mentors, a wave's armour and a round's dice are the same for everyone who
plays that number, whatever they chose before. A stream's name is part of every deal ever shared:
it must never change.
"""

from datetime import date

from dawnhold.engine.rng import Rng


def stream(deal: int, *purpose: str | int) -> Rng:
    return Rng.stream(deal, "lich", *purpose)


def daily_deal(day: date) -> int:
    """Return the date as a deal's number, such as 20270412."""
    return day.year * 10_000 + day.month * 100 + day.day


def day_of(deal: int) -> date | None:
    """Return the day whose daily deal this is, if there is one."""
    if not 20_000_000 < deal < 30_000_000:
        return None
    try:
        return date(deal // 10_000, deal // 100 % 100, deal % 100)
    except ValueError:
        return None
