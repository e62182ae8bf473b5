"""The shipped boards, and the maps in the player's folder."""

from copy import copy
from dataclasses import dataclass, replace
from pathlib import Path

from dawnhold.board.reading import BoardGame
from dawnhold.custom_maps.report import MapReport, check_map
from dawnhold.engine.errors import MapError
from dawnhold.engine.text import listed
from dawnhold.file_cache import cached_until_edited
from dawnhold.files import as_text, read_bytes
from dawnhold.paths import own_maps_folder
from dawnhold.tiled.loader import load
from dawnhold.tiled.model import TiledMap

_MAP_ENDINGS = (".tmx", ".tmj", ".json")
_MOST_NAMED = 5


@dataclass(frozen=True)
class MapEntry:
    """A map in a list, with its report or the reason why it cannot be read."""

    path: Path
    own: bool
    report: MapReport | None = None
    unreadable: str | None = None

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
        return self.report.tiled.properties.text("about")[:80] or self.path.name

    @property
    def error(self) -> str | None:
        """The reason why the map cannot be played, if there is one."""
        if self.report and not self.report.playable:
            return self.report.describe(self.report.errors[0])
        return self.unreadable


def entry_for(path: Path, *, own: bool) -> MapEntry:
    try:
        return MapEntry(path, own, replace(_brief_report(path), tiled=load(path)))
    except MapError as error:
        return MapEntry(path, own, unreadable=str(error))


@cached_until_edited(100)
def _brief_report(path: Path) -> MapReport:
    """Check a map, and keep only what a list needs: no pixels, no marks and no board's caches."""
    report = check_map(load(path, pixels=False))
    sheet = report.sheet and replace(report.sheet, marks={})
    return replace(report, sheet=sheet, board=copy(report.board))


def maps_in(folder: Path) -> list[Path]:
    return [path for path in sorted(folder.rglob("*")) if _is_map(path)]


def map_at(path: Path) -> Path:
    """Return the map that a path stands for: a folder's only map, or a TOML file's namesake."""
    found = maps_in(path) if path.is_dir() else []
    if path.suffix.lower() == ".toml":
        beside = (it for it in path.parent.glob("*") if it.stem.casefold() == path.stem.casefold())
        found = sorted(filter(_is_map, beside))[:1]
    return found[0] if len(found) == 1 else path


def only_map_at(path: Path) -> Path:
    """Return what `map_at` does, but refuse a folder with several maps, naming them."""
    if path.is_dir() and (found := maps_in(path))[1:]:
        names = [str(each.relative_to(path)) for each in found[:_MOST_NAMED]]
        more = [f"{len(found) - _MOST_NAMED} more"] if found[_MOST_NAMED:] else []
        raise MapError(path, f"holds several maps, so name one: {listed([*names, *more], 'or')}")
    return map_at(path)


def own_maps() -> list[MapEntry]:
    return [entry_for(path, own=True) for path in maps_in(own_maps_folder())]


def boards_of(game: BoardGame) -> list[MapEntry]:
    """List the boards to offer for a game: the shipped ones, and then the player's."""
    ours = (entry_for(path, own=False) for path in game.shipped_maps().values())
    own = (
        e for e in own_maps() if e.report and e.report.game is game and not e.report.loadout_option
    )
    return [*ours, *own]


def _is_map(path: Path) -> bool:
    """Return whether a file is a map. A .json file is read, since it may be anything."""
    if path.name.startswith(".") or path.suffix.lower() not in _MAP_ENDINGS or not path.is_file():
        return False
    try:
        return path.suffix.lower() != ".json" or '"layers"' in as_text(read_bytes(path, MapError))
    except MapError:
        return True
