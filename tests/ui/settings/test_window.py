"""HiDPI screens, and fullscreen."""

import os

import pygame
import pytest

from dawnhold.storage.settings import read_settings
from dawnhold.ui.screens.settings import SettingsScreen
from dawnhold.ui.toolkit import window as opening


class DenseWindow:
    """As on macOS and Wayland: its surface has more pixels than it has points."""

    size = (1280, 720)

    def __init__(self, density):
        self.surface = pygame.Surface((1280 * density, 720 * density))

    def get_surface(self):
        return self.surface

    def destroy(self):
        pass

    def set_fullscreen(self, desktop):
        raise pygame.error("not today")


@pytest.mark.parametrize("density", [1.25, 2, 3])
def test_a_dense_screen_is_drawn_in_pixels_and_pointed_at_in_points(window, monkeypatch, density):
    driver = window(draws=False)
    points = driver.where("Settings")
    monkeypatch.setattr(driver.app, "window", DenseWindow(density))
    driver.send()
    assert driver.app.scale == pytest.approx(0.8 * density)
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        driver.send(pygame.Event(kind, pos=points, button=pygame.BUTTON_LEFT))
    assert isinstance(driver.scene, SettingsScreen)


def test_a_desktop_that_refuses_fullscreen_is_no_crash(window, monkeypatch):
    driver = window(draws=False)
    monkeypatch.setattr(driver.app, "window", DenseWindow(1))
    driver.press("f11")
    assert "not today" in driver.scene.notice


@pytest.mark.parametrize(
    ("desktop", "task_bar", "wanted", "size"),
    [
        ((3840, 2160), 0, None, (3200, 1800)),
        ((1366, 768), 0, None, (1228, 691)),
        ((1366, 768), 48, None, (1208, 680)),
        ((1280, 800), 0, None, (1280, 720)),
        ((960, 540), 0, None, (864, 486)),
        ((1920, 1080), 48, (1100, 900), (1100, 900)),
        ((1366, 768), 48, (3200, 1800), (1366, 680)),
    ],
)
def test_a_new_window_fits_its_desktop(desktop, task_bar, wanted, size):
    assert opening.size_for(desktop, (desktop[0], desktop[1] - task_bar), wanted) == size


def test_the_window_opens_at_the_size_that_the_player_gave_it(window):
    driver = window(draws=False)
    driver.app.remember_size()
    assert read_settings().window_size is None
    driver.resize((1024, 600))
    assert (driver.scene.compact, pygame.display.get_allow_screensaver()) == (True, True)
    driver.app.remember_size()
    again = opening.open_window()
    assert again.size == (1024, 600)
    again.destroy()


def test_the_compositor_is_not_asked_to_switch_off(monkeypatch):
    monkeypatch.delenv(hint := "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", raising=False)
    monkeypatch.setattr(opening, "_open", lambda _: os.environ[hint])
    assert opening.open_window() == "0"


def test_wayland_is_tried_first_and_then_whatever_sdl_would_choose(monkeypatch):
    tried = []

    def fails_on_wayland(size):
        tried.append(os.environ.get("SDL_VIDEODRIVER"))
        if tried[-1]:
            raise pygame.error("no compositor")

    monkeypatch.delenv("SDL_VIDEODRIVER")
    monkeypatch.delenv("SDL_WINDOWS_DPI_AWARENESS", raising=False)
    monkeypatch.setenv("WAYLAND_DISPLAY", "mock")
    monkeypatch.setattr("ctypes.CDLL", lambda name: None)
    monkeypatch.setattr("pygame.display.quit", lambda: None)
    monkeypatch.setattr(opening, "_open", fails_on_wayland)
    opening.open_window()
    assert tried == ["wayland", None]
    assert os.environ["SDL_WINDOWS_DPI_AWARENESS"] == "permonitorv2"
