"""A mode of our own beside a game's rulebook, and the ladder of levels on which it is played."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Self, TypeVar

from pydantic import Field, model_validator

from dawnhold.engine.cards import Card, CardSet, CardsT, Picture, own_portrait
from dawnhold.engine.errors import OptionError
from dawnhold.engine.loadouts import Loadout
from dawnhold.engine.options import Options


class Rung(Card):
    """One level of the ladder. The first of these is level 1."""

    about: Annotated[str, Field(min_length=1, max_length=160)]
    """One sentence that tells the player what it does."""

    def settle(self, options: Mapping[str, object]) -> Mapping[str, object]:
        """Return the options with those that this level fixes, such as a rival's deck."""
        return options

    def own_board(self) -> str | None:
        """Return the name of the board on which this level is always played, if it has one."""
        return None


class Rival(Rung):
    """A named opponent, whom the computer plays in the second seat."""

    portrait: Picture = Field(default_factory=own_portrait)
    plays: str = "greedy"
    """The bot, or the way of playing."""
    twist: Annotated[str, Field(max_length=160)] = ""
    """One sentence that tells the player which rule this rival bends."""

    def brings(self) -> Mapping[str, Loadout | str]:
        """Return the rival's own loadouts, or the names of ready ones, by their options."""
        return {}

    def settle(self, options: Mapping[str, object]) -> Mapping[str, object]:
        settled = dict(options)
        for option, own in self.brings().items():
            given = options.get(option)
            first = next(iter(given), None) if isinstance(given, list | tuple) else given
            settled[option] = first, own
        return settled


RungT = TypeVar("RungT", bound=Rung)


def rungs_of(rules: CardSet) -> Sequence[Rung]:
    """Return a game's `[[level]]` cards, lowest first."""
    return getattr(rules, "level", ())


@dataclass(frozen=True, kw_only=True)
class Ladder:
    """The description of a game's mode, and of how its levels work."""

    mode: str
    """The name of the option that turns the mode on. Records store it, so it never changes."""
    title: str
    about: str
    """One sentence for the set-up screen."""
    stacks: bool = True
    """Whether each level adds to those below it. If not, it takes their place."""
    off_title: str = "Rulebook"
    """What the game without the mode is called."""

    @property
    def first(self) -> int:
        """Return the lowest level. A ladder that stacks begins at 0, with no hardship."""
        return 0 if self.stacks else 1

    def levels(self, rules: CardSet) -> range:
        return range(self.first, len(rungs_of(rules)) + 1)

    def in_force(self, rungs: Sequence[RungT], level: int) -> Sequence[RungT]:
        """Return the rungs that apply at a level, lowest first."""
        return rungs[:level] if self.stacks else rungs[:level][-1:]


RIVALS = Ladder(
    mode="rivals",
    title="Rivals",
    about="Six rivals, each with a deck, a board and a twist. Beat one to meet the next.",
    stacks=False,
    off_title="Duel",
)
"""The mode that both duels have."""


class LadderOptions(Options[CardsT]):
    """The options of a game with a ladder. It adds a flag that is named as `ladder.mode` says."""

    ladder: ClassVar[Ladder]

    level: Annotated[int, Field(ge=0, description="The mode's level, if not its lowest.")] = 0

    @property
    def mode(self) -> str:
        return self.ladder.mode if getattr(self, self.ladder.mode) else ""

    def in_force(self, rungs: Sequence[RungT]) -> Sequence[RungT]:
        """Return the rungs that apply to this game, of which a rulebook game has none."""
        return self.ladder.in_force(rungs, self.level)

    def cards_of_mode(self, rules: CardsT) -> CardsT:
        if not self.mode:
            return rules.without_mode
        levels, title = self.ladder.levels(rules), self.ladder.title
        if not rungs_of(rules):
            why = "`dawnhold rules check` says why"
            raise OptionError(f"These house rules cannot be played in {title} mode: {why}.")
        if self.level not in levels:
            known = f"{title} mode has levels {levels[0]} to {levels[-1]}"
            raise OptionError(f"level: {known}, and no level {self.level}.")
        return rules.with_mode

    @model_validator(mode="before")
    @classmethod
    def _begin_at_the_foot(cls, given: Any) -> Any:
        on = isinstance(given, Mapping) and given.get(cls.ladder.mode)
        return {"level": cls.ladder.first, **given} if on else given

    @model_validator(mode="after")
    def _level_has_its_mode(self) -> Self:
        if self.level and not self.mode:
            flag, title = self.ladder.mode, self.ladder.title
            raise ValueError(f"only {title} mode has levels: add --{flag}, or {flag}=True")
        return self


def level_of(options: Options) -> int:
    """Return the level of any game. It is 0 in a rulebook game."""
    return options.level if isinstance(options, LadderOptions) else 0
