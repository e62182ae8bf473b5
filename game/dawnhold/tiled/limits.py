"""The limits on a map, and the exceptions that the loader turns into a `MapError`."""

from pathlib import Path

MAX_AREA = 512 * 512
MAX_CELLS = 1_000_000
MAX_PIXELS = 64_000_000
MAX_TILES = 250_000
MAX_ELEMENTS = 150_000
MAX_CHUNKS = 10_000
MAX_POINTS = 200_000
MAX_TILE_ENTRIES = 30_000
MAX_OBJECTS = 20_000
MAX_COVERED = 250_000
MAX_LAYERS = MAX_TILESETS = 1000


class Refusal(Exception):  # noqa: N818 - never seen outside this package
    """What is wrong, as the end of a sentence that begins with the map's name."""


class Unreadable(Refusal):
    """A file that the map names cannot be read. That matters only if something visible uses it."""

    def __init__(self, path: Path, message: str) -> None:
        super().__init__(message)
        self.path = path


def check_limit(amount: int, limit: int, what: str) -> None:
    if amount > limit:
        raise Refusal(f"it has {amount:,} {what}, and the limit is {limit:,}")
