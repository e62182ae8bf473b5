"""The top bar shows the night from dusk to dawn, the round, the score and the deal."""

from functools import partial

from pygame import FRect

from dawnhold.games.lich.cards.models import WAVES
from dawnhold.games.lich.cards.wording import difficulty_text, hunter_text
from dawnhold.games.lich.view.view import View
from dawnhold.ui.games.lich.panels import boss, hardships
from dawnhold.ui.games.lich.table import LichTable
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint import art
from dawnhold.ui.toolkit.paint.canvas import Canvas
from dawnhold.ui.toolkit.rich_text import strong
from dawnhold.ui.toolkit.widgets import Chip, Drawn, Label, Row, Space, Widget, explanation


def bar(table: LichTable) -> Widget:
    view, display = table.panel_view, table.display
    won = bool(view.outcome and view.outcome.won)
    fighting = table.traces.stage not in ("loot", "heal")
    round = ("Round ", strong(max(1, display.round))) if fighting else ("Resting",)
    score = Label(("Score ", strong(view.score.total)), colour=theme.MUTED)
    return Row(
        _night(table, display.wave + won),
        Space(),
        Label(round if display.wave else "", colour=theme.MUTED).sized(70),
        hardships.dread(table),
        score.sized(88).explains(partial(_score_tip, view)),
        Space(),
        _deal(table),
        hardships.level(table) if view.hunter else None,
        Widget().sized(4),
    )


def _night(table: LichTable, now: int) -> Widget:
    fights, compact = table.view.fights, table.compact
    if compact and table.display.wave > WAVES:
        return boss.bar(table).sized(290, 34)
    night = Drawn(partial(_draw_night, now, fights)).sized(290 if compact else 400, 30)
    if compact and table.view.hunter:
        return night
    return Row(Label("Dusk", colour=theme.MUTED), night, Label("Dawn", colour=theme.GOLD), gap=12)


def _deal(table: LichTable) -> Widget:
    view, name = table.panel_view, table.game_ui.seed_of(table.match)
    name += "" if view.hunter else f"  ·  {view.difficulty.name}"
    deal = Label(name, theme.CAPTION, theme.MUTED, align=1)
    text = difficulty_text(view.difficulty)
    if view.hunter:
        text = hunter_text(view.rules, view.hunter, view.hardships)
    return deal.explains(partial(explanation, view.difficulty.name, text))


def _score_tip(view: View) -> Widget:
    points, hunt = view.rules.score, view.rules.hunt
    return explanation(
        "Score",
        f"{points.wave} for each wave and {points.monster} for each monster. "
        f"A win adds {points.health} for each point of health.",
        f"It also adds {hunt.round_points} for each round under {hunt.rounds}, "
        f"and {hunt.level_points} for each level."
        if hunt
        else None,
    )


def _draw_night(now: int, fights: int, canvas: Canvas, rect: FRect) -> None:
    y, pitch = rect.centery, rect.width / fights
    canvas.fill(FRect(rect.x, y - 1.5, rect.width, 3), theme.LINE)
    canvas.fill(FRect(rect.x, y - 1.5, min(rect.width, max(0, now - 0.5) * pitch), 3), theme.GOLD)
    for wave in range(1, fights + 1):
        centre, past = (rect.x + (wave - 0.5) * pitch, y), wave < now
        if wave == now:
            canvas.glow(centre, 44, theme.GOLD, 0.4)
            name = f"Wave {wave}" if wave <= WAVES else "The Lich"
            Chip(name, theme.GOLD, size=theme.BODY, solid=True).draw_at(canvas, centre)
        elif wave > WAVES and not past:
            canvas.token("lich", theme.ARCANE, art.CIRCLE, centre, 30)
        else:
            canvas.disc(centre, 12, theme.INK, theme.GOLD if past else theme.LINE)
            mark, colour = ("✓", theme.GOLD) if past else (str(wave), theme.MUTED)
            canvas.text(mark, centre, theme.CAPTION, colour, "bold", 0.5)
