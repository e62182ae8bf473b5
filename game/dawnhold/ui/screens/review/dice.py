"""The panel that compares a whole game's dice with what was to be expected of them."""

from functools import partial

from pygame import FRect

from dawnhold.engine.luck import ORDINARY, Luck, totals
from dawnhold.engine.match import Match
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint.canvas import Canvas
from dawnhold.ui.toolkit.rich_text import strong
from dawnhold.ui.toolkit.widgets import Column, Drawn, Label, Row, Widget, caption

_WIDEST = 3.5
"""Standard deviations from the middle of a gauge to its end."""
_GAUGE = "The band holds about 19 games in 20, and the dot is this one."


def luck_of(match: Match) -> list[Luck]:
    turns = match.opening, *(turn.events for turn in match.turns)
    return totals(roll for turn in turns for event in turn for roll in match.setup.game.luck(event))


def verdict(luck: Luck) -> str:
    if luck.ordinary:
        return "within ordinary luck"
    return f"unusually {'high' if luck.deviations > 0 else 'low'}"


def panel(match: Match) -> Widget:
    rows: list[Widget] = []
    seat = None
    for luck in luck_of(match):
        if luck.seat is not None and luck.seat != seat:
            seat = luck.seat
            rows.append(Label(match.players[seat].name, theme.SMALL, theme.GOLD, "semibold"))
        rows.append(_row(luck))
    return Column(*rows or [caption("No dice were rolled.")], gap=4)


def _row(luck: Luck) -> Widget:
    colour = theme.MUTED if luck.ordinary else theme.EMBER
    expected = f"{luck.expected:.{0 if luck.expected >= 100 else 1}f}"
    figures = strong(f"{luck.rolled:.0f}"), f" rolled, {expected} expected"
    gauge = Drawn(partial(_draw_gauge, luck)).sized(130, 18).explains(_GAUGE)
    return Column(
        Row(Label(luck.what, theme.SMALL).grows(), gauge),
        Row(
            Label(figures, theme.CAPTION, theme.MUTED).grows(),
            Label(verdict(luck), theme.CAPTION, colour, align=0.5).sized(130),
        ),
        gap=-2,
    )


def _draw_gauge(luck: Luck, canvas: Canvas, rect: FRect) -> None:
    unit = (rect.width / 2 - 5) / _WIDEST
    canvas.fill(FRect(rect.x, rect.centery - 0.5, rect.width, 1), theme.LINE)
    band = FRect(rect.centerx - ORDINARY * unit, rect.centery - 4, 2 * ORDINARY * unit, 8)
    canvas.box(band, theme.LINE, radius=4)
    canvas.fill(FRect(rect.centerx - 0.5, rect.centery - 6, 1, 12), theme.FAINT)
    x = rect.centerx + unit * min(max(luck.deviations, -_WIDEST), _WIDEST)
    canvas.disc((x, rect.centery), 5.5, theme.TEXT if luck.ordinary else theme.EMBER, theme.INK)
