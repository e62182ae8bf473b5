"""The player's files: JSON objects with a `format` number. See docs/files.md."""

import json
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from dawnhold.engine.errors import FROM_NEWER, FileError, plain_message
from dawnhold.files import as_text, read_bytes, reason, write_safely

Stored = dict[str, Any]
Check = Callable[[Stored], object]
"""Raises `ValueError` with the cause if the contents are damaged."""
Migration = Callable[[Stored], None]
"""Changes the contents of one format into those of the next."""
_just_written: deque[int] = deque(maxlen=16)
"""Hashes of the latest contents that this process wrote, which need no parsing to be trusted."""


@dataclass(frozen=True, kw_only=True)
class Format:
    """One kind of file, in every form that has been released."""

    migrations: tuple[Migration, ...] = ()
    """The first leads from format 1 to 2. Add to the end, and never change a released one."""
    as_written: Check = lambda stored: None
    """Runs before the migrations, as a checksum must."""
    check: Check = lambda stored: None
    error: type[FileError] = FileError
    backup: bool = True

    @property
    def number(self) -> int:
        return 1 + len(self.migrations)

    def read(self, path: Path) -> Stored:
        """Return a file's contents in today's format. The file itself is not changed."""
        try:
            return self._parse(read_bytes(path, self.error))
        except ValidationError as failure:
            raise self.error(path, damaged(failure)) from None
        except ValueError as failure:
            raise self.error(path, str(failure)) from None

    def write(self, path: Path, contents: Stored) -> bytes:
        """Write the contents safely, and return the bytes that the file now holds."""
        try:
            data = json.dumps({"format": self.number, **contents}).encode()
            write_safely(path, data, self._is_intact, backup=self.backup)
            _just_written.append(hash((self, data)))
        except (OSError, ValueError) as failure:
            raise self.error(path, f"cannot be written ({reason(failure)})") from None
        return data

    def opens(self, path: Path) -> bool:
        """Return whether `read` would succeed."""
        try:
            return self._is_intact(read_bytes(path, self.error))
        except FileError:
            return False

    def _is_intact(self, data: bytes) -> bool:
        try:
            if hash((self, data)) not in _just_written:
                self._parse(data)
        except ValueError:
            return False
        return True

    def _parse(self, data: bytes) -> Stored:
        stored = _json_object(data)
        found = stored.pop("format")
        if not 1 <= found <= self.number:
            cause = FROM_NEWER if found > self.number else "is damaged"
            raise ValueError(f"{cause}: it has format {found}, and this one writes {self.number}")
        self.as_written(stored)
        for migrate in self.migrations[found - 1 :]:
            try:
                migrate(stored)
            except (LookupError, TypeError, AttributeError) as error:
                raise ValueError(f"is damaged: it is not as format {found} has it") from error
        self.check(stored)
        return stored


def damaged(error: ValidationError) -> str:
    detail = error.errors()[0]
    place = ".".join(str(part) for part in detail["loc"])
    return f"is damaged{f' at {place}' if place else ''}: {plain_message(detail)}"


def _json_object(data: bytes) -> Stored:
    text = as_text(data)
    if not text.strip():
        raise ValueError("is empty")
    try:
        stored = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise ValueError(f"is cut short or is not JSON ({error})") from None
    if not isinstance(stored, dict) or "format" not in stored:
        raise ValueError("is not a Dawnhold file: it has no format number")
    if type(stored["format"]) is not int:
        raise ValueError("is damaged at format: should be a whole number, with no quotes or point")
    return stored
