"""The table as the window shows it, with its layout, playback, dialogs and result."""

from functools import cached_property

from dawnhold.engine.contract import Action
from dawnhold.ui.games.citadel import action_labels, layout, result
from dawnhold.ui.games.citadel.playback.event_styles import STYLES, CitadelPlayback
from dawnhold.ui.games.citadel.table import CitadelTable
from dawnhold.ui.table.dialogs import Result
from dawnhold.ui.table.playback import Playback
from dawnhold.ui.toolkit.widgets import Widget


class CitadelScreen(CitadelTable):
    @cached_property
    def playback(self) -> Playback[CitadelTable]:
        return CitadelPlayback(self, STYLES, self.narrator.tell)

    def build(self) -> Widget:
        return layout.build(self)

    def result(self) -> Result:
        return result.of(self)

    def hint_label(self, action: Action) -> str:
        return action_labels.of_hint(self.selection, action)
