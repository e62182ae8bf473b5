"""What all scenes share: their stack, the window's size, the settings, sound and the workers."""

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

import pygame
from pygame import Vector2

from dawnhold.engine.errors import FileError
from dawnhold.engine.match import Match
from dawnhold.storage.settings import LARGEST_TEXT, read_settings, write_settings
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint.cache import clear_sprites
from dawnhold.ui.toolkit.prompts import Prompts
from dawnhold.ui.toolkit.sound import Sound
from dawnhold.ui.toolkit.window import set_fullscreen
from dawnhold.ui.toolkit.workers import Workers

if TYPE_CHECKING:
    from dawnhold.ui.toolkit.scene import Scene

_SMALL_WINDOW, _LEAST_SCALE = 0.75, 0.8
"""In a window that fits the layout at less than the first scale, text is drawn at the second."""


class App:
    """The state of the window. A `Loop` feeds it input and draws it."""

    def __init__(
        self, window: pygame.Window, menu: Callable[["App"], "Scene"], workers: Workers
    ) -> None:
        self.window, self.workers, self._menu = window, workers, menu
        self.scenes: list[Scene] = []
        self.pointer: Vector2 | None = Vector2(-1, -1)
        """Where the mouse is, or None once the keyboard has taken over."""
        self.size, self.scale = Vector2(theme.SCREEN), 1.0
        self.text_scale = 1.0
        """The player's size of text, or a larger one if the window is too small for that."""
        self.running = True
        self.last_match: Match | None = None
        """The game last opened, which goes into a crash report."""
        self.version = 0
        """A count that rises whenever the stack changes, or the room that its scenes have."""
        self.left_a_screen = False
        """Whether a whole screen has been closed since the loop last freed such screens."""
        self._warnings: list[str] = []
        """What went wrong at start-up, for the first screen to show."""
        self.settings = read_settings(self._warnings.append)
        if self.settings.fullscreen:
            set_fullscreen(window, True, self._warnings.append)
        self.sound = Sound()
        self._opened_at = self._windowed_size = window.size
        Prompts.gamepad = False
        self.fit_window()

    @property
    def scene(self) -> "Scene":
        return self.scenes[-1]

    @property
    def tune(self) -> str:
        """The music of the topmost scene that has any."""
        return next((scene.tune for scene in reversed(self.scenes) if scene.tune), "menu")

    def push(self, scene: "Scene") -> None:
        self.scenes.append(scene)
        self.version += 1
        if self._warnings:
            scene.notify("\n".join(self._warnings))
            self._warnings.clear()

    def push_menu(self) -> None:
        self.push(self._menu(self))

    def pop(self) -> None:
        """Close the top scene, and return to the one beneath it or to the menu."""
        self.close_top()
        if not self.scenes:
            self.push_menu()
        self.scene.refresh()
        self.scene.on_return()

    def close_top(self) -> None:
        """Close the top scene to make way for another, without waking the one beneath."""
        self.left_a_screen |= bool(self.scene.backdrop)
        self.scenes.pop().on_close()
        self.version += 1

    def close_scenes(self) -> None:
        while self.scenes:
            self.close_top()

    def quit(self) -> None:
        self.running = False

    def close(self) -> None:
        self.close_scenes()
        self.sound.close()
        self.workers.close()

    def remember_size(self) -> None:
        """Store the window's size for the next time, if the player has changed it."""
        if self._windowed_size != self._opened_at:
            settings = self.settings.model_copy(update={"window_size": self._windowed_size})
            with suppress(FileError):
                write_settings(settings, ["window_size"])

    def show_prompts(self, *, gamepad: bool) -> None:
        """Have every prompt name a gamepad's buttons, or the keyboard's keys."""
        if gamepad != Prompts.gamepad:
            Prompts.gamepad = gamepad
            self._refresh_all()

    def change_settings(self, **changes: object) -> None:
        before, self.settings = self.settings, self.settings.model_copy(update=changes)
        if self.settings.fullscreen != before.fullscreen:
            set_fullscreen(self.window, self.settings.fullscreen, self.scene.notify)
        self.fit_window()
        self._refresh_all()
        try:
            write_settings(self.settings, changes)
        except FileError as error:
            self.scene.notify(str(error))

    def fit_window(self) -> None:
        """Set `size` and `scale` from the window. Larger text gives scenes a smaller layout."""
        pixels = Vector2(self.window.get_surface().size)
        fit = min(pixels.x / theme.SCREEN[0], pixels.y / theme.SCREEN[1])
        least = min(_LEAST_SCALE / fit, LARGEST_TEXT) if fit < _SMALL_WINDOW else 1
        self.text_scale = max(self.settings.text_scale, least)
        scale = fit * self.text_scale
        if not self.settings.fullscreen:
            self._windowed_size = self.window.size
        if (scale, pixels / scale) != (self.scale, self.size):
            self.scale, self.size = scale, pixels / scale
            clear_sprites()
            self._refresh_all()

    def _refresh_all(self) -> None:
        self.version += 1
        for scene in self.scenes:
            scene.refresh()
