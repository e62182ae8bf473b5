"""These options are settled before a game of Lich's Horde begins."""

from typing import Annotated, ClassVar, Self

from pydantic import Field, model_validator

from dawnhold.engine.caching import cached
from dawnhold.engine.errors import OptionError
from dawnhold.engine.ladder import Ladder, LadderOptions
from dawnhold.engine.text import did_you_mean, listed, spelling
from dawnhold.games.lich.cards.models import Cards, Difficulty


class LichOptions(LadderOptions[Cards]):
    ladder: ClassVar[Ladder] = Ladder(
        mode="hunt",
        title="Hunt",
        about="Choose a hunter, build a hand of tricks, and face the Lich in a fifth fight.",
    )

    difficulty: Annotated[str, Field(description="Dusk, Standard or Dead of Night.")] = "Standard"
    hunt: Annotated[bool, Field(description="Play the Hunt, a mode of our own.")] = False
    hunter: Annotated[
        str, Field(description="In the Hunt: Tinker (the default), Miser, Bloodletter or Gambler.")
    ] = ""

    def check(self, rules: Cards) -> None:
        if self.hunter:
            _check_name("hunter", self.hunter, [hunter.name for hunter in rules.hunter])
        if "difficulty" in self.model_fields_set and not self.hunt:
            _check_name("difficulty", self.difficulty, [each.name for each in rules.difficulty])

    def difficulty_in(self, rules: Cards) -> Difficulty:
        """Return the Hunt's numbers, the chosen difficulty, or with no Standard the first one."""
        return rules.hunt if self.hunt and rules.hunt else _difficulty(rules, self.difficulty)

    @model_validator(mode="after")
    def _fit_the_mode(self) -> Self:
        if self.hunter and not self.hunt:
            raise ValueError("only Hunt mode has hunters: add --hunt, or hunt=True")
        if self.hunt and not spelling(self.difficulty, ["Standard"]):
            raise ValueError("the Hunt has no difficulty: choose a --level")
        return self


def _check_name(kind: str, name: str, known: list[str]) -> None:
    if not spelling(name, known):
        choices = f"{did_you_mean(name, known)} Choose {listed(known, 'or')}."
        raise OptionError(f'There is no {kind} called "{name}".{choices}')


@cached(16)
def _difficulty(rules: Cards, difficulty: str) -> Difficulty:
    name = spelling(difficulty, tuple(level.name for level in rules.difficulty))
    return next((it for it in rules.difficulty if it.name == name), rules.difficulty[0])
