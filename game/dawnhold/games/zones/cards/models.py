"""Defines the shape of the card files in rules/zones/."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Annotated, ClassVar, Literal, NamedTuple, get_args

from pydantic import Field

from dawnhold.engine.caching import cached
from dawnhold.engine.cards import (
    Card,
    CardSet,
    Data,
    Look,
    Name,
    Picture,
    Place,
    Reference,
    own_portrait,
    placed,
)
from dawnhold.engine.ladder import Rival
from dawnhold.engine.loadouts import Loadout
from dawnhold.games.zones.cards.effect_types import (
    CHOSEN,
    Amount,
    Attach,
    Change,
    Damage,
    Effect,
    Grant,
    Inflict,
    Kind,
    Small,
    Status,
    Trait,
    Trigger,
    Whom,
)

MOST_SUPPORTERS = 3
MOST_EQUIPPED = 3
MOST_FORTIFICATIONS = 3
LEADERS: tuple[Kind, ...] = ("Character", "Angel", "Demon")
EQUIPMENT: tuple[Kind, ...] = ("Weapon", "Accessory")
AIDS: tuple[Kind, ...] = ("Action", "Item")


class Stats(NamedTuple):
    health: int = 0
    attack: int = 0
    luck: int = 0
    resist: int = 0
    reach: int = 0
    movement: int = 0


class Bonus(NamedTuple):
    """Holds one line in the sum of a unit's totals."""

    source: str
    stats: Stats


EVERY_UNIT = Bonus("Every unit", Stats(reach=1, movement=1))
ARMED = Bonus("Having a Weapon", Stats(reach=1))
ADORNED = Bonus("Having an Accessory", Stats(movement=1))


class Face(Card):
    """A card's `health`, `attack`, `luck`, `resist`, `reach` and `movement` are its own if it
    is a unit, and are otherwise added to a unit's. Every unit has 1 reach and 1 movement to begin
    with."""

    kind: ClassVar[Kind]
    icon: Picture = "scroll-unfurled"
    portrait: Picture | None = None
    look: Look | None = None
    cost: Small = 0
    """This many cards are discarded off the Deck to play it."""
    health: Change = 0
    attack: Change = 0
    luck: Change = 0
    resist: Change = 0
    reach: Change = 0
    movement: Change = 0
    grade: Literal["Basic", "Cursed", "Blessed"] = "Basic"
    """Only a Demon wears Cursed equipment, and only an Angel Blessed."""
    traits: tuple[Trait, ...] = ()
    """Cursed and blessed let it wear that grade. Pierce ignores Resist. Steadfast cannot be moved,
    and immune gains no statuses. A Supporter with guard gives its Character +1 Resist."""
    when: Trigger | None = None
    """This sets off the effects of a unit or of equipment: being used in place of an attack,
    arriving, its turn's start, doing damage, a critical, surviving an attack, or falling."""
    effects: tuple[Effect, ...] = ()
    """Effects happen in order. An "enemy", a "friend" or an "other friend" is chosen in reach,
    "enemies" and "friends" are all in reach, and "foe" is the other party to an attack."""

    @classmethod
    def forbidden_fields(cls) -> tuple[str, ...]:
        """Return the fields that this kind of card cannot have."""
        grade = () if cls.kind in EQUIPMENT else ("grade",)
        if cls.kind in AIDS:
            return (*grade, "cost", "traits", "when", *Stats._fields)
        if cls.kind == "Fortification":
            return (*grade, "traits", "when", "effects")
        return (*grade, "cost") if cls.kind in LEADERS else grade

    @cached_property
    def stats(self) -> Stats:
        return Stats(self.health, self.attack, self.luck, self.resist, self.reach, self.movement)

    @cached_property
    def aim(self) -> Whom | None:
        """This is the kind of target that the card's user chooses, if any."""
        return next((effect.to for effect in self.effects if effect.to in CHOSEN), None)

    @cached_property
    def breaks_fortifications(self) -> bool:
        return any(isinstance(e, Damage | Inflict) and e.to == "enemy" for e in self.effects)

    @cached_property
    def brings(self) -> Grant | Attach | None:
        """This is the card's effect that brings out another card, if it has one."""
        return next((e for e in self.effects if isinstance(e, Grant | Attach)), None)


class UnitFace(Face):
    portrait: Picture = Field(default_factory=own_portrait)
    health: Amount
    attack: Small = 0
    luck: Small = 0
    resist: Small = 0
    reach: Small = 0
    movement: Small = 0


class Character(UnitFace):
    """A Character leads a deck. It starts in play, and if it falls the game is lost."""

    kind = "Character"


class Angel(UnitFace):
    """Each deck starts with an Angel in play."""

    kind = "Angel"


class Demon(UnitFace):
    """Each deck starts with a Demon in play."""

    kind = "Demon"


class Supporter(UnitFace):
    """A Supporter is a unit that is played from hand."""

    kind = "Supporter"


class Weapon(Face):
    """A Weapon is equipment. Having any Weapon gives +1 reach."""

    kind = "Weapon"


class Accessory(Face):
    """An Accessory is equipment. Having any Accessory gives +1 movement."""

    kind = "Accessory"


class ActionCard(Face):
    """An Action is played for its effects, at no Cost."""

    kind = "Action"


class Item(Face):
    """An Item is played for its effects, at no Cost, and draws a card. You may play one a turn."""

    kind = "Item"


class Fortification(Face):
    """A Fortification adds its stats to its owner's units in its reach."""

    kind = "Fortification"


class DeckList(Loadout):
    """A ready deck names its `character`, `angel` and `demon`, which start in play."""

    character: str = ""
    angel: str = ""
    demon: str = ""
    cards: dict[str, Small] = Field(default_factory=dict)
    """This says how many of each card, by its name, are in the Deck."""

    @property
    def leaders(self) -> tuple[str, str, str]:
        return self.character, self.angel, self.demon

    def held(self) -> Counter[str]:
        """Return how many of each card the deck has, its leaders included."""
        return Counter(filter(None, self.leaders)) + Counter(self.cards)


class ZonesRival(Rival):
    """A rival, who brings a `deck` of their own. The last four fields do what `twist` says."""

    plays: Literal["easy", "brawler", "sentry", "schemer", "greedy", "tactician", "expert"] = (
        "greedy"
    )
    """The way of playing."""
    deck: DeckList
    board: Name
    """The name of the board, as --map takes it."""
    wounds: Small = 0
    """The rival's Character begins with this much damage."""
    extra_cards: Small = 0
    """The rival draws this many more cards before the first turn."""
    afflicts: Status | None = None
    """Your units begin with this status."""
    begins_with: tuple[Name, ...] = ()
    """These Supporters, Fortifications and equipment leave the rival's Deck and begin in play."""

    def brings(self) -> Mapping[str, Loadout | str]:
        return {"deck": self.deck}

    def own_board(self) -> str:
        return self.board


class Numbers(Data):
    """These numbers set the sizes of Decks, hands and draws."""

    deck: Amount
    """A Deck has this many cards, beside the Character, the Angel and the Demon."""
    copies: Amount
    """A Deck has at most this many cards of one name."""
    opening_hand: Amount
    """Each player is dealt this many cards."""
    hand_limit: Amount
    """You discard down to this many cards at the end of your turn."""
    draw: Amount
    """You draw this many cards at the start of your turn."""
    first_draw: Small
    """The first turn of the game draws this many cards."""
    exhaustion: Amount
    """Your Character takes this much damage for each card that you cannot draw."""


class Cards(CardSet):
    mode_fields = ("level",)

    numbers: Numbers
    character: tuple[Character, ...]
    angel: tuple[Angel, ...]
    demon: tuple[Demon, ...]
    supporter: tuple[Supporter, ...]
    weapon: tuple[Weapon, ...]
    accessory: tuple[Accessory, ...]
    action: tuple[ActionCard, ...]
    item: tuple[Item, ...]
    fortification: tuple[Fortification, ...]
    deck: Annotated[tuple[DeckList, ...], Field(min_length=1)]
    level: tuple[ZonesRival, ...] = ()

    @cached_property
    def faces(self) -> dict[str, Face]:
        """This maps each name to its card, kind after kind."""
        return {card.name: card for _, card in self.placed_faces()}

    def texts(self, card: str, equipment: Sequence[str]) -> list[Face]:
        """Return the cards whose text a unit has: its own, its Weapons and its Accessories."""
        worn = (self.faces[name] for name in equipment)
        return [self.faces[card], *(each for each in worn if each.kind in EQUIPMENT)]

    @cached()
    def set_off(self, card: str, equipment: tuple[str, ...], when: Trigger) -> Sequence[Face]:
        """Return those of a unit's `texts` that go off at this trigger."""
        return tuple(each for each in self.texts(card, equipment) if each.when == when)

    def references(self) -> Iterator[Reference]:
        for place, deck in self.placed_decks():
            for key, name in zip(map(str.lower, LEADERS), deck.leaders, strict=True):
                if name:
                    yield Reference((*place, key), name, [it.name for it in getattr(self, key)])
            for name in deck.cards:
                yield Reference((*place, "cards", name), name, self.faces)
        for n, rival in enumerate(self.level):
            for k, name in enumerate(rival.begins_with):
                yield Reference(("level", n, "begins_with", k), name, self.faces)

    def placed_decks(self) -> Iterator[tuple[Place, DeckList]]:
        """Yield the ready decks and the rivals' decks, each with its place."""
        yield from placed(self, "deck")
        yield from ((("level", n, "deck"), rival.deck) for n, rival in enumerate(self.level))

    def placed_faces(self) -> Iterator[tuple[Place, Face]]:
        return placed(self, *map(str.lower, get_args(Kind)))
