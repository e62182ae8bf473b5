"""Where everything goes: the field between the two sides, and what explains it on the right."""

from functools import partial
from typing import TYPE_CHECKING

from dawnhold.ui.games.citadel.board.painter import Field
from dawnhold.ui.games.citadel.panels import (
    commands,
    inspector,
    primary_button,
    roster,
    sides,
    top_bar,
)
from dawnhold.ui.games.citadel.preview import Preview, preview
from dawnhold.ui.table import parts
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.board_view import BoardView
from dawnhold.ui.toolkit.widgets import Button, Column, Label, Panel, Row, Widget, switch

if TYPE_CHECKING:
    from dawnhold.ui.games.citadel.table import CitadelTable


def build(table: "CitadelTable") -> Widget:
    ahead, compact = preview(table), table.compact
    width, gap = (270, 5) if compact else (330, 8)
    left, right = table.ground.seats_from_the_left()
    board = BoardView(table.camera, table.app.scale, Field(table, ahead).paint, table.click_cell)
    field = Row(
        roster.column(table, left), board.grows(), roster.column(table, right), gap=gap, align=None
    )
    question = Label(commands.question(table), 15 if compact else 17, theme.TEXT, align=0.5)
    middle = Column(
        Row(_score(table, left), _score(table, right), gap=gap, align=None),
        field.grows(),
        question,
        commands.bar(table),
        gap=gap - 2,
    )
    body = Row(
        middle.grows(), _right(table, ahead, width, gap).sized(width), gap=gap + 4, align=None
    )
    return parts.framed(table, Row(top_bar.bar(table).grows(), *_lookups(table)), body)


def _score(table: "CitadelTable", seat: int) -> Widget:
    side = sides.panel(table, seat)
    side.id = f"score:{seat}"
    return side


def _lookups(table: "CitadelTable") -> list[Widget | None]:
    secret = table.hot_seat and any(trap.at for trap in table.shown.traps.values())
    traps = switch("My traps", table.switch_traps, "t", on=table.peeking)
    traps.explains("Shows where they lie. Have your opponent look away.")
    return [traps if secret else None, Button("Cards", table.show_hands, key="d")]


def _right(table: "CitadelTable", ahead: Preview, width: float, gap: float) -> Widget:
    """The details get the room that they need first, and the chronicle what is left."""
    moment = (
        table.panel_view,
        table.busy,
        table.revealing,
        table.bot_runner.on_a_move,
        *table.shown.hp.values(),
    )
    pointing = ahead.square, ahead.action, ahead.refusal, table.hovered, table.traps_showing
    key = *moment, *pointing, table.featured, table.armed, table.planned
    content = table.cached("explained", key, partial(inspector.content, table, ahead))
    skin = theme.CALLOUT if ahead.action else theme.PANEL
    padding = (12, 9) if table.compact else (16, 11)
    details = Panel(table.scroll("details", content), skin, padding)
    hint = parts.hint_panel(table)
    primary = table.cached("primary", moment, partial(primary_button.button, table))
    buttons = Column(
        Row(parts.undo_button(table), parts.hint_button(table)),
        primary.sized(height=58 if table.compact else 72),
        gap=gap,
    )
    selected = None
    if not table.compact:
        selected = table.cached("selected", (*moment, table.featured), partial(_selected, table))
    fixed = [each.height(width) + gap for each in (selected, hint, buttons) if each]
    room = parts.body_height(table) - sum(fixed)
    height = max(details.height(width), 200 if table.compact else 240)
    if room - height < 110:
        return Column(selected, details.grows(), hint, buttons, gap=gap)
    chronicle = parts.chronicle_panel(table).grows()
    return Column(selected, details.sized(height=height), hint, chronicle, buttons, gap=gap)


def _selected(table: "CitadelTable") -> Widget:
    sheet = Column(*inspector.sheet(table, table.featured), gap=4)
    panel = Panel(table.scroll("selected", sheet), theme.SELECTED, (16, 11))
    return panel.sized(height=min(max(panel.height(330), 196), 270))
