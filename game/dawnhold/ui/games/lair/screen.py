"""The table as the window shows it, with its layout, playback, dialogs and result."""

from functools import cached_property

from dawnhold.engine.contract import Action
from dawnhold.ui.games.lair import action_labels, dialogs, layout, outfitting, result
from dawnhold.ui.games.lair.playback.event_styles import STYLES, LairPlayback
from dawnhold.ui.games.lair.table import LairTable
from dawnhold.ui.table.dialogs import Result
from dawnhold.ui.table.playback import Playback
from dawnhold.ui.toolkit.widgets import Widget


class LairScreen(LairTable):
    @cached_property
    def playback(self) -> Playback[LairTable]:
        return LairPlayback(self, STYLES, self.narrator.tell)

    def build(self) -> Widget:
        return outfitting.build(self) if self.outfitting else layout.build(self)

    def result(self) -> Result:
        return result.of(self)

    def hint_label(self, action: Action) -> str:
        return action_labels.of_hint(self.view, action)

    def on_decision(self) -> None:
        super().on_decision()
        if self.view.asking == "talent" and not (self.computer_choices() or self.replay):
            dialogs.ask_talent(self)
