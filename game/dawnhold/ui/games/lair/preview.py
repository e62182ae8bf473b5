"""What is being pointed at, and what would come of a click."""

from dataclasses import dataclass

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Action
from dawnhold.games.lair import actions as do
from dawnhold.games.lair.actions import Target
from dawnhold.games.lair.state import Who
from dawnhold.ui.games.lair.selection import Figure, Selection, target_of
from dawnhold.ui.games.lair.table import LairTable
from dawnhold.ui.table.board_table import BasePreview
from dawnhold.ui.table.parts import AboutCard


@dataclass(frozen=True)
class Preview(BasePreview):
    cell: Cell | None = None
    who: Who | None = None


def preview_of(table: LairTable) -> Preview:
    hovered, selection = table.hovered, table.selection
    if not table.shows_view:
        return Preview()
    meant: Action | None = None
    target: Target = None
    if isinstance(hovered, Cell | Figure):
        target = hovered if isinstance(hovered, Cell) else hovered.who
        if not isinstance(target, Cell) and target not in table.display.pieces:
            return Preview()
        meant = selection.meaning(hovered)
    elif isinstance(hovered, Action):
        meant = hovered
    elif isinstance(hovered, AboutCard) and table.selected == table.view.active:
        meant = Selection(table.view, hovered.name).ability.aims.get(None)
    if table.hint and table.follows_hint:
        meant = table.hint.action
    if not table.takes_input:
        meant = None
    refusal = table.view.why_not(meant) if meant else None
    if meant and not refusal and not isinstance(meant, do.Move | do.OpenDoor):
        target = target_of(meant) or target
    target = target or (None if refusal else target_of(meant))
    cell = selection.area_of(target) if target else None
    who = None if isinstance(target, Cell) else target
    return Preview(cell, who, action=None if refusal else meant, refusal=refusal)
