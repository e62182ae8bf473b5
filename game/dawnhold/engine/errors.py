"""Every way in which Dawnhold refuses something."""

from pathlib import Path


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

    def __str__(self) -> str:
        return f"{self.path}: {self.cause}"


class SaveError(FileError):
    """A saved game cannot be read or written."""


class RulesError(FileError):
    """A card file has a mistake in it."""


class MapError(FileError):
    """A Tiled map cannot be read, or cannot be played on."""
