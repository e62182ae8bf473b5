"""An unexpected error: the report that it leaves, and what the player is told."""

import platform
import secrets
import sys
import time
import traceback
from dataclasses import replace
from importlib import metadata
from pathlib import Path

from dawnhold.engine import release
from dawnhold.engine.match import Match
from dawnhold.engine.recording import Recording
from dawnhold.paths import home
from dawnhold.storage import saves


def report(error: Exception, match: Match | None) -> str:
    """Write the report, and return the words for the player. This never raises."""
    lines = [_versions(), *"".join(traceback.format_exception(error)).splitlines()]
    path = home() / "reports" / f"{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(2)}.json"
    summary = f"Dawnhold met an error of its own ({type(error).__name__})."
    try:
        _write(path, lines, match)
    except Exception as failure:
        print(*lines, sep="\n", file=sys.stderr)
        return f"{summary} Its report could not be written. {failure}"
    holds = " It holds the game too, and the players’ names." if match else ""
    return f"{summary} A report is in:\n{path}\nNothing has been sent anywhere.{holds}"


def _write(path: Path, lines: list[str], match: Match | None) -> None:
    """Write the report. With a game it is also a save, which `resume` and `replay` open."""
    if isinstance(match, Recording):
        match = match.original
    if match:
        saves.write(path, replace(match.as_save(), error=tuple(lines)))
    else:
        saves.FORMAT.write(path, {"error": lines})


def _versions() -> str:
    return (
        f"Dawnhold {release.version()}, Python {platform.python_version()},"
        f" pygame-ce {metadata.version('pygame-ce')}, {platform.platform()}"
    )
