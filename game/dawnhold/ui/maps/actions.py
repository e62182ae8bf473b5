"""The buttons that the Maps screen and the preview both have."""

from collections.abc import Callable
from pathlib import Path

from dawnhold.engine.errors import DawnholdError
from dawnhold.engine.folders import shipped
from dawnhold.mapping import desktop
from dawnhold.ui.scene import Scene
from dawnhold.ui.widgets import Button


def attempt(scene: Scene, action: Callable[[], object]) -> None:
    """Do it, or say why it failed."""
    try:
        action()
    except DawnholdError as error:
        scene.say(str(error))


def tiled_button(scene: Scene, path: Path, installed: bool) -> Button:
    why_not = None if installed else desktop.NO_TILED
    if path.resolve().is_relative_to(shipped() / "maps"):
        why_not = "This is a shipped board. Copy it first, and edit the copy."

    def start() -> None:
        attempt(scene, lambda: desktop.open_in_tiled(path))

    return Button("Open in Tiled", start, key="o", why_not=why_not)


def folder_button(scene: Scene, folder: Path) -> Button:
    return Button(
        "Show folder", lambda: attempt(scene, lambda: desktop.show_folder(folder)), key="f"
    )
