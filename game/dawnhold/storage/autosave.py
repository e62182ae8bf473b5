"""Saving the game in play after each action."""

import time
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Literal

from dawnhold.engine.errors import FileError, SaveError
from dawnhold.engine.match import Match
from dawnhold.engine.recording import Recording
from dawnhold.engine.save import Save
from dawnhold.files import backup_of, locked, with_retries
from dawnhold.paths import home
from dawnhold.storage import records, saves
from dawnhold.storage.attempts import FORESIGHT, TRIAL, Deal, is_recorded, undoable, went_back
from dawnhold.storage.records import Scoring
from dawnhold.storage.saved_games import new_path

_RETRY_SECONDS = 3.0
"""The wait between tries at a save that has failed."""
_SLOW_SECONDS = 0.1
"""A write that takes longer is shown as under way. Showing quicker ones would only flicker."""


class Autosave:
    """Saves a match after each action, on a thread so that the disk never holds up a frame.

    It also marks a game that has gone back on its deal as a retry, and records the ending.
    """

    def __init__(self, match: Match, resumed: Path | None, scoring: Scoring) -> None:
        """Prepare to save. A game resumed from outside saves/ goes on in a new file."""
        self._match, self._deal, self._scoring = match, Deal.of(match), scoring
        self.path = self._new_path()
        self.failure: FileError | None = None
        self._thread = ThreadPoolExecutor(1)
        self._writing: Future[None] | None = None
        self._last: Save | None = None
        """What this window last loaded from its file, or wrote there."""
        self._began = 0.0
        """When the latest write began."""
        self._written = b""
        self._closed = False
        self._reached = 0
        """How far this game has been in its deal."""
        if resumed and resumed.resolve().parent == self.path.parent.resolve():
            self.path = self.path.with_name(resumed.name.removesuffix(".bak"))
            self._last = match.as_save()
        if isinstance(match, Recording):
            return
        length = len(match.as_save().actions)
        self._reached = self._deal.reached() if match.outcome() else length - undoable(match)
        rescued = resumed and resumed.suffix == ".bak" and not saves.FORMAT.opens(self.path)
        if rescued and self._deal.reached() == length + 1:
            self._deal.set_to(self._reached)  # an action lost to a damaged file is no retry
        self._mark_a_retry()

    @property
    def status(self) -> Literal["unsaved", "saving", "saved", "failed"]:
        """Whether the file holds the game. It is "unsaved" until the first write."""
        writing = self._writing is not None and not self._writing.done()
        if self.failure:
            return "failed"
        if writing and time.monotonic() - self._began > _SLOW_SECONDS:
            return "saving"
        return "saved" if writing or self._last else "unsaved"

    def save(self) -> None:
        if isinstance(self._match, Recording):
            return
        self.wait()
        self._mark_a_retry()
        save, self._began = self._match.as_save(), time.monotonic()
        reach = len(save.actions) - undoable(self._match) if self._counts else 0
        self._reached = max(self._reached, reach)
        if self._match.outcome():
            self._write(save, reach, over=True)  # the result screen reads the record
        else:
            self._writing = self._thread.submit(self._write, save, reach, over=False)

    def retry(self) -> None:
        """Save again, if the last try failed and was a while ago."""
        if self.failure and time.monotonic() - self._began > _RETRY_SECONDS:
            self.save()

    def wait(self) -> None:
        if self._writing:
            self._writing.result()

    def close(self) -> None:
        """Save whatever the file lacks. If the file still cannot be written, use a new one."""
        if self._closed:
            return
        self._closed = True
        try:
            self.wait()
            hinted = self._last and self._last.notes != self._match.notes
            if self.failure or hinted:
                self.save()
                self.wait()
            if self.failure and not self._match.outcome():
                self.path = self._new_path()
                self.save()
        finally:
            self._thread.shutdown()

    @property
    def _counts(self) -> bool:
        return is_recorded(self._match.notes)

    def _new_path(self) -> Path:
        return new_path("saves", self._deal, trial=bool(self._match.notes.get(TRIAL)))

    def _mark_a_retry(self) -> None:
        notes = self._match.notes
        if self._counts and not went_back(notes) and self._deal.reached() > self._reached:
            notes["retries"] = 1

    def _write(self, save: Save, reach: int, over: bool) -> None:
        """Write the save. Each step can be repeated, so a crash loses and doubles nothing."""
        try:
            with locked(home()):
                if self._taken_over():
                    self.path = self._new_path()
                if over:
                    self._finish(save)
                else:
                    self._written = saves.write(self.path, save)
                self._last = save
                self._deal.advance(reach)
        except FileError as error:
            self.failure = error
        else:
            self.failure = None

    def _taken_over(self) -> bool:
        """Return whether another window has played on in this file."""
        try:
            if self.path.read_bytes() == self._written:
                return False
            found = saves.read(self.path)
        except (OSError, SaveError):
            return False  # one that is damaged is kept under another name as this is written
        return not self._last or found.actions != self._last.actions

    def _finish(self, save: Save) -> None:
        path = home() / "finished" / records.name_of(self._match)
        if not (self._match.notes.get(FORESIGHT) or saves.FORMAT.opens(path)):
            saves.write(path, save)
        if self._counts:
            records.record_once(self._match, self._scoring)
        for path in (self.path, backup_of(self.path)):
            if saves.FORMAT.opens(path):  # one that cannot be read is not ours to delete
                with suppress(OSError):
                    with_retries(path.unlink)
