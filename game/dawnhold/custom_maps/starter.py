"""Starting a map of one's own: a copy of a board, its tileset, and a Tiled project."""

import json
import os
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import tomli

from dawnhold.board.reading import BoardGame, MapClass
from dawnhold.cardfiles.toml import card_files
from dawnhold.custom_maps.report import check_map
from dawnhold.engine.errors import MapError, OptionError
from dawnhold.engine.text import clipped, did_you_mean, listed, plain
from dawnhold.files import as_text, free_name, read_bytes, reason, unused, write_new, write_safely
from dawnhold.paths import shipped
from dawnhold.tiled.generated import as_map, as_tmx
from dawnhold.tiled.loader import load
from dawnhold.tiled.map_files import rules_with
from dawnhold.tiled.model import TiledMap

PROJECT = "dawnhold.tiled-project"
SESSION = "dawnhold.tiled-session"
BLANK = "blank"
STARTERS = "starter", BLANK
"""The shipped maps that are only there to be copied."""
_TYPES: dict[type, str] = {bool: "bool", int: "int", str: "string"}
_LONGEST_NAME = 40
_NAME_LINE = re.compile(
    r"""^([ \t]*name[ \t]*=[ \t]*)("(?:[^"\\\n]|\\.)*"|'[^'\n]*')""", re.MULTILINE
)


def sources(game: BoardGame) -> dict[str, Path]:
    """Return every shipped map of a game that can be copied, by its file's name."""
    return {path.stem: path for path in sorted((shipped() / "maps" / game.name).rglob("*.tmx"))}


def source_named(game: BoardGame, name: str | None) -> Path:
    """Find a shipped map. The default is the game's starter.tmx, or else its first board."""
    known = sources(game)
    if name is None:
        return known.get("starter", known[game.boards[0]])
    slug = _slug(Path(name).name.removesuffix(".tmx"))
    if found := known.get(slug) or known.get(f"the-{slug}"):
        return found
    help_ = did_you_mean(slug, known) or f" It has {listed(known)}."
    raise OptionError(f'{game.title} has no board called "{name}".{help_}')


def new_map(game: BoardGame, folder: Path, source: Path, name: str = "") -> Path:
    """Write a self-contained copy of a shipped map. Nothing is ever overwritten."""
    name = name or _title(folder.resolve().name)
    path = folder / f"{_slug(name)}.tmx"
    own = {path: _renamed(source, name, beside_its_tileset=True), **_companion(source, path, name)}
    _write_project(game, folder, own, load(source))
    return path


def generated_map(game: BoardGame, folder: Path, seed: int, name: str = "") -> Path:
    """Write the board of a seed as a self-contained map. With no `name`, it keeps its own."""
    board, path = game.board_of(seed), folder / f"{_slug(_title(folder.resolve().name))}.tmx"
    text = as_tmx(game, replace(board, name=name or board.name), f"Made from seed {seed}")
    _write_project(game, folder, {path: text.encode()}, as_map(game, board))
    return path


def _write_project(game: BoardGame, folder: Path, own: dict[Path, bytes], like: TiledMap) -> None:
    """Write a map's own files, with a Tiled project and the tileset of the map that it is like."""
    files = {folder / each.name: read_bytes(each, MapError) for each in like.files[1:]}
    files[folder / PROJECT] = project([game]).encode()
    files[folder / SESSION] = session(files).encode()
    # A tileset that is already there may have been changed on purpose, and serves as well.
    missing = {each: data for each, data in files.items() if not os.path.lexists(each)}
    write_new(folder, own | missing, MapError)


def copy_beside(source: Path, name: str) -> Path:
    """Copy a map within its folder, so that every path in the copy still holds."""
    taken = {each.stem.casefold() for each in source.parent.glob("*")}
    path = source.with_stem(free_name(source.stem, lambda stem: stem.casefold() in taken))
    name = f"{name} {path.stem.rpartition('-')[2]}"
    files = {path: _renamed(source, name), **_companion(source, path, name)}
    if rules := rules_with(source):
        cards = card_files(rules).values()
        files |= {path.with_suffix(".rules") / it.name: read_bytes(it, MapError) for it in cards}
    write_new(source.parent, files, MapError)
    return path


def rename(path: Path, name: str) -> None:
    """Change the name of a map and of its quest. Their files keep their names, and get backups."""
    for file, data in {path: _renamed(path, name), **_companion(path, path, name)}.items():
        try:
            write_safely(file, data, intact=lambda _: True)
        except OSError as error:
            raise MapError(file, f"cannot be written ({reason(error)})") from None


def unused_folder(parent: Path, name: str) -> Path:
    return unused(parent / _slug(name))


def _companion(source: Path, copy: Path, name: str) -> dict[Path, bytes]:
    """Return the copy's path and contents for the TOML file that belongs with a map, if any."""
    companion = check_map(load(source, pixels=False)).companion
    if not companion or not companion.exists():
        return {}
    text = as_text(read_bytes(companion, MapError))
    name = name[-_LONGEST_NAME:].strip()
    renamed = _NAME_LINE.sub(
        lambda line: line[1] + json.dumps(name, ensure_ascii=False), text, count=1
    )
    with suppress(ValueError, RecursionError):
        if tomli.loads(renamed) == {**tomli.loads(text), "name": name}:
            text = renamed
    return {copy.with_suffix(".toml"): text.encode()}


def _renamed(source: Path, name: str, *, beside_its_tileset: bool = False) -> bytes:
    """Return a valid map's bytes, with this as its `name` property."""
    text = as_text(read_bytes(source, MapError)).strip()
    if text.startswith("{"):
        document = json.loads(text)
        if isinstance(old := document.get("properties") or [], dict):  # before Tiled 1.2
            document["properties"] = {**old, "name": name}
        else:
            others = [each for each in old if plain(str(each.get("name"))) != "name"]
            document["properties"] = [*others, {"name": "name", "type": "string", "value": name}]
        return json.dumps(document).encode()
    root = ElementTree.fromstring(text)
    if (holder := root.find("properties")) is None:
        root.insert(0, holder := ElementTree.Element("properties"))
    named = [node for node in holder if plain(node.get("name", "")) == "name"]
    for node in named or [ElementTree.SubElement(holder, "property", name="name")]:
        node.set("value", name)
    if beside_its_tileset:
        for node in root.findall("properties/property[@name='about']"):
            node.set("value", "")
        for node in root.findall("tileset[@source]"):
            node.set("source", Path(node.attrib["source"]).name)
    return bytes(ElementTree.tostring(root, "UTF-8", xml_declaration=True)) + b"\n"


def _slug(name: str) -> str:
    return re.sub(r"[\W_]+", "-", name.casefold()).strip("-")[:60] or "board"


def _title(folder_name: str) -> str:
    words = re.sub(r"[-_\s]+", " ", "".join(filter(str.isprintable, folder_name))).strip()
    return clipped(words.title() if words.islower() else words, _LONGEST_NAME, "") or "My Board"


def project(games: Iterable[BoardGame]) -> str:
    """Return a Tiled project that offers the games' classes for tiles and objects."""
    classes: dict[str, MapClass] = {}
    for each in (each for game in games for each in game.classes):
        first = classes.get(each.name, each)  # Tiled knows a class by its name alone
        classes[each.name] = replace(first, members={**each.members, **first.members})
    types = [
        {
            "id": number,
            "name": each.name,
            "type": "class",
            "color": f"#ff{each.colour[1:]}",
            "drawFill": True,
            "useAs": ["layer", "object", "tile"],
            "members": [
                {"name": n, "type": _TYPES[type(v)], "value": v} for n, v in each.members.items()
            ],
        }
        for number, each in enumerate(classes.values(), start=1)
    ]
    return json.dumps({"folders": ["."], "propertyTypes": types}, indent=4) + "\n"


def session(files: Iterable[Path]) -> str:
    """Return a Tiled session, which makes Tiled 1.8 load the project and show tiles small."""
    view = {"scaleInDock": 0.16, "dynamicWrapping": False}
    tilesets = {each.name: view for each in files if each.suffix == ".tsx"}
    return json.dumps({"project": PROJECT, "fileStates": tilesets}, indent=4) + "\n"
