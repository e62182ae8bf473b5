"""The options that are chosen before a game of Citadel begins."""

from typing import Annotated

from pydantic import Field

from dawnhold.engine.options import Options
from dawnhold.games.citadel.board.building import Plan
from dawnhold.games.citadel.cards.models import Cards, Deck


class CitadelOptions(Options[Cards]):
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
        return 2
