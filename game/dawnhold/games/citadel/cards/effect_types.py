"""What cards can do: boons that last, and effects that happen once."""

from typing import Annotated, Literal

from pydantic import Field

from dawnhold.engine.cards import Data

Amount = Annotated[int, Field(ge=1, le=999)]
Small = Annotated[int, Field(ge=0, le=20)]
Change = Annotated[int, Field(ge=-20, le=20)]
Stat = Literal["speed", "ac", "strength", "guard", "regain"]
Hazard = Literal["fire", "poison", "traps"]


class Boon(Data):
    """What holds for a champion for a while. Negative numbers make it a bane."""

    speed: Change = 0
    """Added to each move."""
    ac: Change = 0
    """Added to the d20 that an attack needs to hit it."""
    strength: Change = 0
    """Added to the damage of each hit."""
    guard: Small = 0
    """Taken off the damage of each hit."""
    regain: Small = 0
    """Healed as the owner's turn ends."""
    advantage: bool = False
    """Its attacks roll two d20 and keep the better."""
    immune: tuple[Hazard, ...] = ()
    """What cannot harm it."""


class Passive(Boon):
    """A boon that an ability gives with no need to be used."""

    when: Literal["always", "home", "away", "wounded", "flanking"] = "always"
    """Home and away are the citadels. Wounded is half HP. Flanking needs an ally by the enemy."""
    to: Literal["self", "neighbours"] = "self"
    """The champion, or the allies next to it."""


class Heal(Data):
    """The target heals `amount` HP."""

    do: Literal["heal"]
    amount: Amount


class Harm(Data):
    """The target loses `amount` HP, with no roll."""

    do: Literal["harm"]
    amount: Amount


class Poison(Data):
    """The target is poisoned."""

    do: Literal["poison"]


class Grant(Boon):
    """The target gets a boon."""

    do: Literal["grant"]
    rounds: Small = 0
    """With 0 it lasts for this turn only."""


class SetTrap(Data):
    """Only for a Tool, to a square. The first enemy to enter loses `amount` HP, and stops."""

    do: Literal["trap"]
    amount: Amount
    poisons: bool = False
    """It is poisoned too."""


class Blink(Data):
    """The champion appears on the square, past anyone in the way."""

    do: Literal["blink"]


class AttackAgain(Data):
    """The target may attack again this turn."""

    do: Literal["attack-again"]


class CallSpirit(Data):
    """Calls one of the spirits, at random."""

    do: Literal["spirit"]


class Bestow(Data):
    """An ally gains this champion's ability in place of its own."""

    do: Literal["bestow"]


Effect = Annotated[
    Heal | Harm | Poison | Grant | SetTrap | Blink | AttackAgain | CallSpirit | Bestow,
    Field(discriminator="do"),
]
