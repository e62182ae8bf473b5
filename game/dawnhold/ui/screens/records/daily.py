"""The daily games: how each has gone this week, and the way to play today's."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from functools import lru_cache, partial
from pathlib import Path

from dawnhold.engine.errors import DawnholdError, FileError
from dawnhold.engine.match import Match
from dawnhold.storage.records import Record, read_all, record_of
from dawnhold.storage.saved_games import in_progress
from dawnhold.storage.statistics import deciding, why_excluded
from dawnhold.ui.screens.daily import Daily
from dawnhold.ui.screens.game_ui import GameUI, GameUIs
from dawnhold.ui.screens.saves.summary import resume, summarise
from dawnhold.ui.screens.tutorial_offer import offer_tutorial
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.app import App
from dawnhold.ui.toolkit.dialogs import Dialog, showing_errors
from dawnhold.ui.toolkit.widgets import Button, Column, Label, Panel, Row, Widget, caption, heading

_WEEK = 7


@dataclass(frozen=True)
class DailyDeal:
    """One day of a daily game, as far as it has been played."""

    game_ui: GameUI
    daily: Daily
    day: date
    record: Record | None
    """The game that counts, once one has ended."""
    unfinished: Path | None
    seen: bool
    """Whether any game has shown something of the deal, so that another would be a retry."""

    @classmethod
    def of(cls, game_ui: GameUI, daily: Daily, day: date) -> "DailyDeal":
        deal = daily.deal(game_ui.game, day)
        records = read_all(f"{deal.stem}-*")[0].values()
        record = deciding(each for each in records if not why_excluded(each)).get(deal)
        waiting = (path for path in in_progress(f"{deal.stem}-*") if _is_daily(game_ui, path))
        return cls(game_ui, daily, day, record, next(waiting, None), deal.reached() > 0)

    @property
    def verdict(self) -> str:
        if not self.record:
            return "In progress" if self.unfinished else "No score" if self.seen else "Not played"
        verdict = "Won" if self.record.won else "Lost"
        return verdict if self.record.first_attempt else f"{verdict} on a retry"

    @property
    def score(self) -> str:
        """The score, starred if hints were taken. Only the day's own options set one."""
        if not (record := self.record):
            return ""
        with suppress(DawnholdError):
            if _terms(record) != _terms(unplayed(self.game_ui, self.daily, self.day)):
                return "other options"
        score = record.worded_score(self.game_ui.scoring) if record.first_attempt else ""
        return score + "*" * bool(score and record.hints)

    @property
    def invitation(self) -> str:
        again = self.record or self.seen
        return "Continue it" if self.unfinished else "Play it again" if again else "Play it"

    def play(self, app: App, game_uis: GameUIs) -> None:
        if self.unfinished:
            resume(app, game_uis, self.unfinished)
        else:
            offer_tutorial(app, self.game_ui, partial(self._set_up, app))

    def _set_up(self, app: App) -> None:
        with showing_errors(app, f"Today's {self.daily.noun} cannot be set up"):
            screen = self.game_ui.setup(app, self.game_ui)
            screen.choose_daily(self.daily)
            app.push(screen)


@lru_cache(32)
def unplayed(game_ui: GameUI, daily: Daily, day: date) -> Record:
    """Return the record of a day's game as it is dealt. Raises `DawnholdError`."""
    return record_of(Match(daily.set_up(game_ui.game, day), daily.seed(day)), game_ui.scoring)


def _terms(record: Record) -> object:
    return record.difficulty_code, record.board, record.cast


def _is_daily(game_ui: GameUI, path: Path) -> bool:
    """Return whether a save is a daily game. A damaged one is, so that opening it says why."""
    try:
        return summarise({game_ui.game.name: game_ui}, path).is_daily
    except FileError:
        return True


def todays(game_uis: GameUIs) -> list[DailyDeal]:
    return [
        DailyDeal.of(ui, daily, date.today()) for ui in game_uis.values() for daily in ui.dailies
    ]


class DailiesScreen(Dialog):
    """Every daily game, with its last week."""

    heading = "Daily games"
    backdrop = "menu"
    width = 1000

    def __init__(self, app: App, game_uis: GameUIs) -> None:
        super().__init__(app)
        self.game_uis = game_uis
        self._visit = 0

    def on_return(self) -> None:
        self._visit += 1

    def body(self) -> Widget:
        return self.cached("body", (self._visit, date.today()), self._weeks)

    def _weeks(self) -> Widget:
        weeks = (
            week(self.app, self.game_uis, today, str(number))
            for number, today in enumerate(todays(self.game_uis), start=1)
        )
        advice = "Each is the same for everyone today, and only your first attempt sets a score."
        advice += " A star (*) means that hints were taken."
        return Column(*weeks, caption(advice, align=0.5), gap=14)


def week(app: App, game_uis: GameUIs, today: DailyDeal, key: str) -> Widget:
    """Return the last week of a daily game, ending with today's and its button."""
    game_ui, daily = today.game_ui, today.daily
    past = [DailyDeal.of(game_ui, daily, today.day - timedelta(n)) for n in range(_WEEK - 1, 0, -1)]
    words = _day(today, f"Today, {today.day.day} {today.day:%b}")
    begin = partial(today.play, app, game_uis)
    play = Button(today.invitation, begin, key=key, on=True, id=daily.name)
    return Column(
        heading(f"{game_ui.game.title}: the daily {daily.noun}"),
        Row(
            *(Panel(_day(each, f"{each.day:%a}"), theme.WELL, 6).grows() for each in past),
            Panel(Row(words.grows(), play), theme.FEATURE, (10, 6)).grows(2.9),
            gap=6,
            align=None,
        ),
    )


def _day(day: DailyDeal, name: str) -> Widget:
    record = day.record
    colour = theme.MUTED if not record else theme.GOLD if record.won else theme.TEXT
    return Column(
        Label(name, theme.CAPTION, theme.MUTED, align=0.5),
        Label(day.verdict, theme.SMALL, colour, "semibold", 0.5),
        Label(day.score or " ", theme.CAPTION, theme.MUTED, align=0.5),
        gap=0,
    )
