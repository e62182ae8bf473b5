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
Waves = Literal["wave", "waves", "lead", "lead abomination", "nearby"]
"""`wave` is chosen within Range, or in a trigger is the wave concerned, and `nearby` are the others
within Range 2 of it. The lead wave has the fewest fields left to the church."""
NEARBY = 2
TURNED_RANGE = 3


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
    area: Literal["splash", "burst", "line", "turned"] | None = None
    """One roll strikes a field and its neighbours, all in Range, all in Range in a lane, or all the
    other waves within Range 3 of the chosen one. With no such wave, it strikes the chosen one, and
    borrows half as many dice."""
    borrows: Literal["dice", "minions"] | None = None
    """It rolls one more die for each of the chosen wave's attack dice, or of its Minions."""


class Strike(Data):
    """The wave takes `hits` that ignore Armor, with no roll."""

    do: Literal["strike"]
    to: Waves = "wave"
    hits: Dice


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
    """An `amount` of a `minion`, by its name, join the wave."""

    do: Literal["summon"]
    to: Waves = "lead abomination"
    minion: Name
    amount: Dice = 1
    most: Amount | None = None
    """None joins a wave that has this many Minions."""


class Spawn(Data):
    """A `demon`, by its name, enters at the wave's Spawn Point with no Minions."""

    do: Literal["spawn"]
    to: Waves = "wave"
    demon: Name


class Cross(Data):
    """The wave crosses to the next lane clockwise, as far from the church as it was."""

    do: Literal["cross"]
    to: Waves = "wave"


class Mark(Data):
    """Each hero's Ruin is marked. The next Onslaught deals `amount` damage to a hero there."""

    do: Literal["mark"]
    to: Literal["heroes"] = "heroes"
    amount: Amount
    spread: Annotated[int, Field(ge=0, le=3)] = 0
    """The Ruins within this Range are marked too."""


class Turret(Data):
    """A turret is built on the hero's Ruin. As each Defense begins, it attacks a wave within
    `range`, with `dice` and `accuracy`."""

    do: Literal["turret"]
    to: Literal["self"] = "self"
    range: Amount
    dice: Dice
    accuracy: Accuracy
    most: Amount
    """This many of this card's can stand at once. A new one then replaces the oldest."""


class Trap(Data):
    """A trap is laid on an empty lane field. The next wave to march onto it stops, and is hit."""

    do: Literal["trap"]
    to: Literal["lane"] = "lane"
    hits: Dice
    """These hits ignore Armor."""
    most: Amount
    """This many of this card's can lie at once. A new one then replaces the oldest."""


class Guard(Data):
    """A hero has `amount` more HP until the next Defense. `hero` is another hero in Range."""

    do: Literal["guard"]
    to: Literal["self", "hero", "heroes"] = "hero"
    amount: Amount


class Lend(Data):
    """Another hero gains `amount` AP, and acts again if their activation is over."""

    do: Literal["lend"]
    to: Literal["hero", "others"] = "hero"
    amount: Amount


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


WaveEffect = Strike | Shift | Hold | Expose | Summon | Spawn | Cross
HeroEffect = Taunt | Leap | Recall | Gain | Guard | Lend
FieldEffect = Mark | Turret | Trap
MayBeIdle = Attack | Strike | Spawn | Cross | Shift | Hold | Expose | Heal | Guard | Lend
"""These effects do nothing in some positions. A power with any other effect is always offered."""
Effect = Annotated[
    Attack | Damage | Heal | Ward | WaveEffect | HeroEffect | FieldEffect, Field(discriminator="do")
]
LONG_RANGE = 3
