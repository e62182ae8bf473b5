"""What is settled before a game of Vanguard of War begins."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from dawnhold.engine.errors import OptionError
from dawnhold.engine.game import Options
from dawnhold.engine.words import did_you_mean, spelling
from dawnhold.games.vanguard.cards import HEROES, TIERS, Cards, HeroCard


class VanguardOptions(Options):
    tiers: Annotated[int, Field(ge=1, le=TIERS, description="Tiers to play, 1 to 3.")] = TIERS
    hard: Annotated[bool, Field(description="Hard Mode: no Hope, and more Darkness.")] = False
    players: Annotated[int, Field(ge=1, le=HEROES, description="Players, 1 to 4.")] = 1
    owners: Annotated[
        tuple[int, ...],
        Field(description="The seat, from 0, of each hero in turn. Dealt round if left out."),
    ] = ()
    cast: Annotated[
        tuple[str, ...],
        Field(max_length=HEROES, description="A hero to take, if house rules have more than four."),
    ] = ()

    @property
    def seats(self) -> int:
        return self.players

    def owner(self, hero: int) -> int:
        return self.owners[hero] if self.owners else hero % self.players

    def heroes(self, rules: Cards) -> tuple[HeroCard, ...]:
        """The cast, and the first of the others to make up four, in the order of their cards."""
        wanted = [spelling(name, rules.heroes) for name in self.cast]
        taken = list(dict.fromkeys([*wanted, *rules.heroes]))[:HEROES]
        return tuple(card for card in rules.hero if card.name in taken)

    def check(self, rules: Cards) -> None:
        for name in self.cast:
            if not spelling(name, rules.heroes):
                help_ = did_you_mean(name, rules.heroes)
                raise OptionError(f'There is no hero called "{name}".{help_}')

    @model_validator(mode="after")
    def _everyone_has_a_hero(self) -> Self:
        if self.owners and (len(self.owners) != HEROES or {*self.owners} != {*range(self.seats)}):
            raise ValueError(f"owners must give {HEROES} seats, counted from 0 and using them all")
        return self
