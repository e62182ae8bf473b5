"""One small file in records/ for each game that has ended. See docs/files.md."""

from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from typing import Annotated, Any

from pydantic import AwareDatetime, Field

from dawnhold.api import cards_of, read_board
from dawnhold.board.reading import BoardGame
from dawnhold.catalog import GAMES, game_named
from dawnhold.engine.codec import decode, encode
from dawnhold.engine.errors import FileError
from dawnhold.engine.files import files_in
from dawnhold.engine.folders import home
from dawnhold.engine.game import Player, Setup
from dawnhold.engine.match import Match
from dawnhold.engine.snapshot import fingerprint
from dawnhold.engine.stored import Format, Stored
from dawnhold.ui.records.deals import Deal
from dawnhold.ui.records.scoring import Scoring

Count = Annotated[int, Field(ge=0)]


@dataclass(frozen=True, kw_only=True)
class Record:
    game: str
    seed: int
    ended: AwareDatetime
    players: Annotated[tuple[Player, ...], Field(min_length=1)]
    winners: tuple[int, ...]
    ending: str
    difficulty: str
    score: int | None
    hints: Count = 0
    retries: Count = 0
    rewinds: Count = 0
    house_rules: bool = False
    custom_map: bool = False

    @property
    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if not player.computer]

    @property
    def won(self) -> bool:
        """By a person."""
        return any(seat in self.winners for seat in self.people)

    @property
    def first_attempt(self) -> bool:
        return not (self.retries or self.rewinds)


def name_of(match: Match) -> str:
    """Of an ended game's two files. It comes from the game itself, so none is counted twice."""
    save = match.as_save()
    seats = [[player.name, player.computer, player.hard] for player in save.players]
    played = fingerprint([save.options, seats, save.actions, save.snapshot])
    return f"{Deal.of(match).stem}-{played[:12]}.json"


def keep(match: Match, scoring: Scoring) -> Record:
    """Record a game that has ended, unless that has been done. Raises `FileError`."""
    path = home() / "records" / name_of(match)
    try:
        return read(path)
    except FileError:
        record = _record_of(match, scoring)
    FORMAT.write(path, encode(Record, record))
    return record


def read(path: Path) -> Record:
    return decode(Record, FORMAT.read(path))


def read_all(pattern: str = "*") -> tuple[dict[str, Record], list[FileError]]:
    """The records by their files' names, oldest first, and the files that cannot be read."""
    found, unread = [], []
    for path in files_in(home() / "records", f"{pattern}.json"):
        try:
            found.append((path.name, read(path)))
        except FileError as error:
            unread.append(error)
    return dict(sorted(found, key=lambda each: each[1].ended)), unread


def _check(stored: Stored) -> None:
    record = decode(Record, stored)
    if record.game not in GAMES:
        raise ValueError("is of a game that this Dawnhold does not have")
    if not {*record.winners} <= {*range(len(record.players))}:
        raise ValueError("is damaged at winners: there is no such seat")
    if not 1970 < record.ended.year < 3000:  # beyond these, Windows has no local time
        raise ValueError("is damaged at ended: the year cannot be right")


FORMAT = Format(check=_check)


def _record_of(match: Match, scoring: Scoring) -> Record:
    setup, outcome = match.setup, match.outcome()
    assert outcome
    scores = scoring.losses_score or any(seat in outcome.winners for seat in match.people())
    return Record(
        game=setup.game.name,
        seed=match.seed,
        ended=datetime.now(UTC),
        players=match.players,
        winners=outcome.winners,
        ending=outcome.reason,
        difficulty=scoring.difficulty(match),
        score=scoring.score(match) if scores else None,
        hints=max(0, match.notes.get("hints", 0)),
        retries=max(0, match.notes.get("retries", 0)),
        rewinds=max(0, match.notes.get("rewinds", 0)),
        house_rules=encode(setup.game.rules, setup.rules) != _shipped_rules(setup.game.name),
        custom_map=not _on_a_shipped_board(setup),
    )


@cache
def _shipped_rules(name: str) -> Any:
    game = game_named(name)
    return encode(game.rules, cards_of(game))


def _on_a_shipped_board(setup: Setup) -> bool:
    game = setup.game
    if not isinstance(game, BoardGame):
        return True
    path = game.shipped_maps().get(setup.map.stem) if setup.map else None
    if not path or path.resolve() == setup.map:
        return path is not None
    try:  # a copy, or Dawnhold has been installed elsewhere since the game began
        board = read_board(game, path, setup.rules)
    except FileError:
        return False
    return bool(encode(game.layout, board) == encode(game.layout, setup.board))
