"""These types describe what an item can do, as the card files spell it."""

from typing import Annotated, Literal

from pydantic import Field

from dawnhold.engine.cards import Data

Amount = Annotated[int, Field(ge=1, le=99)]
Small = Annotated[int, Field(ge=0, le=99)]


class Gain(Data):
    """Raises the maximum by `max_health`, and heals `health`."""

    health: Small = 0
    max_health: Small = 0


class Heal(Gain):
    """Raises the maximum by `max_health`, and heals `health`."""

    do: Literal["heal"]
    costs_die: bool = False
    """A die must be discarded for it."""
    after_kill: bool = False
    """Only if a monster was defeated this round."""


class Smash(Data):
    """Deals `damage` to one brittle armour."""

    do: Literal["smash"]
    damage: Amount


class Guard(Data):
    """You take `damage` less this round."""

    do: Literal["guard"]
    damage: Amount


class Roll(Data):
    """Rolls this many more `dice`."""

    do: Literal["roll"]
    dice: Annotated[int, Field(ge=1, le=3)]


class Trick(Data):
    """Reroll any dice, nudge one by 1, flip one over, copy one, split one, or join two; disenchant
    one armour; or pin a monster, so that it does not attack, repair or regenerate this round."""

    do: Literal["reroll", "nudge", "flip", "copy", "split", "join", "disenchant", "pin"]


Effect = Annotated[Heal | Smash | Guard | Roll | Trick, Field(discriminator="do")]
