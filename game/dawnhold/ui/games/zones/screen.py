"""Joins the table to its layout, playback, dialogs and result."""

from dawnhold.ui.games.zones import action_labels, dialogs, layout, result
from dawnhold.ui.games.zones.playback.director import ZonesDirector
from dawnhold.ui.games.zones.playback.event_styles import STYLES
from dawnhold.ui.games.zones.table import ZonesTable
from dawnhold.ui.table.base import Presentation
from dawnhold.ui.toolkit.widgets import Widget


class ZonesScreen(ZonesTable):
    presentation = Presentation[ZonesTable](
        layout.build,
        result.of,
        lambda table, action: action_labels.described(table.view, action),
        lambda table: ZonesDirector(table, STYLES, table.narrator.tell),
    )

    def build(self) -> Widget:
        self.notice_height = layout.foot_of_instruction(self) / self.size.y
        return super().build()

    def on_decision(self) -> None:
        super().on_decision()
        if self.accepts_input and self.view.asking in ("break", "remove"):
            dialogs.ask_which_card(self)

    def on_key(self, key: str) -> bool:
        if key != "i":
            return super().on_key(key)
        dialogs.show_unit_cards(self)
        return True
