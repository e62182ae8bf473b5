"""Pieces are what lies on the table. They never change, so events and views can carry them."""

from typing import Literal, NamedTuple

from dawnhold.engine.contract import value

Suit = Literal["hearts", "diamonds", "spades", "clubs"]
Skill = Literal["Repair", "Amplify", "Protect"]
Trait = Literal["Regeneration", "Resistive", "Imposing", "Dangerous"]

SUITS: dict[Suit, str] = {"hearts": "♥", "diamonds": "♦", "spades": "♠", "clubs": "♣"}
SIDES = 6
LICH_RANK = 14
"""The Lich's card ranks above the King, and his phylacteries' cards above his."""
_LETTERS = {1: "A", 11: "J", 12: "Q", 13: "K"}


class PlayingCard(NamedTuple):
    """A playing card is unique, so it also serves as the id of an armour or a monster."""

    rank: int
    suit: Suit

    @property
    def letter(self) -> str:
        return _LETTERS.get(self.rank) or str(self.rank)

    @property
    def red(self) -> bool:
        return self.suit in ("hearts", "diamonds")

    def __str__(self) -> str:
        return self.letter + SUITS[self.suit]


class Die(NamedTuple):
    id: int
    """The id is never reused in a game, and outlasts a reserve and a change of face."""
    face: int

    def __str__(self) -> str:
        return f"{self.face} (die {self.id})"


@value
class Armour:
    card: PlayingCard
    slot: int
    """Slots under a monster count from 0. New armour takes the first empty one."""
    durable: bool
    enchanted: bool
    damage: int = 0
    """Damage counts points on brittle armour, and hits on durable armour."""

    @property
    def defence(self) -> int:
        """Return the damage that destroys the armour."""
        return (1 if self.durable else self.card.rank) * (2 if self.enchanted else 1)

    @property
    def left(self) -> int:
        left = self.defence - self.damage
        return left if left > 0 else 0

    def damaged(self, damage: int) -> "Armour":
        return Armour(self.card, self.slot, self.durable, self.enchanted, self.damage + damage)


@value
class Mentor:
    card: PlayingCard
    name: str
    skill: Skill
    trait: Trait | None
    """The trait is None before the last wave."""


@value
class Monster:
    column: int
    """The column counts from 0 on the left, and is the monster's id during its wave."""
    card: PlayingCard
    name: str
    mentor: Mentor | None = None
    armour: tuple[Armour, ...] = ()
    pinned: bool = False
    """A pinned monster is kept out of this round's monster phase."""

    @property
    def enraged(self) -> bool:
        return self.mentor is not None and self.mentor.card.suit == self.card.suit

    @property
    def is_lich(self) -> bool:
        return self.card.rank == LICH_RANK

    @property
    def is_phylactery(self) -> bool:
        return self.card.rank > LICH_RANK

    def wearing(self, armour: tuple[Armour, ...]) -> "Monster":
        return Monster(self.column, self.card, self.name, self.mentor, armour, self.pinned)

    def has(self, power: Skill | Trait) -> bool:
        return self.mentor is not None and power in (self.mentor.skill, self.mentor.trait)

    def enchants(self, card: PlayingCard) -> bool:
        return card.red == self.card.red if self.has("Amplify") else card.suit == self.card.suit


@value
class Held:
    """This is an item in the inventory."""

    name: str
    turned: int = 0
    """The item is ready after this many monster phases, each a turn of 45° on the table."""
    face_down: bool = False
    used: int = 0
    """An item with several uses a round has had this many, and still has more."""

    @property
    def ready(self) -> bool:
        return not self.turned and not self.face_down
