"""These models give the shape of the demons' cards, and of those that spawn them."""

from typing import Annotated, Literal

from pydantic import Field

from dawnhold.engine.cards import (
    Card,
    Data,
    Look,
    ModeCard,
    Name,
    Picture,
    own_portrait,
)
from dawnhold.games.vanguard.cards.effect_types import (
    Accuracy,
    Amount,
    Dice,
    Small,
)

TIERS = 3
LANES = 4
NO_MINION = "none"


class Traits(Data):
    """These are a demon's passive abilities."""

    dead_weight: bool = False
    """It cannot be driven back."""
    unyielding: bool = False
    """It cannot be driven back or held."""
    veiled: bool = False
    """Heroes attacking from Range 3 or more roll 1 die fewer."""
    volatile: Small = 0
    """When it is slain, each hero beside it takes this much damage."""
    lash: Small = 0
    """It gives every other wave this much Speed."""
    scourge: Small = 0
    """After it attacks, each hero in Range takes this much damage."""


class DemonStats(Data):
    """This is a demon in one Tier. `range`, `dice` and `accuracy` are its attack."""

    source: Literal["rulebook", "ours"] = "ours"
    hp: Amount = 1
    """This much damage slays it."""
    armor: Small
    """This many hits are cancelled in every attack on it."""
    speed: Amount
    """It advances this many fields in an Onslaught."""
    range: Amount
    dice: Dice
    accuracy: Accuracy
    essence: Small = 1
    """The hero who slays it gains this much Essence."""
    ascension: Small = 0
    """Slaying it gives this much shared Ascension."""
    passives: Traits = Traits()


class DemonCard(ModeCard):
    """A demon is an Overlord or an Abomination. The Crusade draws from all of them, and the
    rulebook's game has the Abominations that spawn cards name."""

    plural: Name
    """Several of them are called this."""
    epithet: Annotated[str, Field(max_length=60)] = ""
    """These few words introduce it. They change no rule."""
    portrait: Picture = Field(default_factory=own_portrait)
    look: Look | None = None
    overlord: bool = False
    """The rulebook's game has exactly one Overlord."""
    tiers: Annotated[tuple[DemonStats, ...], Field(min_length=TIERS, max_length=TIERS)]
    """It has a stat card for each Tier."""


class MinionCard(Card):
    """A Minion is a lesser demon, which comes only if a Minion table or an effect names it."""

    portrait: Picture = Field(default_factory=own_portrait)
    icon: Picture = "monster-skull"
    armor: Small = 0
    """This many hits are cancelled before one slays it."""
    speed: Small = 0
    """This is added to its master's Speed."""
    dice: Small = 0
    """These are added to its master's attack."""
    guards: bool = False
    """It takes hits before any other Minion."""


class MinionTable(Card):
    """A Minion table says what a Minion die brings."""

    faces: Annotated[tuple[Name, ...], Field(min_length=6, max_length=6)]
    """Each face, from 1 to 6, is a Minion's name or "none"."""


class SpawnCard(Data):
    """This is a card of the Abomination deck."""

    demon: Name
    """The Abomination of this name comes."""
    point: Annotated[int, Field(ge=1, le=LANES)]
    """It enters at this Spawn Point."""
    minions: Name
    """It rolls on the Minion table of this name."""
