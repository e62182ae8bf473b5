"""Reading files as people really save them, and writing them so that nothing is lost."""

import glob
import os
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from itertools import chain, count
from pathlib import Path
from typing import TypeVar

from dawnhold.engine.errors import FileError
from dawnhold.file_cache import depends_on

MAX_BYTES = 32 * 2**20
TOO_LARGE = f"is larger than the limit of {MAX_BYTES >> 20} MB"
_ABANDONED_AFTER = 24 * 3600
"""The age in seconds at which a draft is removed. A younger draft may be another window's."""
_PAUSES = (0.01, 0.02, 0.04, 0.08, 0.15, 0.2)
"""Seconds between tries at a file that another program has open."""
_LOCK_SECONDS = 5
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")
"""With cp1251 among these, short Western files would be misread as Cyrillic."""
Stamp = tuple[int, int, int] | None
T = TypeVar("T")


def read_bytes(path: Path, error: type[FileError]) -> bytes:
    depends_on(path)
    try:
        if path.exists() and not path.is_file():
            raise error(path, "is a folder, not a file" if path.is_dir() else "is not a file")
        if path.stat().st_size > MAX_BYTES:
            raise error(path, TOO_LARGE)
        return path.read_bytes()
    except FileNotFoundError:
        raise error(path, "the file is not found") from None
    except (OSError, ValueError) as failure:
        raise error(path, f"cannot be read ({reason(failure)})") from None


def as_text(data: bytes) -> str:
    """Decode a file as UTF-8, UTF-16 or Windows-1252, and give it Unix line endings."""
    encoding = None
    if not data.isascii() or b"\0" in data:  # our own files are ASCII, and chardet is slow to load
        import chardet

        found = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data))
        encoding = found["encoding"]
    text = data.decode(encoding or "utf-8-sig", errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def reason(failure: Exception) -> str:
    """Return an operating system's error message, without its number and path."""
    return getattr(failure, "strerror", None) or str(failure)


def files_in(folder: Path, pattern: str) -> list[Path]:
    """List the matching files. Unlike `Path.glob`, this skips hidden files and locked folders."""
    return [folder / name for name in sorted(glob.glob(pattern, root_dir=folder))]  # noqa: PTH207


def free_name(wanted: str, taken: Callable[[str], bool], joint: str = "-") -> str:
    """Return the wanted name, with the lowest number from 2 after it if the name is taken."""
    names = chain([wanted], (f"{wanted}{joint}{number}" for number in count(2)))
    return next(name for name in names if not taken(name))


def unused(path: Path) -> Path:
    """Return the path, with a number before its ending if another file has that path."""
    return path.with_stem(free_name(path.stem, lambda stem: path.with_stem(stem).exists()))


def stamp(path: Path) -> Stamp:
    """Return a value that changes whenever the file is saved, or None if there is no file."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


def backup_of(path: Path) -> Path:
    return path.with_name(f"{path.name}.bak")


def with_retries(work: Callable[[], T]) -> T:
    """Do something to a file, trying again for half a second while it is refused.

    Windows refuses to replace or remove a file that any program has open, as a virus scanner or
    a backup tool often has for a moment.
    """
    for pause in _PAUSES:
        with suppress(PermissionError):
            return work()
        time.sleep(pause)
    return work()


def write_safely(
    path: Path, data: bytes, intact: Callable[[bytes], bool], *, backup: bool = True
) -> None:
    """Replace a file in one step. Raises `OSError`.

    What was there becomes the backup if it is `intact`, and is kept under a name of its own if not.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.is_file():
        old = with_retries(path.read_bytes)
        if not intact(old):
            _replace(unused(path.with_name(f"{path.name}.damaged")), old)
        elif backup:
            _replace(backup_of(path), old)
    _replace(path, data)


def write_new(folder: Path, files: Mapping[Path, bytes], error: type[FileError]) -> None:
    """Create all of these files in a folder, or none of them. No file is ever overwritten."""
    written = []
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for path, data in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("xb") as file:
                written.append(path)
                file.write(data)
    except OSError as failure:
        for path in written:
            with suppress(OSError):
                path.unlink()
        if isinstance(failure, FileExistsError):
            raise error(Path(failure.filename), "already exists, and has been left alone") from None
        raise error(folder, f"cannot be written ({reason(failure)})") from None


def set_aside(path: Path) -> Path:
    """Rename a file to end in ".deleted", so that Dawnhold no longer lists it."""
    try:
        return with_retries(lambda: path.rename(unused(path.with_name(f"{path.name}.deleted"))))
    except OSError as error:
        raise FileError(path, f"cannot be removed ({reason(error)})") from None


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Lock a folder, so that no other window writes between our reading and our writing.

    The lock goes with its process, so a crash leaves none behind. If it cannot be had, the work
    goes ahead without, since a save matters more.
    """
    from filelock import FileLock  # only now, so as not to slow every start

    with ExitStack() as held:
        with suppress(OSError):
            held.enter_context(FileLock(folder / ".lock", timeout=_LOCK_SECONDS))
        yield


def sweep_drafts(folder: Path) -> None:
    """Remove the half-written files that crashes have left in a folder's subfolders."""
    for draft in files_in(folder, "*/.*.json.*.tmp"):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > _ABANDONED_AFTER:
                draft.unlink()


def _replace(path: Path, data: bytes) -> None:
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with_retries(lambda: draft.replace(path))
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
