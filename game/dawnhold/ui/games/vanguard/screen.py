"""The screen joins the table to its layout, playback, dialogs and result."""

from functools import cached_property

from dawnhold.engine.contract import Action
from dawnhold.ui.games.vanguard import action_labels, dialogs, layout, result
from dawnhold.ui.games.vanguard.playback.event_styles import STYLES
from dawnhold.ui.games.vanguard.table import VanguardTable
from dawnhold.ui.table.dialogs import Result
from dawnhold.ui.table.playback import Playback
from dawnhold.ui.toolkit.widgets import Widget


class VanguardScreen(VanguardTable):
    @cached_property
    def playback(self) -> Playback[VanguardTable]:
        return Playback(self, STYLES, self.narrator.tell)

    def build(self) -> Widget:
        return layout.build(self)

    def result(self) -> Result:
        return result.of(self)

    def hint_label(self, action: Action) -> str:
        return action_labels.of_hint(self.view, action)

    def on_decision(self) -> None:
        super().on_decision()
        if not (self.view.defending or self.computer_choices() or self.replay):
            dialogs.ask_about_card(self)
