"""The light on the board goes from dusk to dawn in the course of a game, however long it is."""

from dataclasses import dataclass

import pygame

from dawnhold.games.vanguard.view.view import View
from dawnhold.ui.toolkit import theme


@dataclass(frozen=True)
class Hour:
    name: str
    tint: tuple[str, str]
    """The ground's colours are multiplied by these, from the top of the board to its foot."""
    sky: str
    """This light is added at the top of the board, and fades toward its foot."""
    lamps: float
    """This is the strength of the glow round the church."""
    picture: str


DUSK = Hour("Dusk", ("#ffecd0", "#dcd4ff"), "#180c02", 0.2, "pages/vanguard-night")
NIGHT = Hour("Night", ("#b4c4f8", "#a8b0e0"), "#00020c", 0.4, "pages/vanguard-night")
RED = Hour("Before dawn", ("#ffc8c8", "#f0c0d4"), "#240202", 0.3, "pages/vanguard-red")
DAWN = Hour("Dawn", ("#ffffff", "#fff0dc"), "#503818", 0.4, "pages/vanguard-sunrise")


def hour_of(view: View, tier: int, round: int) -> Hour:
    """Return the hour of a round. Dusk, night and the red each have a third of the game."""
    rounds = view.overlord_round
    passed = (tier - 1) * rounds + min(max(round, 1), rounds) - 1
    return (DUSK, NIGHT, RED)[min(2, 3 * passed // (view.options.tiers * rounds))]


def cast(surface: pygame.Surface, hour: Hour) -> None:
    """Cast an hour's light on a picture of the ground."""
    _blend(surface, *hour.tint, pygame.BLEND_RGB_MULT)
    _blend(surface, hour.sky, theme.BLACK, pygame.BLEND_RGB_ADD)


def _blend(surface: pygame.Surface, top: str, bottom: str, blend: int) -> None:
    ends = pygame.Surface((1, 2)).convert()
    ends.fill(top)
    ends.set_at((0, 1), bottom)
    column = pygame.transform.smoothscale(ends, (1, surface.height))
    surface.blit(pygame.transform.scale(column, surface.size), (0, 0), special_flags=blend)
