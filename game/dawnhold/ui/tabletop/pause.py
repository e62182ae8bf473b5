"""The menu at a table."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from dawnhold.engine.match import Match
from dawnhold.ui.replay.offer import replay_button
from dawnhold.ui.saves.naming import SaveAs
from dawnhold.ui.screens.dialog import Dialog
from dawnhold.ui.screens.rules import RulesScreen
from dawnhold.ui.screens.settings import SettingsScreen
from dawnhold.ui.widgets import Button, Column, Widget, caption

if TYPE_CHECKING:
    from dawnhold.ui.app import App


class Pause(Dialog):
    heading = "Paused"
    width = 380
    first_focus = "Resume"

    def __init__(self, app: "App", match: Match, *, saved: bool) -> None:
        super().__init__(app)
        self.match, self.saved = match, saved

    def body(self) -> Widget:
        app, setup = self.app, self.match.setup
        unsaved = None if self.saved else "Not saved until the tutorial ends."
        saved = f"Saved after every action. {app.kits[setup.game.name].seed_of(self.match)}."
        return Column(
            Button("Resume", self.back, key="escape"),
            Button("Save as", lambda: app.push(SaveAs(app, self.match)), key="f5", why_not=unsaved),
            Button("Rules", lambda: app.push(RulesScreen(app, setup.game, setup.rules)), key="f1"),
            replay_button(app, self.match),
            Button("Settings", lambda: app.push(SettingsScreen(app)), key="s"),
            Button("Leave the table", self.closing(app.pop), key="m"),
            Button("Quit", app.quit, key="q"),
            caption(unsaved or saved, align=0.5),
            gap=8,
        )

    def buttons(self) -> Sequence[Widget]:
        return []
