"""The shipped boards, and the maps in the player's folder."""

from dataclasses import dataclass
from pathlib import Path

from dawnhold.board.reading import BoardGame
from dawnhold.engine.errors import MapError
from dawnhold.engine.folders import home
from dawnhold.mapping.survey import Survey, survey
from dawnhold.tiled.loader import load
from dawnhold.tiled.model import TiledMap

_MAP_ENDINGS = (".tmx", ".tmj", ".json")


@dataclass(frozen=True)
class MapEntry:
    path: Path
    own: bool
    survey: Survey | None = None
    unreadable: str | None = None

    @property
    def tiled(self) -> TiledMap | None:
        return self.survey.tiled if self.survey else None

    @property
    def name(self) -> str:
        return self.tiled.name if self.tiled else self.path.stem

    @property
    def about(self) -> str:
        if not self.survey or self.trouble:
            return self.survey.verdict if self.survey else "It cannot be read"
        return self.survey.tiled.properties.text("about")[:80] or "One of your maps"

    @property
    def trouble(self) -> str | None:
        """Why it cannot be played."""
        if self.survey and not self.survey.playable:
            return self.survey.describe(self.survey.errors[0])
        return self.unreadable


def own_folder() -> Path:
    return home() / "maps"


def entry_for(path: Path, *, own: bool) -> MapEntry:
    try:
        return MapEntry(path, own, survey(load(path)))
    except MapError as error:
        return MapEntry(path, own, unreadable=str(error))


def own_maps() -> list[MapEntry]:
    paths = sorted(p for p in own_folder().rglob("*") if p.suffix.lower() in _MAP_ENDINGS)
    entries = (entry_for(path, own=True) for path in paths if not path.name.startswith("."))
    # A .json file may be anything, such as a tileset.
    return [entry for entry in entries if entry.survey or entry.path.suffix.lower() != ".json"]


def shipped_maps(game: BoardGame) -> list[MapEntry]:
    return [entry_for(path, own=False) for path in game.shipped_maps().values()]


def boards_of(game: BoardGame) -> list[MapEntry]:
    """The boards to offer for a game: ours, and then the player's."""
    own = (e for e in own_maps() if e.survey and e.survey.game is game and not e.survey.design)
    return [*shipped_maps(game), *own]
