"""Defines what a card can do. rules/effects.py carries it out, and wording.py words it."""

from typing import Annotated, Literal

from pydantic import Field

from dawnhold.engine.cards import Data

Amount = Annotated[int, Field(ge=1, le=99)]
Small = Annotated[int, Field(ge=0, le=99)]
Change = Annotated[int, Field(ge=-99, le=99)]

UnitKind = Literal["Character", "Angel", "Demon", "Supporter"]
DeckKind = Literal["Supporter", "Weapon", "Accessory", "Action", "Item", "Fortification"]
Kind = Literal[UnitKind, DeckKind]
Stat = Literal["health", "attack", "luck", "resist", "reach", "movement"]
Status = Literal["Burn", "Hex", "Poison", "Blind"]
Trait = Literal[
    "diagonal move", "diagonal reach", "cursed", "blessed", "pierce", "steadfast", "immune", "guard"
]
Trigger = Literal["used", "arrives", "turn", "hits", "crits", "struck", "falls"]

Whom = Literal["enemy", "friend", "other friend", "self", "foe", "enemies", "friends", "characters"]
"""An effect's first three targets are chosen within reach. `foe` is an attack's other party."""
CHOSEN = ("enemy", "friend", "other friend")
Ours = Literal["self", "friend", "other friend"]


class Damage(Data):
    """Deals `amount` damage, less Resist."""

    do: Literal["damage"]
    to: Whom = "enemy"
    amount: Amount
    per_status: Small = 0
    """It deals this much more for each status on the target."""


class Heal(Data):
    """Takes off `amount` damage."""

    do: Literal["heal"]
    to: Whom = "friend"
    amount: Amount


class Inflict(Data):
    """Gives a `status`."""

    do: Literal["inflict"]
    to: Whom = "enemy"
    status: Status


class Cure(Data):
    """Ends every status."""

    do: Literal["cure"]
    to: Whom = "friend"


class Boost(Data):
    """Adds `amount` to a `stat` until the end of the turn."""

    do: Literal["boost"]
    to: Whom = "friend"
    stat: Stat
    amount: Amount


class Ready(Data):
    """Gives back `what` a unit has used. Only an Action or an Item can."""

    do: Literal["ready"]
    to: Whom = "friend"
    what: Literal["move", "attack"]


class Push(Data):
    """Drives a unit so many `zones` straight away from the user."""

    do: Literal["push"]
    to: Literal["enemy", "foe", "enemies"] = "enemy"
    zones: Amount = 1


class Swap(Data):
    """The user and the target change zones."""

    do: Literal["swap"]
    to: Literal["enemy", "other friend"] = "enemy"


class Shatter(Data):
    """Breaks an equipped card of the user's choice. It must be its card's last effect."""

    do: Literal["shatter"]
    to: Literal["enemy", "foe"] = "enemy"


class Draw(Data):
    """You draw so many `cards`."""

    do: Literal["draw"]
    to: Literal["self"] = "self"
    cards: Amount


class Mill(Data):
    """The opponent discards so many `cards` off their Deck."""

    do: Literal["mill"]
    to: Literal["self"] = "self"
    cards: Amount


class Grant(Data):
    """A unit plays a card of one of these `kinds` from a `pile`, without its Cost."""

    do: Literal["play"]
    to: Ours = "self"
    kinds: Annotated[tuple[DeckKind, ...], Field(min_length=1)]
    pile: Literal["hand", "discards"] = "hand"
    ignoring: bool = False
    """It ignores the unit's conditions: having played already, or being new."""


class Attach(Data):
    """Equips a card from hand of one of these `kinds`, as a Basic Accessory."""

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
