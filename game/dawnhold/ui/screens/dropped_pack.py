"""The offer to keep a pack that was dropped on the window."""

from collections.abc import Callable
from pathlib import Path

from dawnhold.custom_maps.packs import keep
from dawnhold.paths import own_maps_folder
from dawnhold.tiled.loader import load
from dawnhold.tiled.zips import is_zip
from dawnhold.ui.toolkit.app import App
from dawnhold.ui.toolkit.dialogs import Confirm, showing_errors


def offer_to_keep(app: App, path: Path, then: Callable[[Path], object]) -> None:
    """Ask whether to keep a dropped pack, and go on with the kept map or else with the path."""

    def keep_it() -> None:
        with showing_errors(app, "The map was not kept"):
            then(keep(path))

    def only_open() -> None:
        then(path)

    if not is_zip(path) or path.resolve().is_relative_to(own_maps_folder().resolve()):
        then(path)
        return
    with showing_errors(app, "This pack cannot be opened"):
        text = f"Keep {load(path).name} among your maps? It is then offered when you set up a game."
        app.push(Confirm(app, "A map", text, ("Keep it", keep_it), ("Only open it", only_open)))
