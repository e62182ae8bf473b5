"""The sections of the records screen."""

import os
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from functools import partial

from dawnhold.paths import home
from dawnhold.storage.records import Record, Scoring
from dawnhold.storage.statistics import Rivalry, Statistics, Tally, why_excluded
from dawnhold.ui.screens.game_lists import chips, clipped, marks, thumbnail, when, who
from dawnhold.ui.screens.game_ui import GameUI, GameUIs
from dawnhold.ui.screens.records.daily import DailyDeal
from dawnhold.ui.screens.saves.summary import replay
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.app import App
from dawnhold.ui.toolkit.rich_text import Rich, strong
from dawnhold.ui.toolkit.widgets import (
    Button,
    Column,
    Do,
    Illustration,
    Label,
    Meter,
    Pad,
    Panel,
    Pressable,
    Row,
    Widget,
    caption,
    heading,
    title,
)

_WEEK = 7
_COLUMNS = {"Played": 70, "Won": 130, "": 110, "Streak": 80, "Longest": 80, "Best": 190}
_SMALL_PRINT = (
    "Each deal counts once, and only its first attempt sets a score or adds to a streak. "
    "A marked win had a hint, a retry or a rewind. A star (*) means that hints were taken."
)


def summary(game_ui: GameUI, figures: Statistics, choose: Do) -> Widget:
    """Return a game's tile in the overview."""
    tallies = figures.tallies.values()
    won, played = sum(each.won for each in tallies), sum(each.played for each in tallies)
    streak = max(len(each.longest) for each in tallies)
    duels = sum(sum(each.wins) + each.draws for each in figures.rivalries.values())
    facts = [f"Won {won} of {played}"] * bool(played)
    if streak > 1 or duels:
        facts.append(f"streak of {streak}" if streak > 1 else f"{duels} hot-seat")
    face = Column(
        Illustration(f"covers/{game_ui.game.name}", 1.6),
        title(game_ui.game.title, theme.BODY, align=0.5),
        caption(" · ".join(facts) or "Not played", theme.TEXT if facts else theme.MUTED, 0.5),
        gap=1,
    )
    return Pressable(f"summary:{game_ui.game.name}", face, choose, padding=6)


def week(app: App, game_uis: GameUIs, game_ui: GameUI) -> Widget:
    """Return the daily deals of the last week, ending with today's."""
    *past, today = (
        DailyDeal.of(game_ui, date.today() - timedelta(n)) for n in reversed(range(_WEEK))
    )
    words = _day(today, f"Today, {today.day.day} {today.day:%b}")
    play = Button(
        today.invitation, partial(today.play, app, game_uis), key="d", on=True, id="Today's deal"
    )
    return Column(
        heading(f"{game_ui.game.title}: daily deals"),
        Row(
            *(Panel(_day(each, f"{each.day:%a}"), theme.WELL, 6).grows() for each in past),
            Panel(Row(words.grows(), play), theme.FEATURE, (10, 6)).grows(2.9),
            gap=6,
            align=None,
        ),
    )


def difficulties(figures: Statistics, scoring: Scoring) -> Widget:
    names = (Label(name, theme.CAPTION, theme.MUTED, align=0.5) for name in _COLUMNS)
    rows = (_tally(name, tally, scoring) for name, tally in figures.tallies.items())
    return Column(
        Pad(_in_columns(Label("Difficulty", theme.CAPTION, theme.MUTED), names), (12, 0)),
        *(Panel(row, theme.WELL, (12, 6)) for row in rows),
        caption(_SMALL_PRINT),
        gap=4,
    )


def rivalries(among: Iterable[Rivalry]) -> Widget | None:
    rows = [_rivalry(each) for each in among]
    return Column(heading("Head to head"), *rows, gap=4) if rows else None


def recent(app: App, game_uis: GameUIs, name: str, record: Record, figures: Statistics) -> Widget:
    game_ui, path = game_uis[record.game], home() / "finished" / name
    verdict = strong(_verdict(record, figures), theme.GOLD if record.won else theme.TEXT)
    facts = [] if _neutral(record, figures) else [clipped(record.level(game_ui.scoring), 40)]
    if record.score is not None:
        facts.append(game_ui.scoring.worded(record.score))
    details = [game_ui.game.title, when(record.ended)]
    if not figures.opposed:  # a duel's is worded for its winner
        details.append(clipped(record.ending))
    details.append(who(record.players))  # last, since long names are cut short
    words = Column(
        Label((verdict, f"   {'  ·  '.join(facts)}"), theme.LEAD, theme.MUTED),
        Label("  ·  ".join(details), theme.CAPTION, theme.MUTED),
        gap=0,
    )
    notes = {"hints": record.hints, "retries": record.retries, "rewinds": record.rewinds}
    apart = why_excluded(record)
    gone = None if os.path.exists(path) else "Its save has been deleted."  # noqa: PTH110
    watch = Button(
        "Replay", partial(replay, app, game_uis, path), why_not=gone, id=f"Replay:{path.stem}"
    )
    row = Row(
        thumbnail(record.game),
        words.grows(),
        chips([*marks(notes), *filter(None, [apart])]),
        watch.sized(96),
    )
    return Panel(row, theme.WELL, (8, 6))


def _verdict(record: Record, figures: Statistics) -> str:
    if record.abandoned:
        return "Abandoned"
    if figures.opposed and not record.winners:
        return "Drawn"
    if _neutral(record, figures):
        return f"{clipped(record.players[record.winners[0]].name, 24)} won"
    return "Won" if record.won or (record.winners and not figures.opposed) else "Lost"


def _neutral(record: Record, figures: Statistics) -> bool:
    """Return whether this was a duel in which neither side is the player's own."""
    return figures.opposed and len(record.people) != 1


def _day(day: DailyDeal, name: str) -> Widget:
    record = day.record
    colour = theme.MUTED if not record else theme.GOLD if record.won else theme.TEXT
    score = day.score + _star([record]) if record and day.score else " "
    return Column(
        Label(name, theme.CAPTION, theme.MUTED, align=0.5),
        Label(day.verdict, theme.SMALL, colour, "semibold", 0.5),
        Label(score, theme.CAPTION, theme.MUTED, align=0.5),
        gap=0,
    )


def _tally(name: str, tally: Tally, scoring: Scoring) -> Widget:
    level = Label(
        clipped(name, 40), theme.LEAD, theme.TEXT if tally.played else theme.MUTED, "semibold"
    )
    if not tally.played:
        dashes = (Label("–" * bool(each), theme.LEAD, theme.FAINT, align=0.5) for each in _COLUMNS)
        return _in_columns(level, dashes)
    best: Rich = "–"
    if tally.best and tally.best.score is not None:
        best = strong(scoring.worded(tally.best.score) + _star([tally.best]), theme.GOLD)
    return _in_columns(
        level,
        [
            _cell(strong(tally.played)),
            _cell((strong(tally.won), f" ({tally.marked} marked)" * bool(tally.marked))),
            Meter(tally.won / tally.played, theme.GOLD),
            *(_cell(strong(f"{len(run)}{_star(run)}")) for run in (tally.streak, tally.longest)),
            _cell(best),
        ],
    )


def _rivalry(rivalry: Rivalry) -> Widget:
    first, second = (clipped(name, 24) for name in rivalry.names)
    drawn = f"   {rivalry.draws} drawn" * bool(rivalry.draws)
    row = Row(
        Label(strong(first), theme.LEAD, align=1).grows(),
        Label(rivalry.score, theme.NAME, theme.GOLD, "bold", 0.5).sized(110),
        Label((strong(second), drawn), theme.LEAD, theme.MUTED).grows(),
    )
    return Panel(row, theme.WELL, (12, 5))


def _in_columns(first: Widget, cells: Iterable[Widget]) -> Widget:
    sized = zip(cells, _COLUMNS.values(), strict=True)
    return Row(first.grows(), *(cell.sized(width, cell.fixed_height) for cell, width in sized))


def _cell(text: Rich) -> Widget:
    return Label(text, theme.LEAD, theme.MUTED, align=0.5)


def _star(records: Sequence[Record]) -> str:
    return "*" * any(record.hints for record in records)
