"""The options that are chosen before a game of Citadel begins."""

from typing import Annotated, ClassVar, Self

from pydantic import Field, model_validator

from dawnhold.engine.ladder import RIVALS, Ladder, LadderOptions
from dawnhold.games.citadel.board.building import Plan
from dawnhold.games.citadel.cards.models import Cards, Deck


class CitadelOptions(LadderOptions[Cards]):
    ladder: ClassVar[Ladder] = RIVALS

    deck: Annotated[tuple[Deck, ...], Field(description="A deck's name or file, once a seat.")] = ()
    citadel: Annotated[
        tuple[Plan, ...], Field(description="A citadel's name or file, once a seat.")
    ] = ()
    points_at_once: Annotated[
        bool,
        Field(description="The first to 100 points wins at once. Our rule lets the round end."),
    ] = False
    by_the_book: Annotated[
        bool,
        Field(description="No banners, no round limit, and the first to 100 points wins at once."),
    ] = False
    rivals: Annotated[bool, Field(description="Meet the rival of the chosen level.")] = False

    @model_validator(mode="after")
    def _rivals_play_by_our_rules(self) -> Self:
        if self.rivals and (self.by_the_book or self.points_at_once):
            raise ValueError(
                "rivals play by our rules: leave out --by-the-book and --points-at-once"
            )
        return self

    @property
    def seats(self) -> int:
        return 2
