"""Undo, which is free as far as the last roll or reveal, and rewinding past that.

Both go back to a person's last choice, since the computer would only make its own again.
"""

from functools import partial
from typing import Any

from dawnhold.engine.contract import Action
from dawnhold.ui.table.base import BaseTable
from dawnhold.ui.table.bot_runner import COMPUTER_PLAYING

_UNDO_STOPS = "Undo stops at the last roll, reveal or change of player."
_PAST_DICE = "Your last choice came before a roll or reveal. The game will be marked."


def would_rewind(table: BaseTable[Any]) -> bool:
    """Return whether undo would now go back past dice, as the settings may allow."""
    return table.app.settings.rewind and bool(table.match.turns) and not table.match.can_undo()


def why_not(table: BaseTable[Any]) -> str | None:
    if table.match.setup.game.opposed and table.computer_choices():
        return COMPUTER_PLAYING
    possible = table.match.can_undo() or would_rewind(table)
    return table.mode.why_not_undo() or (None if possible else _UNDO_STOPS)


def undo(table: BaseTable[Any]) -> None:
    table.playback.finish()
    if refusal := why_not(table):
        table.notify(refusal)
        return
    table.mode.on_undo()
    if would_rewind(table):
        _rewind(table)
    elif taken := _take_back(table, past_dice=False):
        table.show_undo(taken)
    elif table.app.settings.rewind:
        table.ask_first("Rewind?", _PAST_DICE, "Rewind", partial(_rewind, table))
    else:
        table.notify(_UNDO_STOPS)


def retry(table: BaseTable[Any], length: int) -> None:
    """Go back to just after that many actions. The save notes it."""
    table.match.rewind(length)
    table.note("retries")
    table.start_afresh()


def _rewind(table: BaseTable[Any]) -> None:
    if taken := _take_back(table, past_dice=True):
        table.note("rewinds")
        table.start_afresh()
        table.on_undo(taken[0])
    else:
        table.notify("There is no choice of yours to take back.")


def _take_back(table: BaseTable[Any], *, past_dice: bool) -> list[Action]:
    """Undo a person's last choice and what followed, and return those actions, if it can."""
    match, view, taken = table.match, table.view, list[Action]()
    before = match.copy()
    while match.can_undo() or (past_dice and match.turns):
        taken.insert(0, match.turns[-1].action)
        if match.can_undo():
            match.undo()
        else:
            match.rewind(len(match.turns) - 1)
        table.view = table.look()
        if not table.computer_choices():
            return taken
    match.return_to(before)
    table.view = view
    return []
