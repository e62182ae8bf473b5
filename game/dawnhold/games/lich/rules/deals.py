"""A game's seed is the number of its deal, and each use of chance has a stream of its own.

So the monsters, the mentors, a wave's armour and a round's dice are the same for everyone who
plays that number, whatever they chose before. A stream's name is part of every deal ever shared:
it must never change.
"""

from dawnhold.engine.rng import Rng


def stream(deal: int, *purpose: str | int) -> Rng:
    return Rng.stream(deal, "lich", *purpose)
