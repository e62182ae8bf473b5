"""What powers, items and attacks can do, as data. wording.py words them."""

from typing import Annotated, Literal

from pydantic import Field, model_validator

from dawnhold.engine.cards import Data

Amount = Annotated[int, Field(ge=1, le=99)]
Small = Annotated[int, Field(ge=0, le=99)]
Change = Annotated[int, Field(ge=-20, le=20)]
Dice = Annotated[int, Field(ge=0, le=8)]
MOST_ADDED = 3
"""Dice that one card may add to a weapon. With many more, exact odds take too long."""
SIGHT = 5
Reach = Annotated[int, Field(ge=0, le=SIGHT)]

Colour = Literal["white", "green", "blue", "red", "purple"]
Symbol = Literal["hit", "shield", "bolt", "star"]
Style = Literal["might", "finesse", "arcane", "faith"]
Hindrance = Literal["lava", "difficult", "deadly", "barrier"]
Condition = Literal["bleeding", "poison", "slow", "stun", "k.o."]
Affliction = Literal[Condition, "break"]


class Extra(Data):
    """Bought with the `bolts` and `stars` of an attack roll. One that adds `hits` may be bought
    again. It may also `pierce` Armor, add `fire`, or `inflict` something."""

    bolts: Dice = 0
    stars: Dice = 0
    hits: Small = 0
    pierce: Small = 0
    fire: Small = 0
    inflict: Affliction | None = None

    @model_validator(mode="after")
    def _has_a_price(self) -> "Extra":
        if not self.bolts and not self.stars:
            raise ValueError("an extra must cost bolts or stars")
        return self


class Attack(Data):
    """A weapon's attack, or what a power or a scroll adds to one: sure `hits`, and `red` and `blue`
    dice."""

    hits: Change = 0
    red: Dice = 0
    blue: Dice = 0
    range: Reach = 0
    """The range in areas. 0 is the attacker's own."""
    area: Annotated[int, Field(ge=0, le=2)] | None = None
    """One roll strikes everyone within this many areas of the target."""
    pierce: Small = 0
    """The Armor that the attack ignores."""
    ignores_resistance: bool = False
    """The dragon's Heads take nothing off it."""
    fire: Small = 0
    """The Fire tokens that the target takes, if it is wounded."""
    inflicts: tuple[Affliction, ...] = ()
    """What else the target suffers, if it is wounded."""
    extras: Annotated[tuple[Extra, ...], Field(max_length=4)] = ()
    """What the roll's bolts and stars can buy."""


class Bonus(Data):
    """What an item, a Talent or a boon adds to a hero: to their `health`, `move`, `combats`,
    `actions` and `armor`, and to the `hits`, `red` dice and `pierce` of their attacks."""

    health: Change = 0
    move: Change = 0
    combats: Change = 0
    actions: Change = 0
    hits: Change = 0
    red: Annotated[int, Field(ge=0, le=MOST_ADDED)] = 0
    pierce: Small = 0
    armor: Change = 0
    holding: Small = 0
    """Extra armor while the heroes control this hero's area."""
    defence: Change = 0
    """The defence dice that are added."""
    shields: Small = 0
    """Magic Shields, renewed each Time Phase."""
    healing: Small = 0
    """The HP added to each heal from this hero's powers."""
    recovery: Small = 0
    """HP regained in each Time Phase."""
    haste: Small = 0
    """The rounds taken off each cooldown."""
    flying: bool = False
    """The hero flies."""
    night_sight: bool = False
    """Night costs the hero no hit."""
    slippery: bool = False
    """The hero leaves an engagement without being attacked."""
    ignores_resistance: bool = False
    """The dragon's Heads take nothing off the hero's attacks."""
    immune: tuple[Literal[Affliction, "fire"], ...] = ()
    """What the hero never suffers."""


Whom = Literal["target", "self", "heroes"]
"""`heroes` are all the living heroes within the power's range."""


class Strike(Attack):
    """An attack on the target: by itself, or added to the hero's `weapon`."""

    do: Literal["strike"]
    weapon: bool = False
    """Whether it is added to the weapon. It then adds at most 3 dice and 1 extra."""

    @model_validator(mode="after")
    def _can_be_reckoned(self) -> "Strike":
        if self.weapon and (self.red + self.blue > MOST_ADDED or len(self.extras) > 1):
            raise ValueError(f"a strike can add at most {MOST_ADDED} dice and 1 extra to a weapon")
        return self


class Harm(Data):
    """The target loses `amount` HP: no Armor, dice or Resistance stops it."""

    do: Literal["harm"]
    amount: Amount


class Push(Data):
    """Drives the target one area away from the hero. A Master stands firm."""

    do: Literal["push"]


class Heal(Data):
    """Restores `amount` HP."""

    do: Literal["heal"]
    to: Whom = "target"
    amount: Amount


class Cleanse(Data):
    """Ends Fire and every condition."""

    do: Literal["cleanse"]
    to: Whom = "target"


class Shield(Data):
    """Gives `amount` Magic Shields, until the next Time Phase."""

    do: Literal["shield"]
    to: Whom = "target"
    amount: Amount


class Boon(Bonus):
    """A bonus until the next Time Phase."""

    do: Literal["boon"]
    to: Whom = "target"


class Refresh(Data):
    """Ends every cooldown."""

    do: Literal["refresh"]
    to: Whom = "target"


class Leap(Data):
    """The hero goes straight to the target's area, and nobody strikes at them as they leave."""

    do: Literal["leap"]


class Caltrops(Data):
    """Scatters caltrops in an area."""

    do: Literal["caltrops"]


Aid = Heal | Cleanse | Shield | Boon | Refresh
Effect = Annotated[Strike | Harm | Push | Aid | Leap | Caltrops, Field(discriminator="do")]
