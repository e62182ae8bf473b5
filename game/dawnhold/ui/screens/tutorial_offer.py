"""Offering a game's tutorial, and starting it."""

from collections.abc import Sequence
from functools import partial

from dawnhold.storage.saved_games import has_played
from dawnhold.ui.screens.game_ui import GameUI
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.app import App
from dawnhold.ui.toolkit.dialogs import Dialog, showing_errors
from dawnhold.ui.toolkit.widgets import (
    Button,
    Centre,
    Column,
    Do,
    Illustration,
    PrimaryButton,
    Text,
    Widget,
    caption,
)


def offer_tutorial(app: App, game_ui: GameUI, otherwise: Do) -> None:
    """On a first visit to a game, ask whether to learn it. On any other, go straight on."""
    if game_ui.game.name in app.settings.tutorials_offered or has_played(game_ui.game.name):
        otherwise()
    else:
        app.push(Offer(app, game_ui, otherwise))


def start_tutorial(app: App, game_ui: GameUI) -> None:
    """Open a game's tutorial over the present screen."""
    with showing_errors(app, "The tutorial cannot begin"):
        game_ui.open(app, game_ui.tutorial.deal(game_ui.game), trying=True).start_tutorial()
        _remember(app, game_ui)


class Offer(Dialog):
    """The dialog that offers a tutorial. Escape gives no answer, so the offer is made again."""

    width = 640
    first_focus = "Learn to play"

    def __init__(self, app: App, game_ui: GameUI, otherwise: Do) -> None:
        super().__init__(app)
        self.game_ui, self.otherwise = game_ui, otherwise
        self.heading = f"New to {game_ui.game.title}?"

    def body(self) -> Widget:
        cover = Illustration(f"covers/{self.game_ui.game.name}", 1.6).sized(352, 220)
        promise = f"In a few minutes at the table you will {self.game_ui.tutorial.teaches}."
        return Column(
            Centre(cover),
            Text(promise, theme.LARGE, theme.TEXT, align=0.5),
            caption(
                "You can skip it at any step, or find it later on the set-up screen.", align=0.5
            ),
            gap=10,
        )

    def buttons(self) -> Sequence[Widget]:
        learn = self.closing(partial(start_tutorial, self.app, self.game_ui))
        return [
            Button("Back", self.back, key="escape"),
            Button("No thanks", self.closing(self._decline), key="n"),
            PrimaryButton("Learn to play", learn, key="return").sized(240),
        ]

    def _decline(self) -> None:
        self.otherwise()
        _remember(self.app, self.game_ui)


def _remember(app: App, game_ui: GameUI) -> None:
    if game_ui.game.name not in (offered := app.settings.tutorials_offered):
        app.change_settings(tutorials_offered=(*offered, game_ui.game.name))
