"""The whole set of cards in rules/lair/, with the Events, the numbers and the difficulties."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from dawnhold.engine.cards import CardSet, Data, Name, Reference
from dawnhold.games.lair.cards.appearance import IconCard
from dawnhold.games.lair.cards.effect_types import Amount, Change, Colour, Small
from dawnhold.games.lair.cards.enemy_cards import Dragon, Encounter, EnemyCard, HeadCard, Scroll
from dawnhold.games.lair.cards.hero_cards import (
    LAST_RANK,
    HeroCard,
    Item,
    Power,
    Price,
    Talent,
    Use,
)
from dawnhold.games.lair.cards.story_effect_types import Spawn, StoryEffect

FEWEST, MOST = 2, 5
MANY = 4
"""From this many heroes on there are more shadows, spawns and Heads."""
Difficulty = Literal["story", "normal", "heroic"]


class EventCard(IconCard):
    """An Event. It is played only by a quest that lists its `number`."""

    number: Amount
    effects: tuple[StoryEffect, ...]
    """What happens, in order."""


class Numbers(Data):
    """The game's numbers."""

    rank_totals: Annotated[tuple[Price, ...], Field(min_length=LAST_RANK, max_length=LAST_RANK)]
    """Soul Points from Soulrank I to each rank."""
    soul_points: dict[Colour, Small]
    """The Soul Points for a kill, by the enemy's colour."""
    crowns_per_soul_point: Small
    """The crowns that a slain enemy drops for each Soul Point that it is worth."""
    rank_health: Small
    """HP that each rank above an enemy's own adds."""
    rank_hits: Small
    """Hits that each rank above an enemy's own adds."""
    odd_party_hits: Small = 0
    """The hits added to every enemy's attack, against 3 or 5 heroes."""
    inventory: Amount
    """Items that a hero can carry."""
    resistance: Small
    """Hits taken off attacks on the dragon's body, for each living Head."""
    master_weight: Amount
    """Figures that the dragon counts as, toward control and dominance."""
    citizen_soul_points: Small
    """The Soul Points for a Citizen saved."""
    champion: Name
    """The name of the enemy that a champion's shadow brings."""
    search_crowns: Price
    """The crowns that a search may find."""
    chest_treasures: Small
    """Treasures in a chest."""
    trap_wounds: Small
    """The wounds that a trap deals to each hero who fails to save."""
    caltrops_wounds: Small
    """The wounds that caltrops deal to an enemy that walks in."""
    repair_price: Price
    """Crowns for each Break token."""
    spoils: Small = 0
    """The Treasures drawn for each hero before each later quest of a campaign."""
    catch_up: bool = False
    """A campaign's Soul Points are made up to those of a new party."""


class Strength(Data):
    """How strong the enemies are, the dragon and her Heads included."""

    health: Annotated[int, Field(ge=10, le=500)] = 100
    """Their HP, as a percentage of what their scrolls give."""
    hits: Change = 0
    """The hits that are added to each of their attacks."""


class Difficulties(Data):
    """The enemies' strength on `story`, `normal` and `heroic`."""

    story: Strength = Strength(health=75, hits=-1)
    normal: Strength = Strength()
    heroic: Strength = Strength(health=110, hits=1)


class Cards(CardSet):
    numbers: Numbers
    hero: Annotated[tuple[HeroCard, ...], Field(min_length=MOST)]
    talent: tuple[Talent, ...]
    gear: tuple[Item, ...]
    """What the heroes own from the start."""
    treasure: tuple[Item, ...]
    soul_weapon: tuple[Item, ...]
    emporium: tuple[Item, ...]
    enemy: tuple[EnemyCard, ...]
    dragon: Dragon
    head: Annotated[tuple[HeadCard, ...], Field(min_length=2, max_length=4)]
    encounter: Annotated[tuple[Encounter, ...], Field(min_length=1)]
    event: tuple[EventCard, ...]
    difficulty: Difficulties = Difficulties()

    @cached_property
    def treasure_deck(self) -> tuple[str, ...]:
        return tuple(card.name for card in self.treasure for _ in range(card.copies))

    @cached_property
    def encounter_deck(self) -> tuple[str, ...]:
        return tuple(card.name for card in self.encounter for _ in range(card.copies))

    @cached_property
    def stock(self) -> dict[str, int]:
        """Return the copies of each Emporium card."""
        return {card.name: card.copies for card in self.emporium}

    @cached_property
    def heroes(self) -> dict[str, HeroCard]:
        return {card.name: card for card in self.hero}

    @cached_property
    def talents(self) -> dict[str, Talent]:
        return {card.name: card for card in self.talent}

    @cached_property
    def items(self) -> dict[str, Item]:
        piles = (self.gear, self.treasure, self.soul_weapon, self.emporium)
        return {card.name: card for pile in piles for card in pile}

    @cached_property
    def powers(self) -> dict[str, Power]:
        return {power.name: power for card in self.hero for power in card.powers}

    @cached_property
    def uses(self) -> dict[str, Use]:
        """Return every power and consumable."""
        return {**self.powers, **{name: it.use for name, it in self.items.items() if it.use}}

    @cached_property
    def heads(self) -> dict[str, HeadCard]:
        return {card.name: card for card in self.head}

    @cached_property
    def enemies(self) -> dict[str, EnemyCard]:
        return {card.name: card for card in self.enemy}

    @cached_property
    def scrolls(self) -> dict[str, Scroll]:
        masters = (self.dragon.queen, self.dragon.whelp)
        return {card.name: card for card in (*self.enemy, *masters, *self.head)}

    @cached_property
    def encounters(self) -> dict[str, Encounter]:
        return {card.name: card for card in self.encounter}

    @cached_property
    def events(self) -> dict[int, EventCard]:
        return {card.number: card for card in self.event}

    def references(self) -> Iterator[Reference]:
        older = [card.name for card in self.talent if card.rank < LAST_RANK]
        for n, hero in enumerate(self.hero):
            for slot in ("weapon", "armour"):
                gear = [item.name for item in self.gear if item.kind == slot]
                yield Reference(("hero", n, slot), getattr(hero, slot), gear)
            yield Reference(("hero", n, "talent"), hero.talent, older)
        yield Reference(("numbers", "champion"), self.numbers.champion, self.enemies)
        for n, event in enumerate(self.event):
            for m, effect in enumerate(event.effects):
                if isinstance(effect, Spawn) and effect.enemy:
                    yield Reference(("event", n, "effects", m, "enemy"), effect.enemy, self.enemies)
