"""The enemies' strength, by the difficulty, the quest and the size of the party."""

from typing import NamedTuple

from dawnhold.games.lair.board.quest import Quest
from dawnhold.games.lair.cards.models import Cards, Difficulty, Strength

_SIZES = {2: "two", 3: "three", 4: "four", 5: "five"}


class Terms(NamedTuple):
    """All that decides the enemies' strength, which is known before a quest is dealt."""

    rules: Cards
    quest: Quest
    difficulty: Difficulty
    heroes: int

    def _parts(self) -> tuple[Strength, Strength, Strength]:
        """Return the strength by the difficulty, and the quest's for it and for this party."""
        level, own, size = self.difficulty, self.quest.strength, _SIZES[self.heroes]
        return getattr(self.rules.difficulty, level), getattr(own, level), getattr(own, size)

    @property
    def added_hits(self) -> int:
        """Return the hits that are added to every enemy's attack."""
        chosen, own, sized = self._parts()
        odd = self.heroes % 2 * self.rules.numbers.odd_party_hits
        return chosen.hits + own.hits + sized.hits + odd

    @property
    def health_percent(self) -> int:
        """Return the percentage of its scroll's HP that every enemy has, rounded down."""
        chosen, own, sized = self._parts()
        return chosen.health * own.health * sized.health // 100**2

    @property
    def strength(self) -> Strength:
        return Strength.model_construct(health=self.health_percent, hits=self.added_hits)
