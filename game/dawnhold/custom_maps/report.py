"""Checking a map without playing on it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from dawnhold.api import cards_of
from dawnhold.board.classes import classify, stacked
from dawnhold.board.reading import BoardGame, Reading
from dawnhold.board.sheet import Problem, Sheet
from dawnhold.catalog import GAMES
from dawnhold.engine.cards import CardSet
from dawnhold.engine.errors import MapError, RulesError
from dawnhold.engine.loadouts import LoadoutKind
from dawnhold.engine.text import capitalised, count, did_you_mean, listed, nearest, plain
from dawnhold.tiled.map_files import rules_with
from dawnhold.tiled.model import TiledMap
from dawnhold.tiled.sheets import sheet_of


@dataclass(frozen=True)
class MapReport:
    """What a check found in a map: its game, its board and its problems."""

    tiled: TiledMap
    problems: Sequence[Problem]
    game: BoardGame | None = None
    """The game that the map is for, or None if it fits none of ours."""
    sheet: Sheet | None = None
    board: Any = None
    loadout_option: str | None = None
    """The option that the map fills, such as a citadel, if it is no board."""
    companion: Path | None = None
    """The TOML file that belongs with the map, such as its quest."""

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self.problems if not problem.warning]

    @property
    def playable(self) -> bool:
        return self.game is not None and not self.errors

    @property
    def verdict(self) -> str:
        if self.game is None:
            return "Not a board for any of our games"
        kinds = Counter("warning" if problem.warning else "error" for problem in self.problems)
        found = listed(count(number, kind) for kind, number in sorted(kinds.items()))
        verdict = f"{'Playable' if self.playable else 'Not playable'} in {self.game.title}"
        return f"{verdict}: {found}" if found else verdict

    def describe(self, problem: Problem) -> str:
        tiled = self.tiled
        return problem.describe(
            Sheet(tiled.name, tiled.width, tiled.height, {}, origin=tiled.origin)
        )

    def play_options(self) -> tuple[dict[str, object], Path | None]:
        """Return the options and the map file with which to play this map."""
        path = self.tiled.pack or self.tiled.path
        return ({self.loadout_option: [path]}, None) if self.loadout_option else ({}, path)


def board_games() -> dict[str, BoardGame]:
    return {name: game for name, game in GAMES.items() if isinstance(game, BoardGame)}


def check_map(
    tiled: TiledMap, game: BoardGame | None = None, house_rules: Path | None = None
) -> MapReport:
    """Check a map for the game that its `game` property names, or whose classes it uses.

    Cards that a map names, such as a quest's enemies, are looked up under `house_rules`, or else
    under the map's own.
    """
    games, named = board_games(), tiled.properties.text("game")
    by_name = {plain(word): each for each in games.values() for word in (each.name, each.title)}
    game = game or by_name.get(plain(named))
    try:
        sheet = sheet_of(tiled)
    except MapError as error:
        return MapReport(tiled, [Problem(f"{capitalised(error.cause)}."), *tiled.problems], game)
    if not game and not named:
        game = _by_classes(sheet)
    if not game:
        cause = f'names "{named}".{did_you_mean(named, games)}' if named else "is not set."
        advice = f"In Tiled's Map Properties, set it to {listed(games, 'or')}."
        no_game = Problem(f'The map property "game" {cause} {advice}')
        return MapReport(tiled, [*tiled.problems, no_game], sheet=sheet)
    try:
        cards = cards_of(game, house_rules or rules_with(tiled.pack or tiled.path))
    except RulesError as error:
        cause = f"The house rules cannot be used. {error.path.name}: {error.cause}"
        return MapReport(tiled, [Problem(cause)], game, sheet)
    drawn = {each.option: each for each in game.loadouts if each.from_sheet}
    option = nearest(tiled.properties.text("design"), drawn)
    read = (
        _read_loadout(game, drawn[option], sheet, cards) if option else game.read_map(sheet, cards)
    )
    return MapReport(tiled, read.problems, game, sheet, read.board, option, read.companion)


def _by_classes(sheet: Sheet) -> BoardGame | None:
    def classes_used(game: BoardGame) -> int:
        used = {mark.kind for stack in stacked(sheet, game.classes)[0].values() for mark in stack}
        telling = any(each.name in used and not each.everyday for each in game.classes)
        return len(used) if telling else 0

    likeliest = max(board_games().values(), key=classes_used)
    return likeliest if classes_used(likeliest) >= 2 else None


def _read_loadout(
    game: BoardGame, kind: LoadoutKind, sheet: Sheet, cards: CardSet
) -> Reading[None]:
    assert kind.from_sheet
    try:
        reasons = kind.problems(kind.from_sheet(sheet), cards)
    except ValueError as error:
        reasons = [str(error)]
    return Reading(None, [*map(Problem, reasons), *classify(sheet, game.classes)[1]])
