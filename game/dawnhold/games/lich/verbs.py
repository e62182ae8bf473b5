"""What an item can do, as the card files spell it."""

from typing import Annotated, Literal

from pydantic import Field

from dawnhold.engine.content import Data

Amount = Annotated[int, Field(ge=1, le=99)]
Small = Annotated[int, Field(ge=0, le=99)]


class Gain(Data):
    health: Small = 0
    max_health: Small = 0


class Heal(Gain):
    do: Literal["heal"]
    costs_die: bool = False
    after_kill: bool = False


class Smash(Data):
    """Damage to one brittle armour."""

    do: Literal["smash"]
    damage: Amount


class Guard(Data):
    do: Literal["guard"]
    damage: Amount


class Roll(Data):
    do: Literal["roll"]
    dice: Annotated[int, Field(ge=1, le=3)]


class Trick(Data):
    """An effect that has no number."""

    do: Literal["reroll", "nudge", "flip", "copy", "disenchant", "pin"]


Effect = Annotated[Heal | Smash | Guard | Roll | Trick, Field(discriminator="do")]
