"""This is the whole set of cards in rules/vanguard/, with the decks that belong to no figure."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from dawnhold.engine.cards import (
    CardSet,
    Data,
    Look,
    ModeCard,
    Picture,
    Place,
    Reference,
    placed,
)
from dawnhold.games.vanguard.cards.crusade_cards import CrusadeNumbers, Prize, RankedSkill
from dawnhold.games.vanguard.cards.demon_cards import (
    NO_MINION,
    DemonCard,
    MinionCard,
    MinionTable,
    SpawnCard,
)
from dawnhold.games.vanguard.cards.effect_types import (
    Amount,
    Effect,
    Small,
    Spawn,
    Summon,
)
from dawnhold.games.vanguard.cards.hero_cards import HEROES, HeroCard, Power
from dawnhold.games.vanguard.cards.influences import (
    CROWD_STATS,
    DemonPower,
    Hardship,
    Influence,
    Modify,
    Relic,
    Siege,
)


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
