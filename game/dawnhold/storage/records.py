"""One small file in records/ for each game that has ended or was given up. See docs/files.md."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

from pydantic import AwareDatetime, Field

from dawnhold.catalog import GAMES
from dawnhold.engine import snapshot
from dawnhold.engine.codec import decode, encode
from dawnhold.engine.contract import Outcome
from dawnhold.engine.errors import FileError
from dawnhold.engine.game import Player, Setup
from dawnhold.engine.match import Match
from dawnhold.engine.save import Save, store_setup
from dawnhold.engine.text import count
from dawnhold.files import files_in
from dawnhold.paths import home
from dawnhold.storage import format_1, saves
from dawnhold.storage.attempts import Deal
from dawnhold.storage.formats import Format, Stored

Count = Annotated[int, Field(ge=0)]
ABANDONED = "abandoned"
"""The ending of a game that was deleted before it was over."""


OPPONENTS = {"easy": "Easy opponent", "normal": "Normal opponent", "hard": "Hard opponent"}


@dataclass(frozen=True, kw_only=True)
class Scoring:
    """A game's difficulties, and how its score is worked out and worded."""

    difficulties: Mapping[str, str]
    """The names by their codes, easiest first. Records store the codes, which never change."""
    difficulty: Callable[[Setup, Sequence[Player]], str]
    """The code of a game's difficulty, or the name of one that the player made up."""
    score: Callable[[Match], int]
    """The score of a game that has ended. In a duel it is the winner's."""
    worded: Callable[[int], str]
    """Words a score with its unit."""
    losses_score: bool = False
    lower_is_better: bool = False
    board: Callable[[Match], str] | None = None
    """The name of a match's board, if the records are to be split by board."""
    cast: Callable[[Match], Iterable[str]] = lambda match: ()
    """The names of the heroes, the hunter or the decks that were played."""
    cast_noun: str = ""
    """What one of the cast is called, such as "Hero"."""
    in_mode: "Scoring | None" = None
    """The scoring of the game's mode, if it is not that of the rulebook's game."""
    usual: str = ""
    """In a mode that has several difficulties, the code of the easiest that opens a level."""

    def of(self, mode: str) -> "Scoring":
        """Return the scoring of a mode, or with no mode that of the rulebook's game."""
        return self.in_mode if mode and self.in_mode else self

    def category(self, mode: str, level: int, code: str, name: str = "") -> str:
        """Return the name of a difficulty, or in a mode of a level and any unusual difficulty.

        `name` stands in for a code that is not one of today's.
        """
        own = self.of(mode)
        difficulty = own.difficulties.get(code, name or code)
        if not mode:
            return difficulty
        return f"Level {level}" if own.usual in ("", code) else f"Level {level}, {difficulty}"

    def worth(self, score: int) -> int:
        return -score if self.lower_is_better else score


@dataclass(frozen=True, kw_only=True)
class Record:
    """The result of one game that has ended or was given up."""

    game: str
    seed: int
    ended: AwareDatetime
    players: Annotated[tuple[Player, ...], Field(min_length=1)]
    winners: tuple[int, ...]
    ending: str
    ending_code: str = ""
    difficulty: str
    difficulty_code: str = ""
    score: int | None
    hints: Count = 0
    retries: Count = 0
    rewinds: Count = 0
    house_rules: bool = False
    custom_map: bool = False
    mode: str = ""
    level: Count = 0
    board: str = ""
    generated_board: bool = False
    cast: tuple[str, ...] = ()

    @property
    def deal(self) -> Deal:
        return Deal(self.game, self.seed, self.mode, self.level)

    @property
    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if not player.computer]

    @property
    def won(self) -> bool:
        """Whether a person won."""
        return any(seat in self.winners for seat in self.people)

    @property
    def first_attempt(self) -> bool:
        return not (self.retries or self.rewinds)

    @property
    def abandoned(self) -> bool:
        return self.ending_code == ABANDONED

    def category(self, scoring: Scoring) -> str:
        """Return today's name for the games that this one is compared with."""
        return scoring.category(self.mode, self.level, self.difficulty_code, self.difficulty)

    def wins_its_level(self, scoring: Scoring) -> bool:
        """Return whether this is a win in a mode, at a difficulty that can open the next level."""
        own = scoring.of(self.mode)
        codes = list(own.difficulties)
        hard_enough = not own.usual or self.difficulty_code in codes[codes.index(own.usual) :]
        return bool(self.mode) and self.won and hard_enough

    def worded_score(self, scoring: Scoring) -> str:
        return "" if self.score is None else scoring.of(self.mode).worded(self.score)


def name_of(match: Match) -> str:
    """Return the name of an ended game's two files.

    It comes from the game itself, so none is counted twice. A game that an earlier release has
    filed keeps the name that it was given then.
    """
    save = match.as_save()
    seats = [[player.name, player.computer, player.hard] for player in save.players]
    played = snapshot.fingerprint([save.options, seats, save.actions, save.snapshot])
    name = f"{Deal.of(match).stem}-{played[:12]}.json"
    filed = files_in(home() / "finished", f"{Deal.of(match).stem}-*.json")
    if any(path.name == name for path in filed):
        return name
    for path in filed:
        with suppress(FileError, ValueError):
            if _is_save_of(match, save, saves.read(path)):
                return path.name
    return name


def record_once(match: Match, scoring: Scoring) -> Record:
    """Record a game that has ended, unless that has been done. Raises `FileError`."""
    path = home() / "records" / name_of(match)
    try:
        return read(path)
    except FileError:
        record = record_of(match, scoring)
    write(path, record)
    return record


def write(path: Path, record: Record) -> None:
    FORMAT.write(path, encode(Record, record))


def read(path: Path) -> Record:
    return decode(Record, FORMAT.read(path))


def read_all(pattern: str = "*") -> tuple[dict[str, Record], list[FileError]]:
    """Return the records by file name, oldest first, and an error for each unreadable file."""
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


FORMAT = Format(migrations=(format_1.upgrade_record,), check=_check)


def record_of(match: Match, scoring: Scoring) -> Record:
    """Make the record of a game. One that is not over is recorded as abandoned."""
    setup, deal = match.setup, Deal.of(match)
    scoring = scoring.of(deal.mode)
    difficulty = scoring.difficulty(setup, match.players)
    outcome = match.outcome() or Outcome((), ABANDONED, reason="Deleted before its end")
    scores = scoring.losses_score or any(seat in outcome.winners for seat in match.people())
    return Record(
        game=setup.game.name,
        seed=match.seed,
        ended=datetime.now(UTC),
        players=match.players,
        winners=outcome.winners,
        ending=outcome.reason,
        ending_code=outcome.code,
        difficulty=scoring.difficulties.get(difficulty, difficulty),
        difficulty_code=difficulty,
        score=scoring.score(match) if scores and match.outcome() else None,
        hints=max(0, match.notes.get("hints", 0)),
        retries=max(0, match.notes.get("retries", 0)),
        rewinds=max(0, match.notes.get("rewinds", 0)),
        house_rules=setup.house_rules,
        custom_map=setup.custom_map,
        mode=deal.mode,
        level=deal.level,
        board=scoring.board(match) if scoring.board else "",
        generated_board=setup.board_seed is not None,
        cast=tuple(dict.fromkeys(scoring.cast(match))),
    )


def _is_save_of(match: Match, save: Save, other: Save) -> bool:
    """Return whether `other` holds the same game as the match's own `save`."""
    if (other.players, other.actions) != (save.players, save.actions):
        return False
    setup = match.setup
    if store_setup(other.setup(setup.game)) != store_setup(setup):
        return False
    ours, theirs = (snapshot.restore(setup, each.snapshot) for each in (save, other))
    return snapshot.matches(ours, theirs, other.snapshot)


def opponent(players: Sequence[Player]) -> str:
    """Return the code of a duel's difficulty: the skill of its strongest computer player."""
    skills = {player.skill for player in players if player.computer}
    return next((skill for skill in reversed(OPPONENTS) if skill in skills), "normal")


def duel_scoring(noun: str, length: Callable[[Match], int]) -> Scoring:
    """Return the scoring of a duel, in which a win is better for a lower `length`.

    `noun` is what the length counts. Against a rival, the level is the only difficulty.
    """
    scoring = Scoring(
        difficulties=OPPONENTS,
        difficulty=lambda setup, players: opponent(players),
        score=length,
        worded=lambda score: count(score, noun),
        lower_is_better=True,
        board=lambda match: match.setup.board.name,
        cast=lambda match: [match.setup.options.deck[seat].name for seat in match.people()],
        cast_noun="Deck",
    )
    rivals = replace(scoring, difficulties={"rival": "Rival"}, difficulty=lambda *_: "rival")
    return replace(scoring, in_mode=rivals)
