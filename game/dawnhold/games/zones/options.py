"""What is settled before a game of Zones begins."""

from typing import Annotated

from pydantic import Field

from dawnhold.engine.game import Options
from dawnhold.games.zones.cards.models import DeckList


class ZonesOptions(Options):
    deck: Annotated[
        tuple[DeckList, ...], Field(description="A deck's name or file, once for each seat.")
    ] = ()

    @property
    def seats(self) -> int:
        return 2
