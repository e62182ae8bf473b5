"""What was last chosen on each game's set-up screen. See docs/files.md."""

from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from dawnhold.engine.codec import decode, encode
from dawnhold.engine.errors import FileError
from dawnhold.engine.game import Player
from dawnhold.files import backup_of
from dawnhold.paths import home
from dawnhold.storage.formats import Format


@dataclass
class Choices:
    """The choices for one mode. Anything that they name may since have gone."""

    options: dict[str, bool | int | str] = field(default_factory=dict)
    level: int | None = None
    """The level, or None for the highest that is open, so that a win moves it up."""
    map: str = ""
    """A shipped board's name, or the path of the player's own."""
    cast: list[str] = field(default_factory=list)
    passes: dict[str, int] = field(default_factory=dict)
    """How often each hero was passed to the next player."""
    picks: dict[str, str] = field(default_factory=dict)
    """The names of decks, citadels and campaigns."""
    switches: dict[str, bool] = field(default_factory=dict)
    """The choices that are no option of the game, such as choosing in secret."""


@dataclass
class LastChoices:
    mode: str = ""
    seats: list[Player] = field(default_factory=list)
    """The seats that were taken. A name that was not typed is empty."""
    house_rules: str = ""
    by_mode: dict[str, Choices] = field(default_factory=dict)


FORMAT = Format(check=partial(decode, LastChoices))


def read(game: str) -> LastChoices:
    """Return a game's last choices, or those before them if the file is damaged, or none."""
    for path in (_path(game), backup_of(_path(game))):
        with suppress(FileError):
            return decode(LastChoices, FORMAT.read(path))
    return LastChoices()


def write(game: str, choices: LastChoices) -> None:
    """Store a game's choices. The game's own save reports a full disk."""
    with suppress(FileError):
        FORMAT.write(_path(game), encode(LastChoices, choices))


def _path(game: str) -> Path:
    return home() / "choices" / f"{game}.json"
