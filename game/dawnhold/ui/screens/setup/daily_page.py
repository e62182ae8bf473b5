"""What a set-up screen shows of today's game, in which there is nothing to choose."""

from dataclasses import dataclass
from datetime import date

from dawnhold.engine.game import Setup
from dawnhold.ui.screens import wording
from dawnhold.ui.screens.daily import Daily
from dawnhold.ui.screens.game_lists import thumbnail
from dawnhold.ui.screens.game_ui import GameUI
from dawnhold.ui.screens.records.daily import DailyDeal, unplayed
from dawnhold.ui.screens.setup.levels import rung_list
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.widgets import Column, Panel, Row, Text, Widget, caption, title


@dataclass(frozen=True)
class DailyPage:
    today: DailyDeal
    setup: Setup
    facts: tuple[str, ...]

    @classmethod
    def of(cls, game_ui: GameUI, daily: Daily) -> "DailyPage":
        """Set today's game up. Raises `DawnholdError`."""
        day = date.today()
        setup = daily.set_up(game_ui.game, day)
        record = unplayed(game_ui, daily, day)
        facts = wording.category(record, game_ui), *wording.choices(record)
        return cls(DailyDeal.of(game_ui, daily, day), setup, facts)

    @property
    def seed(self) -> int:
        return self.today.daily.seed(self.today.day)

    def widget(self) -> Widget:
        today, rungs = self.today, self.setup.rungs
        note = "It is the same for everyone today, and only your first attempt sets a score."
        if today.record or today.seen:
            standing = ", ".join(filter(None, (today.verdict, today.score)))
            note = f"{standing}. If you begin it again, that is a retry and sets no score."
        words = Column(
            title(today.daily.name_on(today.day)),
            Text("  ·  ".join(self.facts), theme.LEAD, theme.TEXT),
            caption(note),
            rung_list(rungs, rungs) if rungs else None,
        )
        picture = thumbnail(self.setup.game.name, 110)
        return Panel(Row(picture, words.grows(), gap=18), theme.WELL, 12)
