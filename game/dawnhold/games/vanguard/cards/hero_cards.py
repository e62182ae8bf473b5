"""These models give the shape of a hero's cards, and of the powers that heroes use."""

import re
from functools import cached_property
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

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
    Attack,
    Dice,
    Effect,
    Small,
)
from dawnhold.games.vanguard.cards.influences import (
    Influence,
)

HEROES = 4
Aim = Literal["nothing", "wave", "field", "lane", "hero", "ground", "path"]
"""A `lane` is named by a wave in it, and a `path` is an empty lane field."""


class Power(Card):
    """A power is something a hero can use: a Basic Attack, a skill or a consumable."""

    icon: Picture = "scroll-unfurled"
    look: Look | None = None
    ap: Small = 1
    """Using it costs this many Action Points."""
    essence: Small = 0
    """Using it costs this much Essence."""
    range: Small = 0
    """A "wave", a "hero" or the "ground" may be chosen this far off."""
    anywhere: bool = False
    """It reaches any lane field, whatever its Range."""
    effects: tuple[Effect, ...] = ()
    """These happen in order. They must all choose the same kind of target."""

    @cached_property
    def attack(self) -> Attack | None:
        """Return the power's attack on a wave of the hero's choosing, if it has one."""
        return next((e for e in self.effects if isinstance(e, Attack) and e.to == "wave"), None)

    @cached_property
    def reads_target(self) -> bool:
        """Return whether its attack takes its dice or its origin from the wave that is chosen."""
        return self.attack is not None and (
            bool(self.attack.borrows) or self.attack.area == "turned"
        )

    @cached_property
    def aim(self) -> Aim:
        """Return the kind of target that the hero chooses."""
        return next((aim for aim in map(aim_of, self.effects) if aim != "nothing"), "nothing")


def aim_of(effect: Effect) -> Aim:
    if isinstance(effect, Attack) and effect.to == "wave" and effect.area:
        areas: dict[str, Aim] = {"splash": "field", "line": "lane", "burst": "nothing"}
        return areas.get(effect.area, "wave")
    chosen: dict[str, Aim] = {"wave": "wave", "hero": "hero", "ground": "ground", "lane": "path"}
    return chosen.get(effect.to, "nothing")


def _colour(text: str) -> str:
    if not re.fullmatch("#[0-9a-fA-F]{6}", text):
        raise ValueError(f'should be # and six hexadecimal digits, as in "#7fb0ff", not "{text}"')
    return text


class StatCard(Data):
    """This is one side of a stat card. `range`, `dice` and `accuracy` are the Basic Attack."""

    hp: Amount
    """This much damage slays the hero."""
    ap: Amount
    """The hero has this many Action Points a round."""
    speed: Small
    """The hero walks this many fields in one move."""
    range: Amount
    dice: Dice
    accuracy: Accuracy


class Weapon(Card):
    """A weapon gives a hero's Basic Attack its name."""

    icon: Picture = "crossed-swords"
    look: Look | None = None


class Passive(Influence):
    """A passive is what is always true of a hero. Its triggers answer only to that hero."""

    pierce: Small = 0
    """The Basic Attack and skills ignore this much Armor."""
    scuttle: bool = False
    """Moves may pass over lane fields."""
    braced: Small = 0
    """Basic Attacks roll this many more dice, until the hero moves in the round."""
    draw: Annotated[int, Field(ge=1, le=4)] = 1
    """Exploring draws this many cards, of which one is resolved."""


class HeroCard(ModeCard):
    """This is a hero. Four are in a game: the first four, unless others are chosen at set-up."""

    title: Name
    """This is the hero's name in full."""
    role: Name
    """This word says what the hero is good at."""
    backstory: Annotated[str, Field(max_length=600)] = ""
    """These few lines say who the hero is. They change no rule."""
    portrait: Picture = Field(default_factory=own_portrait)
    colour: Annotated[str, AfterValidator(_colour)] = "#b9a2f0"
    """This is the colour of the hero's token, as red, green and blue, such as "#7fb0ff"."""
    weapon: Weapon
    passive: Passive
    unranked: StatCard
    """The hero begins on this side of the stat card."""
    ranked: StatCard
    """An upgrade flips the stat card to this side."""
    skills: tuple[Power, ...]
    """The hero knows these from the start."""
    ranked_skill: Power
    """The hero learns this by upgrading the skill card."""
    consumable: Power
    """The hero is given this item again each Tier."""

    @cached_property
    def basic_attacks(self) -> tuple[Power, ...]:
        """Return the unranked Basic Attack, and then the ranked one."""
        return tuple(
            Power(
                name=self.weapon.name,
                icon=self.weapon.icon,
                look=self.weapon.look,
                range=side.range,
                effects=(Attack(dice=side.dice, accuracy=side.accuracy),),
            )
            for side in (self.unranked, self.ranked)
        )
