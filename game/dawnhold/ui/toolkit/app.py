"""The loop: events in, a stack of scenes, and a frame out only when something has changed."""

import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pygame
from pygame import Vector2

from dawnhold.engine.errors import DawnholdError, FileError
from dawnhold.engine.match import Match
from dawnhold.storage import crash_reports
from dawnhold.storage.settings import read_settings, write_settings
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.backdrop import Backdrop
from dawnhold.ui.toolkit.dialogs import Message
from dawnhold.ui.toolkit.events import Events
from dawnhold.ui.toolkit.paint.cache import forget_sprites
from dawnhold.ui.toolkit.paint.canvas import Canvas
from dawnhold.ui.toolkit.scene import Scene
from dawnhold.ui.toolkit.sound import Sound, Speaker
from dawnhold.ui.toolkit.window import fill_screen
from dawnhold.ui.toolkit.workers import Workers

if TYPE_CHECKING:
    from dawnhold.ui.screens.game_ui import GameUI
    from dawnhold.ui.table.table import Table

_FRAME = 1 / 60


class App:
    def __init__(
        self,
        window: pygame.Window,
        game_uis: Mapping[str, "GameUI"],
        menu: Callable[["App"], Scene],
        workers: Workers,
    ) -> None:
        self.window, self.game_uis, self.workers = window, game_uis, workers
        self.scenes: list[Scene] = []
        self.pointer: Vector2 | None = Vector2(-1, -1)
        """None once the keyboard has taken over."""
        self.size, self.scale = Vector2(theme.SCREEN), 1.0
        self.running = True
        self._menu = menu
        self._seated: Match | None = None
        """The game last opened, for the report of an error."""
        self._events, self._backdrop = Events(self), Backdrop()
        self._troubles: list[str] = []
        """For the first screen to tell."""
        self.settings = read_settings(self._troubles.append)
        if self.settings.fullscreen:
            fill_screen(window, True, self._troubles.append)
        self.sound = Sound()
        self._fit()

    # The stack of scenes

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def push(self, scene: Scene) -> None:
        self.scenes.append(scene)
        self._backdrop.forget()
        if self._troubles:
            scene.notify("\n".join(self._troubles))
            self._troubles.clear()

    def pop(self) -> None:
        self.scenes.pop().on_close()
        self._backdrop.forget()
        if not self.scenes:
            self.push(self._menu(self))
        self.scene.refresh()
        self.scene.on_return()

    def open(self, match: Match, save: Path | None = None, *, trying: bool = False) -> "Table[Any]":
        """Seat a game at its table. Leaving it returns to the screen beneath, or to the menu.

        One that is only being tried is first saved at its first action, so that a glance at a map
        does not take the place of the game under Continue. A `Recording` opens as a replay.
        """
        self._seated = match
        table = self.game_uis[match.setup.game.name].table(self, match, save)
        self.push(table)
        if not trying:
            table.autosave.save()
        table.begin()
        return table

    def reopen(self, match: Match) -> None:
        """Seat a game in place of the present screen."""
        self.scenes.pop().on_close()
        self.open(match)

    def close_scenes(self) -> None:
        while self.scenes:
            self.scenes.pop().on_close()

    def quit(self) -> None:
        self.running = False

    def change_settings(self, **changes: object) -> None:
        before, self.settings = self.settings, self.settings.model_copy(update=changes)
        if self.settings.fullscreen != before.fullscreen:
            fill_screen(self.window, self.settings.fullscreen, self.scene.notify)
        self._fit()
        self._rebuild()
        try:
            write_settings(self.settings, changes)
        except FileError as error:
            self.scene.notify(str(error))

    # The loop

    def run(self, opening: Callable[[], object]) -> None:
        """`opening` puts up the first screen."""
        try:
            self.guarded(opening)
            self.guarded(partial(self.step, [], 0))
            self.sound.speaker = Speaker()  # only now, so as not to slow the first screen
            last = time.perf_counter()
            while self.running:
                now = time.perf_counter()
                self.guarded(partial(self.step, pygame.event.get(), min(now - last, 0.25)))
                last = now
                # Cheaper when idle than pygame.event.wait(), which polls.
                time.sleep(max(0.001, _FRAME - (time.perf_counter() - now)))
        finally:
            self.close()

    def guarded(self, work: Callable[[], object]) -> None:
        """After an unexpected error: save the game, report, and tell the player from the menu.

        If not even the menu can be drawn, the same words end the program.
        """
        try:
            work()
        except Exception as error:
            words = self._save_what_is_open() + crash_reports.report(error, self._seated)
            try:
                self.push(self._menu(self))
                self.push(Message(self, "Something went wrong", words))
                self.step([], 0)
            except Exception:
                raise DawnholdError(words) from error

    def _save_what_is_open(self) -> str:
        """Closes every screen, however badly one of them is broken."""
        outcomes = []
        while self.scenes:
            scene = self.scenes.pop()
            with suppress(Exception):
                outcomes.append(scene.rescue())
            with suppress(Exception):
                scene.on_close()
        return "Your game is saved. " if any(outcomes) else ""

    def step(self, events: list[pygame.Event], seconds: float) -> bool:
        """One turn of the loop. Returns whether it drew a frame."""
        self.think(events, seconds)
        if not self.scene.dirty:
            return False
        self.draw()
        self.window.flip()
        self.scene.after_frame()
        return True

    def think(self, events: list[pygame.Event], seconds: float) -> None:
        self._fit()
        self._events.deliver(events)
        self.scene.update(seconds)
        self.sound.update(seconds, self.settings.volume)

    def draw(self) -> pygame.Surface:
        self._fit()
        canvas = Canvas(self.window.get_surface(), self.scale)
        self._backdrop.draw(canvas, self.scenes)
        self.scene.draw(canvas)
        return canvas.surface

    def close(self) -> None:
        self.close_scenes()
        self.sound.close()
        self.workers.close()

    def _fit(self) -> None:
        """Larger text is a smaller layout: each scene then arranges itself for less room."""
        pixels = Vector2(self.window.get_surface().size)
        fit = min(pixels.x / theme.SCREEN[0], pixels.y / theme.SCREEN[1])
        scale = fit * self.settings.text_scale
        if (scale, pixels / scale) != (self.scale, self.size):
            self.scale, self.size = scale, pixels / scale
            forget_sprites()
            self._rebuild()

    def _rebuild(self) -> None:
        self._backdrop.forget()
        for scene in self.scenes:
            scene.refresh()
