"""A quest's palette and pictures. They stay in its file, as a map's art does, and out of saves."""

from typing import Literal

from dawnhold.engine.cards import Data
from dawnhold.games.lair.board.quest import Quest

Palette = Literal["ember", "smoke", "moss", "lava", "hoard", "plain"]
Pictures = Literal["cavern", "mirrors", "mine", "vaults", "queen"]


class Scenery(Data):
    palette: Palette = "ember"
    """The light in which the board is drawn."""
    pictures: Pictures = "cavern"
    """The illustrations of the briefing, the victory and the defeat."""


class QuestFile(Quest, Scenery):
    """All that a quest's file may hold."""
