"""What Event cards and a quest's story can do, as data. rules/story_effects.py does it."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from dawnhold.engine.cards import Data, Name
from dawnhold.engine.text import folded
from dawnhold.games.lair.cards.effect_types import Amount, Condition, Hindrance, Small

TOKEN_KINDS = ("waypoint", "story event", "location", "post")

Token = Annotated[Name, AfterValidator(folded)]
"""A token's name, however it is typed: "Story_Event 2" is "story event 2"."""
Rank = Literal["green", "blue", "red"]
Who = Literal["heroes", "here"]
"""All the living heroes, or those in the area where it happens."""


class Mend(Data):
    """Restores `amount` HP. For `who`, "here" is the heroes in the area where it happens."""

    do: Literal["heal"]
    who: Literal[Who, "enemies"] = "heroes"
    amount: Amount


class Hazard(Data):
    """Each hero of `who` saves, or suffers the `wounds`, the `fire` and what it may `inflict`."""

    do: Literal["hazard"]
    who: Who = "heroes"
    wounds: Small = 0
    fire: Small = 0
    inflict: Condition | None = None


class Reward(Data):
    """The party gains `treasures`, `crowns` and `soul_points`."""

    do: Literal["reward"]
    treasures: Small = 0
    crowns: Annotated[int, Field(ge=0, le=9999)] = 0
    soul_points: Small = 0


class Give(Data):
    """A `keepsake` of any name, such as a key: it takes no inventory slot."""

    do: Literal["give"]
    keepsake: Name


class Spawn(Data):
    """Enemies from the quest's deck, or else the `enemy` of this name and `rank`."""

    do: Literal["spawn"]
    at: Token = "gate"
    """A token, `here`, or `gate` for an open gate picked at random."""
    enemy: Name | None = None
    rank: Rank | None = None
    few: Small = 1
    """How many come with up to 3 living heroes."""
    many: Small = 2
    """How many come with 4 or more living heroes."""
    group: Name | None = None
    """A name by which goals and triggers know them."""


class OpenGate(Data):
    """A closed gate opens."""

    do: Literal["open gate"]


class Place(Data):
    """A `hindrance` appears."""

    do: Literal["place"]
    hindrance: Hindrance
    at: Token = "here"
    """A token, `here`, or `hero` for the area of a hero picked at random."""


class Charge(Data):
    """Every enemy gains a charge."""

    do: Literal["charge"]


class Daylight(Data):
    """It becomes Day, or Night, when heroes' attacks have 1 hit less."""

    do: Literal["day", "night"]


class Unlock(Data):
    """Opens every Magic Lock."""

    do: Literal["unlock"]


class Wake(Data):
    """Vastaryous arrives with her Heads, `at` a token or here. Her group is "Vastaryous"."""

    do: Literal["wake"]
    at: Token = "here"


class Call(Data):
    """Resolves the trigger of a `token`, which need not be on the map."""

    do: Literal["call"]
    token: Token


StoryEffect = Annotated[
    Mend
    | Hazard
    | Reward
    | Give
    | Spawn
    | OpenGate
    | Place
    | Charge
    | Daylight
    | Unlock
    | Wake
    | Call,
    Field(discriminator="do"),
]
