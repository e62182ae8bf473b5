"""The buttons that the Maps screen and the preview share."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from dawnhold.custom_maps import desktop
from dawnhold.custom_maps.packs import keep, write_pack
from dawnhold.files import unused
from dawnhold.paths import home, own_maps_folder, shipped
from dawnhold.tiled.loader import load
from dawnhold.tiled.zips import is_zip
from dawnhold.ui.toolkit.app import App
from dawnhold.ui.toolkit.dialogs import Confirm, showing_errors
from dawnhold.ui.toolkit.scene import Scene
from dawnhold.ui.toolkit.widgets import Button

PACKED = "This is a pack. Copy it first, and change the copy."


def tiled_button(scene: Scene, path: Path, installed: bool) -> Button:
    why_not = None if installed else desktop.NO_TILED
    if path.resolve().is_relative_to(shipped() / "maps"):
        why_not = "This is a shipped board. Copy it first, and edit the copy."
    elif is_zip(path):
        why_not = PACKED
    start = partial(scene.attempt, lambda: desktop.open_in_tiled(path))
    return Button("Open in Tiled", start, key="o", why_not=why_not)


def folder_button(scene: Scene, folder: Path) -> Button:
    show = partial(scene.attempt, lambda: desktop.show_folder(folder))
    return Button("Show folder", show, key="f")


def export_button(
    scene: Scene, path: Path, why_not: str | None, house_rules: Path | None = None
) -> Button:
    def export() -> None:
        out = unused(home() / "exports" / f"{path.stem}.zip")
        with showing_errors(scene.app, "The map was not exported"):
            write_pack(path, out, house_rules)
            show = partial(scene.attempt, lambda: desktop.show_folder(out.parent))
            text = f"Give this one file to a friend, to drop on their window: {out}"
            done = "Done", lambda: None
            scene.app.push(Confirm(scene.app, "Exported", text, ("Show folder", show), done))

    return Button("Export", export, key="e", why_not=why_not)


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
