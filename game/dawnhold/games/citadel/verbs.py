"""What cards can do: boons that last, and effects that happen once."""

from typing import Annotated, Literal

from pydantic import Field

from dawnhold.engine.content import Data

Amount = Annotated[int, Field(ge=1, le=999)]
Small = Annotated[int, Field(ge=0, le=20)]
Change = Annotated[int, Field(ge=-20, le=20)]
Stat = Literal["speed", "ac", "strength", "guard", "regain"]
Hazard = Literal["fire", "poison", "traps"]


class Boon(Data):
    """What holds for a champion for a while. Negative numbers make it a bane."""

    speed: Change = 0
    ac: Change = 0
    strength: Change = 0
    guard: Small = 0
    """Taken off the damage of each hit."""
    regain: Small = 0
    """Healed as the owner's turn ends."""
    advantage: bool = False
    immune: tuple[Hazard, ...] = ()


class Passive(Boon):
    when: Literal["always", "home", "away", "wounded", "flanking"] = "always"
    to: Literal["self", "neighbours"] = "self"


class Heal(Data):
    do: Literal["heal"]
    amount: Amount


class Harm(Data):
    do: Literal["harm"]
    amount: Amount


class Poison(Data):
    do: Literal["poison"]


class Grant(Boon):
    do: Literal["grant"]
    rounds: Small = 0
    """With 0 it lasts for this turn only."""


class SetTrap(Data):
    do: Literal["trap"]
    amount: Amount
    poisons: bool = False


class Blink(Data):
    do: Literal["blink"]


class AttackAgain(Data):
    do: Literal["attack-again"]


class CallSpirit(Data):
    do: Literal["spirit"]


class Bestow(Data):
    do: Literal["bestow"]


Effect = Annotated[
    Heal | Harm | Poison | Grant | SetTrap | Blink | AttackAgain | CallSpirit | Bestow,
    Field(discriminator="do"),
]
