"""A campaign between two quests: all that the party carries from one to the next."""

from collections import Counter
from typing import Annotated

from pydantic import Field

from dawnhold.engine.cards import Data, Name
from dawnhold.engine.loadouts import Loadout
from dawnhold.games.lair.cards.hero_cards import FIRST_RANK, LAST_RANK, SLOTS
from dawnhold.games.lair.cards.models import FEWEST, MOST, Cards, Difficulty

QUESTS = {
    8: "smoke-and-mirrors",
    9: "enslaved",
    10: "be-quick-or-be-dead",
    11: "the-root-of-all-evil",
}
FIRST_QUEST, LAST_QUEST = min(QUESTS), max(QUESTS)
Count = Annotated[int, Field(ge=0, le=99_999)]


class Veteran(Data):
    name: Name
    rank: Annotated[int, Field(ge=FIRST_RANK, le=LAST_RANK)] = FIRST_RANK
    talents: tuple[Name, ...]
    weapon: Name | None = None
    armour: Name | None = None
    trinket: Name | None = None
    pack: tuple[Name, ...] = ()


class Party(Loadout):
    quest: Annotated[int, Field(ge=FIRST_QUEST, le=LAST_QUEST)]
    """The quest that it plays next."""
    heroes: Annotated[tuple[Veteran, ...], Field(min_length=FEWEST, max_length=MOST)]
    soul_points: Count = 0
    crowns: Count = 0
    breaks: dict[Name, Count] = Field(default_factory=dict)
    """Break tokens, by the armour that they lie on."""
    difficulty: Difficulty = "normal"
    """The difficulty of its last quest, at which it goes on unless another is chosen."""


def problems(party: Party, cards: Cards) -> list[str]:
    """Return why this party cannot be played with these cards."""
    found = []
    names = [hero.name for hero in party.heroes]
    if len(set(names)) < len(names):
        found.append("It has one hero twice.")
    for hero in party.heroes:
        worn = {slot: name for slot in SLOTS if (name := getattr(hero, slot))}
        unknown = [
            *([hero.name] if hero.name not in cards.heroes else []),
            *(name for name in hero.talents if name not in cards.talents),
            *(name for name in (*worn.values(), *hero.pack) if name not in cards.items),
        ]
        found += [f'There is no card called "{name}".' for name in unknown]
        found += [
            f"{name} is no {slot}."
            for slot, name in worn.items()
            if name in cards.items and cards.items[name].kind != slot
        ]
        if len(hero.pack) > cards.numbers.inventory:
            found.append(f"{hero.name} carries more than {cards.numbers.inventory} items.")
        found += _talent_problems(hero, cards)
    held = Counter(it for hero in party.heroes for it in (hero.armour, *hero.pack))
    return found + [
        f"There is only one {name}."
        for name, card in cards.items.items()
        if card.kind == "armour" and held[name] > 1
    ]


def _talent_problems(hero: Veteran, cards: Cards) -> list[str]:
    if not 1 <= len(hero.talents) <= 1 + (hero.rank == LAST_RANK):
        return [f"{hero.name} should have one Talent, and a second at Soulrank VII."]
    if len(set(hero.talents)) < len(hero.talents):
        return [f"{hero.name} has one Talent twice."]
    first = cards.talents.get(hero.talents[0])
    if first and first.rank == LAST_RANK:
        return [f"{hero.name}'s first Talent cannot be one of rank VII."]
    return []
