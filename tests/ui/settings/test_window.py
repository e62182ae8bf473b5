"""HiDPI screens, and fullscreen."""

import os

import pygame
import pytest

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
    ("desktop", "size"),
    [((3840, 2160), (3200, 1800)), ((1366, 768), (1280, 720)), ((960, 540), (800, 450))],
)
def test_a_new_window_fits_its_desktop(desktop, size):
    assert opening.roomy_on(desktop) == size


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
