"""These models give the shape of the card files in rules/lich/."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from dawnhold.engine.cards import Card, CardSet, Data, Name, Picture, Reference, own_portrait
from dawnhold.games.lich.cards.effect_types import Amount, Effect, Gain, Heal, Small
from dawnhold.games.lich.cards.pieces import SIDES, SUITS, PlayingCard, Skill, Suit, Trait

WAVES = 4
COLUMNS = 4
SLOTS = 5
"""A monster can hold at most this many armour cards."""
Aim = Literal["nothing", "die", "dice", "face", "armour", "monster"]
Rank = Annotated[int, Field(ge=1, le=13)]
Columns = tuple[Annotated[int, Field(ge=1, le=COLUMNS)], ...]

_AIMS: dict[str, Aim] = {
    "reroll": "dice",
    "nudge": "face",
    "flip": "die",
    "copy": "die",
    "smash": "armour",
    "disenchant": "armour",
    "pin": "monster",
}


class MonsterCard(Card):
    """Four monsters, one of each suit."""

    rank: Rank
    """Of its playing cards. No armour, mentor or other monster may have it."""
    armour: Annotated[int, Field(ge=1, le=SLOTS)]
    """The armour cards that it is dealt."""
    portrait: Picture = Field(default_factory=own_portrait)


class MentorCard(Card):
    """Four mentors, one of each suit."""

    rank: Rank
    """Of its playing cards. No armour, monster or other mentor may have it."""
    skill: Skill
    """What it teaches its monster."""
    portrait: Picture = Field(default_factory=own_portrait)


class Item(Card):
    """Loot. It is carried by the `monster`, by its name, of one `suit`, which carries no other."""

    monster: Name
    suit: Suit
    icon: Picture = "rune-stone"
    recharge: Annotated[int, Field(ge=1, le=7)]
    """Monster phases before it can be used again."""
    effect: Effect
    """What it does when used."""
    when_looted: Gain | None = None
    """What it gives at once, on being taken."""
    not_on_last_monster: bool = False
    """It needs two monsters standing."""

    @cached_property
    def aim(self) -> Aim:
        """Return what the player chooses on using the item. "face" is a die and its new face."""
        if isinstance(self.effect, Heal) and self.effect.costs_die:
            return "die"
        return _AIMS.get(self.effect.do, "nothing")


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

    wave: Annotated[int, Field(ge=0, le=9999)]
    monster: Annotated[int, Field(ge=0, le=9999)]
    health: Annotated[int, Field(ge=0, le=9999)]


class Cards(CardSet):
    numbers: Numbers
    score: Points
    armour: ArmourRanks
    traits: Traits
    monster: Annotated[tuple[MonsterCard, ...], Field(min_length=WAVES * COLUMNS // len(SUITS))]
    mentor: tuple[MentorCard, ...]
    item: tuple[Item, ...]
    difficulty: Annotated[tuple[Difficulty, ...], Field(min_length=1)]

    @cached_property
    def monsters(self) -> dict[PlayingCard, MonsterCard]:
        return {card: kind for kind in self.monster for card in _in_every_suit([kind.rank])}

    @cached_property
    def mentors(self) -> dict[PlayingCard, MentorCard]:
        return {card: kind for kind in self.mentor for card in _in_every_suit([kind.rank])}

    @cached_property
    def armour_cards(self) -> tuple[PlayingCard, ...]:
        return _in_every_suit(self.armour.durable + self.armour.brittle)

    @cached_property
    def items(self) -> dict[str, Item]:
        return {item.name: item for item in self.item}

    @cached_property
    def loot(self) -> dict[PlayingCard, Item]:
        """Return the item on each monster card that has one."""
        ranks = {kind.name: kind.rank for kind in self.monster}
        return {PlayingCard(ranks[item.monster], item.suit): item for item in self.item}

    def references(self) -> Iterator[Reference]:
        monsters = [kind.name for kind in self.monster]
        for n, item in enumerate(self.item):
            yield Reference(("item", n, "monster"), item.monster, monsters)


def _in_every_suit(ranks: Iterable[int]) -> tuple[PlayingCard, ...]:
    return tuple(PlayingCard(rank, suit) for rank in ranks for suit in SUITS)
