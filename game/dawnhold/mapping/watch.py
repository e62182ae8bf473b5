"""Following a map as its author saves it."""

from pathlib import Path

from dawnhold.engine.errors import DawnholdError
from dawnhold.mapping.survey import Survey, survey
from dawnhold.tiled.loader import load

Stamp = tuple[int, int, int] | None


class Watch:
    """The last good reading of a map, and why the latest one failed if it did."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.survey: Survey | None = None
        self.trouble: str | None = None
        self._stamps: dict[Path, Stamp] = {}
        self._read()

    def poll(self) -> bool:
        """Read again if the map, a tileset, a template, an image or its quest has changed."""
        changed = any(_stamp(path) != stamp for path, stamp in self._stamps.items())
        if changed:
            self._read()
        return changed

    def _read(self) -> None:
        # Stamped before reading, so that a save which lands meanwhile is seen by the next poll.
        before = {path: _stamp(path) for path in (self.path, *self._stamps)}
        seen: list[Path] = []
        try:
            self.survey, self.trouble = survey(load(self.path, seen=seen)), None
            seen += filter(None, [self.survey.companion])
        except DawnholdError as error:
            self.trouble = str(error)
        self._stamps = {path: before[path] if path in before else _stamp(path) for path in seen}


def stamps(folder: Path) -> list[tuple[Path, Stamp]]:
    """Differs once anything in the folder has been saved, added or removed."""
    return [(path, _stamp(path)) for path in sorted(folder.rglob("*"))]


def _stamp(path: Path) -> Stamp:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino
