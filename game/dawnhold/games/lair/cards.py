"""The cards and numbers in rules/lair/, as checked data."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import Field

from dawnhold.engine.content import Card, Data, Flaw, Name, Place, Rules, repeated, unknown
from dawnhold.engine.reuse import Memo
from dawnhold.games.lair.script import Happening, Rank, Spawn
from dawnhold.games.lair.verbs import (
    Amount,
    Attack,
    Bonus,
    Boon,
    Caltrops,
    Change,
    Colour,
    Dice,
    Effect,
    Harm,
    Leap,
    Push,
    Reach,
    Small,
    Strike,
    Style,
    Symbol,
)

FIRST_RANK, LAST_RANK = 5, 7
FEWEST, MOST = 2, 5
MANY = 4
"""From this many heroes on there are more shadows, spawns and Heads."""
Slot = Literal["weapon", "armour", "trinket"]
SLOTS: tuple[Slot, ...] = ("weapon", "armour", "trinket")
Price = Annotated[int, Field(ge=0, le=9999)]
Aim = Literal["self", "hero", "enemy", "area"]
_AIMS: dict[type, tuple[Aim, ...]] = {
    Strike: ("enemy",),
    Harm: ("enemy",),
    Push: ("enemy",),
    Leap: ("enemy", "area", "hero"),
    Caltrops: ("area", "self"),
}


class Use(Data):
    """What a power or a consumable does, and to whom."""

    cost: Literal["combat", "action", "free"] = "action"
    aim: Aim = "self"
    range: Reach | None = None
    """Left out, it is its strike's, which may be the weapon's. With no strike it is 0."""
    effects: Annotated[tuple[Effect, ...], Field(min_length=1)]

    @cached_property
    def strike(self) -> Strike | None:
        return next((each for each in self.effects if isinstance(each, Strike)), None)

    def flaws(self, place: Place) -> Iterator[Flaw]:
        for n, effect in enumerate(self.effects):
            aimed = getattr(effect, "to", "target") == "target"
            aims = _AIMS.get(type(effect), ("self", "hero"))
            if aimed and self.aim not in aims:
                yield Flaw((*place, "effects", n), f'this needs aim = "{aims[0]}".')
        if sum(isinstance(effect, Boon) for effect in self.effects) > 1:
            yield Flaw((*place, "effects"), "a card has one boon at most. Put both in one.")
        if len({effect for effect in self.effects if isinstance(effect, Strike)}) > 1:
            yield Flaw((*place, "effects"), "a card's strikes must all be alike.")


class Power(Card, Use):
    rank: Annotated[int, Field(ge=FIRST_RANK, le=LAST_RANK)] = FIRST_RANK
    """The Soulrank that grants it. A rank VII power is Legendary: once a quest."""
    cooldown: Small = 0

    @property
    def legendary(self) -> bool:
        return self.rank == LAST_RANK


class Item(Card):
    kind: Literal[Slot, "consumable"]
    styles: tuple[Style, ...] = ()
    """A hero needs one of these to wear or wield it. Anyone may if there are none."""
    copies: Annotated[int, Field(ge=1, le=9)] = 1
    price: Price = 0
    attack: Attack | None = None
    armor: Small = 0
    bonus: Bonus = Bonus()
    use: Use | None = None

    def flaws(self, place: Place) -> Iterator[Flaw]:
        if (self.kind == "weapon") != (self.attack is not None):
            yield Flaw((*place, "attack"), "a weapon has an attack, and nothing else has.")
        if (self.kind == "consumable") != (self.use is not None):
            yield Flaw((*place, "use"), "a consumable has a use, and nothing else has.")
        if self.copies > 1 and self.kind != "consumable":
            yield Flaw((*place, "copies"), "only a consumable may have copies.")
        if self.use:
            yield from self.use.flaws((*place, "use"))


class Talent(Card):
    rank: Literal[5, 7] = 5
    style: Style | None = None
    bonus: Bonus


class HeroCard(Card):
    title: Name
    about: str = ""
    styles: Annotated[tuple[Style, ...], Field(min_length=1)]
    health: Amount
    """At Soulrank V. Each further rank adds 1."""
    move: Amount = 4
    combats: Amount = 2
    actions: Amount = 2
    save: Symbol
    weapon: Name
    armour: Name
    talent: Name
    powers: tuple[Power, ...]


class Line(Data):
    """A line of a scroll. It costs a charge, and applies only if the attack can then be made."""

    name: Name
    needs: Literal["charged", "fully charged"] = "charged"
    within: Reach | None = None
    """The victim must already be this near and in sight: the enemy does not move."""
    crowd: Amount = 1
    """Heroes that must be in the victim's area."""
    them: bool = False
    """It attacks every hero in the victim's area, on one roll."""
    attack: Attack | None = None
    """In place of its weapon."""
    adds: Attack | None = None
    airborne: Literal["before", "after"] | None = None
    toss: bool = False


Preference = Literal["none", "least armor", "most armor", "most health", "farthest", "crowded"]


class Scroll(Card):
    health: Small = 0
    health_per_hero: Small = 0
    armor: Small = 0
    defence: Dice = 1
    move: Small = 3
    charges: Small = 0
    save: Symbol = "star"
    prefers: Preference = "none"
    weapon: Name
    attack: Attack
    lines: tuple[Line, ...] = ()


class EnemyCard(Scroll):
    rank: Rank = "blue"
    """The rank that these numbers are for. Each rank above it adds to them."""


class Stance(Data):
    name: Name
    hits: Change = 0


class MasterCard(Scroll):
    stances: tuple[Stance, Stance]


class SpellFace(Data):
    name: Name
    body_armor: Small = 0
    body_heals: Small = 0
    head_hits: Small = 0
    ranged_hits: Change = 0


class Spell(Data):
    name: Name
    faces: tuple[SpellFace, SpellFace]


class HeadCard(Scroll):
    colour: Literal["red", "blue", "green", "white"]
    regrows: tuple[Annotated[int, Field(ge=1, le=10)], ...]
    """The results of a d10 that bring it back."""
    spell: Spell | None = None


class Encounter(Card):
    copies: Amount = 1
    colours: tuple[Rank, ...] = ()
    activates: Literal["all", "one of each", "two highest", "none"]
    reshuffle: bool = False


class EventCard(Card):
    number: Amount
    effects: tuple[Happening, ...]


class Numbers(Data):
    rank_totals: Annotated[tuple[Price, ...], Field(min_length=LAST_RANK, max_length=LAST_RANK)]
    soul_points: dict[Colour, Small]
    crowns_per_soul_point: Small
    rank_health: Small
    rank_hits: Small
    odd_party_hits: Small = 0
    inventory: Amount
    resistance: Small
    master_weight: Amount
    citizen_soul_points: Small
    champion: Name
    search_crowns: Price
    chest_treasures: Small
    trap_wounds: Small
    caltrops_wounds: Small
    repair_price: Price
    spoils: Small = 0
    catch_up: bool = False


class Dragon(Data):
    queen: MasterCard
    whelp: MasterCard


class Cards(Rules):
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

    @cached_property
    def memo(self) -> Memo[object, Any]:
        """Where stats.py keeps the hero sheets that it has added up."""
        return Memo()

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
        """Every power and consumable."""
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

    def flaws(self) -> Iterator[Flaw]:
        items: list[tuple[Place, Item]] = [
            ((pile, n), card)
            for pile in ("gear", "treasure", "soul_weapon", "emporium")
            for n, card in enumerate(getattr(self, pile))
        ]
        powers: list[tuple[Place, Power]] = [
            (("hero", n, "powers", m), power)
            for n, hero in enumerate(self.hero)
            for m, power in enumerate(hero.powers)
        ]
        others: list[tuple[Place, Card]] = [
            ((pile, n), card)
            for pile in ("hero", "talent", "enemy", "head", "encounter")
            for n, card in enumerate(getattr(self, pile))
        ]
        masters: list[tuple[Place, Card]] = [(("dragon", key), card) for key, card in self.dragon]
        yield from repeated([*items, *powers, *others, *masters])
        for place, item in items:
            yield from item.flaws(place)
        for place, power in powers:
            yield from power.flaws(place)
        yield from self._names_that_must_exist()
        yield from self._clashes()

    def _clashes(self) -> Iterator[Flaw]:
        for n, hero in enumerate(self.hero):
            # Break tokens find their armour by its name.
            if any(other.armour == hero.armour for other in self.hero[:n]):
                yield Flaw(("hero", n, "armour"), "another hero starts with this card.")
        for n, event in enumerate(self.event):
            if any(other.number == event.number for other in self.event[:n]):
                yield Flaw(("event", n, "number"), "another Event has this number.")
        if list(totals := self.numbers.rank_totals) != sorted(totals):
            yield Flaw(("numbers", "rank_totals"), "each total must be at least the one before.")

    def _names_that_must_exist(self) -> Iterator[Flaw]:
        older = [card.name for card in self.talent if card.rank < LAST_RANK]
        for n, hero in enumerate(self.hero):
            for slot in ("weapon", "armour"):
                gear = (item.name for item in self.gear if item.kind == slot)
                yield from unknown(("hero", n, slot), getattr(hero, slot), gear)
            yield from unknown(("hero", n, "talent"), hero.talent, older)
        yield from unknown(("numbers", "champion"), self.numbers.champion, self.enemies)
        for colour in ("white", "green", "blue", "red", "purple"):
            if colour not in self.numbers.soul_points:
                yield Flaw(("numbers", "soul_points"), f'"{colour}" is missing.')
        for n, event in enumerate(self.event):
            for m, effect in enumerate(event.effects):
                if isinstance(effect, Spawn) and effect.enemy:
                    place = ("event", n, "effects", m, "enemy")
                    yield from unknown(place, effect.enemy, self.enemies)
