"""The set-up screen of Zones."""

from dawnhold.games.zones import ZONES
from dawnhold.ui.games.zones import deck_editor
from dawnhold.ui.screens.builders.chooser import Workshop
from dawnhold.ui.screens.setup.duel import DuelSetup
from dawnhold.ui.toolkit.app import App


class ZonesSetup(DuelSetup):
    def __init__(self, app: App) -> None:
        super().__init__(
            app, ZONES, {"deck": Workshop(deck_editor.DeckEditor, deck_editor.picture)}
        )
