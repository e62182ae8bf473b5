"""What the pointer is on, and the action that a click there would play."""

from dataclasses import dataclass

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Action
from dawnhold.games.zones.actions import Discard, Equip
from dawnhold.games.zones.pieces import Unit
from dawnhold.ui.games.zones.selection import Orders, Selection, zone_of
from dawnhold.ui.games.zones.table import ZonesTable
from dawnhold.ui.table.board_table import BasePreview
from dawnhold.ui.table.parts import AboutCard

BEFORE_PLAY = ("sides", "mulligan")
"""The decisions at which cards are only read."""


@dataclass(frozen=True)
class Preview(BasePreview):
    orders: Orders | None
    """What is lit. None while nobody at the screen can act."""
    zone: Cell | None
    unit: Unit | None
    card: str | None


def preview_of(table: ZonesTable) -> Preview:
    """A unit's hover value is its id, and a zone's its cell."""
    hovered, shown = table.hovered, table.display
    if table.hint and hovered == table.hinted_over:
        hovered = None
    listed = shown.units.get(hovered) if isinstance(hovered, str) else None
    zone = listed.at if listed else hovered if isinstance(hovered, Cell) else None
    card = hovered.name if isinstance(hovered, AboutCard) else None
    unit = shown.unit_at(zone)
    if not table.takes_orders:
        return Preview(None, zone, unit, card)
    orders, action, refusal = table.orders, None, None
    if isinstance(hovered, Action):
        action = hovered if hovered in table.view.legal else None
    elif card and table.view.asking not in BEFORE_PLAY:
        meaning = orders.picking(card)
        refusal = meaning if isinstance(meaning, str) else None
        action = meaning if isinstance(meaning, Equip) else None
        if isinstance(meaning, Selection) and meaning.card and not table.selection.card:
            orders = Orders(table.view, meaning)
    elif zone and (table.selection.card or not listed):
        meaning = orders.meaning(zone, dropped=table.dragging is not None)
        action = meaning if isinstance(meaning, Action) else None
        if not action and table.selection.card:
            refusal = meaning if isinstance(meaning, str) else None
        elif not action and unit:
            refusal = orders.refusal(zone)
    if table.hint and not card and not isinstance(table.hint.action, Discard):
        action = action or table.hint.action
    aimed = zone_of(action, table.view) if action else None
    return Preview(orders, aimed or zone, unit, card, action=action, refusal=refusal)
