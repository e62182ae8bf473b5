"""An influence is a lasting change to the rules, made of modifiers and triggers.

Relics, hardships, sieges, heroes' passives and demons' powers are all influences.
"""

from typing import Annotated, Literal

from pydantic import Field

from dawnhold.engine.cards import Card, Data, ModeCard, Name, Picture
from dawnhold.engine.ladder import Rung
from dawnhold.games.vanguard.cards.effect_types import Change, Effect

Stat = Literal[
    "hp", "speed", "armor", "range", "dice", "accuracy", "ap", "long range", "minion dice",
    "pierce", "sixes", "braced", "scuttle", "scourge", "prices", "upgrades",
]  # fmt: skip
DEMON_STATS = ("speed", "armor", "range", "dice", "accuracy", "minion dice", "scourge", "hp")
CROWD_STATS: dict[str, tuple[str, ...]] = {
    "heroes": (
        *("speed", "dice", "accuracy", "ap", "range", "long range"),
        *("pierce", "sixes", "braced", "scuttle", "hp", "prices", "upgrades"),
    ),
    "demons": DEMON_STATS,
    "abominations": DEMON_STATS,
    "overlords": DEMON_STATS,
    "church": ("hp",),
}
"""These are the groups that a modifier can name, with the stats that each has."""
Condition = Literal["melee", "area", "consumable", "hindered", "overlord", "at the gate"]
GATE_RANGE = 2
Moment = Literal[
    "tier", "overlord", "onslaught", "defense", "slay", "explore", "consume",
    "shift", "hold", "expose", "ward", "taunt", "turret",
]  # fmt: skip
PHASE_MOMENTS = ("tier", "overlord", "onslaught", "defense")
FORECAST_MOMENTS = ("overlord", "onslaught")
"""What these set off is part of the forecast, so it may roll no dice and slay no demon."""


class Modify(Data):
    """A modifier changes a `stat` `by` so much while its card is in force."""

    who: Name
    """This is `heroes`, `demons`, `abominations`, `overlords`, `church`, a demon or a Minion."""
    stat: Stat
    """`sixes` is the extra dice that each 6 brings. `prices` and `upgrades` are Essence to pay."""
    by: Change
    only: Condition | None = None
    """Heroes' dice change only for an attack of Range 1, on an area or by a consumable, or against
    a wave that is held or exposed, is the Overlord's, or is within Range 2 of the church."""


class Trigger(Data):
    """A trigger has `effects` happen by themselves, whenever its moment comes."""

    when: Moment
    """This is as a Tier or a phase begins, as the Overlord arrives, when a hero slays, explores or
    uses a consumable, or after a hero's or a relic's effect of this name."""
    effects: tuple[Effect, ...]


class Influence(Card):
    modify: tuple[Modify, ...] = ()
    """These hold while the card is in force."""
    triggers: tuple[Trigger, ...] = ()


class Relic(Influence):
    """A relic is taken in the Crusade, and is in force for the rest of the game."""

    icon: Picture = "gem-pendant"
    needs: Moment | None = None
    """It comes up only if a hero's skill or a relic already taken has the effect of this name."""


class Hardship(Rung, Influence):
    """A hardship is one level of the Crusade's ladder. The first of these is level 1."""


class Siege(Influence):
    """A siege is in force throughout one Tier of the Crusade, at every level."""

    tier: Annotated[int, Field(ge=1, le=3)]
    """It is in force in this Tier."""


class DemonPower(Influence, ModeCard):
    """A demon's power is in force while such a demon is on the board."""

    demon: Name
    """It belongs to this demon. In its triggers, "wave" is that demon's own."""
    wounded: bool = False
    """It is in force only once the demon has lost half its HP."""
