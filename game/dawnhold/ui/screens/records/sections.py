"""The sections of the records screen."""

import os
from collections.abc import Iterable, Mapping, Sequence
from functools import partial

from dawnhold.engine.text import clipped
from dawnhold.paths import home
from dawnhold.storage.records import Record, Scoring
from dawnhold.storage.statistics import Rivalry, Statistics, Tally, why_excluded
from dawnhold.ui.screens import wording
from dawnhold.ui.screens.game_lists import chips, marks, thumbnail, when, who
from dawnhold.ui.screens.game_ui import GameUI, GameUIs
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

_COLUMNS = {"Played": 70, "Won": 130, "": 110, "Streak": 80, "Longest": 80, "Best": 190}
_SMALL_PRINT = (
    "Each deal counts once, and only its first attempt sets a score or adds to a streak. "
    "A marked win had a hint, a retry or a rewind. A star (*) means that hints were taken."
)


def summary(game_ui: GameUI, figures: Statistics, choose: Do) -> Widget:
    """Return a game's tile in the overview."""
    tallies = figures.tallies.values()
    won, played = sum(each.won for each in tallies), sum(each.played for each in tallies)
    streak = max((len(each.longest) for each in tallies), default=0)
    duels = sum(sum(each.wins) + each.draws for each in figures.rivalries.values())
    facts = [f"Won {won} of {played}"] * bool(played)
    if streak > 1 or duels:
        facts.append(f"best streak {streak}" if streak > 1 else f"{duels} hot-seat")
    none = "No game counts yet" if figures.deciding else "Not played"
    face = Column(
        Illustration(f"covers/{game_ui.game.name}", 1.6),
        title(game_ui.game.title, theme.BODY, align=0.5),
        caption(" · ".join(facts) or none, theme.TEXT if facts else theme.MUTED, 0.5),
        gap=1,
    )
    return Pressable(f"summary:{game_ui.game.name}", face, choose, padding=6)


def table(noun: str, tallies: Mapping[str, Tally], scoring: Scoring, note: str = "") -> Widget:
    """Return a table of figures, with a row for each difficulty, level, board or hero."""
    names = (Label(name, theme.CAPTION, theme.MUTED, align=0.5) for name in _COLUMNS)
    rows = [_tally(name, tally, scoring) for name, tally in tallies.items()]
    none = caption("No game counts here yet.", align=0.5)
    return Column(
        Pad(_in_columns(Label(noun, theme.CAPTION, theme.MUTED), names), (12, 0)),
        *(Panel(row, theme.WELL, (12, 6)) for row in rows or [none]),
        caption(f"{note} {_SMALL_PRINT}".strip()),
        gap=4,
    )


def rivalries(among: Iterable[Rivalry]) -> Widget | None:
    rows = [_rivalry(each) for each in among]
    return Column(heading("Head to head"), *rows, gap=4) if rows else None


def recent(app: App, game_uis: GameUIs, name: str, record: Record) -> Widget:
    game_ui, path = game_uis[record.game], home() / "finished" / name
    game = game_ui.game
    end = "Abandoned" if record.abandoned else wording.verdict(record.players, record.winners, game)
    verdict = strong(end, theme.GOLD if record.won else theme.TEXT)
    facts = [] if wording.is_neutral(record.players, game) else [wording.category(record, game_ui)]
    facts += filter(None, [record.worded_score(game_ui.scoring)])
    details = [game.title, when(record.ended)]
    if not game.opposed:  # a duel's is worded for its winner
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


def _tally(name: str, tally: Tally, scoring: Scoring) -> Widget:
    level = Label(
        clipped(name, 40), theme.LEAD, theme.TEXT if tally.played else theme.MUTED, "semibold"
    )
    if not tally.played:
        dashes = (Label("–" * bool(each), theme.LEAD, theme.FAINT, align=0.5) for each in _COLUMNS)
        return _in_columns(level, dashes)
    best: Rich = "–"
    if tally.best:
        best = strong(tally.best.worded_score(scoring) + _star([tally.best]), theme.GOLD)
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
