"""Defines what is settled before a game of Zones begins."""

from typing import Annotated

from pydantic import Field

from dawnhold.engine.options import Options
from dawnhold.games.zones.cards.models import Cards, DeckList


class ZonesOptions(Options[Cards]):
    deck: Annotated[
        tuple[DeckList, ...], Field(description="A deck's name or file, once for each seat.")
    ] = ()

    @property
    def seats(self) -> int:
        return 2
