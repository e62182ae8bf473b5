"""A game's rulebook. Its text is the Markdown in rules/, so there is only one."""

from functools import partial

from dawnhold.engine.cards import CardSet
from dawnhold.engine.text import count
from dawnhold.ui.screens.game_ui import GameUI
from dawnhold.ui.screens.rulebook import style
from dawnhold.ui.screens.rulebook.book import CHAPTERS, HOW_TO_PLAY, Book
from dawnhold.ui.screens.rulebook.contents import contents, section_id
from dawnhold.ui.screens.rulebook.extra_pages import cover_page, key_hints, nothing_found
from dawnhold.ui.screens.rulebook.long_page import LongPage
from dawnhold.ui.screens.rulebook.pages import Page, Results
from dawnhold.ui.screens.rulebook.passages import Part
from dawnhold.ui.screens.rulebook.search import Search
from dawnhold.ui.screens.rulebook.typesetting import Typesetter
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.app import App
from dawnhold.ui.toolkit.focus import next_in_ring
from dawnhold.ui.toolkit.scene import Scene
from dawnhold.ui.toolkit.widgets import (
    Button,
    Centre,
    Column,
    Label,
    Pad,
    Panel,
    Row,
    TextField,
    Typed,
    Widget,
    choice,
    title,
)

_WIDEST = 1340
_BORDER, _FRAME, _GAP = 8, 16, 12
_SCROLLING = ("up", "down", "page up", "page down", "home", "end")


class RulesScreen(Scene):
    """The rulebook. The focus never leaves the search field, so that typing always searches."""

    first_focus = "search"

    def __init__(self, app: App, game_ui: GameUI, rules: CardSet | None = None) -> None:
        """`rules` are the cards in play, if they may not be the shipped ones."""
        super().__init__(app)
        # The picture that is already on the screen costs nothing to show again.
        self.backdrop = next((it.backdrop for it in app.scenes[::-1] if it.backdrop), "menu")
        self.game_ui = game_ui
        self.book = Book(game_ui.game, game_ui.catalogue, rules)
        self.typed = Typed(longest=60, whole=False)
        self.search: Search | None = None
        self.page = Page((), Typesetter(0, 0))
        self._chapter, self._query, self._likely = HOW_TO_PLAY, "", ""
        self._pages: dict[str | None, Page] = {}
        """Each chapter's, and under None the search's."""
        self._sought: int | None = None
        """The section last jumped to. One near the end cannot come to the top of the view."""
        self._sheet: Widget = Widget()

    # Where the reader is

    @property
    def section(self) -> int:
        return self.page.part_at(self.page.bookmark.block) if self._sought is None else self._sought

    @property
    def chapter(self) -> str | None:
        return self.page.parts[self.section].chapter if self.page.parts else None

    def turn_to(self, chapter: str) -> None:
        """Go to a chapter, or during a search to whatever was found in it."""
        found = [part.chapter for part in self.search.found] if self.search else []
        if chapter in found:
            self.jump(found.index(chapter))
        else:
            self._chapter = chapter
            self.look_for("")

    def jump(self, section: int) -> None:
        self.page.open_at(self.page.starts[section])
        self._seek(section)

    def look_for(self, text: str) -> None:
        self.typed.text, self.typed.whole = text, False

    def look_up(self, found: Part) -> None:
        """Leave the search for the place in the book where this was found."""
        self._chapter = found.chapter
        self.look_for("")
        self._update_page(self.page.type)
        self.page.show(found.passages[0])
        self._seek(self.page.part_at(self.page.bookmark.block))

    def _seek(self, section: int | None) -> None:
        self._sought = section
        self.reveal(section_id(self.section))

    # Input

    def on_key(self, key: str) -> bool:
        way = -1 if key in ("left", "shift+tab") else 1
        if key in ("left", "right"):
            chapters = [each for each in CHAPTERS if not self.search or self.search.count(each)]
            self.turn_to(next_in_ring(self.chapter, chapters or CHAPTERS, way))
        elif key == "return" and self._likely:
            self.look_for(self._likely)
        elif key == "return" and self.search and self.search.found:
            self.look_up(self.page.parts[self.section])
        elif key in ("tab", "shift+tab"):
            if self.page.parts:
                self.jump((self.section + way) % len(self.page.parts))
        elif key in _SCROLLING:
            self._sheet.on_key(key)
        elif key == "f1":
            self.app.pop()
        else:
            return False
        return True

    def back(self) -> None:
        if self.typed.text:
            self.look_for("")
        else:
            self.app.pop()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self.dirty:
            self.book.read_ahead()

    # Layout

    def build(self) -> Widget:
        width = min(_WIDEST, self.size.x - 2 * _BORDER)
        side, margin, size = (216, 22, theme.BODY) if self.compact else (280, 40, theme.LARGE)
        measure = width - 2 * _FRAME - side - _GAP - 2 * margin - LongPage.BAR
        self._update_page(Typesetter(size, measure))
        self._sheet = self._reading()
        sections = contents(
            self.page.parts, self.section, self.jump, size - 1, found=bool(self.search)
        )
        body = Row(
            self.scroll("contents", sections).sized(side),
            style.Paper(self._sheet, (margin, 12)).grows(),
            gap=_GAP,
            align=None,
        )
        whole = Column(self._header(side), body.grows(), self._footer(), gap=8)
        frame = Panel(whole, theme.FEATURE, (_FRAME, 12)).sized(width, self.size.y)
        return Pad(Centre(frame), _BORDER)

    def _update_page(self, type: Typesetter) -> None:
        """Bring `page` up to date with the chapter, the search and the room that there is."""
        if (query := self.typed.text.strip()) != self._query:
            self._query = query
            self.search = search = Search(query, self.book.whole()) if query else None
            self._likely = (search and not search.found and search.likely()) or ""
            self._pages.pop(None, None)
        name = None if self.search else self._chapter
        before = self._pages.get(name)
        if not before or before.type != type:
            self._pages[name] = self._new_page(type)
            if before and (passage := before.at_top()):
                self._pages[name].show(passage)
        if self.page is not self._pages[name]:
            self.page = self._pages[name]
            self._seek(None)

    def _new_page(self, type: Typesetter) -> Page:
        if self.search:
            return Results(self.search, type, self.look_up)
        cover = partial(cover_page, self.game_ui, type) if self._chapter == HOW_TO_PLAY else None
        return Page(self.book.chapter(self._chapter), type, cover)

    def _reading(self) -> Widget:
        if self.search and not self.search.found:
            return nothing_found(self._query, self._likely, self.look_for)
        return LongPage(self.page.blocks, self.page.bookmark, partial(self._seek, None))

    def _header(self, side: float) -> Widget:
        field = TextField("search", self.typed, "Type to search the rules and cards")
        field.shows_focus = True
        name = title(self.game_ui.game.title, theme.NAME if self.compact else theme.TITLE)
        tabs = choice("page", {each: each for each in CHAPTERS}, self.chapter or "", self.turn_to)
        return Row(
            Pad(name, (4, 0)).sized(side + _GAP - 6),
            *tabs.children,
            field.grows(),
            Button("Clear", self.back, key="escape") if self.typed.text else None,
            Button("Close", self.app.pop, key="f1" if self.typed.text else "escape"),
            gap=6,
        )

    def _footer(self) -> Widget:
        found = count(self.search.count(), "match", "matches") if self.search else ""
        return Row(
            Pad(Label(found, face="semibold"), (12, 0)).grows(),
            key_hints(found=bool(self.search and self.search.found)),
        )
