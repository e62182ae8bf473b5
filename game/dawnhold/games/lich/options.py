"""What is settled before a game of Lich's Horde begins."""

from typing import Annotated

from pydantic import Field

from dawnhold.engine.errors import OptionError
from dawnhold.engine.game import Options
from dawnhold.engine.words import did_you_mean, listed, plain
from dawnhold.games.lich.cards import Cards, Difficulty


class LichOptions(Options):
    difficulty: Annotated[str, Field(description="Dusk, Standard or Dead of Night.")] = "Standard"

    def check(self, rules: Cards) -> None:
        self.level(rules)

    def level(self, rules: Cards) -> Difficulty:
        for level in rules.difficulty:
            if _words(level.name) == _words(self.difficulty):
                return level
        names = [level.name for level in rules.difficulty]
        raise OptionError(
            f'There is no difficulty called "{self.difficulty}".'
            f"{did_you_mean(self.difficulty, names)} Choose {listed(names, 'or')}."
        )


def _words(name: str) -> list[str]:
    return plain(name).replace("-", " ").replace("_", " ").split()
