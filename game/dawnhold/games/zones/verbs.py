"""What a card can do, as data. effects.py carries these out, and wording.py words them."""

from typing import Annotated, Literal

from pydantic import Field

from dawnhold.engine.content import Data

Amount = Annotated[int, Field(ge=1, le=99)]
Small = Annotated[int, Field(ge=0, le=99)]
Change = Annotated[int, Field(ge=-99, le=99)]

UnitKind = Literal["Character", "Angel", "Demon", "Supporter"]
DeckKind = Literal["Supporter", "Weapon", "Accessory", "Action", "Item", "Fortification"]
Kind = Literal[UnitKind, DeckKind]
Stat = Literal["health", "attack", "luck", "resist", "reach", "movement"]
Status = Literal["Burn", "Hex", "Poison", "Blind"]
Trait = Literal[
    "diagonal move", "diagonal reach", "cursed", "blessed", "pierce", "steadfast", "immune"
]
Trigger = Literal["used", "arrives", "turn", "hits", "crits", "struck", "falls"]

Whom = Literal["enemy", "friend", "other friend", "self", "foe", "enemies", "friends", "characters"]
"""The first three are chosen within reach. `foe` is the other party to an attack."""
CHOSEN = ("enemy", "friend", "other friend")
Ours = Literal["self", "friend", "other friend"]


class Damage(Data):
    do: Literal["damage"]
    to: Whom = "enemy"
    amount: Amount
    per_status: Small = 0
    """This much more for each status on the target."""


class Heal(Data):
    do: Literal["heal"]
    to: Whom = "friend"
    amount: Amount


class Inflict(Data):
    do: Literal["inflict"]
    to: Whom = "enemy"
    status: Status


class Cure(Data):
    do: Literal["cure"]
    to: Whom = "friend"


class Boost(Data):
    """Lasts until the end of the turn."""

    do: Literal["boost"]
    to: Whom = "friend"
    stat: Stat
    amount: Amount


class Ready(Data):
    """Gives back a unit's move or attack."""

    do: Literal["ready"]
    to: Whom = "friend"
    what: Literal["move", "attack"]


class Push(Data):
    do: Literal["push"]
    to: Literal["enemy", "foe", "enemies"] = "enemy"
    zones: Amount = 1


class Swap(Data):
    do: Literal["swap"]
    to: Literal["enemy", "other friend"] = "enemy"


class Shatter(Data):
    """Breaks an equipped card of the user's choice."""

    do: Literal["shatter"]
    to: Literal["enemy", "foe"] = "enemy"


class Draw(Data):
    do: Literal["draw"]
    to: Literal["self"] = "self"
    cards: Amount


class Mill(Data):
    """The opponent discards off their Deck."""

    do: Literal["mill"]
    to: Literal["self"] = "self"
    cards: Amount


class Grant(Data):
    """A unit plays a card by effect, so without its Cost."""

    do: Literal["play"]
    to: Ours = "self"
    kinds: Annotated[tuple[DeckKind, ...], Field(min_length=1)]
    pile: Literal["hand", "discards"] = "hand"
    ignoring: bool = False
    """It ignores the unit's conditions: having played already, or being new."""


class Attach(Data):
    """Equips a card from hand that is no equipment."""

    do: Literal["attach"]
    to: Ours = "friend"
    kinds: Annotated[tuple[Literal["Supporter", "Fortification"], ...], Field(min_length=1)]


Effect = Annotated[
    Damage
    | Heal
    | Inflict
    | Cure
    | Boost
    | Ready
    | Push
    | Swap
    | Shatter
    | Draw
    | Mill
    | Grant
    | Attach,
    Field(discriminator="do"),
]
