"""The program's version."""

import re
from functools import cache
from importlib import metadata


@cache
def version() -> str:
    try:
        return metadata.version("dawnhold")
    except metadata.PackageNotFoundError:
        return "(not installed)"


def is_newer(other: str) -> bool:
    """Return whether that version is known to be later than this one."""
    ours, theirs = ([*map(int, re.findall(r"\d{1,9}", it))] for it in (version(), other))
    return bool(ours) and theirs > ours
