"""Over the board: the quest's goals, and the latest of its story."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect, Vector2

from dawnhold.games.lair import events as ev
from dawnhold.games.lair.view import glossary
from dawnhold.games.lair.view.summaries import GoalView
from dawnhold.ui.games.lair import style
from dawnhold.ui.games.lair.board import perils
from dawnhold.ui.games.lair.board.markings import draw_pennant
from dawnhold.ui.games.lair.playback import log_lines
from dawnhold.ui.games.lair.table import LairTable
from dawnhold.ui.table.staging import draw_boss_bar, span
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint.canvas import Canvas
from dawnhold.ui.toolkit.rich_text import Span, strong
from dawnhold.ui.toolkit.widgets import (
    Centre,
    Chip,
    Column,
    Drawn,
    Flow,
    Icon,
    Label,
    Panel,
    Row,
    Scroll,
    ScrollPosition,
    Text,
    Widget,
    card_tip,
    explanation,
)

_FRESH = theme.Skin("#45361f", "#221b13", theme.GOLD, chamfer=5)
_TALE_HEIGHT = 42


def panel(table: LairTable) -> Widget:
    view = table.panel_view
    key = view.goals, tuple(table.tales), table.fresh_tale, view.outcome
    threat = (
        table.display.noise,
        bool(table.display.heads),
        view.last_round_if_woken,
        bool(view.marked),
    )
    return table.cached("quest", (key, threat, _shows_bar(table)), partial(_panel, table))


def _shows_bar(table: LairTable) -> bool:
    """Return whether the dragon's bar has the story's place, as it does unless there is news."""
    return bool(table.display.body) and (table.compact or table.animating or not table.fresh_tale)


def _draw_bar(table: LairTable, canvas: Canvas, rect: FRect) -> None:
    """Draw the dragon's bar, which fills as she enters and drains as she is hurt."""
    if not (body := table.display.body):
        return
    event, progress, health, lost = table.playback.event, table.playback.progress, body.health, 0.0
    if isinstance(event, ev.EnemyArrived) and event.id == body.who:
        health = round(health * span(progress, 0.2, 0.8))
    elif isinstance(event, ev.HealthChanged) and event.who == body.who and health == event.health:
        lost = max(0, -event.by) * (1 - span(progress, 0.7, 1))
    portrait = style.portrait(body.name, table.view.rules)
    bar = rect.inflate(0, -rect.height * 0.15)
    draw_boss_bar(canvas, bar, portrait, body.name, health, body.most, lost)


def latest_tale(table: LairTable) -> list[Span | str]:
    quest, outcome = table.view.quest, table.panel_view.outcome
    if outcome:
        return [*log_lines.ending(quest, outcome)]
    tales = [(it.title, it.story) for it in table.tales] or [(quest.name, quest.story)]
    return [part for title, text in tales for part in log_lines.tale(title, f"{text}  ")]


def _panel(table: LairTable) -> Widget:
    """Build the goals and the story. With large text the details panel tells the story."""
    goals = [_goal(table, *each) for each in enumerate(table.panel_view.goals, start=1)]
    row = Flow(*goals, *_threats(table), gap=10 if table.compact else 26, align=0.5)
    bar = Drawn(partial(_draw_bar, table)) if _shows_bar(table) else None
    if table.compact:
        return Panel(Column(row, bar and bar.sized(height=28), gap=2), theme.PANEL, (8, 4))
    if bar:
        return Panel(Column(row, bar.sized(height=_TALE_HEIGHT), gap=3), theme.PANEL, (14, 7))
    tale = Text(latest_tale(table), theme.BODY, theme.PAPER, align=0.5)
    scroll = Scroll(Centre(tale), ScrollPosition()).sized(height=_TALE_HEIGHT)
    scroll.id = "tale"
    skin = _FRESH if table.fresh_tale else log_lines.PARCHMENT
    return Panel(Column(row, scroll, gap=3), skin, (14, 7))


def _threats(table: LairTable) -> Iterator[Widget]:
    """Yield a chip for the quest's peril, and the Noise meter while the dragon sleeps."""
    view, size = table.panel_view, theme.CAPTION if table.compact else theme.SMALL
    if (peril := view.quest.peril) and view.marked:
        face = perils.face(peril)
        yield Chip(peril.name, face.colour, face.icon, size).explains(partial(card_tip, face))
    if (slumber := view.quest.slumber) and view.noise_limit and not table.display.heads:
        noise, limit = min(table.display.noise, view.noise_limit), view.noise_limit
        colour = theme.EMBER if limit - noise <= slumber.force else theme.SKY
        meter = Drawn(partial(_draw_meter, noise / limit, colour)).sized(size * 5, size)
        words = Label(("Noise ", strong(f"{noise}/{limit}", colour)), size, theme.TEXT)
        rules, last = [glossary.about_slumber(view.quest, limit)], view.last_round_if_woken
        rules += [f"{glossary.HURRIED} If she woke now, round {last} would be the last."] * bool(
            last
        )
        row = Row(Icon("dragon", size + 4, colour), words, meter, gap=5)
        yield row.explains(partial(explanation, "She sleeps", *rules))


def _draw_meter(share: float, colour: str, canvas: Canvas, rect: FRect) -> None:
    bar = rect.inflate(0, -rect.height * 0.3)
    canvas.box(bar, theme.INK, theme.BRASS, 2)
    inside = bar.inflate(-4, -4)
    canvas.fill(FRect(inside.topleft, (inside.width * share, inside.height)), colour)


def _goal(table: LairTable, number: int, goal: GoalView) -> Widget:
    size = theme.CAPTION if table.compact else theme.LEAD
    mark: Widget = Drawn(partial(_draw_pennant, number)).sized(size + 2, size + 4)
    if goal.met:
        mark = Label("✓", size, theme.SOUL, "bold")
    progress = strong(f"  {goal.progress}" * bool(goal.progress), theme.GOLD)
    words = Text((goal.text, progress), size, theme.SOUL if goal.met else theme.TEXT, "semibold")
    return Row(mark, words, gap=5).about(goal)


def _draw_pennant(number: int, canvas: Canvas, rect: FRect) -> None:
    draw_pennant(canvas, Vector2(rect.center), rect.height, number)
