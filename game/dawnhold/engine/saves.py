"""The save file: JSON that holds a whole game, cards and board included. See docs/files.md."""

import json
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from dawnhold.engine.codec import decode, encode
from dawnhold.engine.content import plain_message
from dawnhold.engine.contract import Action
from dawnhold.engine.errors import SaveError
from dawnhold.engine.files import as_text, read_bytes, reason, write_safely
from dawnhold.engine.game import Game, Player, Setup
from dawnhold.engine.snapshot import fingerprint

FORMAT = 1
_POSITION = ("game", "options", "rules", "board", "snapshot")
"""The checksum covers these. A damaged history costs only the replay, so it is left out."""


@dataclass(frozen=True, kw_only=True)
class Save:
    game: str
    seed: int
    options: dict[str, Any]
    players: tuple[Player, ...]
    notes: dict[str, int] = field(default_factory=dict)
    map: str | None = None
    actions: list[Any]
    snapshot: dict[str, Any]
    board: dict[str, Any] | None
    rules: dict[str, Any]

    def decoded_actions(self) -> Iterator[Action]:
        return (decode(Action, stored) for stored in self.actions)

    def setup(self, game: Game) -> Setup:
        """Raises pydantic's `ValidationError` if a part does not fit the game."""
        return Setup(
            game,
            decode(game.options, self.options),
            decode(game.rules, self.rules),
            decode(game.layout, self.board) if game.layout else None,
            Path(self.map) if self.map else None,
        )


def store_setup(setup: Setup) -> dict[str, Any]:
    game = setup.game
    return {
        "game": game.name,
        "options": encode(game.options, setup.options),
        "rules": encode(game.rules, setup.rules),
        "board": encode(game.layout, setup.board) if game.layout else None,
    }


def write(path: Path, save: Save) -> None:
    stored = {"format": FORMAT, **vars(save), "players": [asdict(each) for each in save.players]}
    stored["checksum"] = _checksum(stored)
    data = json.dumps(stored, separators=(",", ":")).encode()
    try:
        write_safely(path, data, sound=lambda old: _is_sound(path, old))
    except (OSError, ValueError) as failure:
        raise SaveError(path, f"cannot be written ({reason(failure)})") from None


def read(path: Path) -> Save:
    stored = _parse(path, read_bytes(path, SaveError))
    try:
        return decode(Save, stored)
    except ValidationError as error:
        raise damaged(path, error) from None


def damaged(path: Path, error: ValidationError) -> SaveError:
    problem = error.errors()[0]
    place = ".".join(str(part) for part in problem["loc"])
    return SaveError(path, f"is damaged at {place}: {plain_message(problem)}")


def _parse(path: Path, data: bytes) -> dict[str, Any]:
    text = as_text(data)
    if not text.strip():
        raise SaveError(path, "is empty")
    try:
        stored = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise SaveError(path, f"is cut short or is not JSON ({error})") from None
    if not isinstance(stored, dict) or type(stored.get("format")) is not int:
        raise SaveError(path, "is not a Dawnhold save: it has no format number")
    if stored["format"] != FORMAT:
        cause = "is from a newer Dawnhold" if stored["format"] > FORMAT else "is damaged"
        raise SaveError(path, f"{cause}: it has format {stored['format']}, and {FORMAT} is known")
    if missing := [part for part in (*_POSITION, "checksum") if part not in stored]:
        raise SaveError(path, f'is damaged: its "{missing[0]}" is missing')
    if stored["checksum"] != _checksum(stored):
        raise SaveError(
            path,
            "is damaged or was edited: its snapshot, options, cards or board fail the checksum",
        )
    return stored


def _checksum(stored: dict[str, Any]) -> str:
    return fingerprint([stored[part] for part in _POSITION])


def _is_sound(path: Path, data: bytes) -> bool:
    try:
        _parse(path, data)
    except SaveError:
        return False
    return True
