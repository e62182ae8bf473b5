"""This module names a generated board, as a quarter of the ruined city."""

from dawnhold.engine.rng import Rng

_MOODS = (
    *("Ashen", "Broken", "Burnt", "Crooked", "Drowned", "Forsaken", "Grey", "Hollow"),
    *("Hushed", "Last", "Leaning", "Shuttered", "Sleepless", "Sunken", "Weeping", "Withered"),
)
_FOLK = (
    *("Abbot's", "Beggars'", "Bellman's", "Chandlers'", "Coopers'", "Dyers'", "Hangman's"),
    *("Martyrs'", "Masons'", "Pilgrims'", "Sexton's", "Tanners'", "Weavers'", "Widow's"),
)
_THINGS = (
    *("Candle", "Cinder", "Crow", "Ember", "Gallows", "Lantern", "Nettle", "Raven"),
    *("Rook", "Salt", "Tallow", "Thorn", "Tithe", "Vesper", "Wormwood", "Yew"),
)
_PLACES = (
    *("Arches", "Close", "Commons", "Court", "Cross", "End", "Gate", "Green", "Hill", "Market"),
    *("Mile", "Parish", "Rise", "Row", "Square", "Steps", "Walk", "Ward", "Wells", "Yard"),
)


def board_name(rng: Rng) -> str:
    first = rng.choice((f"The {rng.choice(_MOODS)}", rng.choice(_FOLK), rng.choice(_THINGS)))
    return f"{first} {rng.choice(_PLACES)}"
