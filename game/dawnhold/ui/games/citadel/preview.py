"""The action that is being pointed at, before it is taken."""

from dataclasses import dataclass

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Action
from dawnhold.games.citadel.actions import Attack, Deploy, EndTurn, Move, Use
from dawnhold.games.citadel.state import Who
from dawnhold.games.citadel.view.summaries import Choice, Strike, Way
from dawnhold.ui.games.citadel.table import CitadelTable
from dawnhold.ui.table.board_table import BasePreview
from dawnhold.ui.table.parts import AboutCard


@dataclass(frozen=True)
class Preview(BasePreview):
    square: Cell | None = None
    way: Way | None = None
    strike: Strike | None = None
    effect: Choice | None = None


def preview_of(table: CitadelTable) -> Preview:
    """Return what a click would do where the player is pointing."""
    hovered, selection, square = table.hovered, table.selection, table.pointed_square
    if not table.accepts_input:
        return Preview(square)
    if table.planned:
        move = hovered if isinstance(hovered, Move) else table.planned
        return _of(table, move.to, move)
    if table.hint and (hovered is None or square == selection.square_for(table.hint.action)):
        return _of(table, selection.square_for(table.hint.action), table.hint.action)
    if isinstance(hovered, EndTurn):
        return Preview(action=hovered)
    if isinstance(hovered, AboutCard) or (table.armed and not square):
        effect = _effect(table, hovered.name if isinstance(hovered, AboutCard) else table.armed)
        return Preview(action=effect.aims.get(None) if effect else None, effect=effect)
    if not square or (isinstance(hovered, Who) and not table.armed):
        return Preview(square)
    return _of(table, square, selection.meaning(square))


def _of(table: CitadelTable, square: Cell | None, meant: Who | Strike | Action) -> Preview:
    view, who = table.view, table.selected
    if isinstance(meant, Who):
        return Preview(square)
    if isinstance(meant, Strike):
        way = table.selection.ways[meant.move.to] if meant.move else None
        return Preview(square, action=meant.move or meant.attack, way=way, strike=meant)
    effect = _effect(table, meant.card) if isinstance(meant, Use) else None
    if refusal := view.why_not(meant):
        return Preview(square, refusal=refusal, effect=effect)
    match meant:
        case Move():
            return Preview(square, action=meant, way=view.ways(who, meant.to)[meant.way])
        case Attack():
            odds = view.odds(who, Who(1 - who.seat, meant.target))
            return Preview(square, action=meant, strike=Strike(None, meant, odds))
        case Deploy() | Use() | EndTurn():
            return Preview(square, action=meant, effect=effect)
    return Preview(square)


def _effect(table: CitadelTable, name: str | None) -> Choice | None:
    return next((each for each in table.selection.choices if each.card.name == name), None)
