"""A quest's data: the TOML file that lies beside its map and has the same name."""

from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from dawnhold.engine.cards import CardSet, Data, Name
from dawnhold.engine.text import folded, plain
from dawnhold.games.lair.board.perils import Peril, Slumber
from dawnhold.games.lair.cards.effect_types import Amount, Small
from dawnhold.games.lair.cards.models import Strength
from dawnhold.games.lair.cards.story_effect_types import (
    Call,
    Give,
    Rank,
    Spawn,
    StoryEffect,
    Token,
    Wake,
)

DRAGON = "Vastaryous"
"""The group of the dragon's body."""
QUEST_SHADOW = "quest shadow"
"""The key of the trigger that turning the Quest Shadow sets off."""
NOISE = "noise"
"""The key of the trigger that too much noise sets off."""
Text = Annotated[str, Field(max_length=600)]


class Values(Data):
    """What a party starts a standalone quest with."""

    soul_points: Annotated[int, Field(ge=0, le=999)] = 90
    """The Soul Points for each hero. The first 54 go on Soulrank V."""
    crowns: Annotated[int, Field(ge=0, le=9999)] = 500
    treasures: Small = 20
    soul_weapons: Small = 3


class EnemyRow(Data):
    """Cards of the enemy deck."""

    name: Name
    rank: Rank = "red"
    copies: Amount = 1


class InPlay(Data):
    """An enemy that begins on the map."""

    name: Name
    rank: Rank = "red"
    at: Token
    group: Name | None = None


class Reserve(Data):
    citizen: Small = 0
    enemy: Small = 0
    two_enemies: Small = 0
    champion: Small = 0


class Shadows(Data):
    few: Reserve = Reserve()
    """The shadow reserve for 2 or 3 heroes."""
    many: Reserve = Reserve()
    quest_shadow: bool = False


class Strengths(Data):
    """The enemies' strength against each size of party, and on top of each difficulty's."""

    two: Strength = Strength()
    three: Strength = Strength()
    four: Strength = Strength()
    five: Strength = Strength()
    story: Strength = Strength()
    normal: Strength = Strength()
    heroic: Strength = Strength()


class FaceDown(Data):
    """Tokens, or Event cards such as "event 7", dealt one to each of these Locations."""

    cards: Annotated[tuple[Token, ...], Field(min_length=1)]
    to: Annotated[tuple[Token, ...], Field(min_length=1)]


class Visit(Data):
    do: Literal["visit"]
    text: Text
    tokens: Annotated[tuple[Token, ...], Field(min_length=1)]


class Slay(Data):
    do: Literal["slay"]
    text: Text
    group: Name


class Carry(Data):
    """A living hero has this keepsake."""

    do: Literal["carry"]
    text: Text
    keepsake: Name


class Reach(Data):
    """A living hero stands at this token, with this keepsake if one is named."""

    do: Literal["reach"]
    text: Text
    token: Token
    keepsake: Name | None = None


Goal = Annotated[Visit | Slay | Carry | Reach, Field(discriminator="do")]
Occasion = Literal["start", "day", "night", "quest shadow", "noise", "token", "slain", "found"]


class Trigger(Data):
    """A piece of story, told once."""

    on: Occasion
    of: Annotated[str, Field(max_length=40)] = ""
    """The token that is entered, the group that is slain, or the keepsake that is found."""
    deed: Name | None = None
    """If given, the token waits for a hero to spend an Action on this, unengaged."""
    title: Name
    story: Text
    effects: tuple[StoryEffect, ...] = ()

    @cached_property
    def calls(self) -> list[str]:
        return [effect.token for effect in self.effects if isinstance(effect, Call)]

    @cached_property
    def key(self) -> str:
        """Return the name of the trigger's token, or a key such as "night" or "slain jailer"."""
        return folded(self.of) if self.on == "token" else occasion(self.on, self.of)


def occasion(on: Occasion, of: str = "") -> str:
    return f"{on} {plain(of)}".strip()


def event_number(card: str) -> int | None:
    """Return the number of a face-down card such as "event 7", or None for a token."""
    kind, _, number = card.partition(" ")
    return int(number) if kind == "event" and number.isdecimal() else None


def _brings(effect: StoryEffect, name: str) -> bool:
    match effect:
        case Spawn(group=str() as brought) | Give(keepsake=brought):
            return plain(brought) == plain(name)
    return isinstance(effect, Wake) and plain(name) == plain(DRAGON)


class Quest(CardSet):
    name: Name
    number: Small = 0
    """The quest's number, which is 8 to 11 in the campaign."""
    act: Annotated[int, Field(ge=1, le=9)] = 2
    story: Text = ""
    victory: Text = ""
    failure: Text = ""
    values: Values = Values()
    events: Annotated[tuple[int, ...], Field(min_length=1, max_length=30)]
    """The Event deck by number, from the top."""
    enemies: tuple[EnemyRow, ...] = ()
    in_play: tuple[InPlay, ...] = ()
    shadows: Shadows = Shadows()
    face_down: tuple[FaceDown, ...] = ()
    small_caves: tuple[Token, ...] = ()
    events_spawn: bool = True
    free_emporium: bool = False
    free_blacksmith: bool = False
    strength: Strengths = Strengths()
    peril: Peril | None = None
    slumber: Slumber | None = None
    waking_hurries: bool = False
    """Whether each Event card lasts only one round while the dragon is awake."""
    goal: Annotated[tuple[Goal, ...], Field(min_length=1, max_length=6)]
    """The quest is won when all of these hold at once."""
    trigger: tuple[Trigger, ...] = ()

    @cached_property
    def triggers(self) -> dict[str, Trigger]:
        return {trigger.key: trigger for trigger in self.trigger}

    @cached_property
    def has_deeds(self) -> bool:
        return any(trigger.deed for trigger in self.trigger)

    @cached_property
    def awaited(self) -> frozenset[str]:
        """Return the tokens whose visit matters: to a trigger, a face-down card or a goal."""
        locations = (location for dealt in self.face_down for location in dealt.to)
        visits = (token for goal in self.goal if isinstance(goal, Visit) for token in goal.tokens)
        return frozenset((*self.triggers, *locations, *visits))

    @cached_property
    def enemy_cards(self) -> tuple[tuple[str, Rank], ...]:
        """Return the deck's cards, and then those that begin in play."""
        deck = [(row.name, row.rank) for row in self.enemies for _ in range(row.copies)]
        return (*deck, *((each.name, each.rank) for each in self.in_play))

    @cached_property
    def dragon_keys(self) -> list[str]:
        """Return the triggers that wake the dragon, if she is in this quest."""
        return self.keys_that_bring(DRAGON)

    @cached_property
    def noise_brings_night(self) -> bool:
        nights = (it.key for it in self.trigger if any(each.do == "night" for each in it.effects))
        return NOISE in self.with_callers(*nights)

    @property
    def rounds(self) -> int:
        """Return how many rounds the Event deck lasts, unless the dragon's waking hurries it."""
        return 2 * len(self.events)

    def keys_that_bring(self, name: str) -> list[str]:
        """Return the triggers that bring a group or a keepsake, and those that call them."""
        bringers = (it for it in self.trigger if any(_brings(each, name) for each in it.effects))
        return self.with_callers(*(it.key for it in bringers))

    def with_callers(self, *called: str) -> list[str]:
        """Return these keys, and those of all the triggers that lead to them by calls."""
        keys = list(called)
        for key in keys:
            callers = (it.key for it in self.trigger if key in it.calls)
            keys += [caller for caller in callers if caller not in keys]
        return keys
