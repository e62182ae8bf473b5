"""The options of a co-operative game: which heroes are taken, and who plays each."""

from collections.abc import Collection, Sequence
from typing import Annotated

from pydantic import BeforeValidator, Field

from dawnhold.engine.errors import OptionError
from dawnhold.engine.text import did_you_mean, spelling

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
    """Every known hero, beginning with the cast, who may be named in any case."""
    taken: list[str] = []
    for name in cast:
        if not (hero := spelling(name, known)):
            raise OptionError(f'There is no hero called "{name}".{did_you_mean(name, known)}')
        if hero in taken:
            raise OptionError("cast: a hero can be taken only once.")
        taken.append(hero)
    return taken + [hero for hero in known if hero not in taken]
