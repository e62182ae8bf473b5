"""Callouts say what a move would do, before it is made."""

from collections.abc import Hashable
from dataclasses import dataclass

from dawnhold.games.lich.actions import Strike, UseItem
from dawnhold.games.lich.cards.pieces import Armour, Die, Monster
from dawnhold.games.lich.cards.wording import armour_text, recharge_text
from dawnhold.games.lich.view.forecast import Preview
from dawnhold.games.lich.view.view import View
from dawnhold.ui.games.lich import widget_ids
from dawnhold.ui.games.lich.hint_plan import KEEP
from dawnhold.ui.games.lich.selection import Move, Selection
from dawnhold.ui.games.lich.table import LichTable
from dawnhold.ui.table.parts import commits_note
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.widgets import Chip, Column, Dice, Panel, Row, Text, Widget, caption


@dataclass(frozen=True)
class Aiming:
    """This is the callout for a piece that is pointed at or hinted at, and where it goes."""

    callout: Widget
    above: str
    """The callout rests on the monster or the die with this id, so that it hides no armour."""
    die: Die | None
    """The move would spend this die."""
    target: str


def aiming(table: LichTable) -> Aiming | None:
    selection = table.selection
    hovered = pointed_at(table)
    if table.animating or not isinstance(hovered, Armour | Monster | Die):
        return None
    move = selection.move_for(hovered) if table.accepts_input else None
    if table.hint and _hinted(table) and isinstance(table.hint.action, Strike | UseItem):
        move = table.hint.action
    lines = of_move(selection, move)
    die = move.die if lines and isinstance(move, Strike) else None
    if isinstance(hovered, Armour):
        column = next((m.column for m in selection.view.monsters if hovered in m.armour), None)
        if column is None:
            return None
        above, target = widget_ids.monster(column), widget_ids.armour(column, hovered.slot)
        if not lines and table.accepts_input:
            lines.append(Text(selection.refusal(hovered), theme.SMALL, theme.EMBER, "semibold"))
        if not (selection.holding or table.hint):
            lines.append(caption(_about(selection.view, hovered)))
    elif isinstance(hovered, Monster):
        above = target = widget_ids.monster(hovered.column)
    else:
        above = target = widget_ids.die(hovered.id)
    callout = Panel(Column(*lines, gap=2), theme.CALLOUT, (12, 8))
    return Aiming(callout, above, die, target) if lines else None


def _about(view: View, armour: Armour) -> str:
    hunt = view.rules.hunt
    crushed = f" A die that deals {hunt.crush} or more also hits it." if hunt else ""
    return armour_text(armour) + crushed * armour.durable


def of_move(selection: Selection, move: Move | None) -> list[Widget]:
    """Return the lines that say what a move would do, or none if it is not legal."""
    result = selection.preview(move)
    if not move or not result:
        return []
    colour = theme.ARCANE if result.revives else theme.SOUL if result.left == 0 else theme.TEXT
    die = Dice([move.die.face], size=22) if isinstance(move, Strike) else None
    headline, *details = _in_order(selection.view, move, result)
    lines: list[Widget] = [Row(die, Text(headline, theme.BODY, colour, "bold"), gap=5)]
    lines += [caption(detail, theme.PAPER) for detail in details]
    if isinstance(move, UseItem):
        lines.append(caption(recharge_text(selection.view.rules.items[move.item]), theme.PAPER))
    if selection.view.commits(move):
        lines.append(commits_note(_why_final(selection.view, result)))
    return lines


def _in_order(view: View, move: Move, result: Preview) -> tuple[str, ...]:
    """Return a preview's lines. If cards go on to hit the same armour, its fate comes first."""
    found, left = view.find_armour(move.armour), result.left
    if not (found and result.damage and left is not None and left < found[1].left - result.damage):
        return result.headline, *result.details
    fate = f"leaves {move.armour} at {left}" if left else f"destroys {move.armour}"
    return f"In all, {fate}", *result.details


def _why_final(view: View, result: Preview) -> str:
    if result.rolls:
        return "Rolls dice"
    if result.cost.threats:
        return "Reveals cards"
    return "Ends the game" if view.wave == view.fights else "Ends the wave"


def pointed_at(table: LichTable) -> Hashable:
    """Return the piece that the hint aims at, or else the one under the pointer or the focus."""
    return _hinted(table) or table.hovered


def _hinted(table: LichTable) -> Hashable:
    action = table.hint.action if table.hint else None
    if not isinstance(action, Strike | UseItem):
        return None
    found = table.view.find_armour(action.armour)
    return found[1] if found else table.view.target_monster(action)


def plan_chip(mark: str) -> Chip:
    """Return the chip that marks a piece with its step in a hint's plan."""
    return Chip(mark, theme.GOLD if mark == KEEP else theme.SOUL, size=theme.CAPTION, solid=True)
