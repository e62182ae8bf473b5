"""What a game with a board supplies so that its maps can be read, checked and previewed."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Generic

from dawnhold.board.grid import Cell
from dawnhold.board.sheet import Problem, Sheet
from dawnhold.engine.caching import cached
from dawnhold.engine.cards import CardsT
from dawnhold.engine.contract import Event, ViewT
from dawnhold.engine.game import BoardT, Game, OptionsT, StateT
from dawnhold.paths import joined, shipped

NEW_BOARD = "random"
"""The name of the board that a game's generator makes from each match's seed."""
NEW_BOARD_TITLE = "A new board"


@dataclass(frozen=True)
class Reading(Generic[BoardT]):
    """Every problem of a map, and its board if none of them is an error."""

    board: BoardT | None
    problems: Sequence[Problem]
    companion: Path | None = None
    """A TOML file of the map's own name that belongs with it, whether or not it is there."""

    @classmethod
    def of(
        cls, board: BoardT | None, problems: Iterable[Problem], companion: Path | None = None
    ) -> "Reading[BoardT]":
        """Rank the problems, and keep the board only if they are all warnings."""
        ranked = sorted(problems, key=Problem.rank)
        return cls(board if all(each.warning for each in ranked) else None, ranked, companion)

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self.problems if not problem.warning]


@dataclass(frozen=True)
class Overlay(Generic[BoardT]):
    """A number to show on some cells of a previewed board, given the cell under the pointer."""

    name: str
    about: str
    numbers: Callable[[BoardT, Cell | None], Mapping[Cell, int]]
    aside: bool = False
    """Whether the numbers stand in the corners, clear of tokens, with other cells dim."""


@dataclass(frozen=True)
class MapClass:
    """A class that authors give to tiles and objects in Tiled."""

    name: str
    about: str
    colour: str
    members: Mapping[str, object] = field(default_factory=dict)
    """The class's properties and their defaults. A `label` may follow its name: "Location A"."""
    also: tuple[str, ...] = ()
    """Other names for the class."""
    presets: Mapping[str, Mapping[str, object]] = field(default_factory=dict)
    """Names for the class with some properties set, such as "locked door"."""
    everyday: bool = False
    """Whether the name is so common that it does not tell which game a map is for."""


@dataclass(frozen=True)
class Generator(Generic[BoardT]):
    """Makes new boards, each of which has a `name`, a `width` and a `height`."""

    board: Callable[[int], BoardT]
    """Returns the board of a seed."""
    tiles: Callable[[BoardT], Mapping[str, Mapping[Cell, int]]]
    """Returns a board's layers by name, from the bottom, as ids in the game's tileset."""


@dataclass(frozen=True, kw_only=True, eq=False)
class BoardGame(Game[StateT, ViewT, CardsT, OptionsT, BoardT]):
    """A game played on a Tiled map. Its boards are in maps/<name>/."""

    boards: tuple[str, ...]
    """The shipped boards, the default first."""
    classes: tuple[MapClass, ...]
    read_map: Callable[[Sheet, CardsT], Reading[BoardT]]
    """Reads a board from a sheet, given the game's cards."""
    overlays: tuple[Overlay[BoardT], ...]
    fighting: Callable[[Event], Iterable[Cell]]
    """Returns the cells where an event counts as fighting, for the heat map."""
    blame: Callable[[BoardT, Sequence[Event]], Iterable[tuple[str, int]]] = lambda board, events: ()
    """Returns the harm that some events did to the players, each with the name of its source."""
    harm: str = ""
    """What `blame` counts, such as "the church's damage"."""
    default_board: Callable[[OptionsT], str] | None = None
    """Returns the shipped board that some options mean, if it is not always the first."""
    generator: Generator[BoardT] | None = None
    same_geometry: Callable[[Sheet, BoardT], bool] | None = None
    """Returns whether a sheet draws a board, for a game whose boards hold more than is drawn."""

    @property
    def generates_boards(self) -> bool:
        return self.generator is not None

    def board_of(self, seed: int) -> BoardT:
        return self.generator.board(seed) if self.generator else super().board_of(seed)

    def map_of(self, name: str) -> Path:
        """Return the path of one of our boards. For `NEW_BOARD` there is no file there."""
        return joined(shipped(), "maps", self.name, f"{name}.tmx")

    @cached()
    def shipped_maps(self) -> dict[str, Path]:
        return {name: self.map_of(name) for name in self.boards}
