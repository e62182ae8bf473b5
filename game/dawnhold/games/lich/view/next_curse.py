"""This module says what the curse that is shown for the next round will undo of this one."""

from collections.abc import Collection, Iterable

from dawnhold.games.lich.cards.pieces import SIDES, Die
from dawnhold.games.lich.cards.power_types import Trigger
from dawnhold.games.lich.cards.wording import faces_text
from dawnhold.games.lich.rules.reserve import obvious_reserve, reserve_size
from dawnhold.games.lich.state import Lich


def mends(state: Lich) -> bool:
    """Return whether it will take all damage off the armour."""
    return any(it.do == "mend" and it.when == "round" for it in _triggers(state))


def spoiled_faces(state: Lich) -> dict[int, int]:
    """Return the faces that it will spoil on a kept die, each with its new face or 0 if lost."""
    return {
        face: trigger.amount if trigger.do == "turn" else 0
        for trigger in _triggers(state)
        for face in range(1, SIDES + 1)
        if trigger.do == "discard" or (trigger.do == "turn" and trigger.amount < face)
        if trigger.when == "roll" and trigger.met_by(face, ("any", "kept"))
    }


def spoiled(state: Lich, kept: Iterable[Die]) -> dict[Die, int]:
    """Return those of some kept dice that it will spoil, each with its new face or 0 if lost."""
    faces = spoiled_faces(state)
    return {die: faces[die.face] for die in kept if die.face in faces}


def filled_reserve(state: Lich, chosen: Collection[Die]) -> tuple[Die, ...]:
    """Return a reserve of these dice, filled with those that will be highest under it."""
    fates = spoiled(state, state.dice)
    others = [die for die in state.dice if die not in chosen]
    others.sort(key=lambda die: (-fates.get(die, die.face), die in fates))
    return tuple(sorted([*chosen, *others[: max(0, reserve_size(state) - len(chosen))]]))


def unasked_reserve(state: Lich) -> tuple[Die, ...] | None:
    """Return the rules' obvious reserve, with better dice for any that it will spoil."""
    kept = obvious_reserve(state)
    if kept and (fates := spoiled(state, kept)):
        return filled_reserve(state, [die for die in kept if die not in fates])
    return kept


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
