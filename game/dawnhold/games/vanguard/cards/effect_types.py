"""An effect is what a card does, as data. rules/effects.py resolves it, and wording.py words it."""

from typing import Annotated, Literal

from pydantic import Field

from dawnhold.engine.cards import Data, Name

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
    """An attack rolls `dice`, and each that shows `accuracy` or more is a hit."""

    do: Literal["attack"] = "attack"
    to: Literal["wave", "lead", "self"] = "wave"
    dice: Dice
    accuracy: Accuracy
    pierce: Small = 0
    """The attack ignores this much Armor."""
    seek: bool = False
    """The hits skip the Minions."""
    area: Literal["splash", "burst", "line"] | None = None
    """One roll strikes a field and its neighbours, all in Range, or all in Range in a lane."""


class Damage(Data):
    """This effect deals `amount` damage to heroes or the church, with no roll."""

    do: Literal["damage"]
    to: People
    amount: Amount


class Heal(Data):
    """This effect takes off `amount` damage."""

    do: Literal["heal"]
    to: People
    amount: Amount


class Shift(Data):
    """This effect drives a wave along its lane."""

    do: Literal["shift"]
    to: Waves = "wave"
    fields: Change
    """The wave goes this many fields toward the church, or back if negative."""


class Hold(Data):
    """The wave skips its move in the next Onslaught."""

    do: Literal["hold"]
    to: Waves = "wave"


class Expose(Data):
    """The wave's demons have `amount` less Armor until this Defense ends."""

    do: Literal["expose"]
    to: Waves = "wave"
    amount: Amount


class Summon(Data):
    """A `minion`, by its name, joins the wave."""

    do: Literal["summon"]
    to: Waves = "lead abomination"
    minion: Name


class Ward(Data):
    """A ward cancels `amount` damage to the church, until the next Defense."""

    do: Literal["ward"]
    to: Literal["church"] = "church"
    amount: Amount


class Taunt(Data):
    """Until the next Defense, waves with this hero in Range attack them."""

    do: Literal["taunt"]
    to: Literal["self"] = "self"


class Leap(Data):
    """The hero jumps over anything, to a free Ruin in Range or the church."""

    do: Literal["leap"]
    to: Literal["ground"] = "ground"


class Recall(Data):
    """The hero is put in the church, and acts on."""

    do: Literal["recall"]
    to: Literal["self"] = "self"


class Gain(Data):
    """This effect gives `amount` of `what`, or takes it if negative."""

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
    """A modifier changes a `stat` `by` so much while an Event is in force."""

    who: Name
    """This is `heroes`, `demons`, or the name of one demon or Minion."""
    stat: Stat
    by: Change
