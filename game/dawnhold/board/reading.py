"""What a game with a board supplies so that its maps can be read, checked and previewed."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, TypeVar

from dawnhold.board.grid import Cell
from dawnhold.board.sheet import Mark, Sheet
from dawnhold.engine.contract import Event
from dawnhold.engine.folders import shipped
from dawnhold.engine.game import Game
from dawnhold.engine.words import nearest, plain

Layout = TypeVar("Layout")


@dataclass(frozen=True, slots=True)
class Problem:
    """An error stops a map from being played. A warning says that it may play badly."""

    message: str
    cells: tuple[Cell, ...] = ()
    warning: bool = False

    def describe(self, sheet: Sheet) -> str:
        places = [sheet.in_tiled(cell) for cell in self.cells[:6]]
        more = f" and {len(self.cells) - 6} more" if len(self.cells) > 6 else ""
        return f"at {'; '.join(places)}{more}: {self.message}" if places else self.message


@dataclass(frozen=True)
class Reading(Generic[Layout]):
    """Every problem of a map, and its board if none of them is an error."""

    board: Layout | None
    problems: Sequence[Problem]

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self.problems if not problem.warning]


@dataclass(frozen=True)
class Overlay:
    """A number to show on some cells of a previewed board, given the cell under the pointer."""

    name: str
    about: str
    numbers: Callable[[Any, Cell | None], Mapping[Cell, int]]


@dataclass(frozen=True)
class MapClass:
    """A class that authors give to tiles and objects in Tiled."""

    name: str
    about: str
    colour: str
    members: Mapping[str, int] = field(default_factory=dict)
    """Its whole-number properties, with their defaults."""


@dataclass(frozen=True, kw_only=True)
class BoardGame(Game):
    """A game played on a Tiled map. Its boards are in maps/<name>/."""

    boards: tuple[str, ...]
    """The shipped boards, the default first."""
    classes: tuple[MapClass, ...]
    read_map: Callable[[Sheet, Any], Reading[Any]]
    """Given the sheet and the game's cards."""
    overlays: tuple[Overlay, ...]
    fighting: Callable[[Event], Iterable[Cell]]
    """Where an event counts as fighting, for the heat map."""

    def shipped_maps(self) -> dict[str, Path]:
        return {name: shipped() / "maps" / self.name / f"{name}.tmx" for name in self.boards}


def classify(sheet: Sheet, classes: Iterable[MapClass]) -> tuple[dict[Cell, Mark], list[Problem]]:
    """The topmost mark of a known class on each cell, and the near misses among the others.

    A mark without a class takes the name of its object, or else of its layer, if that is one.
    """
    known = [each.name for each in classes]
    found: dict[Cell, Mark] = {}
    others: dict[str, list[Cell]] = {}
    for cell in sorted(sheet.marks, key=lambda cell: (cell.y, cell.x)):
        for mark in sheet.marks[cell]:
            if kind := _class_of(mark, known):
                found[cell] = Mark(kind, mark.properties, mark.layer, mark.name, mark.is_object)
            elif word := mark.kind.strip() or mark.name.strip():
                others.setdefault(word, []).append(cell)
    problems = [
        Problem(f'"{word}" means nothing here. Did you mean "{meant}"?', tuple(cells), warning=True)
        for word, cells in others.items()
        if (meant := nearest(word, known, likeness=0.7)) and meant != plain(word)
    ]
    problems += [
        Problem(f"This {kind} lies outside the map, so it is left out.", (cell,), warning=True)
        for cell, mark in sheet.strays
        if (kind := _class_of(mark, known))
    ]
    return found, problems


def _class_of(mark: Mark, known: Sequence[str]) -> str | None:
    words = [mark.kind] if mark.kind.strip() else [mark.name, mark.layer]
    for word in (plain(each).rstrip("0123456789 ") for each in words):
        for name in known:
            if word in (name, f"{name}s"):
                return name
    return None
