"""The screen joins the table to its layout, playback, dialogs and result."""

from functools import cached_property

from dawnhold.ui.games.vanguard import action_labels, dialogs, layout, result
from dawnhold.ui.games.vanguard.playback.director import Director
from dawnhold.ui.games.vanguard.playback.event_styles import STYLES
from dawnhold.ui.games.vanguard.table import VanguardTable
from dawnhold.ui.table.base import Presentation
from dawnhold.ui.table.playback import Playback


class VanguardScreen(VanguardTable):
    presentation = Presentation[VanguardTable](
        layout.build, result.of, lambda table, action: action_labels.of_hint(table.view, action)
    )

    @cached_property
    def playback(self) -> Playback[VanguardTable]:
        return Director(self, STYLES, self.narrator.tell)

    def on_decision(self) -> None:
        super().on_decision()
        if not (self.view.defending or self.computer_choices() or self.replay):
            dialogs.ask_about_card(self)
