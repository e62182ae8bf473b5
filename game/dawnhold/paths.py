"""Where the shipped data and the player's own files live."""

import os
from functools import cache, lru_cache
from pathlib import Path

from platformdirs import user_data_path


@cache
def shipped() -> Path:
    """Return the folder that holds assets/, maps/ and rules/, in a wheel or in the checkout."""
    package = Path(__file__).resolve().parent
    return package / "_data" if (package / "_data").is_dir() else package.parents[1]


@lru_cache(maxsize=256)
def joined(folder: Path, *parts: str) -> Path:
    """Return a path under a folder. It is cached, since every new match needs the same few."""
    return folder.joinpath(*parts)


def home() -> Path:
    chosen = os.environ.get("DAWNHOLD_HOME")
    return Path(chosen).expanduser() if chosen else user_data_path("dawnhold", appauthor=False)


def own_maps_folder() -> Path:
    return home() / "maps"
