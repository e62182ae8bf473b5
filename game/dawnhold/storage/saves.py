"""The save file: JSON that holds a whole game, cards and board included. See docs/files.md."""

from dataclasses import asdict, dataclass, field
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from dawnhold.engine.codec import decode, encode
from dawnhold.engine.errors import SaveError
from dawnhold.engine.game import Game, Player, Setup
from dawnhold.engine.snapshot import fingerprint
from dawnhold.storage import format_1
from dawnhold.storage.formats import Format, Stored

_POSITION = ("game", "options", "players", "rules", "board", "snapshot")
"""The checksum covers these. A damaged history costs only the replay, so it is left out."""


@dataclass(frozen=True)
class Checkpoint:
    """A position in a game's history, such as a round's start, that a replay is checked against."""

    after: int
    """How many actions came before it."""
    snapshot: dict[str, Any]
    revision: int
    """The revision of the rules under which it was reached."""

    @cached_property
    def stored(self) -> Stored:
        """Its form in a file. The checksum is worked out once, however often it is saved."""
        parts = {"after": self.after, "snapshot": self.snapshot, "revision": self.revision}
        return {**parts, "checksum": fingerprint(parts)}


@dataclass(frozen=True, kw_only=True)
class Save:
    name: str | None = None
    """The player's own, for a named save."""
    error: tuple[str, ...] = ()
    """The lines of a traceback, in a save that is a report."""
    version: str = ""
    """The version of the program that wrote it."""
    game: str
    revision: int = 1
    house_rules: bool = False
    custom_map: bool = False
    seed: int
    options: dict[str, Any]
    players: tuple[Player, ...]
    notes: dict[str, int] = field(default_factory=dict)
    map: str | None = None
    actions: list[Any]
    checkpoints: tuple[Checkpoint, ...] = ()
    snapshot: dict[str, Any]
    board: dict[str, Any] | None
    rules: dict[str, Any]

    def setup(self, game: Game) -> Setup:
        """Raises pydantic's `ValidationError` if a part does not fit the game."""
        return Setup(
            game,
            decode(game.options, self.options),
            decode(game.rules, self.rules),
            decode(game.layout, self.board) if game.layout else None,
            Path(self.map) if self.map else None,
            self.house_rules,
            self.custom_map,
        )


def store_setup(setup: Setup) -> dict[str, Any]:
    game = setup.game
    return {
        "game": game.name,
        "options": encode(game.options, setup.options),
        "rules": encode(game.rules, setup.rules),
        "board": encode(game.layout, setup.board) if game.layout else None,
    }


def write(path: Path, save: Save) -> bytes:
    """Returns what the file now holds."""
    stored = {**vars(save), "players": [asdict(each) for each in save.players]}
    stored["checkpoints"] = [each.stored for each in save.checkpoints]
    return FORMAT.write(path, {**stored, "checksum": _checksum(stored)})


def read(path: Path) -> Save:
    return decode(Save, FORMAT.read(path))


def _verify(stored: Stored) -> None:
    if missing := [part for part in (*_POSITION, "checksum") if part not in stored]:
        raise ValueError(f'is damaged, or is no saved game: its "{missing[0]}" is missing')
    if stored["checksum"] != _checksum(stored):
        raise ValueError(
            "is damaged or was edited: its position, players, cards or board fail the checksum"
        )
    # A damaged checkpoint is left out, which costs nothing while the actions still replay.
    found = stored.get("checkpoints")
    stored["checkpoints"] = list(filter(_is_sound, found)) if isinstance(found, list) else []


def _is_sound(checkpoint: object) -> bool:
    if not isinstance(checkpoint, dict):
        return False
    parts = {key: value for key, value in checkpoint.items() if key != "checksum"}
    return checkpoint.get("checksum") == fingerprint(parts)


def _checksum(stored: Stored) -> str:
    return fingerprint([stored[part] for part in _POSITION])


FORMAT = Format(
    migrations=(format_1.upgrade_save,),
    as_written=_verify,
    check=partial(decode, Save),
    error=SaveError,
)
