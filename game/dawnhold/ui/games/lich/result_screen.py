"""The result screen of Lich's Horde adds par, and after a loss the search for a win."""

from dawnhold.engine.recording import why_no_replay
from dawnhold.ui.games.lich.par import ABOUT, ParRunner
from dawnhold.ui.games.lich.table import LichTable
from dawnhold.ui.games.lich.win_search import QUESTION, WinSearchScreen
from dawnhold.ui.table.dialogs import ResultScreen
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.widgets import Button, Column, Panel, Row, Text, Widget


class LichResultScreen(ResultScreen):
    def __init__(self, table: LichTable, par: ParRunner) -> None:
        super().__init__(table.app, table.game_ui, table.match, table.result())
        self._par, self._score = par, table.view.score.total
        self.line += par.postscript()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._par.update():
            self.line += self._par.postscript()
            self.refresh()

    def above(self) -> Widget:
        par = Text(self._par.sentence(self._score), colour=theme.TEXT).explains(ABOUT)
        search = Button(QUESTION, self._search, key="w", why_not=why_no_replay(self.match))
        row = Row(par.grows(), None if self.result.good else search)
        return Column(super().above(), Panel(row, theme.WELL, (14, 6)), gap=8)

    def _search(self) -> None:
        self.app.push(WinSearchScreen(self.app, self.game_ui, self.match))
