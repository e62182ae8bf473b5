"""A preview is the action that is being pointed at, and the position that it would lead to."""

from dataclasses import dataclass

from dawnhold.board.grid import Cell
from dawnhold.games.vanguard.actions import HeroAction, Move, Use
from dawnhold.games.vanguard.view.odds import AttackOdds
from dawnhold.games.vanguard.view.view import View
from dawnhold.ui.games.vanguard import all_out
from dawnhold.ui.games.vanguard.table import VanguardTable
from dawnhold.ui.table.board_table import BasePreview
from dawnhold.ui.table.parts import AboutCard


@dataclass(frozen=True)
class Preview(BasePreview):
    cell: Cell | None = None
    odds: AttackOdds | None = None
    after: View | None = None
    """The action leads to this view, if no dice or cards are needed to say."""


def preview_of(table: VanguardTable) -> Preview:
    view, hovered, selection = table.view, table.hovered, table.selection
    if not table.shows_view:
        return Preview()
    cell = hovered if isinstance(hovered, Cell) else None
    meant: object = None
    if table.hint and hovered in (None, table.cell_for(table.hint.action)):
        cell, meant = table.cell_for(table.hint.action), table.hint.action
    elif cell:
        meant = selection.meaning(cell)
    elif hovered == AboutCard(all_out.NAME):
        meant = all_out.attack(selection)
    elif isinstance(hovered, AboutCard) or table.armed:
        name = hovered.name if isinstance(hovered, AboutCard) else table.armed
        unaimed = (a.aims.get(None) for a in view.abilities(selection.hero) if a.power.name == name)
        meant = (use := next(unaimed, None)) and selection.preferred(use)
    if not table.takes_input or not isinstance(meant, HeroAction):
        return Preview(cell)
    if refusal := view.why_not(meant):
        return Preview(cell, refusal=refusal)
    odds = view.odds(meant) if isinstance(meant, Use) else None
    after = view.after(meant) if isinstance(meant, Move | Use) and not odds else None
    return Preview(cell, action=meant, odds=odds, after=after)
