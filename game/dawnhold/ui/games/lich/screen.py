"""The screen joins the table to its layout, playback, dialogs and result."""

from functools import cached_property

from dawnhold.ui.games.lich import action_labels, layout, result
from dawnhold.ui.games.lich.par import ParRunner
from dawnhold.ui.games.lich.playback import log_lines
from dawnhold.ui.games.lich.playback.event_styles import STYLES, LichPlayback
from dawnhold.ui.games.lich.result_screen import LichResultScreen
from dawnhold.ui.games.lich.table import LichTable
from dawnhold.ui.table.base import Presentation


class LichScreen(LichTable):
    presentation = Presentation[LichTable](
        layout.build,
        result.of,
        lambda table, action: action_labels.described(table.view, action),
        lambda table: LichPlayback(table, STYLES, log_lines.log_line),
    )

    @cached_property
    def par(self) -> ParRunner:
        return ParRunner(self.app.workers, self.match)

    def result_screen(self) -> LichResultScreen:
        return LichResultScreen(self, self.par)

    def update(self, seconds: float) -> None:
        """Let time pass. Par is begun in a quiet moment, once the game is well under way."""
        super().update(seconds)
        if self.view.wave > 1 and not (self.replaying or self.has_work or self.dirty):
            self.par.update()

    def on_close(self) -> None:
        self.par.close()
        super().on_close()
