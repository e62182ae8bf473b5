"""The top bar shows the night from dusk to dawn, the round, the score and the deal."""

from functools import partial

from pygame import FRect

from dawnhold.games.lich.cards.models import WAVES
from dawnhold.games.lich.cards.wording import difficulty_text
from dawnhold.games.lich.view.view import View
from dawnhold.ui.games.lich.table import LichTable
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint.canvas import Canvas
from dawnhold.ui.toolkit.rich_text import strong
from dawnhold.ui.toolkit.widgets import Chip, Drawn, Label, Row, Space, Widget, explanation


def bar(table: LichTable) -> Widget:
    view, display = table.panel_view, table.display
    won = bool(view.outcome and view.outcome.won)
    night = Drawn(partial(_draw_night, display.wave + won)).sized(290 if table.compact else 400, 30)
    fighting = table.traces.stage not in ("loot", "heal")
    round = ("Round ", strong(max(1, display.round))) if fighting else ("Resting",)
    score = Label(("Score ", strong(view.score.total)), colour=theme.MUTED)
    name = f"{table.game_ui.seed_of(table.match)}  ·  {view.difficulty.name}"
    deal = Label(name, theme.CAPTION, theme.MUTED, align=1)
    return Row(
        Row(Label("Dusk", colour=theme.MUTED), night, Label("Dawn", colour=theme.GOLD), gap=12),
        Space(),
        Label(round, colour=theme.MUTED).sized(70),
        score.sized(84).explains(partial(_score_tip, view)),
        Space(),
        deal.explains(partial(explanation, view.difficulty.name, difficulty_text(view.difficulty))),
        Widget().sized(4),
    )


def _score_tip(view: View) -> Widget:
    points = view.rules.score
    return explanation(
        "Score",
        f"{points.wave} for each wave and {points.monster} for each monster. "
        f"A win adds {points.health} for each point of health.",
    )


def _draw_night(now: int, canvas: Canvas, rect: FRect) -> None:
    y, pitch = rect.centery, rect.width / WAVES
    canvas.fill(FRect(rect.x, y - 1.5, rect.width, 3), theme.LINE)
    canvas.fill(FRect(rect.x, y - 1.5, min(rect.width, (now - 0.5) * pitch), 3), theme.GOLD)
    for wave in range(1, WAVES + 1):
        centre, past = (rect.x + (wave - 0.5) * pitch, y), wave < now
        if wave == now:
            canvas.glow(centre, 44, theme.GOLD, 0.4)
            Chip(f"Wave {wave}", theme.GOLD, size=theme.BODY, solid=True).draw_at(canvas, centre)
        else:
            canvas.disc(centre, 12, theme.INK, theme.GOLD if past else theme.LINE)
            mark, colour = ("✓", theme.GOLD) if past else (str(wave), theme.MUTED)
            canvas.text(mark, centre, theme.CAPTION, colour, "bold", 0.5)
