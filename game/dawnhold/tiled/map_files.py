"""Finding the map that a path or a name stands for, its own house rules, and the player's maps."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

from dawnhold.board.reading import NEW_BOARD, BoardGame
from dawnhold.cardfiles.toml import name_of
from dawnhold.engine.errors import MapError
from dawnhold.engine.text import did_you_mean, listed
from dawnhold.files import as_text, files_in, read_bytes, write_new
from dawnhold.paths import home, own_maps_folder
from dawnhold.tiled.zips import is_zip, unpacked

_MAP_ENDINGS = (".tmx", ".tmj", ".json")
_MOST_NAMED = 5


def maps_in(folder: Path) -> list[Path]:
    return [path for path in sorted(folder.rglob("*")) if is_map(path)]


def map_at(path: Path) -> Path:
    """Return the map that a path stands for: a folder's only map, or a TOML file's namesake."""
    found = maps_in(path) if path.is_dir() else []
    if path.suffix.lower() == ".toml":
        beside = (it for it in path.parent.glob("*") if it.stem.casefold() == path.stem.casefold())
        found = sorted(filter(is_map, beside))[:1]
    return found[0] if len(found) == 1 else path


def only_map_at(path: Path) -> Path:
    """Return what `map_at` does, but refuse a folder with several maps, naming them."""
    return _only_map(path, path) if path.is_dir() and maps_in(path) else map_at(path)


def find_map(game: BoardGame, wanted: str | os.PathLike[str] | None) -> Path:
    """Return that file if it exists, or else the shipped or player's board of that name."""
    if wanted is None:
        return game.shipped_maps()[game.boards[0]]
    if (path := only_map_at(Path(wanted))).is_file():
        return path
    generated = {NEW_BOARD: game.map_of(NEW_BOARD)} if game.generator else {}
    name, boards = _board_name(str(path)), {**generated, **_own_boards(), **game.shipped_maps()}
    board = boards.get(name) or boards.get(f"the-{name}")
    if not board and not path.suffix:
        raise MapError(path, f"is no file, and no board's name.{did_you_mean(name, boards)}")
    return board or path


def _board_name(typed: str) -> str:
    """Normalise a name: "The Long Road" and "the_long_road.tmx" give "the-long-road"."""
    return "-".join(typed.casefold().replace("_", " ").split()).removesuffix(".tmx")


def _own_boards() -> dict[str, Path]:
    return {_board_name(it.stem): it for it in reversed(own_map_files())}


def loose(path: Path) -> Path:
    """Return the map file itself, which for a pack is its unpacked copy. Raises `MapError`."""
    return _only_map(unpacked(path), path) if is_zip(path) else path


def rules_with(path: Path) -> Path | None:
    """Return a map's own house rules: NAME.rules beside it, or a pack's one folder of cards."""
    if (beside := loose(path).with_suffix(".rules")).is_dir():
        return beside
    if not is_zip(path):
        return None
    folders = {each.parent for each in unpacked(path).rglob("*") if name_of(each)}
    found = [each for each in folders if not maps_in(each)]
    return found[0] if len(found) == 1 else None


def own_map_files() -> list[Path]:
    """List the maps and packs in the player's folder, and then those remembered elsewhere."""
    everything = sorted(own_maps_folder().rglob("*"))
    inside = [it for it in everything if is_map(it) or (is_zip(it) and it.name[0] != ".")]
    elsewhere = []
    for link in files_in(home() / "map-links", "*.txt"):
        with suppress(MapError, ValueError):
            elsewhere.append(Path(os.fsdecode(read_bytes(link, MapError))))
    return [*inside, *sorted(filter(os.path.isfile, elsewhere))]


def remember(path: Path) -> None:
    """Have a map that lies outside the player's folder listed with those in it, if that can be."""
    if not (path := path.resolve()).is_relative_to(own_maps_folder().resolve()):
        with suppress(MapError):
            write_new(link_to(path).parent, {link_to(path): os.fsencode(path)}, MapError)


def link_to(path: Path) -> Path:
    """Return the file that holds the path of a remembered map."""
    return home() / "map-links" / f"{hashlib.sha256(os.fsencode(path)).hexdigest()[:16]}.txt"


def _only_map(folder: Path, blamed: Path) -> Path:
    found = maps_in(folder)
    if not found:
        raise MapError(blamed, "holds no Tiled map")
    if found[1:]:
        names = [str(each.relative_to(folder)) for each in found[:_MOST_NAMED]]
        more = [f"{len(found) - _MOST_NAMED} more"] if found[_MOST_NAMED:] else []
        advice = "unpack it and name one" if is_zip(blamed) else "name one"
        raise MapError(blamed, f"holds several maps, so {advice}: {listed([*names, *more], 'or')}")
    return found[0]


def is_map(path: Path) -> bool:
    """Return whether a file is a map. A .json file is read, since it may be anything."""
    if path.name.startswith(".") or path.suffix.lower() not in _MAP_ENDINGS or not path.is_file():
        return False
    try:
        return path.suffix.lower() != ".json" or '"layers"' in as_text(read_bytes(path, MapError))
    except MapError:
        return True
