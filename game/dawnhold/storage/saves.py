"""The save file: JSON that holds a whole game, cards and board included. See docs/files.md."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import TypeVar

from pydantic import ValidationError

from dawnhold.catalog import GAMES
from dawnhold.engine import release
from dawnhold.engine.codec import decode
from dawnhold.engine.errors import FROM_NEWER, DawnholdError, SaveError
from dawnhold.engine.game import Game
from dawnhold.engine.match import Match
from dawnhold.engine.save import Save
from dawnhold.engine.snapshot import fingerprint
from dawnhold.storage import format_1
from dawnhold.storage.formats import Format, Stored, damaged

MatchT = TypeVar("MatchT", bound=Match)
_POSITION = ("game", "options", "players", "rules", "board", "snapshot")
"""The checksum covers these. A damaged history costs only the replay, so it is left out."""


def write(path: Path, save: Save) -> bytes:
    """Write a save with its checksum, and return the bytes that the file now holds."""
    stored = {**vars(save), "players": [asdict(each) for each in save.players]}
    stored["checkpoints"] = [each.stored for each in save.checkpoints]
    return FORMAT.write(path, {**stored, "checksum": _checksum(stored)})


def read(path: Path) -> Save:
    return decode(Save, FORMAT.read(path))


def match_of(save: Save, path: Path, kind: type[MatchT]) -> MatchT:
    """Resume a save as a match of this class. Raises `SaveError`, which names `path`."""
    with opening(save, path) as game:
        match = kind.resume(save.setup(game), save)
        match.legal()
    return match


@contextmanager
def opening(save: Save, path: Path) -> Iterator[Game]:
    """Yield a save's game, and turn any failure to make sense of the save into a `SaveError`."""
    if save.game not in GAMES:
        raise SaveError(path, "is of a game that this Dawnhold does not have")
    game, newer = GAMES[save.game], f"{FROM_NEWER} ({save.version})"
    if save.revision > game.revision:
        revisions = f"revision {save.revision} of the rules, and this one has {game.revision}"
        raise SaveError(path, f"{newer}: it is played under {revisions}")
    try:
        yield game
    except ValidationError as error:
        unknown = f"{newer}: it holds something that this one does not know"
        raise SaveError(
            path, unknown if release.is_newer(save.version) else damaged(error)
        ) from None
    except DawnholdError as error:
        raise SaveError(path, f"cannot be played. {error}") from None
    except Exception as error:  # it was edited, and given a new checksum
        raise SaveError(path, "is damaged: its position does not fit its cards or board") from error


def _verify(stored: Stored) -> None:
    if missing := [part for part in (*_POSITION, "checksum") if part not in stored]:
        raise ValueError(f'is damaged, or is no saved game: its "{missing[0]}" is missing')
    if stored["checksum"] != _checksum(stored):
        raise ValueError(
            "is damaged or was edited: its position, players, cards or board fail the checksum"
        )
    # A damaged checkpoint is left out, which costs nothing while the actions still replay.
    found = stored.get("checkpoints")
    stored["checkpoints"] = list(filter(_is_intact, found)) if isinstance(found, list) else []


def _is_intact(checkpoint: object) -> bool:
    if not isinstance(checkpoint, dict):
        return False
    parts = {key: value for key, value in checkpoint.items() if key != "checksum"}
    return checkpoint.get("checksum") == fingerprint(parts)


def _checksum(stored: Stored) -> str:
    return fingerprint([stored[part] for part in _POSITION])


FORMAT = Format(
    migrations=(format_1.upgrade_save,),
    as_written=_verify,
    check=partial(decode, Save),
    error=SaveError,
)
