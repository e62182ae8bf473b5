"""A chapter, or what a search has found, as the blocks of one long page."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import groupby

from dawnhold.ui.screens.catalogue import Entry
from dawnhold.ui.screens.rulebook import gallery, style
from dawnhold.ui.screens.rulebook.long_page import Block, Bookmark
from dawnhold.ui.screens.rulebook.passages import NumberedRule, Paragraph, Part, Passage, TableRow
from dawnhold.ui.screens.rulebook.search import Search
from dawnhold.ui.screens.rulebook.typesetting import Typesetter
from dawnhold.ui.toolkit.widgets import Widget


class Page:
    def __init__(
        self, parts: Sequence[Part], type: Typesetter, cover_page: Block | None = None
    ) -> None:
        """A `cover_page` takes the place of the first heading."""
        self.parts, self.type = parts, type
        self.bookmark = Bookmark()
        self.blocks: list[Block] = []
        self.starts: list[int] = []
        """Each part's first block."""
        self._places: dict[int, int] = {}
        for number, part in enumerate(parts):
            self.starts.append(len(self.blocks))
            self._add((not number and cover_page) or partial(self._heading, number))
            for _, run in groupby(part.passages, _kind):
                self._add_run(list(run))

    def part_at(self, block: int) -> int:
        return max(0, bisect_right(self.starts, block) - 1)

    def open_at(self, block: int) -> None:
        self.bookmark.block, self.bookmark.offset = block, 0

    def show(self, passage: Passage) -> None:
        """Scroll to a passage, or to its heading if it comes straight after one."""
        block = self._places[id(passage)]
        self.open_at(block - (block - 1 in self.starts))

    def at_top(self) -> Passage | None:
        passages = (passage for part in self.parts for passage in part.passages)
        return next((it for it in passages if self._places[id(it)] >= self.bookmark.block), None)

    def _add_run(self, run: list[Passage]) -> None:
        """Add passages of one kind, or the rows of one table."""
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

    def _add(self, block: Block, *passages: Passage) -> None:
        self._places |= dict.fromkeys(map(id, passages), len(self.blocks))
        self.blocks.append(cache(block))

    def _heading(self, part: int) -> Widget:
        return self.type.heading(self.parts[part].title, first=not part)

    def _cards(self, row: Sequence[Entry]) -> Widget:
        return gallery.row_of_cards(row, self.type.width, searched=False)


class Results(Page):
    """A page of search results. Matches are marked, and each heading leads into the book."""

    def __init__(self, search: Search, type: Typesetter, look_up: Callable[[Part], object]) -> None:
        self._search, self._look_up = search, look_up
        super().__init__(search.found, type)

    def _add(self, block: Block, *passages: Passage) -> None:
        super()._add(lambda: style.Highlighted(block(), self._search.marks), *passages)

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
