"""The buttons that the Maps screen and the preview share."""

from functools import partial
from pathlib import Path

from dawnhold.custom_maps import desktop
from dawnhold.paths import shipped
from dawnhold.ui.toolkit.scene import Scene
from dawnhold.ui.toolkit.widgets import Button


def tiled_button(scene: Scene, path: Path, installed: bool) -> Button:
    why_not = None if installed else desktop.NO_TILED
    if path.resolve().is_relative_to(shipped() / "maps"):
        why_not = "This is a shipped board. Copy it first, and edit the copy."
    start = partial(scene.attempt, lambda: desktop.open_in_tiled(path))
    return Button("Open in Tiled", start, key="o", why_not=why_not)


def folder_button(scene: Scene, folder: Path) -> Button:
    show = partial(scene.attempt, lambda: desktop.show_folder(folder))
    return Button("Show folder", show, key="f")
