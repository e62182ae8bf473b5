"""The shape of the card files in rules/zones/, and what makes a deck legal."""

from collections.abc import Hashable, Iterator
from functools import cached_property
from typing import Annotated, ClassVar, Literal, NamedTuple, get_args

from pydantic import Field

from dawnhold.engine.content import Card, Data, Flaw, Place, Rules, repeated
from dawnhold.engine.designs import Design
from dawnhold.engine.reuse import Memo
from dawnhold.engine.words import count, did_you_mean
from dawnhold.games.zones.verbs import (
    CHOSEN,
    Amount,
    Attach,
    Change,
    Damage,
    Effect,
    Grant,
    Inflict,
    Kind,
    Ready,
    Shatter,
    Small,
    Trait,
    Trigger,
    Whom,
)

MOST_SUPPORTERS = 3
MOST_EQUIPPED = 3
MOST_FORTIFICATIONS = 3
LEADERS: tuple[Kind, ...] = ("Character", "Angel", "Demon")
AIDS: tuple[Kind, ...] = ("Action", "Item")


class Stats(NamedTuple):
    health: int = 0
    attack: int = 0
    luck: int = 0
    resist: int = 0
    reach: int = 0
    movement: int = 0


class Face(Card):
    """Any card. Its reach and movement add to the 1 that every unit has."""

    kind: ClassVar[Kind]
    icon: str = "scroll-unfurled"
    portrait: str | None = None
    cost: Small = 0
    health: Change = 0
    attack: Change = 0
    luck: Change = 0
    resist: Change = 0
    reach: Change = 0
    movement: Change = 0
    grade: Literal["Basic", "Cursed", "Blessed"] = "Basic"
    traits: tuple[Trait, ...] = ()
    when: Trigger | None = None
    """What sets off the effects of a unit or of equipment."""
    effects: tuple[Effect, ...] = ()

    @cached_property
    def stats(self) -> Stats:
        return Stats(self.health, self.attack, self.luck, self.resist, self.reach, self.movement)

    @cached_property
    def aim(self) -> Whom | None:
        """Whom its user chooses, if anyone."""
        return next((effect.to for effect in self.effects if effect.to in CHOSEN), None)

    @cached_property
    def breaks_fortifications(self) -> bool:
        return any(isinstance(e, Damage | Inflict) and e.to == "enemy" for e in self.effects)

    @cached_property
    def brings(self) -> Grant | Attach | None:
        """Its effect, if that is to bring out another card."""
        return next((e for e in self.effects if isinstance(e, Grant | Attach)), None)


class UnitFace(Face):
    health: Amount
    attack: Small = 0
    luck: Small = 0
    resist: Small = 0
    reach: Small = 0
    movement: Small = 0


class Character(UnitFace):
    kind = "Character"


class Angel(UnitFace):
    kind = "Angel"


class Demon(UnitFace):
    kind = "Demon"


class Supporter(UnitFace):
    kind = "Supporter"


class Weapon(Face):
    kind = "Weapon"


class Accessory(Face):
    kind = "Accessory"


class ActionCard(Face):
    kind = "Action"


class Item(Face):
    kind = "Item"


class Fortification(Face):
    kind = "Fortification"


class DeckList(Design):
    """Three units that start in play, and how many of each card are in the Deck."""

    character: str = ""
    angel: str = ""
    demon: str = ""
    cards: dict[str, Small] = Field(default_factory=dict)

    @property
    def leaders(self) -> tuple[str, str, str]:
        return self.character, self.angel, self.demon


class Numbers(Data):
    deck: Amount
    copies: Amount
    opening_hand: Amount
    hand_limit: Amount
    draw: Amount
    first_draw: Small
    exhaustion: Amount


class Cards(Rules):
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

    @cached_property
    def sums(self) -> Memo[Hashable, tuple[Stats, tuple[Trait, ...]]]:
        """The totals and traits that units have come to, by all that went into them."""
        return Memo()

    @cached_property
    def faces(self) -> dict[str, Face]:
        """Every card by name, kind after kind."""
        return {card.name: card for _, card in self._placed()}

    def flaws(self) -> Iterator[Flaw]:
        yield from repeated(self._placed())
        if self.numbers.opening_hand > self.numbers.deck:
            yield Flaw(("numbers", "opening_hand"), "this is more than the whole Deck.")
        for place, card in self._placed():
            for field, message in (*_stray_fields(card), *_effect_flaws(card)):
                yield Flaw((*place, field), message)
        for n, deck in enumerate(self.deck):
            yield from (Flaw(("deck", n), problem) for problem in deck_problems(deck, self))

    def _placed(self) -> Iterator[tuple[Place, Face]]:
        for key in (kind.lower() for kind in get_args(Kind)):
            yield from (((key, n), card) for n, card in enumerate(getattr(self, key)))


def a(kind: str) -> str:
    """`a("Angel")` is "an Angel"."""
    return f"{'an' if kind[0] in 'AEIOU' else 'a'} {kind}"


def deck_problems(deck: DeckList, rules: Cards) -> list[str]:
    """Every reason why a deck cannot be played."""
    faces, numbers, problems = rules.faces, rules.numbers, []
    held = {name: copies for name, copies in deck.cards.items() if copies}
    for name in (*deck.leaders, *held):
        if name and name not in faces:
            problems.append(f'There is no card called "{name}".{did_you_mean(name, faces)}')
    for kind, name in zip(LEADERS, deck.leaders, strict=True):
        if not name:
            problems.append(f"Choose {a(kind)}.")
        elif name in faces and faces[name].kind != kind:
            problems.append(f"{name} is {a(faces[name].kind)}, not {a(kind)}.")
    for name, copies in held.items():
        if name in faces and faces[name].kind in LEADERS:
            problems.append(f"{name} is {a(faces[name].kind)}, so it cannot go in the Deck.")
        elif copies > numbers.copies:
            problems.append(f"There are {copies} of {name}, and {numbers.copies} is the most.")
    if missing := numbers.deck - (size := sum(held.values())):
        mend = f"add {missing}" if missing > 0 else f"take out {-missing}"
        problems.append(f"The Deck has {count(size, 'card')} and needs {numbers.deck}: {mend}.")
    return problems


def _stray_fields(card: Face) -> Iterator[tuple[str, str]]:
    """Fields that would do nothing on a card of this kind."""
    strays = [] if card.kind in ("Weapon", "Accessory") else ["grade"]
    if card.kind in LEADERS:
        strays += ["cost"]
    elif card.kind in AIDS:
        strays += ["cost", "traits", "when", *Stats._fields]
    elif card.kind == "Fortification":
        strays += ["traits", "when", "effects"]
    for field in strays:
        if getattr(card, field) != Face.model_fields[field].default:
            yield field, f"{a(card.kind)} cannot have this."


def _effect_flaws(card: Face) -> Iterator[tuple[str, str]]:
    aid, whom = card.kind in AIDS, [effect.to for effect in card.effects]
    if (aid or card.when) and not card.effects:
        yield "effects", "it must do something."
    if card.effects and not (aid or card.when):
        yield "when", "it has effects, so it must say when they happen."
    if card.when == "arrives" and card.kind != "Supporter":
        yield "when", "only a Supporter arrives."
    if (card.aim or card.brings) and not (aid or card.when == "used"):
        yield "effects", 'only an Action, an Item or when = "used" can choose a target or a card.'
    if len({to for to in whom if to in CHOSEN}) > 1:
        yield "effects", "its effects must all choose the same kind of target."
    if "foe" in whom and card.when not in ("hits", "crits", "struck"):
        yield "effects", 'there is a "foe" only when a unit hits, crits or is struck.'
    if card.brings and len(card.effects) > 1:
        yield "effects", '"play" and "attach" must be the only effect on their card.'
    if any(isinstance(effect, Shatter) for effect in card.effects[:-1]):
        yield "effects", '"shatter" must come last.'
    if not aid and any(isinstance(effect, Ready) for effect in card.effects):
        yield "effects", 'only an Action or an Item can "ready", or a turn might never end.'
    if isinstance(grant := card.brings, Grant):
        if grant.pile == "discards" and set(grant.kinds) & set(AIDS):
            yield "effects", "Actions and Items cannot be played from the discards."
        if aid and grant.to == "self" and not grant.ignoring:
            yield "effects", "the unit has just used its play, so this needs ignoring = true."
