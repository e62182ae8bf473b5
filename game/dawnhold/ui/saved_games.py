"""The games in progress, in saves/, and the finished ones, in finished/."""

import secrets
import time
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from dawnhold.engine import saves
from dawnhold.engine.errors import SaveError
from dawnhold.engine.files import backup_of
from dawnhold.engine.folders import home
from dawnhold.engine.match import Match
from dawnhold.engine.recording import Recording


def in_progress() -> list[Path]:
    return _latest_first("saves")


def finished() -> list[Path]:
    return _latest_first("finished")


def _latest_first(folder: str) -> list[Path]:
    dated = []
    for path in (home() / folder).glob("*.json"):
        with suppress(OSError):
            dated.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(dated, reverse=True)]


class Autosave:
    """Saves a match after each action, on a thread so that the disk never holds up a frame."""

    def __init__(self, match: Match, resumed: Path | None) -> None:
        """A file resumed from outside saves/ is left alone: the game goes on in a new one."""
        folder = home() / "saves"
        stamp = f"{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(2)}"
        self.path = folder / f"{match.setup.game.name}-{stamp}.json"
        if resumed and resumed.resolve().parent == folder.resolve():
            self.path = folder / resumed.name.removesuffix(".bak")
        self.failure: SaveError | None = None
        self._match = match
        self._thread = ThreadPoolExecutor(1)
        self._writing: Future[None] | None = None

    def save(self) -> None:
        if isinstance(self._match, Recording):
            return
        self.wait()  # so the file is never more than one action behind
        over = self._match.outcome() is not None
        self._writing = self._thread.submit(self._write, self._match.as_save(), over)

    def wait(self) -> None:
        if self._writing:
            self._writing.result()

    def close(self) -> None:
        self._thread.shutdown()

    def _write(self, save: saves.Save, over: bool) -> None:
        try:
            saves.write(home() / "finished" / self.path.name if over else self.path, save)
        except SaveError as error:
            self.failure = error
            return
        self.failure = None
        for path in (self.path, backup_of(self.path)) if over else ():
            with suppress(SaveError, OSError):
                saves.read(path)  # one that cannot be read is not ours to delete
                path.unlink()


def has_played(game: str) -> bool:
    return any(home().glob(f"*/{game}-*.json"))
