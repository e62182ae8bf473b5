"""Opening the window."""

import os

import pygame

from dawnhold.engine.errors import DawnholdError
from dawnhold.ui.paint.art import asset

SMALLEST = (1280, 720)
_INVISIBLE = ("offscreen", "dummy")
_NO_DISPLAY = (
    "There is no display to open a window on. Start Dawnhold from a desktop session."
    " The commands `simulate`, `map check` and `map render` work without one."
)


def open_window(size: tuple[int, int] | None = None) -> pygame.Window:
    """Only the display is started, so a missing sound device is no error."""
    if not getattr(pygame, "IS_CE", False):
        raise DawnholdError("Classic pygame has overwritten pygame-ce. Reinstall pygame-ce alone.")
    try:
        pygame.display.init()
    except pygame.error as error:
        raise DawnholdError(f"{_NO_DISPLAY} ({error})") from None
    driver = pygame.display.get_driver()
    if driver in _INVISIBLE and driver not in os.environ.get("SDL_VIDEODRIVER", "").lower():
        raise DawnholdError(_NO_DISPLAY)  # SDL would quietly draw where nobody can see
    window = pygame.Window("Dawnhold", size or _roomy(), resizable=True, allow_high_dpi=True)
    window.minimum_size = SMALLEST
    window.set_icon(pygame.image.load_sized_svg(asset("icon"), (64, 64)))
    window.get_surface()
    pygame.key.set_repeat(350, 60)
    return window


def _roomy() -> tuple[int, int]:
    """Most of the desktop, at 16:9."""
    across, down = pygame.display.get_desktop_sizes()[0]
    height = max(SMALLEST[1], round(min(down, across * 9 / 16) * 5 / 6))
    return height * 16 // 9, height
