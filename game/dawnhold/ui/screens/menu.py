"""The main menu."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

from dawnhold.engine.errors import FileError
from dawnhold.storage.saved_games import to_continue
from dawnhold.tiled.map_files import is_map
from dawnhold.ui.screens import menu_parts as parts
from dawnhold.ui.screens.credits import CreditsScreen
from dawnhold.ui.screens.dropped_pack import offer_to_keep
from dawnhold.ui.screens.game_ui import GameUI, GameUIs
from dawnhold.ui.screens.maps.preview import PreviewScreen
from dawnhold.ui.screens.maps.screen import MapsScreen
from dawnhold.ui.screens.records.daily import DailiesScreen, DailyDeal, todays
from dawnhold.ui.screens.records.screen import RecordsScreen
from dawnhold.ui.screens.saves.lists import GamesScreen
from dawnhold.ui.screens.saves.summary import SaveSummary, explain, heading_for, resume, summarise
from dawnhold.ui.screens.settings import SettingsScreen
from dawnhold.ui.screens.tutorial_offer import offer_tutorial
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.app import App
from dawnhold.ui.toolkit.dialogs import showing_errors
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
_MOST_SHOWN = 4
"""Only this many saves are read, however many there are."""


def is_save(path: Path) -> bool:
    """Return whether a dropped file is meant as a save. Tiled's maps may end in .json too."""
    return path.suffix.lower() in (".json", ".bak") and not is_map(path)


class Menu(Scene):
    def __init__(self, app: App, game_uis: GameUIs) -> None:
        super().__init__(app)
        self.game_uis = game_uis
        self.in_play: list[SaveSummary] = []
        self.damaged: list[FileError] = []
        self.today: list[DailyDeal] = []
        self.on_return()

    def on_return(self) -> None:
        """Find the latest games that open, noting any among them that does not."""
        self.in_play, self.damaged = [], []
        for path in to_continue():
            try:
                self.in_play.append(summarise(self.game_uis, path))
            except FileError as error:
                self.damaged.append(error)
            if len(self.in_play) == _MOST_SHOWN:
                break
        self.today = todays(self.game_uis)
        self.first_focus = "Continue" if self.in_play else next(iter(self.game_uis))
        self.input.focus = self.first_focus

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.today and self.today[0].day != date.today():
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
            self._buttons(),
            Space().grows(0.15),
            None if short else caption(_CREDIT, theme.FAINT, 0.5),
            gap=4,
        )
        return Pad(page, (theme.MARGIN, 8))

    def back(self) -> None:
        """Do nothing, since there is nothing behind the menu."""

    def on_file(self, path: Path) -> None:
        """Open a dropped save, or preview a map or a pack."""
        if is_save(path):
            resume(self.app, self.game_uis, path)
            return
        offer_to_keep(
            self.app, path, lambda it: self.app.push(PreviewScreen(self.app, self.game_uis, it))
        )

    def _tiles(self, width: float, gap: float, small: bool) -> Widget:
        """Return the tiles of the games in progress, and of today's games."""
        places = _MOST_SHOWN + (not small)
        tiles = [
            (parts.save_tile if number else parts.continue_tile)(
                saved, partial(resume, self.app, self.game_uis, saved.path), small
            )
            for number, saved in enumerate(self.in_play[: places - bool(self.today)])
        ]
        if self.today:
            tiles.append(parts.daily_tile(self.today, self._show_dailies, small))
        each = (width + gap) / places - gap
        return Centre(Row(*(tile.sized(each) for tile in tiles), gap=gap, align=None))

    def _buttons(self) -> Widget:
        app = self.app

        def button(
            name: str, screen: Callable[[App, GameUIs], Scene], key: str, icon: str
        ) -> Widget:
            return Button(name, lambda: app.push(screen(app, self.game_uis)), key=key, icon=icon)

        return Flow(
            button("Your games", GamesScreen, "g", "book"),
            button("Records", RecordsScreen, "r", "trophy"),
            button("Maps", MapsScreen, "m", "compass"),
            Button("Settings", lambda: app.push(SettingsScreen(app)), key="s", icon="cog"),
            button("Credits", CreditsScreen, "c", "quill-ink"),
            Button("Quit", self.app.quit, key="q"),
            self._damaged_button(),
            gap=8,
            align=0.5,
        )

    def _damaged_button(self) -> Widget | None:
        if not self.damaged:
            return None
        show = partial(explain, self.app, self.game_uis, self.damaged[0])
        label = heading_for(self.damaged[0])
        return Button(label, show, icon="broken-bottle", id="Damaged", on=True)

    def _show_dailies(self) -> None:
        self.app.push(DailiesScreen(self.app, self.game_uis))

    def _choose(self, game_ui: GameUI) -> None:
        offer_tutorial(self.app, game_ui, partial(self._set_up, game_ui))

    def _set_up(self, game_ui: GameUI) -> None:
        with showing_errors(self.app, f"{game_ui.game.title} cannot be set up"):
            self.app.push(game_ui.setup(self.app, game_ui))
