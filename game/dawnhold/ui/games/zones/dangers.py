"""What may happen to the player's units next turn, in words."""

from dawnhold.engine.text import listed, percent
from dawnhold.games.zones.view.danger import Peril
from dawnhold.games.zones.view.view import View

BASIS = "That is if each enemy that can goes for it. Their cards can add to it."


def described(view: View, peril: Peril) -> str:
    """Return such as "33.3% to fall to Hound and Imp" or "up to 4 damage from Hound"."""
    foes = listed(view.name(foe) for foe in peril.foes if foe in view.units)
    if peril.falls:
        return f"{percent(peril.falls)} to fall to {foes or 'an empty Deck'}"
    return f"up to {peril.harm} damage from {foes}"


def of_losing(view: View) -> float:
    """Return the chance that the Character falls before its next turn, if this one ends now."""
    return sum(it.falls for unit, it in view.perils.items() if view.units[unit].kind == "Character")


def warning(view: View) -> str | None:
    chance = of_losing(view)
    return (
        f"Your Character could fall before you play again: {percent(chance)}." if chance else None
    )
