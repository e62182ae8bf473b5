"""Which drawing is which tile of Zones."""

from art.tileset import Tileset, variants
from art.zones import arena


def zones_tileset() -> Tileset:
    tiles = [
        *variants("zone", 8, arena.zone),
        *variants("start", 1, arena.sun_start, side=1),
        *variants("start", 1, arena.moon_start, side=2),
        *variants("chasm", 6, arena.chasm),
    ]
    return Tileset("zones", tiles)
