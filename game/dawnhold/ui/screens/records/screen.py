"""The records: an overview, and a page for each game."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from dawnhold.engine.errors import FileError
from dawnhold.engine.text import count
from dawnhold.storage.records import Record, read_all
from dawnhold.storage.statistics import Statistics
from dawnhold.ui.screens.game_lists import Pages, empty
from dawnhold.ui.screens.game_ui import GameUIs
from dawnhold.ui.screens.records import sections
from dawnhold.ui.screens.records.daily import DailiesScreen, DailyDeal, week
from dawnhold.ui.screens.records.splits import Splits
from dawnhold.ui.toolkit.app import App
from dawnhold.ui.toolkit.dialogs import Dialog, Message
from dawnhold.ui.toolkit.widgets import Button, Column, Row, Text, Widget, choice, heading

_ALL = ""
_MOST_NAMED = 20


class RecordsScreen(Dialog):
    heading = "Records"
    backdrop = "menu"
    width = 1000
    tall = True

    def __init__(self, app: App, game_uis: GameUIs) -> None:
        super().__init__(app)
        self.game_uis = game_uis
        self.game = _ALL
        self.mode = ""
        self.split = ""
        """What a game's figures are split by, if not by difficulty or level."""
        self.pages = Pages(5)
        self.records: dict[str, Record] = {}
        self.damaged: list[FileError] = []
        self.figures: dict[str, Statistics] = {}
        self._visit = 0
        self.on_return()

    def on_return(self) -> None:
        self.records, self.damaged = read_all()
        for name, game_ui in self.game_uis.items():
            own = (record for record in self.records.values() if record.game == name)
            self.figures[name] = Statistics(own, game_ui.scoring, game_ui.game.opposed)
        self._visit += 1

    def above(self) -> Widget:
        games = {name: game_ui.game.title for name, game_ui in self.game_uis.items()}
        tabs = choice("game", {_ALL: "Overview", **games}, self.game, self._show)
        tabs.align = 0.5
        for number, tab in enumerate(tabs.children):
            tab.key = str(number)
        return tabs

    def body(self) -> Widget:
        return self.cached("body", (self.page(), self.mode, self.split, self._visit), self._body)

    def buttons(self) -> Sequence[Widget | None]:
        unread = f"{count(len(self.damaged), 'record')} cannot be read"
        error = Button(unread, self._explain, icon="broken-bottle", id="Damaged", on=True)
        pages = self.pages.buttons(len(self._latest_first()))
        dailies = Button("Daily games", self._show_dailies, key="d") if self.game == _ALL else None
        return [error if self.damaged else None, *pages, dailies, *super().buttons()]

    def page(self) -> str:
        return f"{self.game} {self.pages.number}"

    def _body(self) -> Widget:
        rows = [
            sections.recent(self.app, self.game_uis, name, record)
            for name, record in self.pages.of(self._latest_first())
        ]
        advice = "Every game that you finish is kept here, with its replay."
        none = Text(advice, align=0.5) if self.compact else empty("trophy", advice)
        games = Column(
            heading("Older games" if self.pages.number else "Recent games"), *rows or [none]
        )
        return Column(*(() if self.pages.number else self._standings()), games, gap=14)

    def _standings(self) -> list[Widget | None]:
        if self.game == _ALL:
            tiles = (
                sections.summary(game_ui, self.figures[name], partial(self._show, name)).grows()
                for name, game_ui in self.game_uis.items()
            )
            return [Row(*tiles, align=None)]
        game_ui = self.game_uis[self.game]
        dailies = [daily for daily in game_ui.dailies if daily.mode == self.mode]
        weeks = (
            week(self.app, self.game_uis, DailyDeal.of(game_ui, daily, date.today()), key)
            for daily, key in zip(dailies, "dfg", strict=False)
        )
        splits = Splits(game_ui, self.mode, [it for _, it in reversed(self._latest_first())])
        rivalries = sections.rivalries(splits.figures.rivalries.values())
        return [self._choosers(splits), splits.table(self.split), rivalries, *weeks]

    def _choosers(self, splits: Splits) -> Widget | None:
        modes = by = None
        if ladder := splits.game_ui.game.ladder:
            titles = {"": ladder.off_title, ladder.mode: ladder.title}
            modes = choice("mode", titles, self.mode, partial(self._show, self.game)).grows()
        if len(splits.nouns) > 1:
            labels = {split: f"By {noun.lower()}" for split, noun in splits.nouns.items()}
            by = choice("split", labels, self.split, partial(setattr, self, "split"))
            by.align = 1 if modes else 0
        return Row(modes, by and by.grows()) if modes or by else None

    def _latest_first(self) -> list[tuple[str, Record]]:
        return [
            (name, record)
            for name, record in reversed(self.records.items())
            if self.game == _ALL or (record.game, record.mode) == (self.game, self.mode)
        ]

    def _show(self, game: str, mode: str | None = None) -> None:
        """Turn to a game's page, by default in the mode of its latest record."""
        if mode is None:
            modes = (it.mode for it in reversed(self.records.values()) if it.game == game)
            ladder = self.game_uis[game].game.ladder if game else None
            mode = ladder.mode if ladder and next(modes, "") == ladder.mode else ""
        self.game, self.mode, self.split, self.pages.number = game, mode, "", 0

    def _show_dailies(self) -> None:
        self.app.push(DailiesScreen(self.app, self.game_uis))

    def _explain(self) -> None:
        lines = [str(error) for error in self.damaged[:_MOST_NAMED]]
        if more := len(self.damaged) - len(lines):
            lines.append(f"And {more} more.")
        lines.append("Nothing has been changed. The figures are made from the other records.")
        self.app.push(Message(self.app, "Records that cannot be read", "\n\n".join(lines)))
