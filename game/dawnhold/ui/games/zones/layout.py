"""Lays the table out: the players on the left, the hand below, and details on the right."""

from functools import partial

from dawnhold.ui.games.zones.board.painter import Painter
from dawnhold.ui.games.zones.panels import commands, hand, inspector, sides, top_bar
from dawnhold.ui.games.zones.playback import animations
from dawnhold.ui.games.zones.preview import Preview, preview_of
from dawnhold.ui.games.zones.table import ZonesTable
from dawnhold.ui.table import parts
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.board_view import BoardView
from dawnhold.ui.toolkit.widgets import Column, Drawn, Layers, Row, Widget, switch


def build(table: ZonesTable) -> Widget:
    preview, compact = preview_of(table), table.compact
    gap = theme.metrics(compact).gap
    left, right = _widths(table)
    board = BoardView(
        table.camera, table.app.scale, Painter(table, preview).paint, table.click_zone
    )
    middle = Column(board.grows(), commands.bar(table), gap=gap / 2)
    players = Column(*(sides.panel(table, seat).grows() for seat in (1, 0)), gap=gap)
    play = Column(
        Row(players.sized(left), middle.grows(), gap=gap, align=None).grows(),
        hand.tray(table).sized(height=_hand_height(table)),
        gap=gap / 2,
    )
    body = Row(play.grows(), _right(table, preview, right, gap).sized(right), gap=gap, align=None)
    flying = Drawn(partial(animations.draw_over_all, table))
    return parts.framed(table, top_bar.bar(table), Layers(body, flying))


def foot_of_instruction(table: ZonesTable) -> float:
    """Return the height at which a notice covers no zone."""
    beneath = table.mode.strip_height if table.replay else 0
    return table.size.y - beneath - _hand_height(table) - theme.GAP


def _hand_height(table: ZonesTable) -> float:
    return 116 if table.compact else 208


def _widths(table: ZonesTable) -> tuple[float, float]:
    """Return the widths of the side columns, which take some of a narrow board's spare room."""
    left, right, beneath = (214, 290, 236) if table.compact else (330, 380, 344)
    grid = table.camera.grid
    board = (table.height - beneath) * grid.width / grid.height + 60
    spare = min(max(table.size.x - left - right - board - 60, 0), 120)
    return left + round(spare / 2), right + round(spare / 2)


def _right(table: ZonesTable, preview: Preview, width: float, gap: float) -> Widget:
    """Return the right column. The details get the room they need, and the chronicle the rest."""
    hint = parts.hint_panel(table)
    threats = switch("Threats", table.switch_threats, "t", on=table.threats).grows(1.35)
    buttons = Row(parts.undo_button(table), parts.hint_button(table), threats, gap=gap / 2)
    below = Column(hint, buttons, commands.primary_button(table), gap=gap * 0.7)
    room = parts.side_room(table, width, gap, below) - gap
    content = inspector.content(table, preview)
    details = parts.details_panel(table, content, preview, (14, 12), theme.FEATURE)
    height = max(details.height(width), 0 if table.compact else room * 0.58)
    return Column(details, parts.chronicle_below(table, details, height, room), below, gap=gap)
