"""A whole game as plain values, ready to be written to a file."""

import json
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

from dawnhold.engine.codec import decode, encode
from dawnhold.engine.game import Game, Player, Setup
from dawnhold.engine.snapshot import fingerprint


@dataclass(frozen=True)
class Checkpoint:
    """A position in a game's history, such as a round's start, that a replay is checked against."""

    after: int
    """How many actions came before it."""
    snapshot: dict[str, Any]
    revision: int
    """The revision of the rules under which it was reached."""

    @cached_property
    def stored(self) -> dict[str, Any]:
        """Return the checkpoint as a file holds it. The checksum is worked out only once."""
        parts = {"after": self.after, "snapshot": self.snapshot, "revision": self.revision}
        return {**parts, "checksum": fingerprint(parts)}


@dataclass(frozen=True, kw_only=True)
class Save:
    name: str | None = None
    """The name that the player gave to a named save."""
    error: tuple[str, ...] = ()
    """The lines of a traceback, in a save that is a report."""
    version: str = ""
    """The version of the program that wrote it."""
    game: str
    revision: int = 1
    house_rules: bool = False
    custom_map: bool = False
    generated_board: bool = False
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
        """Decode the set-up. Raises pydantic's `ValidationError` if a part does not fit."""
        cards: Any = game.rules
        board: Any = game.board
        return Setup(
            game,
            decode(game.options, self.options),
            _shared(cards, json.dumps(self.rules)),
            _shared(board, json.dumps(self.board)) if board else None,
            Path(self.map) if self.map else None,
            self.house_rules,
            self.custom_map,
            self.seed if self.generated_board and game.generates_boards else None,
        )


@lru_cache(maxsize=8)
def _shared(kind: Any, text: str) -> Any:
    """Decode cards or a board. Saves that hold equal ones share one object, and so its caches."""
    return decode(kind, json.loads(text))


def store_setup(setup: Setup) -> dict[str, Any]:
    game = setup.game
    return {
        "game": game.name,
        "options": encode(game.options, setup.options),
        "rules": encode(game.rules, setup.rules),
        "board": encode(game.board, setup.board) if game.board else None,
    }
