"""These models give the shape of the card files in rules/lich/."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Annotated, ClassVar

from pydantic import Field

from dawnhold.engine.caching import cached
from dawnhold.engine.cards import Card, CardSet, Data, Look, Name, Picture, Reference, own_portrait
from dawnhold.engine.ladder import Rung
from dawnhold.engine.text import spelling
from dawnhold.games.lich.cards.effect_types import Amount, Small
from dawnhold.games.lich.cards.gear import Gear
from dawnhold.games.lich.cards.pieces import (
    LICH_RANK,
    SIDES,
    SUITS,
    PlayingCard,
    Skill,
    Suit,
    Trait,
)
from dawnhold.games.lich.cards.power_types import Power
from dawnhold.games.lich.cards.powers import Powers

WAVES = 4
COLUMNS = 4
SLOTS = 5
"""A monster can hold at most this many armour cards."""
Rank = Annotated[int, Field(ge=1, le=13)]
Worth = Annotated[int, Field(ge=0, le=9999)]
Health = Annotated[int, Field(ge=-99, le=99)]
Columns = tuple[Annotated[int, Field(ge=1, le=COLUMNS)], ...]


class Figure(Card):
    """Whatever stands in a column and wears armour."""

    armour: Annotated[int, Field(ge=1, le=SLOTS)]
    """The armour cards that it is dealt."""
    portrait: Picture = Field(default_factory=own_portrait)
    look: Look | None = None


class MonsterCard(Figure):
    """Four monsters, one of each suit."""

    rank: Rank
    """Of its playing cards. No armour, mentor or other monster may have it."""


class MentorCard(Card):
    """Four mentors, one of each suit."""

    rank: Rank
    """Of its playing cards. No armour, monster or other mentor may have it."""
    skill: Skill
    """What it teaches its monster."""
    portrait: Picture = Field(default_factory=own_portrait)


class Item(Gear):
    """Loot. It is carried by the `monster`, by its name, of one `suit`, which carries no other."""

    monster: Name
    suit: Suit


class Difficulty(Card):
    """A choice on the set-up screen."""

    icon: Picture = "moon-sun"
    health: Amount
    """At the start, and at most."""
    healing_dice: Annotated[int, Field(ge=0, le=5)]
    """Rolled at each rest."""
    mentors: Annotated[tuple[Columns, ...], Field(min_length=WAVES, max_length=WAVES)]
    """For each wave, the columns that get one."""


class ArmourRanks(Data):
    """The ranks of playing card that are armour."""

    durable: tuple[Annotated[int, Field(ge=1, le=SIDES)], ...]
    """Only a die that shows the rank hits these."""
    brittle: tuple[Rank, ...]
    """Any die takes its value off these."""


class Traits(Data):
    """What a mentor of `hearts`, `diamonds`, `spades` or `clubs` adds in the last wave."""

    hearts: Trait
    diamonds: Trait
    spades: Trait
    clubs: Trait

    def of(self, suit: Suit) -> Trait:
        trait: Trait = getattr(self, suit)
        return trait


class Numbers(Data):
    """The game's numbers."""

    dice: Annotated[int, Field(ge=1, le=7)]
    """Rolled each round."""
    reserve: Annotated[int, Field(ge=0, le=3)]
    """Dice that can be kept for the next round."""
    damage: Amount
    """From every monster, each round."""
    enraged: Small
    """More damage from a monster that shares its mentor's suit."""
    dangerous: Small
    """More damage from a Dangerous monster."""
    most_armour: Annotated[int, Field(ge=1, le=SLOTS)]
    """Regeneration stops here."""
    loot: Annotated[int, Field(ge=1, le=COLUMNS)]
    """Monsters drawn at each rest, whose items are offered."""


class Points(Data):
    """The score for each `wave` cleared, `monster` defeated and, on a win, point of `health`."""

    wave: Worth
    monster: Worth
    health: Worth


class Hunt(Difficulty):
    """The Hunt's own numbers, which take the place of a difficulty."""

    offers: Annotated[int, Field(ge=1, le=COLUMNS)]
    """Items offered before wave 1, and at each rest."""
    cursed_by: Name
    """After a wave with this monster in it, one of the offers is cursed."""
    crush: Annotated[int, Field(ge=SIDES + 1, le=99)]
    """A die that deals this much damage or more can hit any durable armour."""
    dread: Amount
    """From this round of a fight, every monster deals 1 more, and 1 more again each round."""
    rounds: Amount
    """A win in fewer rounds than this has rounds to spare."""
    round_points: Worth
    """A win scores this for each round to spare."""
    level_points: Worth
    """A win scores this for each level."""


class Hunter(Card):
    """A character to play in the Hunt."""

    portrait: Picture = Field(default_factory=own_portrait)
    about: Annotated[str, Field(max_length=80)] = ""
    """A few words on how to play it."""
    health: Health = 0
    """Added to the Hunt's own."""
    always: tuple[Power, ...] = ()
    """What it does by itself."""
    tools: Annotated[tuple[Gear, ...], Field(max_length=3)] = ()
    """The items that it begins with. They cannot be turned face down."""


class Hardship(Rung):
    """One level of the Hunt's ladder. The first of these is level 1."""

    health: Health = 0
    """Added to the hunter's."""
    always: tuple[Power, ...] = ()
    """What it does, at this level and all above it."""


class LichCard(Figure):
    """The Lich, who stands in the last column of the Hunt's last fight."""

    suit: Suit
    """Armour of this suit is enchanted on him."""
    damage: Amount
    """Dealt each round."""


class Phylactery(Figure):
    """While any of these stands, the Lich cannot be harmed."""

    suit: Suit
    """Armour of this suit is enchanted on it, and on its servant."""
    raises: Name
    """The monster that rises in its place when it falls."""


class Curse(Card):
    """The Lich lays one of these on each round but the first, and shows it a round ahead."""

    icon: Picture = "death-skull"
    phylactery: Name | None = None
    """It is lifted when this falls. If this is left out, the curse is the Lich's own."""
    always: Annotated[tuple[Power, ...], Field(min_length=1)]
    """What it does for its round."""


class Cards(CardSet):
    mode_fields: ClassVar[tuple[str, ...]] = (
        *("hunt", "hunter", "hunt_item", "level"),
        *("lich", "phylactery", "curse"),
    )

    numbers: Numbers
    score: Points
    armour: ArmourRanks
    traits: Traits
    monster: Annotated[tuple[MonsterCard, ...], Field(min_length=WAVES * COLUMNS // len(SUITS))]
    mentor: tuple[MentorCard, ...]
    item: tuple[Item, ...]
    difficulty: Annotated[tuple[Difficulty, ...], Field(min_length=1)]
    hunt: Hunt | None = None
    hunter: tuple[Hunter, ...] = ()
    hunt_item: tuple[Gear, ...] = ()
    level: tuple[Hardship, ...] = ()
    lich: LichCard | None = None
    phylactery: Annotated[tuple[Phylactery, ...], Field(max_length=COLUMNS - 1)] = ()
    curse: tuple[Curse, ...] = ()

    @cached_property
    def monsters(self) -> dict[PlayingCard, MonsterCard]:
        return {card: kind for kind in self.monster for card in _in_every_suit([kind.rank])}

    @cached_property
    def bosses(self) -> dict[PlayingCard, Phylactery | LichCard]:
        """Return the figures of the Hunt's last fight, from the left."""
        ranked = enumerate(self.phylactery, LICH_RANK + 1)
        lich = {PlayingCard(LICH_RANK, self.lich.suit): self.lich} if self.lich else {}
        return {**{PlayingCard(rank, each.suit): each for rank, each in ranked}, **lich}

    @cached_property
    def figures(self) -> dict[PlayingCard, Figure]:
        return {**self.monsters, **self.bosses}

    @cached_property
    def servants(self) -> dict[PlayingCard, PlayingCard]:
        """Return the monster card that each phylactery raises."""
        ranks = {kind.name: kind.rank for kind in self.monster}
        return {
            card: PlayingCard(ranks[each.raises], card.suit)
            for card, each in self.bosses.items()
            if isinstance(each, Phylactery)
        }

    @cached_property
    def mentors(self) -> dict[PlayingCard, MentorCard]:
        return {card: kind for kind in self.mentor for card in _in_every_suit([kind.rank])}

    @cached_property
    def armour_cards(self) -> tuple[PlayingCard, ...]:
        return _in_every_suit(self.armour.durable + self.armour.brittle)

    @cached_property
    def items(self) -> dict[str, Gear]:
        """Return all that can be held: loot, the Hunt's items and the hunters' tools."""
        tools = (tool for hunter in self.hunter for tool in hunter.tools)
        return {item.name: item for item in (*self.item, *self.hunt_item, *tools)}

    @cached_property
    def curses(self) -> dict[str, Curse]:
        return {curse.name: curse for curse in self.curse}

    @cached_property
    def bound(self) -> frozenset[str]:
        """Return the names of the items that cannot be turned face down."""
        tools = (tool.name for hunter in self.hunter for tool in hunter.tools)
        return frozenset((*tools, *(item.name for item in self.items.values() if item.curse)))

    @cached(16)
    def hunter_called(self, name: str) -> Hunter | None:
        """Return the hunter of that name, or else the first. The rulebook's cards have none."""
        proper = spelling(name, [hunter.name for hunter in self.hunter])
        return min(self.hunter, key=lambda hunter: hunter.name != proper, default=None)

    def dread_begins(self, powers: Powers) -> int | None:
        """Return the round of each fight from which Dread adds damage. Only the Hunt has one."""
        return max(1, self.hunt.dread + powers.changes["dread"]) if self.hunt else None

    @cached_property
    def fixed_powers(self) -> Powers | None:
        """Return the powers in force if no card has any, so that they never change."""
        if self.hunt or any(item.always or item.curse for item in self.item):
            return None
        return self.powers("", 0, None, ())

    @cached(512)
    def powers(self, hunter: str, level: int, curse: str | None, items: tuple[str, ...]) -> Powers:
        """Return the powers of these cards, with the curse's first and the items' last."""
        cards = (self.curses.get(curse or ""), *self.level[:level], self.hunter_called(hunter))
        named = [(card.name, card.always) for card in cards if card]
        named += [(name, self.items[name].always + self.items[name].curse) for name in items]
        return Powers(dict(self.numbers), self.hunt.crush if self.hunt else None, named)

    @cached_property
    def loot(self) -> dict[PlayingCard, Item]:
        """Return the item on each monster card that has one."""
        ranks = {kind.name: kind.rank for kind in self.monster}
        return {PlayingCard(ranks[item.monster], item.suit): item for item in self.item}

    def references(self) -> Iterator[Reference]:
        monsters = [kind.name for kind in self.monster]
        for n, item in enumerate(self.item):
            yield Reference(("item", n, "monster"), item.monster, monsters)
        if self.hunt:
            yield Reference(("hunt", "cursed_by"), self.hunt.cursed_by, monsters)
        for n, phylactery in enumerate(self.phylactery):
            yield Reference(("phylactery", n, "raises"), phylactery.raises, monsters)
        phylacteries = [each.name for each in self.phylactery]
        for n, curse in enumerate(self.curse):
            if curse.phylactery:
                yield Reference(("curse", n, "phylactery"), curse.phylactery, phylacteries)


def _in_every_suit(ranks: Iterable[int]) -> tuple[PlayingCard, ...]:
    return tuple(PlayingCard(rank, suit) for rank in ranks for suit in SUITS)
