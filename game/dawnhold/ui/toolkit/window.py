"""Opening the window, and filling the screen with it.

On a HiDPI screen its surface has one pixel for each of the screen's. macOS and Wayland ask only for
`allow_high_dpi`, and go on counting the window's size and the mouse in larger points. Windows and
X11 count everything in pixels.
"""

import ctypes
import os
import sys
from collections.abc import Callable
from contextlib import suppress

import pygame

from dawnhold.engine.errors import DawnholdError
from dawnhold.storage.settings import read_settings
from dawnhold.ui.toolkit.paint.art import asset

SMALLEST = (1024, 576)
_COMFORTABLE_HEIGHT, _TITLE_BAR = 720, 40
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
    os.environ.setdefault("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0")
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
    area, desktop = _usable_area(), pygame.display.get_desktop_sizes()[0]
    size = size or size_for(desktop, area.size, read_settings().window_size)
    corner = pygame.Rect((0, 0), size).move_to(center=area.center).move(0, _TITLE_BAR // 2).topleft
    window = pygame.Window("Dawnhold", size, corner, resizable=True, allow_high_dpi=True)
    window.minimum_size = min(SMALLEST[0], size[0]), min(SMALLEST[1], size[1])
    pygame.display.set_allow_screensaver(True)
    window.set_icon(pygame.image.load_sized_svg(asset("icon"), (64, 64)))
    try:
        window.get_surface()
    except pygame.error:
        window.destroy()
        raise
    pygame.key.set_repeat(350, 60)
    return window


def size_for(
    desktop: tuple[int, int], usable: tuple[int, int], wanted: tuple[int, int] | None
) -> tuple[int, int]:
    """Return the size that was wanted, or else a roomy 16:9 one, cut down to fit the desktop.

    The window and its title bar stay clear of task bars, in nine tenths of the screen's height.
    """
    widest, tallest = usable[0], min(usable[1] - _TITLE_BAR, desktop[1] * 9 // 10)
    if wanted:
        return min(max(wanted[0], SMALLEST[0]), widest), min(max(wanted[1], SMALLEST[1]), tallest)
    height = min(max(desktop[1] * 5 // 6, _COMFORTABLE_HEIGHT), tallest, widest * 9 // 16)
    return height * 16 // 9, height


def _usable_area() -> pygame.Rect:
    """Return the part of the first screen that no task bar covers. Only SDL itself can say."""
    area = (ctypes.c_int * 4)(0, 0, *pygame.display.get_desktop_sizes()[0])
    with suppress(OSError, AttributeError):
        sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.display.__file__)
        sdl.SDL_GetDisplayUsableBounds(0, area)
    return pygame.Rect(*area)
