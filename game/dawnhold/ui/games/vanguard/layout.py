"""The layout puts the heroes on the left, the board in the middle and the demons on the right."""

from functools import partial

from pygame import FRect

from dawnhold.board.grid import Cell
from dawnhold.ui.games.vanguard.board.painter import Painter
from dawnhold.ui.games.vanguard.panels import (
    commands,
    heroes,
    inspector,
    piles,
    primary_button,
    relics,
    threats,
    top_bar,
)
from dawnhold.ui.games.vanguard.preview import Preview, preview_of
from dawnhold.ui.games.vanguard.table import VanguardTable
from dawnhold.ui.table import parts
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.board_view import BoardView
from dawnhold.ui.toolkit.paint.canvas import Canvas
from dawnhold.ui.toolkit.widgets import Column, Drawn, Label, Layers, Row, Space, Widget


def build(table: VanguardTable) -> Widget:
    preview, compact = preview_of(table), table.compact
    side = 272 if compact else min(420, 0.235 * table.size.x)
    gap = 8 if compact else theme.GAP
    board = BoardView(
        table.camera, table.app.scale, Painter(table, preview).paint, table.click_field
    )
    summary = Label(
        table.summary if not table.animating else "", theme.SMALL, theme.TEXT, align=0.5
    )
    middle = Column(board.grows(), summary, commands.bar(table), gap=3)
    right, details = _right(table, preview, side, gap)
    body = Row(
        _left(table, gap).sized(side), middle.grows(), right.sized(side), gap=gap + 4, align=None
    )
    leader = (
        preview.cell
        and preview.odds
        and Drawn(partial(_draw_leader_line, board, preview.cell, details))
    )
    return parts.framed(table, top_bar.bar(table), Layers(body, leader or None))


def _left(table: VanguardTable, gap: float) -> Widget:
    panels = (heroes.panel(table, name) for name in table.view.heroes)
    omens = piles.omens(table)
    column = Column(*panels, not table.compact and omens, piles.deck(table), gap=gap - 3)
    arrows = commands.threats_switch(table).grows(1.3)
    buttons = Row(
        parts.undo_button(table), parts.hint_button(table), None if table.compact else arrows
    )
    scrolling = table.scroll("heroes", column).grows()
    return Column(scrolling, table.compact and omens, relics.strip(table), buttons, gap=gap - 3)


def _right(
    table: VanguardTable, preview: Preview, width: float, gap: float
) -> tuple[Widget, Widget]:
    """Return the right column and its details panel, which gets the room that it needs first."""
    coach = table.coach if table.panel_view.defending and not table.compact else None
    note = coach.panel() if coach else None
    hint = parts.hint_panel(table) or note
    buttons = primary_button.buttons(table)
    room = parts.side_room(table, width, gap, hint, buttons) - 2 * gap
    details = parts.details_panel(table, inspector.content(table, preview), preview)
    usual = 0 if table.compact or hint else 244
    forecast, least = threats.panel(table, preview, width)
    forecast.id = "forecast"
    height = min(max(details.height(width), usual), room)
    top = forecast.grows(1.75)
    if room - height < least:
        risks = threats.risks_alone(table, preview) if hint else None
        height = min(height, room - risks.height(width)) if risks else height
        top = (risks or Space()).grows()
    has_spare = room - height - least > 170 and not threats.crowded(table.panel_view, table.compact)
    column = Column(
        top,
        details.sized(height=height),
        hint,
        parts.chronicle_panel(table).grows() if has_spare and not note else None,
        buttons,
        gap=gap,
    )
    return column, details


def _draw_leader_line(
    board: BoardView, cell: Cell, details: Widget, canvas: Canvas, _: FRect
) -> None:
    """Draw a line from the target to its odds, which sit beside the board to hide no field."""
    start, panel = board.frame().rect(cell).midright, details.rect
    end = panel.left, min(max(start[1], panel.top + 24), panel.bottom - 24)
    elbow = max(start[0], panel.left - 14), start[1]
    for a, b in ((start, elbow), (elbow, (elbow[0], end[1])), ((elbow[0], end[1]), end)):
        canvas.line(a, b, theme.FAINT, 1)
    canvas.disc(start, 3, theme.WHITE, theme.INK)
