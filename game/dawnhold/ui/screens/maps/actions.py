"""The buttons that the Maps screen and the preview share."""

from functools import partial
from pathlib import Path

from dawnhold.custom_maps import desktop
from dawnhold.custom_maps.packs import write_pack
from dawnhold.files import unused
from dawnhold.paths import home, shipped
from dawnhold.tiled.zips import is_zip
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
