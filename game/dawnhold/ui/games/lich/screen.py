"""The screen joins the table to its layout, playback, dialogs and result."""

from collections.abc import Iterator
from functools import cached_property

from dawnhold.engine.contract import Action
from dawnhold.ui.games.lich import action_labels, layout, result
from dawnhold.ui.games.lich.panels import horde
from dawnhold.ui.games.lich.playback import log_lines
from dawnhold.ui.games.lich.playback.event_styles import STYLES, LichPlayback
from dawnhold.ui.games.lich.table import LichTable
from dawnhold.ui.table.dialogs import Result
from dawnhold.ui.table.playback import Playback
from dawnhold.ui.toolkit.widgets import Widget


class LichScreen(LichTable):
    @cached_property
    def playback(self) -> Playback[LichTable]:
        return LichPlayback(self, STYLES, log_lines.log_line)

    def build(self) -> Widget:
        return layout.build(self)

    def look_ahead(self) -> Iterator[object]:
        return horde.last_niches(self)

    def result(self) -> Result:
        return result.of(self)

    def hint_label(self, action: Action) -> str:
        return action_labels.described(self.view, action)
