"""The shape of the card files in rules/vanguard/."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from dawnhold.engine.content import Card, Data, Flaw, Name, Place, Rules, repeated, unknown
from dawnhold.engine.reuse import Memo
from dawnhold.engine.words import listed
from dawnhold.games.vanguard.verbs import (
    DEMON_STATS,
    HERO_STATS,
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
Aim = Literal["nothing", "wave", "field", "lane", "hero", "ground"]


class Power(Card):
    """Something a hero can use: a Basic Attack, a skill or a consumable."""

    icon: str = "scroll-unfurled"
    ap: Small = 1
    essence: Small = 0
    range: Small = 0
    anywhere: bool = False
    """It reaches any lane field, whatever its Range."""
    effects: tuple[Effect, ...] = ()

    @cached_property
    def attack(self) -> Attack | None:
        """Its attack on a wave of the hero's choosing, if it has one."""
        return next((e for e in self.effects if isinstance(e, Attack) and e.to == "wave"), None)

    @cached_property
    def aim(self) -> Aim:
        """What the hero chooses on using it."""
        return next((aim for aim in map(_aim_of, self.effects) if aim != "nothing"), "nothing")


def _aim_of(effect: Effect) -> Aim:
    if isinstance(effect, Attack) and effect.to == "wave" and effect.area:
        areas: dict[str, Aim] = {"splash": "field", "line": "lane", "burst": "nothing"}
        return areas[effect.area]
    chosen: dict[str, Aim] = {"wave": "wave", "hero": "hero", "ground": "ground"}
    return chosen.get(effect.to, "nothing")


class StatCard(Data):
    """One side of a hero's stat card. The last three are the Basic Attack."""

    hp: Amount
    ap: Amount
    speed: Small
    range: Amount
    dice: Dice
    accuracy: Accuracy


class Weapon(Card):
    icon: str = "crossed-swords"


class Passive(Card):
    pierce: Small = 0
    scuttle: bool = False
    braced: Small = 0
    draw: Annotated[int, Field(ge=1, le=4)] = 1


class HeroCard(Card):
    title: Name
    role: Name
    portrait: str
    colour: Annotated[str, Field(pattern="^#[0-9a-fA-F]{6}$")]
    weapon: Weapon
    passive: Passive
    unranked: StatCard
    ranked: StatCard
    skills: tuple[Power, ...]
    ranked_skill: Power
    consumable: Power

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
    unyielding: bool = False
    veiled: bool = False
    volatile: Small = 0
    lash: Small = 0
    scourge: Small = 0


class DemonStats(Data):
    source: Literal["rulebook", "ours"] = "ours"
    hp: Amount = 1
    armor: Small
    speed: Amount
    range: Amount
    dice: Dice
    accuracy: Accuracy
    essence: Small = 1
    ascension: Small = 0
    passives: Traits = Traits()


class DemonCard(Card):
    plural: Name
    portrait: str
    overlord: bool = False
    tiers: Annotated[tuple[DemonStats, ...], Field(min_length=TIERS, max_length=TIERS)]


class MinionCard(Card):
    portrait: str
    icon: str
    armor: Small = 0
    speed: Small = 0
    dice: Small = 0
    guards: bool = False
    """It takes hits before any other Minion."""


class MinionTable(Card):
    faces: Annotated[tuple[Name, ...], Field(min_length=6, max_length=6)]


class SpawnCard(Data):
    demon: Name
    point: Annotated[int, Field(ge=1, le=LANES)]
    minions: Name


class ExplorationCard(Power):
    kind: Literal["consumable", "empowerment", "encounter"]
    copies: Amount


class Omen(Card):
    """A Hope or Darkness card. The code calls these omens, since `Event` is the engine's word."""

    icon: str = "scroll-unfurled"
    instant: tuple[Effect, ...] = ()
    modify: tuple[Modify, ...] = ()


class Numbers(Data):
    church_hp: Amount
    waves_a_round: Amount
    minion_dice: Small
    slots: Annotated[int, Field(ge=1, le=3)]
    upgrade_essence: Small
    upgrade_ascension: Small
    revive_essence: Small


class Cards(Rules):
    numbers: Numbers
    hero: Annotated[tuple[HeroCard, ...], Field(min_length=HEROES, max_length=HEROES)]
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
    def orders(self) -> Memo[tuple[tuple[str, ...], str | None], tuple[str, ...]]:
        """The orders in which Minions take hits, by who they are and which kind is preferred."""
        return Memo()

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

    def flaws(self) -> Iterator[Flaw]:
        if sum(card.overlord for card in self.demon) != 1:
            yield Flaw(("demon",), "exactly one demon must have overlord = true.")
        for keys in (("hero", "demon", "minion"), ("minion_table",), ("hope", "darkness")):
            yield from repeated(pair for key in keys for pair in self._placed(key))
        weapons = ((("hero", n, "weapon"), hero.weapon) for n, hero in enumerate(self.hero))
        yield from repeated((*weapons, *self._powers()))
        yield from self._spawn_flaws()
        for place, power in self._powers():
            yield from self._power_flaws(place, power)
        for key in ("hope", "darkness"):
            for n, omen in enumerate(getattr(self, key)):
                yield from self._omen_flaws((key, n), omen)

    def _placed(self, key: str) -> Iterator[tuple[Place, Card]]:
        return (((key, n), card) for n, card in enumerate(getattr(self, key)))

    def _powers(self) -> Iterator[tuple[Place, Power]]:
        for n, hero in enumerate(self.hero):
            yield from ((("hero", n, "skills", k), skill) for k, skill in enumerate(hero.skills))
            yield ("hero", n, "ranked_skill"), hero.ranked_skill
            yield ("hero", n, "consumable"), hero.consumable
        yield from ((("exploration", n), card) for n, card in enumerate(self.exploration))

    def _spawn_flaws(self) -> Iterator[Flaw]:
        abominations = [card.name for card in self.demon if not card.overlord]
        for n, card in enumerate(self.spawn):
            yield from unknown(("spawn", n, "demon"), card.demon, abominations)
            yield from unknown(("spawn", n, "minions"), card.minions, self.tables)
        for n, table in enumerate(self.minion_table):
            for face in table.faces:
                yield from unknown(("minion_table", n, "faces"), face, [*self.minions, NO_MINION])

    def _power_flaws(self, place: Place, power: Power) -> Iterator[Flaw]:
        place = (*place, "effects")
        yield from self._summon_flaws(place, power.effects)
        if isinstance(power, ExplorationCard) and power.kind != "consumable":
            if power.aim != "nothing" or power.attack:
                yield Flaw(place, "only a consumable can choose a target.")
        elif not power.effects:
            yield Flaw(place, "it must do something.")
        elif any(effect.to in ("wave", "hero", "ground") for effect in power.effects):
            if len({_aim_of(e) for e in power.effects if e.to in ("wave", "hero", "ground")}) > 1:
                yield Flaw(place, "its effects must all choose the same kind of target.")
            if not (power.range or power.anywhere):
                yield Flaw(place, "it chooses a target, so it needs a range.")

    def _omen_flaws(self, place: Place, omen: Omen) -> Iterator[Flaw]:
        yield from self._summon_flaws((*place, "instant"), omen.instant)
        if any(effect.to in ("self", "hero", "wave", "ground") for effect in omen.instant):
            yield Flaw((*place, "instant"), "an Event has no hero to act or to choose a target.")
        if bool(omen.instant) == bool(omen.modify):
            yield Flaw(place, "an Event has either instant or modify.")
        for change in omen.modify:
            everyone = ["heroes", "demons", *self.demons, *self.minions]
            yield from unknown((*place, "modify"), change.who, everyone)
            stats: tuple[str, ...] = HERO_STATS if change.who == "heroes" else DEMON_STATS
            stats = ("armor",) if change.who in self.minions else stats
            if change.stat not in stats:
                message = f"for {change.who}, the stat must be {listed(stats, 'or')}."
                yield Flaw((*place, "modify"), message)

    def _summon_flaws(self, place: Place, effects: tuple[Effect, ...]) -> Iterator[Flaw]:
        for effect in effects:
            if isinstance(effect, Summon):
                yield from unknown(place, effect.minion, self.minions)
