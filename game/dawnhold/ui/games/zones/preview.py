"""Finds what the pointer is on, and the action that a click there would play."""

from dataclasses import dataclass

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Action
from dawnhold.games.zones.actions import Discard, Equip
from dawnhold.games.zones.pieces import Unit
from dawnhold.ui.games.zones.selection import Selection, Targeting, zone_of
from dawnhold.ui.games.zones.table import ZonesTable
from dawnhold.ui.table.board_table import BasePreview
from dawnhold.ui.table.parts import AboutCard

BEFORE_PLAY = ("sides", "mulligan")
"""At these decisions, cards can only be read."""


@dataclass(frozen=True)
class Preview(BasePreview):
    targeting: Targeting | None
    """This says what is lit. It is None while nobody at the screen can act."""
    zone: Cell | None
    unit: Unit | None
    card: str | None


def preview_of(table: ZonesTable) -> Preview:
    """Return the preview of what is hovered: a unit's id, a zone's cell, a card or an action."""
    hovered, display = table.hovered, table.display
    if table.hint and hovered == table.hinted_over:
        hovered = None
    listed = display.units.get(hovered) if isinstance(hovered, str) else None
    zone = listed.at if listed else hovered if isinstance(hovered, Cell) else None
    card = hovered.name if isinstance(hovered, AboutCard) else None
    unit = display.unit_at(zone)
    if not table.accepts_input:
        return Preview(None, zone, unit, card)
    targeting, action, refusal = table.targeting, None, None
    if isinstance(hovered, Action):
        action = hovered if hovered in table.view.legal else None
    elif card and table.view.asking not in BEFORE_PLAY:
        meaning = targeting.picking(card)
        refusal = meaning if isinstance(meaning, str) else None
        action = meaning if isinstance(meaning, Equip) else None
        if isinstance(meaning, Selection) and meaning.card and not table.selection.card:
            targeting = Targeting(table.view, meaning)
    elif zone and (table.selection.card or not listed):
        meaning = targeting.meaning(zone, dropped=table.dragging is not None)
        action = meaning if isinstance(meaning, Action) else None
        if not action and table.selection.card:
            refusal = meaning if isinstance(meaning, str) else None
        elif not action and unit:
            refusal = targeting.refusal(zone)
    if table.hint and not card and not isinstance(table.hint.action, Discard):
        action = action or table.hint.action
    aimed = zone_of(action, table.view) if action else None
    return Preview(targeting, aimed or zone, unit, card, action=action, refusal=refusal)
