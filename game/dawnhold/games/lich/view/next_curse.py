"""This module says what the curse that is shown for the next round will undo of this one."""

from collections.abc import Iterable

from dawnhold.games.lich.cards.pieces import Die
from dawnhold.games.lich.cards.power_types import Trigger
from dawnhold.games.lich.cards.wording import faces_text
from dawnhold.games.lich.state import Lich


def mends(state: Lich) -> bool:
    """Return whether it will take all damage off the armour."""
    return any(it.do == "mend" and it.when == "round" for it in _triggers(state))


def spoiled(state: Lich, kept: Iterable[Die]) -> dict[Die, int | None]:
    """Return those of some kept dice that it will spoil, each with its new face or None if lost."""
    return {
        die: trigger.amount if trigger.do == "turn" else None
        for die in kept
        for trigger in _triggers(state)
        if trigger.do == "discard" or (trigger.do == "turn" and trigger.amount < die.face)
        if trigger.met_by(die.face, ("any", "kept"))
    }


def reserve_warning(state: Lich, kept: Iterable[Die]) -> str | None:
    """Return a sentence on what it will do to some kept dice, if it will spoil any."""
    if not (fates := spoiled(state, kept)):
        return None
    dice, face = f"the {faces_text(fates)} that you keep", next(iter(fates.values()))
    fate = f"turn {dice} to {face}" if face else f"take {dice}"
    return f"{state.next_curse} will {fate}."


def _triggers(state: Lich) -> list[Trigger]:
    curse = state.rules.curses.get(state.next_curse or "")
    return [it for it in curse.always if isinstance(it, Trigger)] if curse else []
