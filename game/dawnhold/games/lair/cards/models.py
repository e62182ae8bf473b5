"""The shape of the card files in rules/lair/."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache, cached_property
from typing import Annotated, Any, Literal

from pydantic import Field

from dawnhold.cardfiles.toml import card_files, read_toml
from dawnhold.engine.caching import LazyDict
from dawnhold.engine.cards import Card, CardSet, Data, Look, Name, Picture, Reference
from dawnhold.games.lair.cards.effect_types import (
    Amount,
    Attack,
    Bonus,
    Change,
    Colour,
    Dice,
    Effect,
    Reach,
    Small,
    Strike,
    Style,
    Symbol,
)
from dawnhold.games.lair.cards.story_effect_types import Rank, Spawn, StoryEffect
from dawnhold.paths import shipped

FIRST_RANK, LAST_RANK = 5, 7
FEWEST, MOST = 2, 5
MANY = 4
"""From this many heroes on there are more shadows, spawns and Heads."""
Slot = Literal["weapon", "armour", "trinket"]
SLOTS: tuple[Slot, ...] = ("weapon", "armour", "trinket")
Price = Annotated[int, Field(ge=0, le=9999)]
Difficulty = Literal["story", "normal", "heroic"]
Aim = Literal["self", "hero", "enemy", "area"]


def _named_tables(value: object) -> Iterator[dict[str, Any]]:
    """Yield every table with a name in a card file, however deep it lies."""
    if isinstance(value, dict) and "name" in value:
        yield value
    if isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _named_tables(part)


@cache
def _shipped_appearance() -> dict[tuple[str, str], str]:
    """Return the icon and the look of each shipped card, by the card's name and the field's."""
    files = map(read_toml, card_files(shipped() / "rules" / "lair").values())
    cards = _named_tables(list(files))
    return {(it["name"], key): it[key] for it in cards for key in ("icon", "look") if key in it}


def _as_shipped(key: str) -> Any:
    """Return a field that defaults to its value on the shipped card of the same name.

    Saves and house rules of format 1 name no icons or looks. This keeps their cards equal to ours.
    """
    return Field(default_factory=lambda it: _shipped_appearance().get((it.get("name", ""), key)))


class IconCard(Card):
    icon: Picture | None = _as_shipped("icon")


class Use(Data):
    """What a power or a consumable does, and to whom."""

    cost: Literal["combat", "action", "free"] = "action"
    """What using it takes from the hero's turn."""
    aim: Aim = "self"
    """What the hero chooses as its target."""
    range: Reach | None = None
    """The range in areas. Left out, it is the strike's, which may be the weapon's, or else 0."""
    effects: Annotated[tuple[Effect, ...], Field(min_length=1)]
    """What it does, in order. "heroes" are all the living heroes in range."""

    @cached_property
    def strike(self) -> Strike | None:
        return next((each for each in self.effects if isinstance(each, Strike)), None)


class Power(IconCard, Use):
    """Something that one hero can do."""

    rank: Annotated[int, Field(ge=FIRST_RANK, le=LAST_RANK)] = FIRST_RANK
    """The Soulrank that grants it. A rank VII power is Legendary: once a quest."""
    cooldown: Small = 0
    """Rounds that it sits out after the one in which it is used."""
    look: Look | None = _as_shipped("look")

    @property
    def legendary(self) -> bool:
        return self.rank == LAST_RANK


class Item(IconCard):
    """Gear is a hero's from the start. Treasures are found, Soul Weapons are dealt before a quest,
    and the emporium sells its own."""

    kind: Literal[Slot, "consumable"]
    """Where it is worn. A weapon needs an attack, and a consumable a use."""
    styles: tuple[Style, ...] = ()
    """A hero needs one of these to wear or wield it. Anyone may if there are none."""
    copies: Annotated[int, Field(ge=1, le=9)] = 1
    """How many there are of a consumable."""
    price: Price = 0
    """The price in crowns."""
    attack: Attack | None = None
    armor: Small = 0
    """The Armor of an armour, which is taken off the hits of every attack."""
    bonus: Bonus = Bonus()
    use: Use | None = None
    look: Look | None = _as_shipped("look")


class Talent(IconCard):
    """A `bonus` that a hero learns."""

    rank: Literal[5, 7] = 5
    """The Soulrank from which it can be had."""
    style: Style | None = None
    """Only a hero of this style may choose it."""
    bonus: Bonus


class HeroCard(Card):
    """A hero, who can be taken on the set-up screen."""

    title: Name
    """The words under the hero's name."""
    about: str = ""
    styles: Annotated[tuple[Style, ...], Field(min_length=1)]
    """The fighting styles, which decide what the hero may wear, wield and learn."""
    health: Amount
    """The HP at Soulrank V. Each further rank adds 1."""
    move: Amount = 4
    """The areas that the hero can move in a turn."""
    combats: Amount = 2
    """The Combats that the hero has in a turn."""
    actions: Amount = 2
    """The Actions that the hero has in a turn."""
    save: Symbol
    """What a blue die must show for the hero to save."""
    weapon: Name
    """The name of a weapon among the gear."""
    armour: Name
    """The name of an armour among the gear, which no other hero starts with."""
    talent: Name
    """The name of a Talent of rank 5."""
    powers: tuple[Power, ...]


class Line(Data):
    """A line of a scroll. It costs a charge, and applies only if the attack can then be made."""

    name: Name
    needs: Literal["charged", "fully charged"] = "charged"
    """The charges that the enemy needs. Fully charged is with all of them."""
    within: Reach | None = None
    """The victim must already be this near and in sight: the enemy does not move."""
    crowd: Amount = 1
    """How many heroes that must be in the victim's area."""
    them: bool = False
    """It attacks every hero in the victim's area, on one roll."""
    attack: Attack | None = None
    """The attack that replaces the enemy's weapon."""
    adds: Attack | None = None
    """What is added to the enemy's attack."""
    airborne: Literal["before", "after"] | None = None
    """It goes Airborne, before the attack or after."""
    toss: bool = False
    """A Head tosses its spell token."""
    look: Look | None = _as_shipped("look")


Preference = Literal["none", "least armor", "most armor", "most health", "farthest", "crowded"]


class Scroll(Card):
    """An enemy's card. Its HP is its `health`, and `health_per_hero` for each hero."""

    health: Small = 0
    health_per_hero: Small = 0
    armor: Small = 0
    """The hits taken off every attack on the enemy."""
    defence: Dice = 1
    """The defence dice that the enemy rolls."""
    move: Small = 3
    """The areas that the enemy can move in an activation."""
    charges: Small = 0
    """The charges that the enemy holds. Each use of a line spends one."""
    save: Symbol = "star"
    """What a blue die must show for it to save."""
    prefers: Preference = "none"
    """The victim that it goes for."""
    weapon: Name
    """What its attack is called."""
    attack: Attack
    look: Look | None = _as_shipped("look")
    lines: tuple[Line, ...] = ()
    """The special attacks. The enemy uses the first that applies, or else its weapon."""


class EnemyCard(Scroll):
    """An enemy. It comes only if a quest or an Event names it."""

    rank: Rank = "blue"
    """The rank that these numbers are for. Each rank above it adds to them."""


class Stance(Data):
    """The dragon's mood, which adds `hits` to her attacks."""

    name: Name
    hits: Change = 0


class MasterCard(Scroll):
    """The dragon's body."""

    stances: tuple[Stance, Stance]
    """Her two stances. She takes the second at half her HP or less."""


class SpellFace(Data):
    """While it is up, her body has `body_armor` more and `body_heals` each Time Phase, her Heads
    have `head_hits` more, and the heroes' ranged attacks `ranged_hits`."""

    name: Name
    body_armor: Small = 0
    body_heals: Small = 0
    head_hits: Small = 0
    ranged_hits: Change = 0


class Spell(Data):
    """A Head's token, with two `faces`."""

    name: Name
    faces: tuple[SpellFace, SpellFace]


class HeadCard(Scroll):
    """One of the dragon's Heads."""

    colour: Literal["red", "blue", "green", "white"]
    """The Head's colour, which picks its portrait."""
    regrows: tuple[Annotated[int, Field(ge=1, le=10)], ...]
    """The results of a d10 that bring it back."""
    spell: Spell | None = None


class Encounter(IconCard):
    """A card that says which enemies act after a hero's turn."""

    copies: Amount = 1
    """How many the deck has."""
    colours: tuple[Rank, ...] = ()
    """The ranks that it is for. If it finds none, the two highest act."""
    activates: Literal["all", "one of each", "two highest", "none"]
    """Which of them act."""
    reshuffle: bool = False
    """The deck is shuffled afterwards."""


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


class Dragon(Data):
    """The `queen`, and the `whelp` that may be fought in her place."""

    queen: MasterCard
    whelp: MasterCard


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
    def made(self) -> Mapping[Callable[["Cards"], Any], Any]:
        """Return what each function makes of these cards, once. It is quicker than `cached`."""
        return LazyDict(lambda make: make(self))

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
