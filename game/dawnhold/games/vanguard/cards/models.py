"""These models give the shape of the card files in rules/vanguard/."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from dawnhold.engine.cards import (
    Card,
    CardSet,
    Data,
    Look,
    ModeCard,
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
    Small,
    Spawn,
    Summon,
)
from dawnhold.games.vanguard.cards.influences import (
    CROWD_STATS,
    DemonPower,
    Hardship,
    Influence,
    Modify,
    Relic,
    Siege,
)

HEROES = 4
TIERS = 3
LANES = 4
NO_MINION = "none"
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


class ExplorationCard(Power):
    """This is a card of the Exploration deck."""

    kind: Literal["consumable", "empowerment", "encounter"]
    """A consumable is kept for later. The others resolve at once, and cannot choose a target."""
    copies: Amount
    """The deck has this many."""


class Omen(ModeCard):
    """This is a Hope or Darkness card. It has either instant or modify."""

    # The code calls these omens, since `Event` is the engine's word.
    icon: Picture = "scroll-unfurled"
    look: Look | None = None
    instant: tuple[Effect, ...] = ()
    """These happen at once. No hero acts or chooses, so "to" is never self, hero or wave."""
    modify: tuple[Modify, ...] = ()
    """These hold while the card is in force."""


class Numbers(Data):
    """These are the game's numbers."""

    church_hp: Amount
    """This much damage destroys the church."""
    waves_a_round: Amount
    """This many spawn cards are drawn each round."""
    minion_dice: Small
    """This many dice are rolled for each new wave's Minions."""
    slots: Annotated[int, Field(ge=1, le=3)]
    """A hero can hold this many consumables."""
    upgrade_essence: Small
    """An upgrade costs this much Essence."""
    upgrade_ascension: Small
    """An upgrade costs this much Ascension."""
    revive_essence: Small
    """A revival costs this much Essence."""


class RankedSkill(Power):
    """In the Crusade, a hero who upgrades the skill card may learn this in place of their own."""

    hero: Name
    """The hero of this name may learn it."""


class Prize(Power):
    """A prize is shown on a far Ruin in the Crusade. It resolves at once for whoever explores."""


class CrusadeNumbers(Data):
    """These are the Crusade's numbers."""

    relics_offered: Amount
    """A camp offers this many relics, of which one is taken."""
    alms: Small = 0
    """A camp between Tiers has this much shared Essence, which pays for consumables and walls."""
    wares: Small
    """A camp has this many consumables for sale."""
    ware_essence: Amount
    """A consumable costs this much Essence."""
    wall_essence: Amount
    """Fortifying the church by 1 HP costs this much Essence."""
    skill_essence: Small
    """Upgrading a skill card costs this much Essence, and no Ascension."""
    relic_prizes: Small
    """Each Tier shows this many relics on Ruins."""
    prizes: Small
    """Each Tier shows this many other prizes."""
    prize_toll: Small
    """Each prize or relic taken from a Ruin gives that Tier's Overlord this much more HP."""
    caches: Small
    """Each Tier, this many other Ruins hold a hidden Exploration card. The rest are empty."""


class Cards(CardSet):
    mode_fields = ("crusade", "skill", "relic", "prize", "siege", "level")

    numbers: Numbers
    hero: Annotated[tuple[HeroCard, ...], Field(min_length=HEROES)]
    demon: tuple[DemonCard, ...]
    minion: tuple[MinionCard, ...]
    minion_table: tuple[MinionTable, ...]
    spawn: Annotated[tuple[SpawnCard, ...], Field(min_length=1)]
    exploration: Annotated[tuple[ExplorationCard, ...], Field(min_length=1)]
    hope: tuple[Omen, ...]
    darkness: tuple[Omen, ...]
    demon_power: tuple[DemonPower, ...] = ()
    crusade: CrusadeNumbers | None = None
    skill: tuple[RankedSkill, ...] = ()
    relic: tuple[Relic, ...] = ()
    prize: tuple[Prize, ...] = ()
    siege: tuple[Siege, ...] = ()
    level: tuple[Hardship, ...] = ()

    @cached_property
    def heroes(self) -> dict[str, HeroCard]:
        return {card.name: card for card in self.hero}

    @cached_property
    def demons(self) -> dict[str, DemonCard]:
        return {card.name: card for card in self.demon}

    @cached_property
    def minions(self) -> dict[str, MinionCard]:
        """Return the Minions in the order in which they usually take hits."""
        return {card.name: card for card in sorted(self.minion, key=lambda card: not card.guards)}

    @cached_property
    def tables(self) -> dict[str, MinionTable]:
        return {card.name: card for card in self.minion_table}

    @cached_property
    def finds(self) -> dict[str, ExplorationCard]:
        return {card.name: card for card in self.exploration}

    @cached_property
    def items(self) -> dict[str, Power]:
        """Return every consumable, found or a hero's own."""
        found = (card for card in self.exploration if card.kind == "consumable")
        return {card.name: card for card in (*found, *(hero.consumable for hero in self.hero))}

    @cached_property
    def omens(self) -> dict[str, Omen]:
        return {card.name: card for card in (*self.hope, *self.darkness)}

    @cached_property
    def overlord(self) -> DemonCard:
        """Return the Overlord of the rulebook's game."""
        return next(card for card in self.demon if card.overlord and not card.mode_only)

    @cached_property
    def abominations(self) -> list[str]:
        return [card.name for card in self.demon if not card.overlord]

    @cached_property
    def relics(self) -> dict[str, Relic]:
        return {card.name: card for card in self.relic}

    @cached_property
    def prizes(self) -> dict[str, Prize]:
        return {card.name: card for card in self.prize}

    @cached_property
    def powers(self) -> dict[str, Power]:
        """Return every skill, consumable, Exploration card and prize."""
        return {power.name: power for _, power in self.placed_powers()}

    @cached_property
    def influences(self) -> dict[str, Influence]:
        """Return every relic, hardship, siege, hero's passive and demon's power."""
        return {card.name: card for _, card in self.placed_influences()}

    @cached_property
    def ranked_skills(self) -> dict[str, tuple[Power, ...]]:
        """Return the skills among which each hero chooses on upgrading, their own first."""
        return {
            hero.name: (hero.ranked_skill, *(it for it in self.skill if it.hero == hero.name))
            for hero in self.hero
        }

    @cached_property
    def demon_powers(self) -> dict[str, tuple[DemonPower, ...]]:
        """Return the powers of each demon that has any."""
        owners = dict.fromkeys(power.demon for power in self.demon_power)
        return {name: tuple(it for it in self.demon_power if it.demon == name) for name in owners}

    def references(self) -> Iterator[Reference]:
        for n, card in enumerate(self.spawn):
            yield Reference(("spawn", n, "demon"), card.demon, self.abominations)
            yield Reference(("spawn", n, "minions"), card.minions, self.tables)
        for n, table in enumerate(self.minion_table):
            for k, face in enumerate(table.faces):
                yield Reference(("minion_table", n, "faces", k), face, [*self.minions, NO_MINION])
        for place, power in self.placed_powers():
            yield from self._summoned((*place, "effects"), power.effects)
        for place, omen in placed(self, "hope", "darkness"):
            yield from self._summoned((*place, "instant"), omen.instant)
        for place, influence in self.placed_influences():
            for k, trigger in enumerate(influence.triggers):
                yield from self._summoned((*place, "triggers", k, "effects"), trigger.effects)
        everyone = [*CROWD_STATS, *self.demons, *self.minions]
        for place, modifier in self.placed_modifiers():
            yield Reference((*place, "who"), modifier.who, everyone)
        for place, power in placed(self, "demon_power"):
            yield Reference((*place, "demon"), power.demon, self.demons)
        for place, skill in placed(self, "skill"):
            yield Reference((*place, "hero"), skill.hero, self.heroes)

    def placed_powers(self) -> Iterator[tuple[Place, Power]]:
        for place, hero in placed(self, "hero"):
            yield from (((*place, "skills", k), skill) for k, skill in enumerate(hero.skills))
            yield (*place, "ranked_skill"), hero.ranked_skill
            yield (*place, "consumable"), hero.consumable
        yield from placed(self, "exploration", "skill", "prize")

    def placed_influences(self) -> Iterator[tuple[Place, Influence]]:
        yield from (((*place, "passive"), hero.passive) for place, hero in placed(self, "hero"))
        yield from placed(self, "demon_power", "relic", "siege", "level")

    def placed_modifiers(self) -> Iterator[tuple[Place, Modify]]:
        for place, card in (*placed(self, "hope", "darkness"), *self.placed_influences()):
            yield from (((*place, "modify", k), each) for k, each in enumerate(card.modify))

    def _summoned(self, place: Place, effects: tuple[Effect, ...]) -> Iterator[Reference]:
        for n, effect in enumerate(effects):
            if isinstance(effect, Summon):
                yield Reference((*place, n, "minion"), effect.minion, self.minions)
            elif isinstance(effect, Spawn):
                yield Reference((*place, n, "demon"), effect.demon, self.abominations)
