"""The Tiled project that is written beside a new map."""

import json
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from dawnhold.board.reading import BoardGame, MapClass

PROJECT = "dawnhold.tiled-project"
SESSION = "dawnhold.tiled-session"
_TYPES = {bool: "bool", int: "int", str: "string"}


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
    view = {"scaleInDock": 0.25, "dynamicWrapping": False}
    tilesets = {each.name: view for each in files if each.suffix == ".tsx"}
    return json.dumps({"project": PROJECT, "fileStates": tilesets}, indent=4) + "\n"
