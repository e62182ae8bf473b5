"""What a move would do, in words, before it is made."""

from collections.abc import Hashable
from dataclasses import dataclass

from dawnhold.games.lich.actions import Strike, UseItem
from dawnhold.games.lich.cards.pieces import Armour, Die, Monster
from dawnhold.games.lich.cards.wording import armour_text, recharge_text
from dawnhold.games.lich.view.forecast import Preview
from dawnhold.ui.games.lich import widget_ids
from dawnhold.ui.games.lich.selection import Hand, Move
from dawnhold.ui.games.lich.table import LichTable
from dawnhold.ui.table.parts import commits_note
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.widgets import Column, Dice, Panel, Row, Text, Widget, caption


@dataclass(frozen=True)
class Aiming:
    """The piece that is pointed at or hinted at. Places are widgets' ids."""

    callout: Widget
    above: str
    """The monster or the die on which the callout rests, so that it hides no armour."""
    die: Die | None
    """The die that would be spent."""
    target: str


def aiming(table: LichTable) -> Aiming | None:
    hand = table.hand
    hovered = pointed_at(table)
    if table.animating or not isinstance(hovered, Armour | Monster | Die):
        return None
    move = hand.meaning(hovered) if table.takes_orders else None
    if table.hint and _hinted(table) and isinstance(table.hint.action, Strike | UseItem):
        move = table.hint.action
    lines = of_move(hand, move)
    die = move.die if lines and isinstance(move, Strike) else None
    if isinstance(hovered, Armour):
        column = next((m.column for m in hand.view.monsters if hovered in m.armour), None)
        if column is None:
            return None
        above, target = widget_ids.monster(column), widget_ids.armour(column, hovered.slot)
        if not lines and table.takes_orders:
            lines.append(Text(hand.refusal(hovered), 15, theme.EMBER, "semibold"))
        if not (hand.full or table.hint):
            lines.append(caption(armour_text(hovered)))
    elif isinstance(hovered, Monster):
        above = target = widget_ids.monster(hovered.column)
    else:
        above = target = widget_ids.die(hovered.id)
    callout = Panel(Column(*lines, gap=2), theme.CALLOUT, (12, 8))
    return Aiming(callout, above, die, target) if lines else None


def of_move(hand: Hand, move: Move | None) -> list[Widget]:
    result = hand.preview(move)
    if not move or not result:
        return []
    colour = theme.ARCANE if result.revives else theme.SOUL if result.left == 0 else theme.TEXT
    die = Dice([move.die.face], size=22) if isinstance(move, Strike) else None
    lines: list[Widget] = [Row(die, Text(result.headline, theme.BODY, colour, "bold"), gap=5)]
    lines += [caption(detail, theme.PAPER) for detail in result.details]
    if isinstance(move, UseItem):
        lines.append(caption(recharge_text(hand.view.rules.items[move.item]), theme.PAPER))
    if hand.view.commits(move):
        lines.append(commits_note(_why_final(result)))
    return lines


def _why_final(result: Preview) -> str:
    if result.rolls:
        return "Rolls dice"
    return "Reveals cards" if result.revives else "Ends the wave"


def pointed_at(table: LichTable) -> Hashable:
    """The piece that the hint aims at, or else the one under the pointer or the focus."""
    return _hinted(table) or table.hovered


def _hinted(table: LichTable) -> Hashable:
    action = table.hint.action if table.hint else None
    if not isinstance(action, Strike | UseItem):
        return None
    for monster in table.view.monsters:
        if isinstance(action, UseItem) and action.column == monster.column:
            return monster
        for armour in monster.armour:
            if armour.card == action.armour:
                return armour
    return None
