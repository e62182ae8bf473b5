"""The result shows a game's score, its statistics and a line to send to a friend."""

from functools import partial
from itertools import count

import pygame

from dawnhold.api import seeds_dealt
from dawnhold.engine.match import Match
from dawnhold.games.lich.rules.deals import day_of
from dawnhold.games.lich.view.view import View
from dawnhold.ui.games.lich.table import LichTable
from dawnhold.ui.screens.game_lists import marks
from dawnhold.ui.table.dialogs import Result
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.rich_text import strong
from dawnhold.ui.toolkit.widgets import (
    Button,
    Centre,
    Column,
    Label,
    Panel,
    Portrait,
    Row,
    Text,
    Widget,
    caption,
)


def of(table: LichTable) -> Result:
    view, match = table.view, table.match
    assert view.outcome
    won, dealt = view.outcome.won, seeds_dealt(match.setup.game)
    next_deal = next(deal for deal in count(match.seed + 1) if deal not in dealt)
    story = f"You fell in round {view.round} of wave {view.wave}."
    if won:
        story = f"The sun rises, and you stand with {view.health} health."
    again = partial(
        table.game_ui.open_instead, table.app, Match(match.setup, match.seed, match.players)
    )
    return Result(
        headline=view.outcome.reason,
        good=won,
        story=story,
        figures=[(number, name.lower()) for name, number in view.story],
        details=partial(_details, table),
        offers=[("Same deal", "r", again)],
        next_seed=None if day_of(next_deal) else next_deal,  # tomorrow's must stay unseen
        again="Next deal",
    )


def _details(table: LichTable) -> Widget:
    line = table.view.line_to_copy(table.match.seed) + _help_taken(table.match)
    copy = Button("Copy", partial(_copy, table, line), key="c")
    share = Panel(Row(Text(line, colour=theme.TEXT).grows(), copy), theme.WELL, (14, 8))
    return Column(Centre(_score(table.view)), share, gap=12)


def _help_taken(match: Match) -> str:
    """Return a note of any help that the player took, since scores are compared."""
    if match.players[0].computer:
        return " (played by the computer)"
    helps = ", ".join(marks(match.notes))
    return f" ({helps})" if helps else ""


def _score(view: View) -> Widget:
    won = bool(view.outcome and view.outcome.won)
    total = Column(
        Label(str(view.score.total), theme.SCORE, theme.GOLD, "bold", 0.5),
        caption("points", align=0.5),
        gap=-6,
    )
    lines = (
        Row(Label(what, colour=theme.MUTED).grows(), Label(strong(points)))
        for what, points in view.score.lines
    )
    lich = Portrait("lich", theme.GOLD if won else theme.ARCANE, 116, faded=won)
    return Row(lich, total, Column(*lines, gap=3).sized(170), gap=36)


def _copy(table: LichTable, line: str) -> None:
    try:
        pygame.scrap.put_text(line)
    except pygame.error as error:
        table.app.scene.notify(f"The clipboard would not take it: {error}")
    else:
        table.app.scene.notify("Copied. Whoever plays this deal meets the same horde and dice.")
