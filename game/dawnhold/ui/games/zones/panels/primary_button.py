"""The gold button: whatever moves the game on from here."""

from functools import partial

from dawnhold.engine.text import count, percent
from dawnhold.games.zones.actions import Attack, Discard, EndTurn, KeepHand
from dawnhold.games.zones.view.view import View
from dawnhold.ui.games.zones import dangers, dialogs
from dawnhold.ui.games.zones.table import ZonesTable
from dawnhold.ui.table import parts
from dawnhold.ui.table.bot_runner import COMPUTER_PLAYING
from dawnhold.ui.toolkit.widgets import PrimaryButton, Widget


def button(table: ZonesTable) -> Widget:
    view, card = table.panel_view, table.selection.card
    if instead := parts.looking_back_button(table):
        return instead
    gold = partial(PrimaryButton, key="space")
    if not table.takes_orders:
        waiting = "Wait a moment." if table.animating else COMPUTER_PLAYING
        return gold("End turn", table.end_turn, why_not=waiting)
    match view.asking:
        case "turn":
            over = view.turn_end.discards
            note = f"then discard {over}" if over else _attacks_left(view)
            if losing := dangers.of_losing(view):
                note = f"{percent(losing)} to lose"
            return gold("End turn", table.end_turn, note=note).about(EndTurn())
        case "mulligan":
            return gold("Keep this hand", partial(table.order, KeepHand()))
        case "break" | "remove":
            return gold("Choose", partial(dialogs.ask_which_card, table))
        case "discard":
            discard = partial(table.order, Discard(card or ""))
            why_not = None if card else "Pick a card of your hand first."
            return gold("Discard", discard, note=card or "", why_not=why_not)
    return gold("Choose", table.refresh, why_not=view.prompt.question if view.prompt else "")


def _attacks_left(view: View) -> str:
    able = {action.unit for action in view.legal if isinstance(action, Attack)}
    return f"{count(len(able), 'attack')} left" if able else ""
