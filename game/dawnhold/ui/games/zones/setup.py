"""The set-up screen of Zones."""

from dawnhold.ui.games.zones import deck_editor
from dawnhold.ui.screens.builders.chooser import LoadoutUI
from dawnhold.ui.screens.game_ui import GameUI
from dawnhold.ui.screens.setup.duel import DuelSetup
from dawnhold.ui.toolkit.app import App


class ZonesSetup(DuelSetup):
    def __init__(self, app: App, game_ui: GameUI) -> None:
        super().__init__(
            app, game_ui, {"deck": LoadoutUI(deck_editor.DeckEditor, deck_editor.picture)}
        )
