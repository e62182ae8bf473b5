"""What is settled before a game of Vanguard of War begins."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from dawnhold.engine.game import Options
from dawnhold.games.vanguard.cards import HEROES, TIERS


class VanguardOptions(Options):
    tiers: Annotated[int, Field(ge=1, le=TIERS, description="Tiers to play, 1 to 3.")] = TIERS
    hard: Annotated[bool, Field(description="Hard Mode: no Hope, and more Darkness.")] = False
    players: Annotated[int, Field(ge=1, le=HEROES, description="Players, 1 to 4.")] = 1
    owners: Annotated[
        tuple[int, ...],
        Field(description="The seat, from 0, of each hero in turn. Dealt round if left out."),
    ] = ()

    @property
    def seats(self) -> int:
        return self.players

    def owner(self, hero: int) -> int:
        return self.owners[hero] if self.owners else hero % self.players

    @model_validator(mode="after")
    def _everyone_has_a_hero(self) -> Self:
        if self.owners and (len(self.owners) != HEROES or {*self.owners} != {*range(self.seats)}):
            raise ValueError(f"owners must give {HEROES} seats, counted from 0 and using them all")
        return self
