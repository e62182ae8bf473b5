"""The table as the window shows it, with its layout, playback, dialogs and result."""

from functools import cached_property

from dawnhold.ui.games.lair import action_labels, dialogs, layout, outfitting, result
from dawnhold.ui.games.lair.playback.event_styles import STYLES, LairPlayback
from dawnhold.ui.games.lair.table import LairTable
from dawnhold.ui.table.base import Presentation
from dawnhold.ui.table.playback import Playback
from dawnhold.ui.toolkit.widgets import Widget


class LairScreen(LairTable):
    presentation = Presentation[LairTable](
        layout.build, result.of, lambda table, action: action_labels.of_hint(table.view, action)
    )

    @cached_property
    def playback(self) -> Playback[LairTable]:
        return LairPlayback(self, STYLES, self.narrator.tell)

    def build(self) -> Widget:
        return outfitting.build(self) if self.outfitting else super().build()

    def on_decision(self) -> None:
        super().on_decision()
        if self.view.asking == "talent" and not (self.computer_choices() or self.replay):
            dialogs.ask_talent(self)
