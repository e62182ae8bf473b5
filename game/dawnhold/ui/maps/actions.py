"""The buttons that the Maps screen and the preview both have."""

from functools import partial
from pathlib import Path

from dawnhold.engine.folders import shipped
from dawnhold.mapping import desktop
from dawnhold.ui.scene import Scene
from dawnhold.ui.widgets import Button


def tiled_button(scene: Scene, path: Path, installed: bool) -> Button:
    why_not = None if installed else desktop.NO_TILED
    if path.resolve().is_relative_to(shipped() / "maps"):
        why_not = "This is a shipped board. Copy it first, and edit the copy."
    start = partial(scene.attempt, lambda: desktop.open_in_tiled(path))
    return Button("Open in Tiled", start, key="o", why_not=why_not)


def folder_button(scene: Scene, folder: Path) -> Button:
    show = partial(scene.attempt, lambda: desktop.show_folder(folder))
    return Button("Show folder", show, key="f")
