"""Gear is any item that the player can hold, however it was come by."""

from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from dawnhold.engine.cards import Card, Look, Picture
from dawnhold.games.lich.cards.effect_types import Effect, Gain, Heal, Small
from dawnhold.games.lich.cards.power_types import Power

Aim = Literal["nothing", "die", "dice", "face", "armour", "monster"]

_AIMS: dict[str, Aim] = {
    "reroll": "dice",
    "join": "dice",
    "nudge": "face",
    "split": "face",
    "flip": "die",
    "copy": "die",
    "smash": "armour",
    "disenchant": "armour",
    "pin": "monster",
}


class Gear(Card):
    """An item. It has an `effect` for the player to use, powers that are `always` on, or both."""

    icon: Picture = "rune-stone"
    look: Look | None = None
    recharge: Annotated[int, Field(ge=1, le=7)] = 1
    """Monster phases before it can be used again."""
    effect: Effect | None = None
    """What it does when used."""
    uses: Annotated[int, Field(ge=1, le=5)] = 1
    """It can be used this often in one round before it must recharge."""
    costs_health: Small = 0
    """Paid for each use."""
    always: tuple[Power, ...] = ()
    """What it does by itself while it is face up."""
    curse: tuple[Power, ...] = ()
    """Its drawbacks. An item that has any cannot be turned face down."""
    when_looted: Gain | None = None
    """What it gives at once, on being taken."""
    not_on_last_monster: bool = False
    """It needs two monsters standing."""

    @cached_property
    def verb(self) -> str | None:
        """Return the `do` of its effect, or None if it only works by itself."""
        return self.effect.do if self.effect else None

    @cached_property
    def aim(self) -> Aim:
        """Return what the player chooses on using the item. "face" is a die and its new face."""
        if isinstance(self.effect, Heal) and self.effect.costs_die:
            return "die"
        return _AIMS.get(self.verb or "", "nothing")

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        if not (self.effect or self.always or self.when_looted):
            raise ValueError("an item needs an effect, or powers under always")
        return self
