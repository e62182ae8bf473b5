"""These types describe the powers that work by themselves, as the card files spell them.

Items, hunters, curses and hardships are all made of them.
"""

from collections.abc import Collection
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from dawnhold.engine.cards import Data
from dawnhold.engine.text import listed
from dawnhold.games.lich.cards.effect_types import Amount
from dawnhold.games.lich.cards.pieces import SIDES

Mark = Literal["any", "paired", "tripled", "lone", "run", "kept", "crafted"]
Moment = Literal["fight", "round", "roll", "strike", "break", "exact", "kill", "end"]
Result = Literal[
    "guard",
    "heal",
    "hurt",
    "roll",
    "gain",
    "blast",
    "sweep",
    "spill",
    "turn",
    "discard",
    "enchant",
    "grow",
    "mend",
]
Number = Literal[
    "dice",
    "reserve",
    "healing",
    "healing_dice",
    "damage",
    "enraged",
    "dangerous",
    "mentors",
    "dread",
    "lich_damage",
    "phylactery_armour",
    "servant_armour",
]
Step = Annotated[int, Field(ge=-9, le=9)]

_WITH_A_DIE: tuple[Moment, ...] = ("roll", "strike", "break", "exact", "kill")
_BEFORE_THE_END: tuple[Moment, ...] = ("fight", "round", *_WITH_A_DIE)
_ONLY_AT: dict[Result, tuple[Moment, ...]] = {
    "roll": _BEFORE_THE_END,
    "gain": _BEFORE_THE_END,
    "blast": _BEFORE_THE_END,
    "sweep": _BEFORE_THE_END,
    "spill": ("break",),
    "turn": ("roll",),
    "discard": ("roll",),
    "enchant": ("fight", "round"),
    "grow": ("fight", "round"),
    "mend": ("fight", "round"),
}


class DiceCondition(Data):
    """A power that concerns only some dice."""

    dice: Mark = "any"
    faces: tuple[Annotated[int, Field(ge=1, le=SIDES)], ...] = ()
    """Only dice that show one of these. Any face will do if it is left out."""

    @property
    def picky(self) -> bool:
        """Return whether some dice do not meet the condition."""
        return self.dice != "any" or bool(self.faces)

    def met_by(self, face: int, marks: Collection[Mark]) -> bool:
        return self.dice in marks and (not self.faces or face in self.faces)


class Modifier(DiceCondition):
    """These `dice` get a boost of `amount` to their damage, count double, or pierce any durable
    armour."""

    do: Literal["boost", "double", "pierce"]
    amount: Step = 1


class Change(Data):
    """Changes one `number` of the game `by` this much."""

    do: Literal["change"]
    number: Number
    by: Step


class Trigger(DiceCondition):
    """At the moment `when`, for these `dice`, something happens by this `amount`."""

    do: Result
    when: Moment
    amount: Amount = 1
    """For gain and turn, this is a face."""
    limit: Annotated[int, Field(ge=1, le=9)] | None = None
    """It happens at most this often in a round."""

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if self.when not in (moments := _ONLY_AT.get(self.do, (self.when,))):
            quoted = listed((f'"{moment}"' for moment in moments), "or")
            raise ValueError(f"{self.do} needs when = {quoted}")
        if self.picky and self.when not in _WITH_A_DIE:
            raise ValueError(f'when = "{self.when}" takes no dice or faces')
        if self.do in ("gain", "turn") and self.amount > SIDES:
            raise ValueError(f"the amount of {self.do} is a face, from 1 to {SIDES}")
        if self.do in ("roll", "gain") and self.when == "strike" and not self.limit:
            raise ValueError("a strike that brings dice needs a limit, or a round might never end")
        return self


Power = Annotated[Modifier | Change | Trigger, Field(discriminator="do")]
