"""Builds the top bar: the turn, who is to play, and whether an Item is left."""

from dawnhold.ui.games.zones.style import SEAT_COLOURS
from dawnhold.ui.games.zones.table import ZonesTable
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.widgets import Chip, Label, Row, Space, Widget


def bar(table: ZonesTable) -> Widget:
    display, view = table.display, table.panel_view
    seat = view.prompt.seat if view.prompt and not table.animating else display.active
    who = f"{table.names[seat]} to play"
    if view.outcome:
        seat = view.outcome.winners[0]
        who = f"{table.names[seat]} has won"
    item = None
    if display.turn and not view.outcome:
        used = view.sides[display.active].item_played and view.turn == display.turn
        item = Chip("Item played", theme.FAINT) if used else Chip("1 Item allowed", theme.SOUL)
        item.explains("A player may play one Item a turn.")
    first = Chip("No attacks in the first turn", theme.EMBER) if display.turn == 1 else None
    turn = Label(f"Turn {display.turn}" if display.turn else "Setting up", theme.NAME, face="bold")
    return Row(
        turn,
        Chip(who, SEAT_COLOURS[seat], size=theme.SMALL, solid=True),
        item,
        first,
        Space(),
        gap=14,
    )
