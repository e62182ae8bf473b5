"""What a card can do, as data. effects.py carries these out, and wording.py words them."""

from typing import Annotated, Literal

from pydantic import Field

from dawnhold.engine.content import Data, Name

Amount = Annotated[int, Field(ge=1, le=99)]
Small = Annotated[int, Field(ge=0, le=99)]
Change = Annotated[int, Field(ge=-99, le=99)]
Dice = Annotated[int, Field(ge=1, le=20)]
Accuracy = Annotated[int, Field(ge=1, le=6)]

People = Literal["self", "hero", "heroes", "church"]
"""`hero` is chosen within Range; `heroes` are all the living."""
Waves = Literal["wave", "waves", "lead", "lead abomination"]
"""`wave` is chosen within Range; the lead wave has the fewest fields left to the church."""


class Attack(Data):
    do: Literal["attack"] = "attack"
    to: Literal["wave", "lead", "self"] = "wave"
    dice: Dice
    accuracy: Accuracy
    pierce: Small = 0
    seek: bool = False
    area: Literal["splash", "burst", "line"] | None = None


class Damage(Data):
    do: Literal["damage"]
    to: People
    amount: Amount


class Heal(Data):
    do: Literal["heal"]
    to: People
    amount: Amount


class Shift(Data):
    do: Literal["shift"]
    to: Waves = "wave"
    fields: Change
    """Toward the church, or back if negative."""


class Hold(Data):
    do: Literal["hold"]
    to: Waves = "wave"


class Expose(Data):
    do: Literal["expose"]
    to: Waves = "wave"
    amount: Amount


class Summon(Data):
    do: Literal["summon"]
    to: Waves = "lead abomination"
    minion: Name


class Ward(Data):
    do: Literal["ward"]
    to: Literal["church"] = "church"
    amount: Amount


class Taunt(Data):
    do: Literal["taunt"]
    to: Literal["self"] = "self"


class Leap(Data):
    do: Literal["leap"]
    to: Literal["ground"] = "ground"


class Recall(Data):
    do: Literal["recall"]
    to: Literal["self"] = "self"


class Gain(Data):
    do: Literal["gain"]
    to: Literal["self", "heroes"] = "self"
    what: Literal["essence", "ascension", "ap"]
    amount: Change


Effect = Annotated[
    Attack | Damage | Heal | Shift | Hold | Expose | Summon | Ward | Taunt | Leap | Recall | Gain,
    Field(discriminator="do"),
]

Stat = Literal["speed", "armor", "range", "dice", "accuracy", "ap", "long range", "minion dice"]
HERO_STATS = ("speed", "dice", "accuracy", "ap", "range", "long range")
DEMON_STATS = ("speed", "armor", "range", "dice", "accuracy", "minion dice")
LONG_RANGE = 3


class Modify(Data):
    """A change to a stat while an Event is in force."""

    who: Name
    """`heroes`, `demons`, or the name of one demon or Minion."""
    stat: Stat
    by: Change
