"""The lists of saved games: those in progress, the named ones and the finished ones."""

import glob
import os
import secrets
import time
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from dawnhold.engine.errors import FileError, SaveError
from dawnhold.engine.match import Match
from dawnhold.files import files_in, locked, set_aside, unused
from dawnhold.paths import home
from dawnhold.storage import records, saves
from dawnhold.storage.attempts import Deal, is_recorded
from dawnhold.storage.records import Scoring
from dawnhold.storage.statistics import ends_a_streak

_TRIAL = "-trial"


def in_progress(pattern: str = "*") -> list[Path]:
    return _latest_first("saves", pattern)


def to_continue() -> list[Path]:
    """List the games in progress but for trials of a map, which only Your games shows."""
    return [path for path in in_progress() if not path.stem.endswith(_TRIAL)]


def named(pattern: str = "*") -> list[Path]:
    return _latest_first("named", pattern)


def finished(pattern: str = "*") -> list[Path]:
    return _latest_first("finished", pattern)


def has_played(game: str) -> bool:
    return bool(files_in(home(), f"*/{game}-*.json"))


def save_as(match: Match, name: str) -> Path:
    """Write a named save. The name goes inside the file, so no save ever replaces another."""
    path = new_path("named", Deal.of(match))
    saves.write(path, replace(match.as_save(), name=name))
    return path


def open_game(path: Path) -> Match:
    """Open a save for the window. Raises `SaveError`.

    A finished or named game is never saved again, so if it has no checkpoints and still replays,
    it is given them now. A later rule fix then costs only the rounds that it touches.
    """
    save = saves.read(path)
    match = saves.match_of(save, path, Match)
    ours = [(home() / folder).resolve() for folder in ("finished", "named")]
    if not save.checkpoints and match.replayable and path.resolve().parent in ours:
        with suppress(FileError, OSError), locked(home()):
            dated = path.stat()
            saves.write(path, replace(save, checkpoints=match.as_save().checkpoints))
            os.utime(path, ns=(dated.st_atime_ns, dated.st_mtime_ns))  # the lists show this date
    return match


def given_up(path: Path, scoring: Scoring) -> records.Record | None:
    """Return the record that deleting this save would leave, if that would end a streak."""
    if path not in in_progress(glob.escape(path.stem)):
        return None
    try:
        match = saves.match_of(saves.read(path), path, Match)
    except SaveError:
        return None
    game, pattern = match.setup.game, f"{Deal.of(match).stem}-*"
    under_way = game.past_first_round(match.state) or match.notes.get("rewinds")
    if not is_recorded(match.notes) or match.outcome() or not under_way:
        return None
    length = len(match.as_save().actions)
    if any(_length(other) >= length for other in in_progress(pattern) if other != path):
        return None  # the game goes on in another file
    left = records.record_of(match, scoring)
    return (
        left if ends_a_streak(left, records.read_all(pattern)[0].values(), game.opposed) else None
    )


def delete(path: Path, left: records.Record | None) -> None:
    """Delete a save, and store the record that it leaves, if any. Raises `FileError`."""
    note = home() / "records" / path.name
    if left:
        records.write(note := unused(note), left)
    try:
        set_aside(path)
    except FileError:
        if left:
            with suppress(OSError):
                note.unlink()
        raise


def _latest_first(folder: str, pattern: str) -> list[Path]:
    dated = []
    for path in files_in(home() / folder, f"{pattern}.json"):
        with suppress(OSError):
            dated.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(dated, reverse=True)]


def new_path(folder: str, deal: Deal, *, trial: bool = False) -> Path:
    stamp = f"{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(4)}"
    return home() / folder / f"{deal.stem}-{stamp}{_TRIAL * trial}.json"


def _length(path: Path) -> int:
    """Return how many actions a save holds, or 0 if it cannot be read."""
    try:
        return len(saves.read(path).actions)
    except SaveError:
        return 0
