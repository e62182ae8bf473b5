"""The main menu."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from dawnhold.api import load_match
from dawnhold.engine.errors import DawnholdError, FileError
from dawnhold.engine.files import backup_of
from dawnhold.engine.match import Match
from dawnhold.ui import theme
from dawnhold.ui.maps.library import MapsScreen
from dawnhold.ui.maps.preview import PreviewScreen
from dawnhold.ui.replay.games import GamesScreen
from dawnhold.ui.saved_games import in_progress
from dawnhold.ui.scene import Scene
from dawnhold.ui.screens.dialog import Confirm, Message
from dawnhold.ui.screens.settings import SettingsScreen
from dawnhold.ui.tabletop.kit import Kit
from dawnhold.ui.tutorial.offer import offer_tutorial
from dawnhold.ui.widgets import (
    Button,
    Centre,
    Column,
    Flow,
    Illustration,
    Label,
    Pad,
    Pressable,
    PrimaryButton,
    Row,
    Space,
    Widget,
    caption,
    title,
)

if TYPE_CHECKING:
    from dawnhold.ui.app import App

_CREDIT = "Unofficial editions. Cards and boards that the rulebooks do not print are our own."


class Menu(Scene):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.latest: tuple[Match, Path] | None = None
        self.damaged: list[FileError] = []
        self.on_return()

    def on_return(self) -> None:
        """Find the latest game that opens, noting any later one that does not."""
        self.latest, self.damaged = None, []
        for path in in_progress():
            try:
                self.latest = load_match(path), path
                break
            except FileError as error:
                self.damaged.append(error)
        self.first_focus = "Continue" if self.latest else next(iter(self.app.kits))
        self.input.focus = self.first_focus

    def build(self) -> Widget:
        app, small = self.app, self.size.y < 760
        games = [self._game(n, kit) for n, kit in enumerate(app.kits.values(), start=1)]
        width = min(self.size.x - 2 * theme.MARGIN, 372 * len(games))
        others = Flow(
            Button("Your games", lambda: app.push(GamesScreen(app)), key="g", icon="book"),
            Button("Maps", lambda: app.push(MapsScreen(app)), key="m", icon="compass"),
            Button("Settings", lambda: app.push(SettingsScreen(app)), key="s", icon="cog"),
            Button("Quit", app.quit, key="q"),
            self._trouble(),
            gap=10,
            align=0.5,
        )
        page = Column(
            Space().grows(0.3 if small else 1),
            title("Dawnhold", 56 if small else 92, align=0.5),
            Label("Tabletop games, without the box and the bookkeeping", theme.NAME, align=0.5),
            Space().grows(1.4),
            self._continue(),
            Centre(Row(*games, gap=16, align=None).sized(width)),
            others,
            Space().grows(0.5),
            caption(_CREDIT, align=0.5),
            gap=6 if small else 16,
        )
        return Pad(page, (theme.MARGIN, 8))

    def back(self) -> None:
        """There is nothing behind the menu."""

    def on_file(self, path: Path) -> None:
        self.app.push(PreviewScreen(self.app, path))

    def _game(self, number: int, kit: Kit) -> Widget:
        face = Column(
            Illustration(f"covers/{kit.game.name}", 1.6).sized(
                height=120 if self.size.y < 760 else None
            ),
            title(kit.game.title, 22, align=0.5),
            caption(kit.tagline, theme.TEXT, 0.5),
            Space(),
            Label(f"{kit.players}  ·  {kit.length}", theme.CAPTION, theme.MUTED, align=0.5),
            gap=4,
        )
        choose = partial(offer_tutorial, self.app, kit, partial(self._set_up, kit))
        return Pressable(kit.game.name, face, choose, key=str(number), padding=10).grows()

    def _set_up(self, kit: Kit) -> None:
        try:
            self.app.push(kit.setup(self.app))
        except DawnholdError as error:
            self.app.push(Message(self.app, f"{kit.game.title} cannot be set up", str(error)))

    def _continue(self) -> Widget | None:
        if not self.latest:
            return None
        match, path = self.latest
        note = f"{match.setup.game.title}, {self.app.kits[match.setup.game.name].progress(match)}"
        resume = partial(self.app.open, match, path)
        return Centre(PrimaryButton("Continue", resume, note=note, key="return").sized(460))

    def _trouble(self) -> Widget | None:
        if not self.damaged:
            return None
        explain = partial(self._explain, self.damaged[0])
        return Button(
            "A saved game cannot be opened", explain, icon="broken-bottle", id="Damaged", on=True
        )

    def _explain(self, error: FileError) -> None:
        text, backup = f"{error}\n\nThe file has been left as it is.", backup_of(error.path)
        try:
            resume = partial(self.app.open, load_match(backup), backup)
        except FileError:
            self.app.push(Message(self.app, "A damaged save", text))
            return
        text += " Its backup, from one action earlier, is sound."
        self.app.push(Confirm(self.app, "A damaged save", text, ("Open the backup", resume)))
