"""The pause menu of a table."""

from collections.abc import Sequence

from dawnhold.engine.match import Match
from dawnhold.storage.autosave import Autosave
from dawnhold.ui.screens.game_ui import GameUI
from dawnhold.ui.screens.review.screen import replay_button
from dawnhold.ui.screens.rulebook.screen import RulesScreen
from dawnhold.ui.screens.saves.naming import SaveAs
from dawnhold.ui.screens.settings import SettingsScreen
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.app import App
from dawnhold.ui.toolkit.dialogs import Dialog
from dawnhold.ui.toolkit.widgets import Button, Column, Widget, caption


class Pause(Dialog):
    heading = "Paused"
    width = 380
    first_focus = "Resume"

    def __init__(self, app: App, game_ui: GameUI, match: Match, autosave: Autosave | None) -> None:
        """Open the menu. A tutorial has no `autosave`."""
        super().__init__(app)
        self.game_ui, self.match, self.autosave = game_ui, match, autosave
        if autosave:
            autosave.wait()

    def body(self) -> Widget:
        app, game_ui, match = self.app, self.game_ui, self.match
        unsaved = None if self.autosave else "Not saved until the tutorial ends."
        return Column(
            Button("Resume", self.back, key="escape"),
            Button(
                "Save as", lambda: app.push(SaveAs(app, game_ui, match)), key="f5", why_not=unsaved
            ),
            Button(
                "Rules", lambda: app.push(RulesScreen(app, game_ui, match.setup.rules)), key="f1"
            ),
            replay_button(app, game_ui, match),
            Button("Settings", lambda: app.push(SettingsScreen(app)), key="s"),
            Button("Leave the table", self.closing(app.pop), key="m"),
            Button("Quit", app.quit, key="q"),
            caption(unsaved, align=0.5) if unsaved else self._saving(),
            gap=8,
        )

    def _saving(self) -> Widget:
        assert self.autosave
        if failure := self.autosave.failure:
            words = f"Not saved: {failure.path.name} {failure.cause}. Leaving tries again."
            return caption(words, theme.EMBER, 0.5)
        saved = self.autosave.status == "saved"
        words = "Saved after every action." if saved else "Not saved until your first action."
        seed = self.game_ui.seed_of(self.match)
        return caption(f"{words} {seed}.", align=0.5)

    def buttons(self) -> Sequence[Widget]:
        return []
