"""The credits for the games, the fonts and the icons."""

from dawnhold.ui.screens.game_lists import thumbnail
from dawnhold.ui.screens.game_ui import GameUIs
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.app import App
from dawnhold.ui.toolkit.dialogs import Dialog
from dawnhold.ui.toolkit.widgets import Column, Label, Row, Text, Widget, caption, heading

_UNOFFICIAL = (
    "These are unofficial editions, and the games' makers have no part in them. The cards and "
    "boards that the rulebooks do not print are our own, as are all the art, sound and text."
)
_OFL = "SIL Open Font License 1.1."
_BORROWED = {
    "Cinzel": f"The headings. © The Cinzel Project Authors. {_OFL}",
    "Source Sans 3": f"The text. © Adobe. {_OFL}",
    "RPG Awesome": f"The icons, as a font. {_OFL}",
    "game-icons.net": "The drawings in RPG Awesome. Creative Commons Attribution 3.0 (CC BY 3.0).",
}


class CreditsScreen(Dialog):
    heading = "Credits"
    backdrop = "menu"
    width = 940

    def __init__(self, app: App, game_uis: GameUIs) -> None:
        super().__init__(app)
        self.game_uis = game_uis

    def body(self) -> Widget:
        games = (
            Row(thumbnail(name), _entry(game_ui.game.title, game_ui.credit).grows(), gap=12)
            for name, game_ui in self.game_uis.items()
        )
        borrowed = (_entry(*each) for each in _BORROWED.items())
        return Column(
            Text(_UNOFFICIAL, colour=theme.TEXT, align=0.5),
            Row(
                Column(heading("The games"), *games, gap=10).grows(1.4),
                Column(heading("Fonts and icons"), *borrowed, gap=10).grows(),
                gap=28,
                align=0,
            ),
            gap=16,
        )


def _entry(name: str, words: str) -> Widget:
    return Column(Label(name, face="semibold"), caption(words), gap=0)
