"""Puts into words what may happen to the player's units next turn."""

from dawnhold.engine.text import listed, percent
from dawnhold.games.zones.view.danger import Danger
from dawnhold.games.zones.view.view import View

BASIS = (
    "That is if each enemy that can goes for it. For your Character, they may first fell units that"
    " block or have Guard. Their cards can add to it."
)


def described(view: View, danger: Danger) -> str:
    """Return such as "33.3% to fall to Hound and Imp" or "up to 4 damage from Hound"."""
    foes = listed(view.name(foe) for foe in danger.foes if foe in view.units)
    if felled := listed(view.name(unit) for unit in danger.felled if unit in view.units):
        foes += f", after felling {felled}"
    if danger.falls:
        return f"{percent(danger.falls)} to fall to {foes or 'an empty Deck'}"
    return f"up to {danger.harm} damage from {foes}"


def of_losing(view: View) -> float:
    """Return the chance that the Character falls before its next turn, if this one ends now."""
    return sum(
        it.falls for unit, it in view.dangers.items() if view.units[unit].kind == "Character"
    )


def warning(view: View) -> str | None:
    chance = of_losing(view)
    words = f"Your Character could fall before you play again: {percent(chance)}."
    return words if chance else None
