"""Which drawing is which tile of Citadel."""

from functools import partial

from art.citadel import grounds, rooms
from art.tileset import Tileset, variants


def citadel_tileset() -> Tileset:
    tiles = [
        *variants("plot", 6, partial(grounds.plot, grounds.COOL_ROCK), side=1),
        *variants("plot", 6, partial(grounds.plot, grounds.WARM_ROCK), side=2),
        *variants("wall", 4, grounds.wall),
        *variants("courtyard", 8, grounds.courtyard),
        *variants("command", 4, rooms.command),
        *variants("standard", 4, partial(rooms.standard, rooms.LIMESTONE), shade="light"),
        *variants("standard", 4, partial(rooms.standard, rooms.BASALT), shade="dark"),
        *variants("fire", 4, rooms.fire),
        *variants("healing", 4, rooms.healing),
        *variants("poison", 4, rooms.poison),
        *variants("banner", 4, grounds.parade, points=10),
        *variants("banner", 4, grounds.parade, points=5),
    ]
    return Tileset("citadel", tiles)
