"""A game's daily deal: whether it has been played, and the way to play it."""

from dataclasses import dataclass
from datetime import date
from functools import partial
from pathlib import Path

from dawnhold.storage.attempts import Deal
from dawnhold.storage.records import Record, read_all
from dawnhold.storage.saved_games import in_progress
from dawnhold.storage.statistics import deciding, why_excluded
from dawnhold.ui.screens.game_ui import GameUI, GameUIs
from dawnhold.ui.screens.saves.summary import resume
from dawnhold.ui.screens.tutorial_offer import offer_tutorial
from dawnhold.ui.toolkit.app import App
from dawnhold.ui.toolkit.dialogs import showing_errors


@dataclass(frozen=True)
class DailyDeal:
    game_ui: GameUI
    day: date
    record: Record | None
    """The game that counts, once one has ended."""
    unfinished: Path | None

    @classmethod
    def of(cls, game_ui: GameUI, day: date) -> "DailyDeal":
        assert game_ui.daily
        deal = Deal(game_ui.game.name, game_ui.daily.seed(day))
        records = read_all(f"{deal.stem}-*")[0].values()
        record = deciding(each for each in records if not why_excluded(each)).get(deal.seed)
        return cls(game_ui, day, record, next(iter(in_progress(f"{deal.stem}-*")), None))

    @property
    def verdict(self) -> str:
        if not self.record:
            return "In progress" if self.unfinished else "Not played"
        verdict = "Won" if self.record.won else "Lost"
        return verdict if self.record.first_attempt else f"{verdict} on a retry"

    @property
    def score(self) -> str:
        record = self.record
        if not record or record.score is None or not record.first_attempt:
            return ""
        return self.game_ui.scoring.worded(record.score)

    @property
    def invitation(self) -> str:
        return "Continue it" if self.unfinished else "Play it again" if self.record else "Play it"

    def play(self, app: App, game_uis: GameUIs) -> None:
        if self.unfinished:
            resume(app, game_uis, self.unfinished)
        else:
            offer_tutorial(app, self.game_ui, partial(self._set_up, app))

    def _set_up(self, app: App) -> None:
        assert self.game_ui.daily
        with showing_errors(app, "Today's deal cannot be set up"):
            app.push(self.game_ui.daily.setup(app, self.game_ui))
