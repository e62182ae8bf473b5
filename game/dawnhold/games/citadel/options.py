"""What is settled before a game of Citadel begins."""

from typing import Annotated

from pydantic import Field

from dawnhold.engine.errors import OptionError
from dawnhold.engine.game import Options
from dawnhold.games.citadel.building import Plan, plan_problems
from dawnhold.games.citadel.cards import Cards, Deck, deck_problems

SEATS = 2


class CitadelOptions(Options):
    deck: Annotated[tuple[Deck, ...], Field(description="A deck's name or file, once a seat.")] = ()
    citadel: Annotated[
        tuple[Plan, ...], Field(description="A citadel's name or file, once a seat.")
    ] = ()
    points_at_once: Annotated[
        bool,
        Field(description="The first to 100 points wins at once. Our rule lets the round end."),
    ] = False

    @property
    def seats(self) -> int:
        return SEATS

    def check(self, rules: Cards) -> None:
        if len(self.deck) != SEATS or len(self.citadel) != SEATS:
            raise OptionError("Each of the two seats needs a deck and a citadel.")
        for deck, plan in zip(self.deck, self.citadel, strict=True):
            for name, problems in (
                (deck.name, deck_problems(deck, rules)),
                (plan.name, plan_problems(plan, rules)),
            ):
                if problems:
                    raise OptionError(f'"{name}" is illegal. {" ".join(problems)}')
