"""The description of a game, and the set-up and players of one match of it."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Generic, Literal

from pydantic import ValidationError
from typing_extensions import TypeVar

from dawnhold.engine.cards import CardsT, Problem
from dawnhold.engine.contract import Event, ViewT
from dawnhold.engine.errors import OptionError, plain_message
from dawnhold.engine.ladder import Ladder, LadderOptions, Rival, Rung, level_of, rungs_of
from dawnhold.engine.loadouts import LoadoutKind
from dawnhold.engine.luck import Luck
from dawnhold.engine.machine import Machine
from dawnhold.engine.options import Options
from dawnhold.engine.text import did_you_mean, listed

StateT = TypeVar("StateT", bound=Machine, default=Any)
OptionsT = TypeVar("OptionsT", bound=Options, default=Any)
BoardT = TypeVar("BoardT", default=Any)
Skill = Literal["easy", "normal", "hard"]
SKILLS: dict[Skill, str] = {"easy": "easy", "normal": "greedy", "hard": "expert"}
"""The name of the bot that plays a computer opponent of each skill."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Game(Generic[StateT, ViewT, CardsT, OptionsT, BoardT]):
    """The classes and functions of one game's rules.

    A game names its five types, so that mypy checks that its parts belong together. Code that
    serves every game writes a bare `Game`, and likewise a bare `Setup`, `Match` or `Bot`.
    """

    name: str
    title: str
    options: type[OptionsT]
    rules: type[CardsT]
    check_cards: Callable[[CardsT], Iterable[Problem]]
    """Finds the problems that no single field shows, other than references to nothing."""
    state: type[StateT]
    deal: Callable[["Setup[CardsT, OptionsT, BoardT]", int], StateT]
    """Lays a game out from a seed, with its first steps on the stack and not yet run."""
    view: Callable[[StateT, int], ViewT]
    """Returns all that a seat may see of a state."""
    revision: int
    """The revision of the rules. Raise it when new code makes the same actions play differently."""
    round_of: Callable[[StateT], Hashable]
    """Returns a value that changes as each round begins, or in a duel each turn."""
    past_first_round: Callable[[StateT], bool]
    """Returns whether every player has had a whole round, so that giving up ends a streak."""
    board: type[BoardT] | None = None
    """The dataclass that holds this game's board, if it has one."""
    opposed: bool = False
    """Whether the seats play against each other."""
    loadouts: tuple[LoadoutKind[Any, CardsT], ...] = ()
    worn: Callable[[StateT, int], Iterable[str]] = lambda state, seat: ()
    """Returns a seat's cards that work without being played, for the simulator's tally."""
    luck: Callable[[Event], Iterable[Luck]] = lambda event: ()
    """Returns what an event's dice came to, and what was to be expected of them."""

    def __post_init__(self) -> None:
        _BY_STATE[self.state] = self
        self.state._make_view = self.view

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickle a game as a reference, since its lambdas cannot be sent to another process."""
        return _game_with, (self.state,)

    @cached_property
    def ladder(self) -> Ladder | None:
        """Return the game's mode and ladder, which its options declare, if it has them."""
        return self.options.ladder if issubclass(self.options, LadderOptions) else None

    @property
    def generates_boards(self) -> bool:
        """Return whether `board_of` can make a board from a seed."""
        return False

    def board_of(self, seed: int) -> BoardT:
        """Generate the board of a seed. Raises `OptionError` if the game has no generator."""
        raise OptionError(f"{self.title} cannot make a board from a seed.")

    @cached_property
    def _default_options(self) -> OptionsT:
        return self.options.model_validate({})

    def read_options(self, given: Mapping[str, object]) -> OptionsT:
        try:
            return self.options.model_validate(given) if given else self._default_options
        except ValidationError as error:
            problem = error.errors()[0]
            name = ".".join(str(part) for part in problem["loc"])
            known = self.options.model_fields
            if problem["type"] == "extra_forbidden":
                help_ = did_you_mean(name, known) or f" It has {listed(known)}."
                raise OptionError(f'{self.title} has no option "{name}".{help_}') from None
            raise OptionError(f"{name or self.title}: {plain_message(problem)}") from None


_BY_STATE: dict[type[Machine], Game] = {}


def _game_with(state: type[Machine]) -> Game:
    return _BY_STATE[state]


@dataclass(frozen=True)
class Setup(Generic[CardsT, OptionsT, BoardT]):
    """Everything about a match that is fixed before the first shuffle."""

    game: Game[Any, Any, CardsT, OptionsT, BoardT]
    options: OptionsT
    rules: CardsT
    board: BoardT
    map: Path | None = None
    """The map file that has the board's art. The game can go on without it."""
    house_rules: bool = False
    """Whether the cards differed from the shipped ones when the game was dealt."""
    custom_map: bool = False
    """Whether the board was none of the shipped ones when the game was dealt."""
    board_seed: int | None = None
    """The seed that the board was generated from, if each match is to have a board of its own."""

    def for_seed(self, seed: int) -> "Setup[CardsT, OptionsT, BoardT]":
        """Return the set-up of the match with this seed, which differs if boards are generated."""
        if self.board_seed is None or self.board_seed == seed:
            return self
        return replace(self, board=self.game.board_of(seed), board_seed=seed)

    @property
    def rungs(self) -> Sequence[Rung]:
        """Return the rungs of the ladder that are in force."""
        ladder = self.game.ladder
        return ladder.in_force(rungs_of(self.rules), level_of(self.options)) if ladder else ()

    @property
    def rival(self) -> Rival | None:
        """Return the level's rival, who has the second seat, if there is one."""
        return next((rung for rung in self.rungs if isinstance(rung, Rival)), None)

    def seated(self, players: Sequence["Player"] = ()) -> Sequence["Player"]:
        """Return the players, with the level's rival in the second seat if it has one."""
        if not (rival := self.rival):
            return players
        skills = {bot: skill for skill, bot in SKILLS.items()}
        first = players[0] if players else Player("Player 1")
        return first, Player.opponent(rival.name, skills.get(rival.plays, "normal"))


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    computer: bool = False
    hard: bool = False
    """Whether a computer opponent is the expert rather than the greedy player."""
    easy: bool = False
    """Whether a computer opponent is the easy player rather than the greedy one."""

    @classmethod
    def opponent(cls, name: str, skill: Skill) -> "Player":
        """Return a computer opponent of this skill."""
        return cls(name, computer=True, hard=skill == "hard", easy=skill == "easy")

    @property
    def skill(self) -> Skill:
        return "hard" if self.hard else "easy" if self.easy else "normal"
