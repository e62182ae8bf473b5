"""Reading files as people really save them, and writing them so that nothing is lost."""

import codecs
import os
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path

from dawnhold.engine.errors import FileError

MAX_BYTES = 32 * 2**20
TOO_LARGE = f"is larger than the limit of {MAX_BYTES >> 20} MB"


def read_bytes(path: Path, error: type[FileError]) -> bytes:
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
    """Decode whatever Notepad may have written: UTF-8, UTF-16 or the Windows code page."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16", errors="replace")
    elif len(data) > 3 and (data[0] == 0) != (data[1] == 0):
        text = data.decode("utf-16-le" if data[0] else "utf-16-be", errors="replace")
    else:
        try:
            text = data.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = data.decode("cp1252", errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def reason(failure: Exception) -> str:
    """An operating system's complaint, without its number and path."""
    return getattr(failure, "strerror", None) or str(failure)


def backup_of(path: Path) -> Path:
    return path.with_name(f"{path.name}.bak")


def write_safely(path: Path, data: bytes, sound: Callable[[bytes], bool]) -> None:
    """Replace a file in one step. Raises `OSError`.

    What was there becomes the backup if it is `sound`, and is kept under a name of its own if not.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.is_file():
        old = path.read_bytes()
        _replace(backup_of(path) if sound(old) else _unused_name(path), old)
    _replace(path, data)


def _unused_name(path: Path) -> Path:
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    return next(name for name in names if not name.exists())


def _replace(path: Path, data: bytes) -> None:
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
