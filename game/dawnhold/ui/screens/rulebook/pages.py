"""A chapter, or what a search has found, as the leaves of one long page."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import groupby

from dawnhold.ui.screens.catalogue import Entry
from dawnhold.ui.screens.rulebook import gallery, style
from dawnhold.ui.screens.rulebook.long_page import Bookmark, Leaf
from dawnhold.ui.screens.rulebook.passages import NumberedRule, Paragraph, Part, Passage, TableRow
from dawnhold.ui.screens.rulebook.search import Search
from dawnhold.ui.screens.rulebook.typesetting import Type
from dawnhold.ui.toolkit.widgets import Widget


class Page:
    def __init__(self, parts: Sequence[Part], type: Type, frontispiece: Leaf | None = None) -> None:
        """A `frontispiece` takes the place of the first heading."""
        self.parts, self.type = parts, type
        self.bookmark = Bookmark()
        self.leaves: list[Leaf] = []
        self.starts: list[int] = []
        """Each part's first leaf."""
        self._places: dict[int, int] = {}
        for number, part in enumerate(parts):
            self.starts.append(len(self.leaves))
            self._add((not number and frontispiece) or partial(self._heading, number))
            for _, run in groupby(part.passages, _kind):
                self._add_run(list(run))

    def part_at(self, leaf: int) -> int:
        return max(0, bisect_right(self.starts, leaf) - 1)

    def open_at(self, leaf: int) -> None:
        self.bookmark.leaf, self.bookmark.offset = leaf, 0

    def show(self, passage: Passage) -> None:
        """With its heading, if it comes straight after one."""
        leaf = self._places[id(passage)]
        self.open_at(leaf - (leaf - 1 in self.starts))

    def at_top(self) -> Passage | None:
        passages = (passage for part in self.parts for passage in part.passages)
        return next((it for it in passages if self._places[id(it)] >= self.bookmark.leaf), None)

    def _add_run(self, run: list[Passage]) -> None:
        """Passages of one kind, or the rows of one table."""
        if isinstance(run[0], TableRow):
            self._add(partial(self.type.table_header, run[0].table))
        for passage in run:
            match passage:
                case Paragraph():
                    self._add(partial(self.type.paragraph, passage), passage)
                case NumberedRule():
                    self._add(partial(self.type.rule, passage), passage)
                case TableRow():
                    self._add(partial(self.type.table_row, passage), passage)
        entries = [each for each in run if isinstance(each, Entry)]
        abreast = gallery.abreast(self.type.width)
        for start in range(0, len(entries), abreast):
            row = entries[start : start + abreast]
            self._add(partial(self._cards, row), *row)

    def _add(self, leaf: Leaf, *passages: Passage) -> None:
        self._places |= dict.fromkeys(map(id, passages), len(self.leaves))
        self.leaves.append(cache(leaf))

    def _heading(self, part: int) -> Widget:
        return self.type.heading(self.parts[part].title, first=not part)

    def _cards(self, row: Sequence[Entry]) -> Widget:
        return gallery.row_of_cards(row, self.type.width, searched=False)


class Results(Page):
    """Its matches are marked, and each heading leads to that place in the book."""

    def __init__(self, search: Search, type: Type, look_up: Callable[[Part], object]) -> None:
        self._search, self._look_up = search, look_up
        super().__init__(search.found, type)

    def _add(self, leaf: Leaf, *passages: Passage) -> None:
        super()._add(lambda: style.Highlighted(leaf(), self._search.marks), *passages)

    def _heading(self, part: int) -> Widget:
        found = self.parts[part]
        link = style.Link(
            f"look up:{part}", f"See in {found.chapter}", partial(self._look_up, found)
        )
        return self.type.heading(found.title, link, first=not part)

    def _cards(self, row: Sequence[Entry]) -> Widget:
        return gallery.row_of_cards(row, self.type.width, searched=True)


def _kind(passage: Passage) -> object:
    return passage.table if isinstance(passage, TableRow) else type(passage)
