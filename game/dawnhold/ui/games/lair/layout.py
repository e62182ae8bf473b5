"""Where everything goes: heroes on the left, the quest between, and the enemies on the right."""

from dawnhold.ui.games.lair.board.painter import Painter
from dawnhold.ui.games.lair.board.pointer_targets import LairBoard
from dawnhold.ui.games.lair.panels import (
    commands,
    heroes,
    inspector,
    primary_button,
    quest,
    top_bar,
)
from dawnhold.ui.games.lair.panels import enemies as foes
from dawnhold.ui.games.lair.preview import Preview, preview_of
from dawnhold.ui.games.lair.selection import Figure
from dawnhold.ui.games.lair.table import LairTable
from dawnhold.ui.table import parts
from dawnhold.ui.toolkit.widgets import Column, Row, Space, Widget, switch

_LEAST_LIST = 84


def build(table: LairTable) -> Widget:
    preview = preview_of(table)
    left, right, gap = columns(table)
    board = LairBoard(table, Painter(table, preview).paint)
    goals, clock = quest.panel(table), top_bar.bar(table)
    goals.id, clock.id = "goals", "clock"
    middle = Column(goals, board.grows(), commands.bar(table), gap=gap - 3)
    party, side = _left(table, gap), _right(table, preview, right, gap)
    body = Row(party.sized(left), middle.grows(), side.sized(right), gap=gap, align=None)
    return parts.framed(table, clock, body)


def columns(table: LairTable) -> tuple[float, float, float]:
    """Return the widths of the left and right columns, and the gap. Outfitting shares them."""
    return (206, 258, 6) if table.compact else (280, 326, 10)


def _left(table: LairTable, gap: float) -> Widget:
    sheets = Column(*(heroes.panel(table, name) for name in table.view.heroes), gap=gap - 3)
    sight = switch("Line of sight", table.switch_sight, "l", on=table.sight, icon="eyeball")
    buttons = Row(parts.undo_button(table), parts.hint_button(table), gap=6)
    return Column(table.scroll("heroes", sheets).grows(), sight, buttons, gap=gap - 3)


def _right(table: LairTable, preview: Preview, width: float, gap: float) -> Widget:
    """Build the right column. The details get their room first, unless the list is pointed at."""
    hint, button = parts.hint_panel(table), primary_button.button(table)
    room = parts.side_room(table, width, gap, hint, button) - 2 * gap
    enemies = foes.panel(table)
    listing = min(enemies.height(width), room * (0.42 if table.compact else 0.58))
    content = inspector.content(table, preview)
    details = parts.details_panel(table, content, preview, (13, 10)) if content else None
    height = min(details.height(width), room) if details else 0
    if isinstance(table.hovered, Figure) and table.hovered.listed:
        height = min(height, room - listing)
    listing = min(listing, room - height)
    listed = listing >= min(_LEAST_LIST, enemies.height(width))
    rest = room - height - listing * listed
    return Column(
        enemies.sized(height=listing) if listed else None,
        details and details.sized(height=height),
        parts.chronicle_panel(table).grows() if rest > parts.LEAST_CHRONICLE else Space(),
        hint,
        button,
        gap=gap,
    )
