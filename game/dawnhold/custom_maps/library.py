"""The shipped boards, and the maps in the player's folder."""

from copy import copy
from dataclasses import dataclass, replace
from pathlib import Path

from dawnhold.board.reading import NEW_BOARD_TITLE, BoardGame
from dawnhold.custom_maps.report import MapReport, check_map
from dawnhold.engine.cards import CardSet
from dawnhold.engine.errors import MapError
from dawnhold.engine.game import Game
from dawnhold.engine.text import clipped
from dawnhold.file_cache import cached_until_edited, depends_on
from dawnhold.paths import own_maps_folder
from dawnhold.tiled.generated import as_map
from dawnhold.tiled.loader import load
from dawnhold.tiled.map_files import own_map_files, rules_with
from dawnhold.tiled.model import TiledMap
from dawnhold.tiled.sheets import sheet_of


@dataclass(frozen=True)
class MapEntry:
    """A map in a list, with its report or the reason why it cannot be read."""

    path: Path
    own: bool
    report: MapReport | None = None
    unreadable: str | None = None
    example: bool = False
    """Whether its map is only an example of the boards that a generator makes."""

    @property
    def tiled(self) -> TiledMap | None:
        return self.report.tiled if self.report else None

    @property
    def name(self) -> str:
        return self.tiled.name if self.tiled else self.path.stem

    @property
    def about(self) -> str:
        if not self.report or self.error:
            return self.report.verdict if self.report else "It cannot be read"
        return clipped(self.report.tiled.properties.text("about"), 80)

    @property
    def elsewhere(self) -> bool:
        """Whether it is the player's, but lies outside their maps folder."""
        return self.own and not self.path.is_relative_to(own_maps_folder())

    @property
    def place(self) -> str:
        """Where one of the player's maps is, which tells two of one name apart."""
        if self.elsewhere:
            return str(Path("…", *self.path.parts[-3:]))
        return str(self.path.relative_to(own_maps_folder())) if self.own else ""

    @property
    def error(self) -> str | None:
        """The reason why the map cannot be played, if there is one."""
        if self.report and not self.report.playable:
            return self.report.describe(self.report.errors[0])
        return self.unreadable

    @property
    def stored_name(self) -> str:
        """The name by which the board is remembered, wherever Dawnhold is installed."""
        return str(self.path) if self.own else self.path.stem

    def checked_with(self, cards: CardSet) -> "MapEntry":
        """Check the map again with other cards, since a board may name some, as a quest does."""
        report = self.report
        if not (report and report.game and report.sheet) or rules_with(self.path):
            return self
        reading = report.game.read_map(sheet_of(report.tiled), cards)
        return replace(self, report=replace(report, problems=reading.problems, board=reading.board))

    def is_board_for(self, game: Game) -> bool:
        return bool(self.report and self.report.game is game and not self.report.loadout_option)


def entry_for(path: Path, *, own: bool) -> MapEntry:
    """Return a map's entry. Its images are measured but not unpacked, since they may be large."""
    try:
        return MapEntry(path, own, _brief_report(path))
    except MapError as error:
        return MapEntry(path, own, unreadable=str(error))


@cached_until_edited(100)
def _brief_report(path: Path) -> MapReport:
    """Check a map, and keep only what a list needs: no pixels, no marks and no board's caches."""
    report = check_map(load(path, pixels=False))
    depends_on(report.tiled.path.with_suffix(".rules"))
    sheet = report.sheet and replace(report.sheet, marks={})
    return replace(report, sheet=sheet, board=copy(report.board))


def own_maps() -> list[MapEntry]:
    return [entry_for(path, own=True) for path in own_map_files()]


def boards_of(game: BoardGame) -> list[MapEntry]:
    """List the boards to offer for a game: the shipped ones, a new one, and then the player's."""
    ours = (entry_for(path, own=False) for path in game.shipped_maps().values())
    new = [_new_board(game)] if game.generator else []
    return [*ours, *new, *(entry for entry in own_maps() if entry.is_board_for(game))]


def _new_board(game: BoardGame) -> MapEntry:
    """Return the entry that stands for a generated board, with an example as its picture."""
    example = replace(game.board_of(0), name=NEW_BOARD_TITLE)
    tiled = as_map(game, example, "A different one for every game")
    return MapEntry(tiled.path, False, MapReport(tiled, (), game), example=True)
