"""The set-up screen of Zones."""

from typing import TYPE_CHECKING

from dawnhold.games.zones import ZONES
from dawnhold.ui.building.chooser import Workshop
from dawnhold.ui.building.setup import DuelSetup
from dawnhold.ui.tables.zones import deck_editor

if TYPE_CHECKING:
    from dawnhold.ui.app import App


class ZonesSetup(DuelSetup):
    def __init__(self, app: "App") -> None:
        super().__init__(
            app, ZONES, {"deck": Workshop(deck_editor.DeckEditor, deck_editor.picture)}
        )
