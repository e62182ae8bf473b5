"""Opening the window, and filling the screen with it.

On a HiDPI screen its surface has one pixel for each of the screen's. macOS and Wayland ask only for
`allow_high_dpi`, and go on counting the window's size and the mouse in larger points. Windows and
X11 count everything in pixels.
"""

import ctypes
import os
from collections.abc import Callable
from contextlib import suppress

import pygame

from dawnhold.engine.errors import DawnholdError
from dawnhold.ui.toolkit.paint.art import asset

SMALLEST = (1280, 720)
_INVISIBLE = ("offscreen", "dummy")
_NO_DISPLAY = (
    "There is no display to open a window on. Start Dawnhold from a desktop session."
    " The commands `simulate`, `map check` and `map render` work without one."
)


def open_window(size: tuple[int, int] | None = None) -> pygame.Window:
    """Open the window. Only the display is started, so a missing sound device is no error."""
    if not getattr(pygame, "IS_CE", False):
        raise DawnholdError("Classic pygame has overwritten pygame-ce. Reinstall pygame-ce alone.")
    # Or Windows would stretch a small picture of the window over a scaled screen.
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    if _prefers_wayland():
        os.environ["SDL_VIDEODRIVER"] = "wayland"
        try:
            with suppress(pygame.error):
                return _open(size)
            pygame.display.quit()
        finally:
            del os.environ["SDL_VIDEODRIVER"]
    try:
        return _open(size)
    except pygame.error as error:
        raise DawnholdError(f"{_NO_DISPLAY} ({error})") from None


def set_fullscreen(window: pygame.Window, full: bool, complain: Callable[[str], object]) -> None:
    """Switch to or from fullscreen, and tell `complain` if the desktop refuses."""
    try:
        if full:
            window.set_fullscreen(desktop=True)
        else:
            window.set_windowed()
    except pygame.error as error:
        complain(f"The desktop refused to change the window: {error}")


def _prefers_wayland() -> bool:
    """Return whether to ask for Wayland, whose title bar may need libdecor.

    SDL would choose XWayland, which stretches the picture on a HiDPI screen.
    """
    if "SDL_VIDEODRIVER" in os.environ or not os.environ.get("WAYLAND_DISPLAY"):
        return False
    try:
        ctypes.CDLL("libdecor-0.so.0")
    except OSError:
        return False
    return True


def _open(size: tuple[int, int] | None) -> pygame.Window:
    pygame.display.init()
    driver = pygame.display.get_driver()
    if driver in _INVISIBLE and driver not in os.environ.get("SDL_VIDEODRIVER", "").lower():
        raise DawnholdError(_NO_DISPLAY)  # SDL would quietly draw where nobody can see
    roomy = roomy_on(pygame.display.get_desktop_sizes()[0])
    window = pygame.Window("Dawnhold", size or roomy, resizable=True, allow_high_dpi=True)
    window.minimum_size = min(SMALLEST, roomy)
    window.set_icon(pygame.image.load_sized_svg(asset("icon"), (64, 64)))
    try:
        window.get_surface()
    except pygame.error:
        window.destroy()
        raise
    pygame.key.set_repeat(350, 60)
    return window


def roomy_on(desktop: tuple[int, int]) -> tuple[int, int]:
    """Return a 16:9 size that fills most of a desktop, which may be smaller than `SMALLEST`."""
    tallest = min(desktop[1], desktop[0] * 9 / 16)
    height = round(tallest * 5 / 6)
    if tallest >= SMALLEST[1]:
        height = max(height, SMALLEST[1])
    return height * 16 // 9, height
