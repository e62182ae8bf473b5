"""A map as the rules see it: the marks on each cell, without pictures or Tiled's formats."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from dawnhold.board.grid import Cell
from dawnhold.board.sides import Pose
from dawnhold.engine.text import plain

MAX_SIDE = 64
_FLAGS = {
    **dict.fromkeys(("true", "yes", "1"), True),
    **dict.fromkeys(("false", "no", "0"), False),
}


class Properties(Mapping[str, object]):
    """An author's properties, found whatever their case and surrounding spaces."""

    def __init__(self, values: Mapping[str, object] | None = None) -> None:
        self._values = dict(values or {})
        self._by_plain_name = {plain(name): value for name, value in self._values.items()}

    def __getitem__(self, name: str) -> object:
        return self._by_plain_name[plain(name)]

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __repr__(self) -> str:
        return f"Properties({self._values})"

    def text(self, name: str) -> str:
        return str(self.get(name, "")).strip()

    def number(self, name: str) -> int | None:
        """Return a whole number, even one typed as a string or a float."""
        try:
            value = float(self.text(name))
        except ValueError:
            return None
        return int(value) if value.is_integer() else None

    def flag(self, name: str) -> bool | None:
        """Return true or false, even when typed as a string or a number."""
        return _FLAGS.get(plain(self.text(name)))


@dataclass(frozen=True, slots=True)
class Mark:
    """A tile or an object on a cell."""

    kind: str
    """The mark's class in Tiled, as the author typed it. Often empty."""
    properties: Properties = field(default_factory=Properties)
    layer: str = ""
    name: str = ""
    is_object: bool = False
    labels: tuple[str, ...] = ()
    """The layer's class, and the classes and names of the groups round that, innermost first."""
    hidden: bool = False
    pose: Pose = field(default_factory=Pose)
    along: tuple[tuple[Cell, Cell], ...] = ()
    """The grid lines that a line or a thin shape lies on: the cell on each side, nearer first."""


@dataclass(frozen=True, slots=True)
class Problem:
    """Something wrong with a map. An error stops play; a warning says that it may play badly."""

    message: str
    cells: tuple[Cell, ...] = ()
    warning: bool = False
    explains: bool = False
    """Whether this is the likely cause of other problems."""

    def rank(self) -> tuple[bool, bool]:
        """Return a sort key that puts likely causes first, then errors, then warnings."""
        return not self.explains, self.warning

    def describe(self, sheet: "Sheet") -> str:
        places = [sheet.in_tiled(cell) for cell in self.cells[:6]]
        more = f" and {len(self.cells) - 6} more" if len(self.cells) > 6 else ""
        return f"at {'; '.join(places)}{more}: {self.message}" if places else self.message


@dataclass(frozen=True)
class Sheet:
    """A map's size, properties and marks."""

    name: str
    width: int
    height: int
    marks: Mapping[Cell, tuple[Mark, ...]]
    """The marks of each cell that has any, from the bottom layer to the top."""
    properties: Properties = field(default_factory=Properties)
    origin: tuple[int, int] = (0, 0)
    """Tiled's x,y for our cell 0,0. Only an infinite map has another."""
    strays: tuple[tuple[Cell, Mark], ...] = ()
    """Objects that lie outside the map."""
    path: Path | None = None
    """The file that the map was read from."""
    problems: tuple[Problem, ...] = ()
    """What is wrong with the map's files, whatever game it is for."""
    class_defaults: Mapping[str, Properties] = field(default_factory=dict)
    """The members of each class, by its plain name, as the author's Tiled project has them."""

    def in_tiled(self, cell: Cell) -> str:
        """Return a cell as Tiled's status bar shows it."""
        return f"{cell.x + self.origin[0]},{cell.y + self.origin[1]}"
