"""SDL's events, turned into calls on the top scene's controller."""

from itertools import zip_longest
from pathlib import Path

import pygame
from pygame import Vector2

from dawnhold.ui.toolkit.app import App
from dawnhold.ui.toolkit.command_list import CommandList
from dawnhold.ui.toolkit.focus import STEERING
from dawnhold.ui.toolkit.gamepad import Gamepads
from dawnhold.ui.toolkit.keys import key_name
from dawnhold.ui.toolkit.widgets import PrimaryButton, TextField

_REPEATING = (*STEERING, "page up", "page down", "backspace")
_ZOOMING = "+", "-"
"""With no board to zoom these are commands, which no held key or tilted stick may set off."""


class Events:
    def __init__(self, app: App) -> None:
        self._app = app
        self._held: set[int] = set()
        self._gamepads = Gamepads()
        self._typing_in: object = "nothing yet"

    def deliver(self, events: list[pygame.Event], seconds: float) -> None:
        """Hand each of a frame's events to whichever scene is then on top."""
        spent = None
        for event, following in zip_longest(events, events[1:]):
            # A fast mouse reports many moves a frame, and only the last one matters.
            if event is spent or (following and event.type == following.type == pygame.MOUSEMOTION):
                continue
            scene = self._app.scene
            scene.lay_out()
            self._handle(event)
            # The letter that opened a screen must not be typed into it.
            opened = event.type == pygame.KEYDOWN and self._app.scene is not scene
            if opened and following and following.type == pygame.TEXTINPUT:
                spent = following
        for key in self._gamepads.repeats(seconds):
            self._gamepad_key(key)

    def follow_focus(self) -> None:
        """Take text only while a text field has the focus, or an input method would take keys."""
        spot = self._app.scene.input.focused
        field = spot.rect if spot and isinstance(spot.widget, TextField) else None
        if field == self._typing_in:
            return
        self._typing_in = field
        if field:
            points = self._app.window.size[0] / self._app.size.x
            pygame.key.set_text_input_rect([side * points for side in field])
            pygame.key.start_text_input()
        else:
            pygame.key.stop_text_input()

    def _handle(self, event: pygame.Event) -> None:
        app, control = self._app, self._app.scene.input
        if key := self._gamepads.key_for(event):
            self._gamepad_key(key)
        elif event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            app.show_prompts(gamepad=False)
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                app.quit()
            case pygame.WINDOWEXPOSED:
                app.scene.dirty = True
            case pygame.WINDOWFOCUSLOST:
                self._held.clear()
            case pygame.MOUSEMOTION:
                before = app.pointer
                point = self._point_at(event.pos)
                control.move(point, point - (point if before is None else before))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                control.press(self._point_at(event.pos))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                control.release(self._point_at(event.pos))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                control.right_click()
            case pygame.MOUSEWHEEL:
                control.wheel(event.y, app.pointer or self._point_at(pygame.mouse.get_pos()))
            case pygame.KEYDOWN:
                self._key_down(event)
            case pygame.KEYUP:
                self._held.discard(event.key)
            case pygame.TEXTINPUT:
                control.text(event.text)
            case pygame.DROPFILE:
                app.scene.on_file(Path(event.file))

    def _point_at(self, position: tuple[int, int]) -> Vector2:
        """Move the pointer, and return it in layout units. HiDPI mice count in points."""
        app = self._app
        app.scene.dirty |= app.pointer is None
        app.pointer = Vector2(position) * app.size.x / app.window.size[0]
        return app.pointer

    @property
    def _zooms(self) -> bool:
        return self._app.scene.input.find("board") is not None

    def _key_down(self, event: pygame.Event) -> None:
        app, zooms = self._app, self._zooms
        key = key_name(event, zooms=zooms)
        repeated = event.key in self._held
        self._held.add(event.key)
        repeats = key in _REPEATING or (zooms and key in _ZOOMING)
        if not key or (repeated and not repeats):  # a held Space must not end two turns
            return
        if key == "f11":
            app.change_settings(fullscreen=not app.settings.fullscreen)
            return
        if key in STEERING:
            app.pointer = None
        app.scene.input.key(key)

    def _gamepad_key(self, key: str) -> None:
        """Press a key for a gamepad, whose Start works the gold button, whatever key that has."""
        app, scene = self._app, self._app.scene
        app.show_prompts(gamepad=True)
        app.pointer = None
        scene.lay_out()
        if key in _ZOOMING and not self._zooms:
            return
        gold = next((it for it in scene.input.spots if isinstance(it.widget, PrimaryButton)), None)
        if key == "commands" and not isinstance(scene, CommandList):
            app.push(CommandList(scene))
            return
        if key == "space" and gold and gold.widget.key != "space":
            scene.input.focus, key = gold.id, "return"
        scene.input.key(key)
