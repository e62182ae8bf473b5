"""Every way in which Dawnhold refuses something."""

from pathlib import Path
from typing import SupportsIndex

from pydantic_core import ErrorDetails

FROM_NEWER = "is from a newer Dawnhold"


class DawnholdError(Exception):
    """The base of every refusal. Its message is meant for a player."""


class IllegalActionError(DawnholdError):
    """The rules do not allow this now. Nothing has changed."""


class OptionError(DawnholdError):
    """A game or one of its options was asked for wrongly."""


class FileError(DawnholdError):
    """A file cannot be used. It has been left as it was."""

    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(path, cause)
        self.path = path
        self.cause = cause

    @property
    def from_newer(self) -> bool:
        """Whether the file needs a later Dawnhold, rather than being damaged."""
        return self.cause.startswith(FROM_NEWER)

    def __str__(self) -> str:
        return f"{self.path}: {self.cause}"


class SaveError(FileError):
    """A saved game cannot be read or written."""


class RulesError(FileError):
    """A card file has a mistake in it."""


class MapError(FileError):
    """A Tiled map cannot be read, or cannot be played on."""


def whole_number(given: object, name: str = "seed") -> int:
    """Return a program's argument as an int, or raise an `OptionError` that names it."""
    if isinstance(given, bool) or not isinstance(given, (int, SupportsIndex)):
        raise OptionError(f"{name}: should be a whole number, not {given!r}.")
    return given.__index__()


def plain_message(detail: ErrorDetails) -> str:
    """Return a pydantic error as the end of a sentence."""
    if detail["type"] == "missing":
        return "this is missing."
    return sentence_end(detail["msg"].removeprefix("Value error, ").removeprefix("Input "), detail)


def sentence_end(message: str, detail: ErrorDetails) -> str:
    given = detail["input"]
    if isinstance(given, str | int | float) and detail["type"] != "value_error":
        message += f", not {given!r}"
    return f"{message[:1].lower()}{message[1:].rstrip('.')}."
