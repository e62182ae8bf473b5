"""The main menu."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

from dawnhold.engine.errors import DawnholdError, FileError
from dawnhold.storage.saved_games import in_progress
from dawnhold.ui.screens import menu_parts as parts
from dawnhold.ui.screens.credits import CreditsScreen
from dawnhold.ui.screens.game_ui import GameUI, GameUIs
from dawnhold.ui.screens.maps.preview import PreviewScreen
from dawnhold.ui.screens.maps.screen import MapsScreen
from dawnhold.ui.screens.records.daily import Day
from dawnhold.ui.screens.records.screen import RecordsScreen
from dawnhold.ui.screens.saves.lists import GamesScreen
from dawnhold.ui.screens.saves.summary import Glance, explain, glance, heading_for, resume
from dawnhold.ui.screens.settings import SettingsScreen
from dawnhold.ui.screens.tutorial_offer import offer_tutorial
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.app import App
from dawnhold.ui.toolkit.dialogs import Message
from dawnhold.ui.toolkit.scene import Scene
from dawnhold.ui.toolkit.widgets import (
    Button,
    Centre,
    Column,
    Flow,
    Pad,
    Row,
    Space,
    Widget,
    caption,
)

_MOTTO = "Tabletop games, without the box and the bookkeeping"
_CREDIT = "Unofficial editions. Cards and boards that the rulebooks do not print are our own."
_MOST_WAITING = 4
"""Only this many saves are read, however many there are."""


class Menu(Scene):
    def __init__(self, app: App, game_uis: GameUIs) -> None:
        super().__init__(app)
        self.game_uis = game_uis
        self.waiting: list[Glance] = []
        self.damaged: list[FileError] = []
        self.today: Day | None = None
        self.on_return()

    def on_return(self) -> None:
        """Find the latest games that open, noting any among them that does not."""
        self.waiting, self.damaged = [], []
        for path in in_progress():
            try:
                self.waiting.append(glance(self.game_uis, path))
            except FileError as error:
                self.damaged.append(error)
            if len(self.waiting) == _MOST_WAITING:
                break
        dailies = (
            Day.of(game_ui, date.today()) for game_ui in self.game_uis.values() if game_ui.daily
        )
        self.today = next(dailies, None)
        self.first_focus = "Continue" if self.waiting else next(iter(self.game_uis))
        self.input.focus = self.first_focus

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.today and self.today.day != date.today():
            self.on_return()
            self.refresh()

    def build(self) -> Widget:
        short, small = self.size.y < 760, self.compact
        gap = 10 if small else 16
        width = min(self.size.x - (1 if small else 3) * 2 * theme.MARGIN, 330 * len(self.game_uis))
        cards = (
            parts.game_card(game_ui, str(number), partial(self._choose, game_ui), small).grows()
            for number, game_ui in enumerate(self.game_uis.values(), start=1)
        )
        page = Column(
            Space().grows(1),
            parts.Wordmark("Dawnhold", 64 if short else 112),
            parts.motto(_MOTTO, theme.BODY if short else theme.NAME),
            Space().grows(3 if short else 2.2),
            Centre(Row(*cards, gap=gap, align=None).sized(width)),
            Pad(self._tiles(width, gap, small), (0, gap - 4)),
            self._doors(),
            Space().grows(0.15),
            None if short else caption(_CREDIT, theme.FAINT, 0.5),
            gap=4,
        )
        return Pad(page, (theme.MARGIN, 8))

    def back(self) -> None:
        """There is nothing behind the menu."""

    def on_file(self, path: Path) -> None:
        self.app.push(PreviewScreen(self.app, self.game_uis, path))

    def _tiles(self, width: float, gap: float, small: bool) -> Widget:
        """The games that are waiting, and today's deal."""
        places = _MOST_WAITING + (not small)
        tiles = [
            (parts.waiting_tile if number else parts.continue_tile)(
                seen, partial(resume, self.app, self.game_uis, seen.path), small
            )
            for number, seen in enumerate(self.waiting[: places - bool(self.today)])
        ]
        if self.today:
            tiles.append(
                parts.daily_tile(
                    self.today, partial(self.today.play, self.app, self.game_uis), small
                )
            )
        each = (width + gap) / places - gap
        return Centre(Row(*(tile.sized(each) for tile in tiles), gap=gap, align=None))

    def _doors(self) -> Widget:
        app = self.app

        def door(name: str, screen: Callable[[App, GameUIs], Scene], key: str, icon: str) -> Widget:
            return Button(name, lambda: app.push(screen(app, self.game_uis)), key=key, icon=icon)

        return Flow(
            door("Your games", GamesScreen, "g", "book"),
            door("Records", RecordsScreen, "r", "trophy"),
            door("Maps", MapsScreen, "m", "compass"),
            Button("Settings", lambda: app.push(SettingsScreen(app)), key="s", icon="cog"),
            door("Credits", CreditsScreen, "c", "quill-ink"),
            Button("Quit", self.app.quit, key="q"),
            self._trouble(),
            gap=8,
            align=0.5,
        )

    def _trouble(self) -> Widget | None:
        if not self.damaged:
            return None
        show = partial(explain, self.app, self.game_uis, self.damaged[0])
        label = heading_for(self.damaged[0])
        return Button(label, show, icon="broken-bottle", id="Damaged", on=True)

    def _choose(self, game_ui: GameUI) -> None:
        offer_tutorial(self.app, game_ui, partial(self._set_up, game_ui))

    def _set_up(self, game_ui: GameUI) -> None:
        try:
            self.app.push(game_ui.setup(self.app, game_ui))
        except DawnholdError as error:
            self.app.push(Message(self.app, f"{game_ui.game.title} cannot be set up", str(error)))
