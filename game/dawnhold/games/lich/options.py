"""These options are settled before a game of Lich's Horde begins."""

from typing import Annotated

from pydantic import Field

from dawnhold.engine.caching import cached
from dawnhold.engine.errors import OptionError
from dawnhold.engine.options import Options
from dawnhold.engine.text import did_you_mean, listed, spelling
from dawnhold.games.lich.cards.models import Cards, Difficulty


class LichOptions(Options[Cards]):
    difficulty: Annotated[str, Field(description="Dusk, Standard or Dead of Night.")] = "Standard"

    def check(self, rules: Cards) -> None:
        names = [level.name for level in rules.difficulty]
        if "difficulty" in self.model_fields_set and not spelling(self.difficulty, names):
            raise OptionError(
                f'There is no difficulty called "{self.difficulty}".'
                f"{did_you_mean(self.difficulty, names)} Choose {listed(names, 'or')}."
            )

    def level(self, rules: Cards) -> Difficulty:
        """Return the chosen difficulty, or the first one if house rules have no Standard."""
        return _level(rules, self.difficulty)


@cached(16)
def _level(rules: Cards, difficulty: str) -> Difficulty:
    name = spelling(difficulty, tuple(level.name for level in rules.difficulty))
    return next((it for it in rules.difficulty if it.name == name), rules.difficulty[0])
