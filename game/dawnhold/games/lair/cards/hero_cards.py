"""The heroes' cards, with their powers, items and Talents."""

from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from dawnhold.engine.cards import Card, Data, Look, Name
from dawnhold.games.lair.cards.appearance import IconCard, as_shipped
from dawnhold.games.lair.cards.effect_types import (
    Amount,
    Attack,
    Bonus,
    Effect,
    Reach,
    Small,
    Strike,
    Style,
    Symbol,
)

FIRST_RANK, LAST_RANK = 5, 7
Slot = Literal["weapon", "armour", "trinket"]
SLOTS: tuple[Slot, ...] = ("weapon", "armour", "trinket")
Price = Annotated[int, Field(ge=0, le=9999)]
Aim = Literal["self", "hero", "enemy", "area"]


class Use(Data):
    """What a power or a consumable does, and to whom."""

    cost: Literal["combat", "action", "free"] = "action"
    """What using it takes from the hero's turn."""
    aim: Aim = "self"
    """What the hero chooses as its target."""
    range: Reach | None = None
    """The range in areas. Left out, it is the strike's, which may be the weapon's, or else 0."""
    effects: Annotated[tuple[Effect, ...], Field(min_length=1)]
    """What it does, in order. "heroes" are all the living heroes in range."""

    @cached_property
    def strike(self) -> Strike | None:
        return next((each for each in self.effects if isinstance(each, Strike)), None)


class Power(IconCard, Use):
    """Something that one hero can do."""

    rank: Annotated[int, Field(ge=FIRST_RANK, le=LAST_RANK)] = FIRST_RANK
    """The Soulrank that grants it. A rank VII power is Legendary: once a quest."""
    cooldown: Small = 0
    """Rounds that it sits out after the one in which it is used."""
    look: Look | None = as_shipped("look")

    @property
    def legendary(self) -> bool:
        return self.rank == LAST_RANK


class Item(IconCard):
    """Gear is a hero's from the start. Treasures are found, Soul Weapons are dealt before a quest,
    and the emporium sells its own."""

    kind: Literal[Slot, "consumable"]
    """Where it is worn. A weapon needs an attack, and a consumable a use."""
    styles: tuple[Style, ...] = ()
    """A hero needs one of these to wear or wield it. Anyone may if there are none."""
    copies: Annotated[int, Field(ge=1, le=9)] = 1
    """How many there are of a consumable."""
    price: Price = 0
    """The price in crowns."""
    attack: Attack | None = None
    armor: Small = 0
    """The Armor of an armour, which is taken off the hits of every attack."""
    bonus: Bonus = Bonus()
    use: Use | None = None
    look: Look | None = as_shipped("look")


class Talent(IconCard):
    """A `bonus` that a hero learns."""

    rank: Literal[5, 7] = 5
    """The Soulrank from which it can be had."""
    style: Style | None = None
    """Only a hero of this style may choose it."""
    bonus: Bonus


class HeroCard(Card):
    """A hero, who can be taken on the set-up screen."""

    title: Name
    """The words under the hero's name."""
    about: str = ""
    styles: Annotated[tuple[Style, ...], Field(min_length=1)]
    """The fighting styles, which decide what the hero may wear, wield and learn."""
    health: Amount
    """The HP at Soulrank V. Each further rank adds 1."""
    move: Amount = 4
    """The areas that the hero can move in a turn."""
    combats: Amount = 2
    """The Combats that the hero has in a turn."""
    actions: Amount = 2
    """The Actions that the hero has in a turn."""
    save: Symbol
    """What a blue die must show for the hero to save."""
    weapon: Name
    """The name of a weapon among the gear."""
    armour: Name
    """The name of an armour among the gear, which no other hero starts with."""
    talent: Name
    """The name of a Talent of rank 5."""
    powers: tuple[Power, ...]
