"""The enemies' scrolls, the dragon's among them, and the Encounter cards that call them."""

from typing import Annotated, Literal

from pydantic import Field

from dawnhold.engine.cards import Card, Data, Look, Name
from dawnhold.games.lair.cards.appearance import IconCard, as_shipped
from dawnhold.games.lair.cards.effect_types import (
    Amount,
    Attack,
    Change,
    Dice,
    Reach,
    Small,
    Symbol,
)
from dawnhold.games.lair.cards.story_effect_types import Rank


class Line(Data):
    """A line of a scroll. It costs a charge, and applies only if the attack can then be made."""

    name: Name
    needs: Literal["charged", "fully charged"] = "charged"
    """The charges that the enemy needs. Fully charged is with all of them."""
    within: Reach | None = None
    """The victim must already be this near and in sight: the enemy does not move."""
    crowd: Amount = 1
    """How many heroes that must be in the victim's area."""
    them: bool = False
    """It attacks every hero in the victim's area, on one roll."""
    attack: Attack | None = None
    """The attack that replaces the enemy's weapon."""
    adds: Attack | None = None
    """What is added to the enemy's attack."""
    airborne: Literal["before", "after"] | None = None
    """It goes Airborne, before the attack or after."""
    toss: bool = False
    """A Head tosses its spell token."""
    look: Look | None = as_shipped("look")


Preference = Literal["none", "least armor", "most armor", "most health", "farthest", "crowded"]


class Scroll(Card):
    """An enemy's card. Its HP is its `health`, and `health_per_hero` for each hero."""

    health: Small = 0
    health_per_hero: Small = 0
    armor: Small = 0
    """The hits taken off every attack on the enemy."""
    defence: Dice = 1
    """The defence dice that the enemy rolls."""
    move: Small = 3
    """The areas that the enemy can move in an activation."""
    charges: Small = 0
    """The charges that the enemy holds. Each use of a line spends one."""
    save: Symbol = "star"
    """What a blue die must show for it to save."""
    prefers: Preference = "none"
    """The victim that it goes for."""
    weapon: Name
    """What its attack is called."""
    attack: Attack
    look: Look | None = as_shipped("look")
    lines: tuple[Line, ...] = ()
    """The special attacks. The enemy uses the first that applies, or else its weapon."""


class EnemyCard(Scroll):
    """An enemy. It comes only if a quest or an Event names it."""

    rank: Rank = "blue"
    """The rank that these numbers are for. Each rank above it adds to them."""


class Stance(Data):
    """The dragon's mood, which adds `hits` to her attacks."""

    name: Name
    hits: Change = 0


class MasterCard(Scroll):
    """The dragon's body."""

    stances: tuple[Stance, Stance]
    """Her two stances. She takes the second at half her HP or less."""


class SpellFace(Data):
    """While it is up, her body has `body_armor` more and `body_heals` each Time Phase, her Heads
    have `head_hits` more, and the heroes' ranged attacks `ranged_hits`."""

    name: Name
    body_armor: Small = 0
    body_heals: Small = 0
    head_hits: Small = 0
    ranged_hits: Change = 0


class Spell(Data):
    """A Head's token, with two `faces`."""

    name: Name
    faces: tuple[SpellFace, SpellFace]


class HeadCard(Scroll):
    """One of the dragon's Heads."""

    colour: Literal["red", "blue", "green", "white"]
    """The Head's colour, which picks its portrait."""
    regrows: tuple[Annotated[int, Field(ge=1, le=10)], ...]
    """The results of a d10 that bring it back."""
    spell: Spell | None = None


class Dragon(Data):
    """The `queen`, and the `whelp` that may be fought in her place."""

    queen: MasterCard
    whelp: MasterCard


class Encounter(IconCard):
    """A card that says which enemies act after a hero's turn."""

    copies: Amount = 1
    """How many the deck has."""
    colours: tuple[Rank, ...] = ()
    """The ranks that it is for. If it finds none, the two highest act."""
    activates: Literal["all", "one of each", "two highest", "none"]
    """Which of them act."""
    reshuffle: bool = False
    """The deck is shuffled afterwards."""
