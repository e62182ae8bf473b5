"""Defines what is settled before a game of Zones begins."""

from typing import Annotated, ClassVar

from pydantic import Field

from dawnhold.engine.ladder import RIVALS, Ladder, LadderOptions
from dawnhold.games.zones.cards.models import Cards, DeckList


class ZonesOptions(LadderOptions[Cards]):
    ladder: ClassVar[Ladder] = RIVALS

    deck: Annotated[
        tuple[DeckList, ...], Field(description="A deck's name or file, once for each seat.")
    ] = ()
    rivals: Annotated[bool, Field(description="Meet the rival of the chosen level.")] = False

    @property
    def seats(self) -> int:
        return 2
