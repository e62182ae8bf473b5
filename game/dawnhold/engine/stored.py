"""The player's files: JSON objects with a `format` number. See docs/files.md."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from dawnhold.engine.content import plain_message
from dawnhold.engine.errors import FileError
from dawnhold.engine.files import as_text, read_bytes, reason, write_safely

Stored = dict[str, Any]
Check = Callable[[Stored], object]
"""Raises `ValueError` with the cause if the contents are damaged."""
_last_written: dict[Path, int] = {}


def read_stored(
    path: Path, format_: int, check: Check | None = None, error: type[FileError] = FileError
) -> Stored:
    try:
        return _parse(read_bytes(path, error), format_, check)
    except ValidationError as failure:
        raise error(path, damaged(failure)) from None
    except ValueError as failure:
        raise error(path, str(failure)) from None


def write_stored(
    path: Path,
    format_: int,
    contents: Stored,
    check: Check | None = None,
    error: type[FileError] = FileError,
    *,
    backup: bool = True,
) -> bytes:
    """Returns what the file now holds."""

    def sound(old: bytes) -> bool:
        if hash(old) == _last_written.get(path):  # most saves follow one of our own
            return True
        try:
            _parse(old, format_, check)
        except ValueError:
            return False
        return True

    try:
        data = json.dumps({"format": format_, **contents}).encode()
        write_safely(path, data, sound, backup=backup)
        _last_written[path] = hash(data)
    except (OSError, ValueError) as failure:
        raise error(path, f"cannot be written ({reason(failure)})") from None
    return data


def damaged(error: ValidationError) -> str:
    problem = error.errors()[0]
    place = ".".join(str(part) for part in problem["loc"])
    return f"is damaged{f' at {place}' if place else ''}: {plain_message(problem)}"


def _parse(data: bytes, format_: int, check: Check | None) -> Stored:
    text = as_text(data)
    if not text.strip():
        raise ValueError("is empty")
    try:
        stored = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise ValueError(f"is cut short or is not JSON ({error})") from None
    if not isinstance(stored, dict) or type(stored.get("format")) is not int:
        raise ValueError("is not a Dawnhold file: it has no format number")
    if stored["format"] != format_:
        cause = "is from a newer Dawnhold" if stored["format"] > format_ else "is damaged"
        raise ValueError(f"{cause}: it has format {stored['format']}, and {format_} is known")
    if check:
        check(stored)
    return stored
