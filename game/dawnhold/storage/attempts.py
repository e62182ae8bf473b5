"""How far each deal has been played. A game that stands short of that is a retry.

This one number catches every way of going back: dealing the seed again, loading a named save or
a copy, and playing the same game on in two windows.
"""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Annotated

from pydantic import Field

from dawnhold.engine.codec import decode
from dawnhold.engine.errors import FileError
from dawnhold.engine.ladder import level_of
from dawnhold.engine.match import Match
from dawnhold.paths import home
from dawnhold.storage.formats import Format

FORESIGHT = "foresight"
"""The note of a game that a search played with the dice known, or that goes on from one."""
TRIAL = "trial"
"""The note of a game that tries a map out, and so is not offered under Continue."""
_LONGEST_SEED = 40
_BEYOND_ANY_GAME = 10**9


@dataclass(frozen=True)
class _Progress:
    reached: Annotated[int, Field(ge=0)]


FORMAT = Format(check=partial(decode, _Progress), backup=False)


@dataclass(frozen=True)
class Deal:
    """One seed of one game, in one mode and at one level."""

    game: str
    seed: int
    mode: str = ""
    level: int = 0

    @classmethod
    def of(cls, match: Match) -> "Deal":
        options = match.setup.options
        return cls(match.setup.game.name, match.seed, options.mode, level_of(options))

    @property
    def stem(self) -> str:
        """The start of the names of this deal's files, by which they are found unread."""
        place = f".{self.mode}{self.level}" if self.mode else ""
        return f"{self.game}-{str(self.seed)[:_LONGEST_SEED]}{place}"

    def reached(self) -> int:
        try:
            return decode(_Progress, FORMAT.read(self._path)).reached
        except FileError:
            return 0

    def advance(self, reach: int) -> None:
        if reach > self.reached():
            self.set_to(reach)

    def give_away(self) -> None:
        """Make every unfinished or later game of this deal a retry, since its dice are known."""
        self.advance(_BEYOND_ANY_GAME)

    def set_to(self, reach: int) -> None:
        """Store how far the deal has been played. The game's own save reports a full disk."""
        with suppress(FileError):
            FORMAT.write(self._path, {"reached": reach})

    @property
    def _path(self) -> Path:
        return home() / "deals" / f"{self.stem}.json"


def undoable(match: Match) -> int:
    """Count a match's last actions that showed nothing new, and so are no progress."""
    sealed = (turn.gap or any(it.ends_undo for it in turn.events) for turn in reversed(match.turns))
    return next((number for number, ends_undo in enumerate(sealed) if ends_undo), len(match.turns))


def is_recorded(notes: Mapping[str, int]) -> bool:
    """Return whether a game with these notes is an attempt at its deal, and leaves a record."""
    return not (notes.get("tutorial") or notes.get(FORESIGHT))


def went_back(notes: Mapping[str, int]) -> bool:
    return bool(notes.get("retries") or notes.get("rewinds"))
