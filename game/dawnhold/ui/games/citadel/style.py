"""The colours, icons and names by which sides and rooms are known."""

from typing import NamedTuple

from dawnhold.games.citadel.cards.models import ChampionCard, RoomKind
from dawnhold.ui.toolkit import theme

SEAT_COLOURS = ("#82b4ff", "#ff8585")
RIMS = (theme.IVORY, theme.INK)
"""One side's pieces are edged in white and the other's in black, for those who see no colour."""
VENOM = "#c9a0ff"


class RoomStyle(NamedTuple):
    name: str
    icon: str
    colour: str


ROOMS: dict[RoomKind, RoomStyle] = {
    "command": RoomStyle("Command", "crown", theme.GOLD),
    "standard": RoomStyle("Standard", "tower", theme.PAPER),
    "fire": RoomStyle("Fire", "small-fire", theme.EMBER),
    "healing": RoomStyle("Healing", "health", theme.SOUL),
    "poison": RoomStyle("Poison", "skull", VENOM),
}


def portrait_of(card: ChampionCard) -> str:
    return f"citadel/{card.portrait}"
