"""The parts and passages of a rulebook. A passage is the least that a search can find."""

from dataclasses import dataclass
from typing import NamedTuple

from dawnhold.ui.screens.catalogue import Entry


class Run(NamedTuple):
    text: str
    bold: bool = False


Prose = tuple[Run, ...]


def plain(prose: Prose) -> str:
    return "".join(run.text for run in prose)


@dataclass(frozen=True)
class Paragraph:
    text: Prose
    bullet: str = ""
    """In a list, "•" or its number."""
    depth: int = 0
    """How many lists it is in."""

    @property
    def words(self) -> str:
        return plain(self.text)


@dataclass(frozen=True)
class NumberedRule:
    name: str
    """Its id, such as VOW-43."""
    text: Prose
    mark: str = ""
    """Whose rule it is, such as "Our ruling". The rulebook's own have none."""

    @property
    def words(self) -> str:
        return f"{self.name} {plain(self.text)} {self.mark}"


@dataclass(frozen=True, eq=False)
class Table:
    header: tuple[str, ...]
    aligns: tuple[float, ...]
    """For each column, 0 for the left and 1 for the right."""
    rows: tuple[tuple[Prose, ...], ...]


@dataclass(frozen=True)
class TableRow:
    table: Table
    cells: tuple[Prose, ...]

    @property
    def words(self) -> str:
        return " ".join(map(plain, self.cells))


Passage = Paragraph | NumberedRule | TableRow | Entry


@dataclass(frozen=True)
class Part:
    """A heading, and the passages under it."""

    chapter: str
    title: str
    passages: tuple[Passage, ...]
    best: bool = False
    """A search has put it first, since it holds a rule or a card of just the name typed."""

    @property
    def group(self) -> str:
        """The heading under which the part is listed among a search's results."""
        return "Best match" if self.best else self.chapter


def rows_of(table: Table) -> list[TableRow]:
    return [TableRow(table, cells) for cells in table.rows]
