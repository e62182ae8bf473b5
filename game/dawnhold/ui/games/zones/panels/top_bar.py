"""The top bar: the turn, who is to play, and whether an Item is left."""

from dawnhold.ui.games.zones.style import SEAT_COLOURS
from dawnhold.ui.games.zones.table import ZonesTable
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.widgets import Chip, Label, Row, Space, Widget


def bar(table: ZonesTable) -> Widget:
    shown, view = table.display, table.panel_view
    seat = view.prompt.seat if view.prompt and not table.animating else shown.active
    who = f"{table.names[seat]} to play"
    if view.outcome:
        seat = view.outcome.winners[0]
        who = f"{table.names[seat]} has won"
    item = None
    if shown.turn and not view.outcome:
        used = view.sides[shown.active].item_played and view.turn == shown.turn
        item = Chip(
            "Item played" if used else "1 Item allowed", theme.FAINT if used else theme.SOUL
        )
        item.explains("A player may play one Item a turn.")
    first = Chip("No attacks in the first turn", theme.EMBER) if shown.turn == 1 else None
    turn = Label(f"Turn {shown.turn}" if shown.turn else "Setting up", theme.NAME, face="bold")
    return Row(
        turn, Chip(who, SEAT_COLOURS[seat], size=15, solid=True), item, first, Space(), gap=14
    )
