"""The dialog that saves a position under a name."""

from collections.abc import Sequence

from dawnhold.engine.errors import FileError
from dawnhold.engine.match import Match
from dawnhold.engine.text import capitalised
from dawnhold.storage.saved_games import save_as
from dawnhold.ui.screens.game_ui import GameUI
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.app import App
from dawnhold.ui.toolkit.dialogs import Dialog
from dawnhold.ui.toolkit.widgets import Button, Column, TextField, Typed, Widget, caption

_FIELD = "save name"
_LONGEST = 80


class SaveAs(Dialog):
    heading = "Save as"
    first_focus = _FIELD

    def __init__(self, app: App, game_ui: GameUI, match: Match) -> None:
        super().__init__(app)
        self.match = match
        self.suggestion = capitalised(game_ui.progress(match.state.view(0)))
        self.name = Typed(self.suggestion, _LONGEST)
        self.error = ""

    def body(self) -> Widget:
        return Column(
            TextField(_FIELD, self.name, self.suggestion),
            caption(
                "This position is kept as it is, under Your games. Going back to it after "
                "further dice or cards is a retry, which sets no score."
            ),
            caption(self.error, theme.EMBER) if self.error else None,
            gap=10,
        )

    def buttons(self) -> Sequence[Widget]:
        return [
            Button("Cancel", self.back, key="escape"),
            Button("Save", self._save, key="return", on=True),
        ]

    def _save(self) -> None:
        name = self.name.text.strip() or self.suggestion
        try:
            save_as(self.match, name)
        except FileError as error:
            self.error = f"It was not saved. {error}"
            return
        self.app.pop()
        self.app.scene.notify(f'Saved as "{name}".')
