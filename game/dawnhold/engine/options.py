"""The base of a game's options, and the options by which partners share out a party."""

from collections.abc import Collection, Sequence
from typing import Annotated, Generic

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from dawnhold.engine.cards import CardsT
from dawnhold.engine.errors import OptionError
from dawnhold.engine.text import did_you_mean, spelling


class Options(BaseModel, Generic[CardsT]):
    """A game's options. Each has a default and a description, and becomes a command-line flag."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    @property
    def seats(self) -> int:
        return 1

    @property
    def mode(self) -> str:
        """Return the code of the mode that is played, which is empty for the rulebook's game."""
        return ""

    def cards_of_mode(self, rules: CardsT) -> CardsT:
        """Return the cards of the chosen mode. Raises `OptionError` if they lack its level."""
        return rules

    def check(self, rules: CardsT) -> None:
        """Raise `OptionError` if these options cannot be played with these cards."""

    def cards_in_play(self, rules: CardsT) -> CardsT:
        """Return the cards that come to the table with these options."""
        return rules


Owners = Annotated[
    tuple[int, ...],
    Field(description="The seat, from 0, of each hero in turn. Dealt round if left out."),
]
ONE_OR_SEVERAL = BeforeValidator(lambda given: (given,) if isinstance(given, str) else given)
"""Lets an option that holds names be given a single one."""


def check_owners(owners: Sequence[int], heroes: int, players: int) -> None:
    """Raise `ValueError`, as an option's validator does, unless every player has a hero."""
    if players > heroes:
        raise ValueError(f"{players} players need at least as many heroes")
    if owners and (len(owners) != heroes or {*owners} != {*range(players)}):
        raise ValueError(f"owners must give {heroes} seats, counted from 0 and using them all")


def line_up(cast: Sequence[str], known: Collection[str]) -> list[str]:
    """Return every known hero, beginning with the cast, who may be named in any letter case."""
    taken: list[str] = []
    for name in cast:
        if not (hero := spelling(name, known)):
            raise OptionError(f'There is no hero called "{name}".{did_you_mean(name, known)}')
        if hero in taken:
            raise OptionError("cast: a hero can be taken only once.")
        taken.append(hero)
    return taken + [hero for hero in known if hero not in taken]
