"""The screen joins the table to its layout, playback, dialogs and result."""

from functools import cached_property

from dawnhold.ui.games.lich import action_labels, layout, result
from dawnhold.ui.games.lich.playback import log_lines
from dawnhold.ui.games.lich.playback.event_styles import STYLES, LichPlayback
from dawnhold.ui.games.lich.table import LichTable
from dawnhold.ui.table.base import Presentation
from dawnhold.ui.table.playback import Playback


class LichScreen(LichTable):
    presentation = Presentation[LichTable](
        layout.build, result.of, lambda table, action: action_labels.described(table.view, action)
    )

    @cached_property
    def playback(self) -> Playback[LichTable]:
        return LichPlayback(self, STYLES, log_lines.log_line)
