"""The shape of the card files in rules/vanguard/."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from dawnhold.engine.cards import (
    Card,
    CardSet,
    Data,
    Name,
    Picture,
    Place,
    Reference,
    own_portrait,
    placed,
)
from dawnhold.games.vanguard.cards.effect_types import (
    Accuracy,
    Amount,
    Attack,
    Dice,
    Effect,
    Modify,
    Small,
    Summon,
)

HEROES = 4
TIERS = 3
LANES = 4
NO_MINION = "none"
CROWDS = ("heroes", "demons")
Aim = Literal["nothing", "wave", "field", "lane", "hero", "ground"]


class Power(Card):
    """Something a hero can use: a Basic Attack, a skill or a consumable."""

    icon: Picture = "scroll-unfurled"
    ap: Small = 1
    """Action Points that it costs."""
    essence: Small = 0
    """Essence that it costs."""
    range: Small = 0
    """How far off a "wave", a "hero" or the "ground" may be chosen."""
    anywhere: bool = False
    """It reaches any lane field, whatever its Range."""
    effects: tuple[Effect, ...] = ()
    """What it does, in order. They must all choose the same kind of target."""

    @cached_property
    def attack(self) -> Attack | None:
        """Its attack on a wave of the hero's choosing, if it has one."""
        return next((e for e in self.effects if isinstance(e, Attack) and e.to == "wave"), None)

    @cached_property
    def aim(self) -> Aim:
        """What the hero chooses on using it."""
        return next((aim for aim in map(aim_of, self.effects) if aim != "nothing"), "nothing")


def aim_of(effect: Effect) -> Aim:
    if isinstance(effect, Attack) and effect.to == "wave" and effect.area:
        areas: dict[str, Aim] = {"splash": "field", "line": "lane", "burst": "nothing"}
        return areas[effect.area]
    chosen: dict[str, Aim] = {"wave": "wave", "hero": "hero", "ground": "ground"}
    return chosen.get(effect.to, "nothing")


def _colour(text: str) -> str:
    if not re.fullmatch("#[0-9a-fA-F]{6}", text):
        raise ValueError(f'should be # and six hexadecimal digits, as in "#7fb0ff", not "{text}"')
    return text


class StatCard(Data):
    """One side of a hero's stat card. `range`, `dice` and `accuracy` are the Basic Attack."""

    hp: Amount
    """The damage that slays the hero."""
    ap: Amount
    """Action Points a round."""
    speed: Small
    """Fields in one move."""
    range: Amount
    dice: Dice
    accuracy: Accuracy


class Weapon(Card):
    """What a hero's Basic Attack is called."""

    icon: Picture = "crossed-swords"


class Passive(Card):
    """What is always true of a hero."""

    pierce: Small = 0
    """Armor that the Basic Attack and skills ignore."""
    scuttle: bool = False
    """Moves may pass over lane fields."""
    braced: Small = 0
    """More dice for Basic Attacks, until the hero moves in the round."""
    draw: Annotated[int, Field(ge=1, le=4)] = 1
    """Cards drawn on exploring, of which one is resolved."""


class HeroCard(Card):
    """A hero. Four are in a game: the first four, unless others are chosen at set-up."""

    title: Name
    """The name in full."""
    role: Name
    """A word for what they are good at."""
    portrait: Picture = Field(default_factory=own_portrait)
    colour: Annotated[str, AfterValidator(_colour)] = "#b9a2f0"
    """Of their token, as red, green and blue, such as "#7fb0ff"."""
    weapon: Weapon
    passive: Passive
    unranked: StatCard
    """The side of the stat card that they begin on."""
    ranked: StatCard
    """Its other side, once upgraded."""
    skills: tuple[Power, ...]
    """Known from the start."""
    ranked_skill: Power
    """Learnt by upgrading the skill card."""
    consumable: Power
    """Their own item, given again each Tier."""

    @cached_property
    def basic_attacks(self) -> tuple[Power, ...]:
        """Unranked, then ranked."""
        return tuple(
            Power(
                name=self.weapon.name,
                icon=self.weapon.icon,
                range=side.range,
                effects=(Attack(dice=side.dice, accuracy=side.accuracy),),
            )
            for side in (self.unranked, self.ranked)
        )


class Traits(Data):
    """A demon's passive abilities."""

    dead_weight: bool = False
    """It cannot be driven back."""
    unyielding: bool = False
    """It cannot be driven back or held."""
    veiled: bool = False
    """Heroes attacking from Range 3 or more roll 1 die fewer."""
    volatile: Small = 0
    """Damage to each hero beside it when it is slain."""
    lash: Small = 0
    """Speed that it gives every other wave."""
    scourge: Small = 0
    """Damage to each hero in Range after it attacks."""


class DemonStats(Data):
    """A demon in one Tier. `range`, `dice` and `accuracy` are its attack."""

    source: Literal["rulebook", "ours"] = "ours"
    hp: Amount = 1
    """The damage that slays it."""
    armor: Small
    """Hits cancelled in every attack on it."""
    speed: Amount
    """Fields that it advances in an Onslaught."""
    range: Amount
    dice: Dice
    accuracy: Accuracy
    essence: Small = 1
    """The reward for slaying it."""
    ascension: Small = 0
    """The shared reward for slaying it."""
    passives: Traits = Traits()


class DemonCard(Card):
    """An Abomination, which comes only if a spawn card names it, or the Overlord."""

    plural: Name
    """The name of several."""
    portrait: Picture = Field(default_factory=own_portrait)
    overlord: bool = False
    """Exactly one demon is the Overlord."""
    tiers: Annotated[tuple[DemonStats, ...], Field(min_length=TIERS, max_length=TIERS)]
    """Its stat card in each Tier."""


class MinionCard(Card):
    """A lesser demon, which comes only if a Minion table or an effect names it."""

    portrait: Picture = Field(default_factory=own_portrait)
    icon: Picture = "monster-skull"
    armor: Small = 0
    """Hits cancelled before one slays it."""
    speed: Small = 0
    """Added to its master's."""
    dice: Small = 0
    """Added to its master's attack."""
    guards: bool = False
    """It takes hits before any other Minion."""


class MinionTable(Card):
    """What a Minion die brings."""

    faces: Annotated[tuple[Name, ...], Field(min_length=6, max_length=6)]
    """For 1 to 6, a Minion's name or "none"."""


class SpawnCard(Data):
    """A card of the Abomination deck."""

    demon: Name
    """The name of the Abomination that comes."""
    point: Annotated[int, Field(ge=1, le=LANES)]
    """Its Spawn Point."""
    minions: Name
    """The name of the Minion table that it rolls on."""


class ExplorationCard(Power):
    """A card of the Exploration deck."""

    kind: Literal["consumable", "empowerment", "encounter"]
    """A consumable is kept for later. The others resolve at once, and cannot choose a target."""
    copies: Amount
    """How many the deck has."""


class Omen(Card):
    """A Hope or Darkness card. It has either instant or modify."""

    # The code calls these omens, since `Event` is the engine's word.
    icon: Picture = "scroll-unfurled"
    instant: tuple[Effect, ...] = ()
    """What it does at once. No hero acts or chooses, so "to" is never self, hero or wave."""
    modify: tuple[Modify, ...] = ()
    """What holds while it is in force."""


class Numbers(Data):
    """The game's numbers."""

    church_hp: Amount
    """The damage that destroys the church."""
    waves_a_round: Amount
    """Spawn cards drawn each round."""
    minion_dice: Small
    """Rolled for each new wave."""
    slots: Annotated[int, Field(ge=1, le=3)]
    """Consumables that a hero can hold."""
    upgrade_essence: Small
    """Essence that an upgrade costs."""
    upgrade_ascension: Small
    """Ascension that an upgrade costs."""
    revive_essence: Small
    """Essence that a revival costs."""


class Cards(CardSet):
    numbers: Numbers
    hero: Annotated[tuple[HeroCard, ...], Field(min_length=HEROES)]
    demon: tuple[DemonCard, ...]
    minion: tuple[MinionCard, ...]
    minion_table: tuple[MinionTable, ...]
    spawn: Annotated[tuple[SpawnCard, ...], Field(min_length=1)]
    exploration: Annotated[tuple[ExplorationCard, ...], Field(min_length=1)]
    hope: tuple[Omen, ...]
    darkness: tuple[Omen, ...]

    @cached_property
    def heroes(self) -> dict[str, HeroCard]:
        return {card.name: card for card in self.hero}

    @cached_property
    def demons(self) -> dict[str, DemonCard]:
        return {card.name: card for card in self.demon}

    @cached_property
    def minions(self) -> dict[str, MinionCard]:
        """In the order in which they take hits, unless the attacker prefers another."""
        return {card.name: card for card in sorted(self.minion, key=lambda card: not card.guards)}

    @cached_property
    def tables(self) -> dict[str, MinionTable]:
        return {card.name: card for card in self.minion_table}

    @cached_property
    def finds(self) -> dict[str, ExplorationCard]:
        return {card.name: card for card in self.exploration}

    @cached_property
    def items(self) -> dict[str, Power]:
        """Every consumable, found or a hero's own."""
        found = (card for card in self.exploration if card.kind == "consumable")
        return {card.name: card for card in (*found, *(hero.consumable for hero in self.hero))}

    @cached_property
    def omens(self) -> dict[str, Omen]:
        return {card.name: card for card in (*self.hope, *self.darkness)}

    @cached_property
    def overlord(self) -> DemonCard:
        return next(card for card in self.demon if card.overlord)

    def references(self) -> Iterator[Reference]:
        abominations = [card.name for card in self.demon if not card.overlord]
        for n, card in enumerate(self.spawn):
            yield Reference(("spawn", n, "demon"), card.demon, abominations)
            yield Reference(("spawn", n, "minions"), card.minions, self.tables)
        for n, table in enumerate(self.minion_table):
            for k, face in enumerate(table.faces):
                yield Reference(("minion_table", n, "faces", k), face, [*self.minions, NO_MINION])
        for place, power in self.placed_powers():
            yield from self._summoned((*place, "effects"), power.effects)
        everyone = [*CROWDS, *self.demons, *self.minions]
        for place, omen in placed(self, "hope", "darkness"):
            yield from self._summoned((*place, "instant"), omen.instant)
            for k, change in enumerate(omen.modify):
                yield Reference((*place, "modify", k, "who"), change.who, everyone)

    def placed_powers(self) -> Iterator[tuple[Place, Power]]:
        for place, hero in placed(self, "hero"):
            yield from (((*place, "skills", k), skill) for k, skill in enumerate(hero.skills))
            yield (*place, "ranked_skill"), hero.ranked_skill
            yield (*place, "consumable"), hero.consumable
        yield from placed(self, "exploration")

    def _summoned(self, place: Place, effects: tuple[Effect, ...]) -> Iterator[Reference]:
        for n, effect in enumerate(effects):
            if isinstance(effect, Summon):
                yield Reference((*place, n, "minion"), effect.minion, self.minions)
