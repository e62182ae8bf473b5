"""A cache for what is made from files, which lasts only until one of those files changes."""

import os
import time
from collections.abc import Callable
from contextvars import ContextVar
from functools import lru_cache, wraps
from pathlib import Path
from typing import Any, cast

from dawnhold.engine.caching import Function

_TICK_NS = 3 * 10**9
"""Two edits this close together may leave the same time on a file. FAT counts in two seconds."""
_LARGEST = 2**26
_sources: ContextVar[dict[Path, "_Source"] | None] = ContextVar("sources", default=None)


class _Source:
    """A file or folder as it was just before it was read. It may have been missing."""

    def __init__(self, path: Path) -> None:
        self._path = os.fspath(path)
        self._status = _status(self._path)
        self._digest = _digest(path) if self._is_recent() else None
        """The contents are compared until the file is so old that an edit would change its time."""

    def is_unchanged(self) -> bool:
        if _status(self._path) != self._status:
            return False
        if self._digest is not None:
            recent = self._is_recent()
            if _digest(Path(self._path)) != self._digest:
                return False
            if not recent:
                self._digest = None
        return True

    def _is_recent(self) -> bool:
        return self._status is not None and max(self._status[:2]) > time.time_ns() - _TICK_NS


_Entry = tuple[Any, dict[Path, _Source]]
"""A result, and all that it was made from."""


def depends_on(path: Path) -> None:
    """Tell the cached function that is running, if any, of a file or folder about to be read."""
    if (sources := _sources.get()) is not None and path not in sources:
        sources[path] = _Source(path)


def cached_until_edited(size: int) -> Callable[[Function], Function]:
    """Cache a function's latest results, each for as long as all that it `depends_on` is unchanged.

    `files.read_bytes` reports every file that it reads. A call that raises is not cached.
    """

    def decorate(function: Function) -> Function:
        @lru_cache(size)
        def slot_for(*arguments: Any) -> list[_Entry]:
            return []

        def fresh(arguments: tuple[Any, ...]) -> _Entry:
            sources: dict[Path, _Source] = {}
            outer = _sources.set(sources)
            try:
                return function(*arguments), sources
            finally:
                _sources.reset(outer)

        @wraps(function)
        def call(*arguments: Any) -> Any:
            slot = slot_for(*arguments)
            if not slot or not all(map(_Source.is_unchanged, slot[0][1].values())):
                slot[:] = [fresh(arguments)]
            result, sources = slot[0]
            if (callers := _sources.get()) is not None:
                callers.update(sources | callers)
            return result

        return cast(Function, call)

    return decorate


def _status(path: str) -> tuple[int, int, int, int] | None:
    try:
        status = os.stat(path)  # noqa: PTH116 - this runs for each file at each new match
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino


def _digest(path: Path) -> int:
    """Return a hash of a folder's names or of a file's bytes, or 0 if it cannot be read."""
    try:
        if path.is_dir():
            return hash(frozenset(path.iterdir()))
        return hash(path.read_bytes()) if path.is_file() and path.stat().st_size < _LARGEST else 0
    except OSError:
        return 0
