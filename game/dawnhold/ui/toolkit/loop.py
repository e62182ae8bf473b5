"""The main loop: events go in, and a frame comes out only when something has changed."""

import gc
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import pygame

from dawnhold.engine.errors import DawnholdError
from dawnhold.storage import crash_reports
from dawnhold.ui.toolkit.app import App
from dawnhold.ui.toolkit.dialogs import Message
from dawnhold.ui.toolkit.events import Events
from dawnhold.ui.toolkit.gamepad import Gamepads
from dawnhold.ui.toolkit.paint import art
from dawnhold.ui.toolkit.paint.canvas import Canvas
from dawnhold.ui.toolkit.paint.repaint import Recorder, Stroke
from dawnhold.ui.toolkit.scene import FRAME
from dawnhold.ui.toolkit.sound import Speaker

_SURFACE_LOST = pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED


class Loop:
    def __init__(self, app: App) -> None:
        self.app = app
        self._events = Events(app)
        self._backdrop: tuple[object, pygame.Surface] | None = None
        self._background: tuple[int, pygame.Surface] | None = None
        self._painted: list[Stroke] = []
        """The strokes that are on the window's surface."""

    def run(self, opening: Callable[[], object]) -> None:
        """Run until the player quits. `opening` puts up the first screen."""
        try:
            self.guarded(opening)
            self.guarded(partial(self.step, [], 0))
            self.app.sound.speaker = Speaker()  # only now, so as not to slow the first screen
            Gamepads.start()
            last = time.perf_counter()
            while self.app.running:
                now = time.perf_counter()
                self.guarded(partial(self.step, pygame.event.get(), min(now - last, 0.25)))
                last = now
                # Cheaper when idle than pygame.event.wait(), which polls.
                time.sleep(max(0.001, FRAME - (time.perf_counter() - now)))
        finally:
            self.app.remember_size()
            self.app.close()

    def guarded(self, work: Callable[[], object]) -> None:
        """Do the work. If it crashes, save the game, write a report and say so from the menu.

        If not even the menu can be drawn, the same words end the program.
        """
        try:
            work()
        except Exception as error:
            words = self._rescue_scenes() + crash_reports.report(error, self.app.last_match)
            try:
                self.app.push_menu()
                self.app.push(Message(self.app, "Something went wrong", words))
                self.step([], 0)
            except Exception:
                raise DawnholdError(words) from error

    def step(self, events: list[pygame.Event], seconds: float) -> bool:
        """Run one turn of the loop, and return whether it drew a frame."""
        self.update(events, seconds)
        if not self.app.scene.dirty:
            self._free_closed_screens()
            return False
        self.draw()
        self.app.window.flip()
        self._events.follow_focus()
        self.app.scene.after_frame()
        return True

    def update(self, events: list[pygame.Event], seconds: float) -> None:
        self.app.fit_window()
        if any(event.type in _SURFACE_LOST for event in events):
            self._painted = []
        self._events.deliver(events, seconds)
        self.app.scene.update(seconds)
        self.app.sound.keep_playing(self.app.tune, self.app.settings.music_volume)
        self.app.sound.update(seconds, self.app.settings.volume)

    def draw(self) -> pygame.Surface:
        app = self.app
        app.fit_window()
        surface, before, self._painted = app.window.get_surface(), self._painted, []
        if not self._background or self._background[0] != app.version:
            self._background = app.version, self._paint_background(Canvas(surface, app.scale))
            before = []
        canvas = Recorder(surface, app.scale, repeats=app.scene.animated)
        canvas.blit(self._background[1], (0, 0))
        app.scene.draw(canvas)
        self._painted = canvas.finish(before)
        return surface

    def _free_closed_screens(self) -> None:
        """Collect garbage, in a frame with nothing to draw, if a screen has been left.

        A screen and its widgets refer to each other. The collector counts objects and not their
        pixels, so left to itself it would keep dozens of closed tables.
        """
        if self.app.left_a_screen:
            self.app.left_a_screen = False
            gc.collect()

    def _paint_background(self, canvas: Canvas) -> pygame.Surface:
        """Return what lies under the top scene: a backdrop, and any scenes that dialogs cover."""
        scenes = self.app.scenes
        first = max((n for n, scene in enumerate(scenes) if scene.backdrop), default=0)
        wanted = name, size = scenes[first].backdrop or "menu", canvas.surface.size
        if not self._backdrop or self._backdrop[0] != wanted:
            self._backdrop = wanted, art.backdrop(name, size)
        if not (covered := scenes[first:-1]):
            return self._backdrop[1]
        canvas.surface.blit(self._backdrop[1], (0, 0))
        for scene in covered:
            scene.draw(canvas, on_top=False)
            canvas.dim(canvas.visible, 0.5)
        return canvas.surface.copy()

    def _rescue_scenes(self) -> str:
        """Close every scene, however broken, and return a sentence if a game was saved."""
        saved = []
        while self.app.scenes:
            with suppress(Exception):
                saved.append(self.app.scene.rescue())
            with suppress(Exception):
                self.app.close_top()
        return "Your game is saved. " if any(saved) else ""
