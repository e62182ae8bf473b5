"""Packing a map with all that it needs into one zip, and keeping a pack among the player's maps."""

import io
import json
import re
import zipfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from dawnhold.api import find_rules
from dawnhold.cardfiles.toml import card_files
from dawnhold.custom_maps.report import MapReport, check_map
from dawnhold.custom_maps.starter import unused_folder
from dawnhold.engine.errors import MapError
from dawnhold.files import MAX_BYTES, as_text, free_name, read_bytes, write_new
from dawnhold.paths import own_maps_folder
from dawnhold.tiled.loader import load
from dawnhold.tiled.map_files import rules_with

_NAMING_A_FILE = ("source", "template", "image")
"""The attributes, and JSON keys, by which one of Tiled's files names another."""
_NOT_ON_WINDOWS = re.compile(r'[<>:"\\|?*]')


def write_pack(path: Path, out: Path, house_rules: Path | None = None) -> MapReport:
    """Write a map's pack, which replaces no other file, and return the map's report."""
    report = check_map(load(path), house_rules=house_rules)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in _files(report, house_rules).items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    if packed.tell() > MAX_BYTES:
        raise MapError(path, f"its pack would be larger than the limit of {MAX_BYTES >> 20} MB")
    write_new(out.parent, {out: packed.getvalue()}, MapError)
    return report


def keep(path: Path) -> Path:
    """Copy a map or a pack into a new folder among the player's maps, and return the map."""
    report = check_map(load(path))
    folder = unused_folder(own_maps_folder(), report.tiled.name)
    write_new(folder, {folder / name: data for name, data in _files(report).items()}, MapError)
    return folder / _portable(report.tiled.path).name


def _files(report: MapReport, house_rules: Path | None = None) -> dict[str, bytes]:
    """Return a map's files side by side, wherever they were, with the links between them mended."""
    tiled, names = report.tiled, dict[Path, str]()
    for path in tiled.files:
        stem, taken = _portable(path).stem, {name.casefold() for name in names.values()}
        stem = free_name(stem, lambda it: f"{it}{path.suffix}".casefold() in taken)  # noqa: B023
        names[path] = stem + path.suffix
    moved: dict[Path, dict[str, str]] = {path: {} for path in names}
    for (user, source), used in tiled.links.items():
        if source != names[used]:
            moved[user][source] = names[used]
    files = {
        name: _relinked(read_bytes(path, MapError), moved[path]) for path, name in names.items()
    }
    own = Path(names[tiled.path]).stem
    if report.companion and report.companion.exists():
        files[f"{own}.toml"] = read_bytes(report.companion, MapError)
    if report.game and (rules := house_rules or rules_with(tiled.pack or tiled.path)):
        for path in card_files(find_rules(report.game, rules)).values():
            files[f"{own}.rules/{path.name}"] = read_bytes(path, MapError)
    return files


def _portable(path: Path) -> Path:
    """Return the path with a file name that any system can unpack."""
    return path.with_stem(_NOT_ON_WINDOWS.sub("-", path.stem))


def _relinked(data: bytes, names: Mapping[str, str]) -> bytes:
    """Return a map, tileset or template with these new names for the files that it uses."""

    def relink(fields: dict[str, Any]) -> dict[str, Any]:
        for key in _NAMING_A_FILE:
            if isinstance(old := fields.get(key), str) and old in names:
                fields[key] = names[old]
        return fields

    if not names:
        return data
    if (text := as_text(data).strip()).startswith("{"):
        return json.dumps(json.loads(text, object_hook=relink)).encode()
    root = ElementTree.fromstring(text)
    for node in root.iter():
        relink(node.attrib)
    return bytes(ElementTree.tostring(root, "UTF-8", xml_declaration=True))
