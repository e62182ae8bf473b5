"""The colours, icons and names by which sides and rooms are known."""

from typing import NamedTuple

from dawnhold.games.citadel.cards.models import ChampionCard, RoomKind
from dawnhold.ui.toolkit import theme

SEAT_COLOURS = ("#82b4ff", "#ff8585")
RIMS = ("#fff6e0", theme.INK)
"""One side's pieces are edged in white and the other's in black, for those who see no colour."""
VENOM = "#c9a0ff"


class RoomLook(NamedTuple):
    name: str
    icon: str
    colour: str


ROOMS: dict[RoomKind, RoomLook] = {
    "command": RoomLook("Command", "crown", theme.GOLD),
    "standard": RoomLook("Standard", "tower", theme.PAPER),
    "fire": RoomLook("Fire", "small-fire", theme.EMBER),
    "healing": RoomLook("Healing", "health", theme.SOUL),
    "poison": RoomLook("Poison", "skull", VENOM),
}


def portrait_of(card: ChampionCard) -> str:
    return f"citadel/{card.portrait}"
