"""SDL's events, turned into calls on the top scene's controller.

Keys become the short names that widgets and scenes use, such as "z", "space" and "shift+tab".
"""

from itertools import zip_longest
from pathlib import Path

import pygame
from pygame import Vector2

from dawnhold.ui.toolkit.app import App
from dawnhold.ui.toolkit.focus import STEERING

REPEATING = (*STEERING, "page up", "page down", "backspace", "+", "-")
_SAME_AS = {"enter": "return", "=": "+"}
_MODIFIERS = ("shift", "ctrl", "alt", "meta", "lock", "alt gr")


class Events:
    def __init__(self, app: App) -> None:
        self._app = app
        self._held: set[int] = set()

    def deliver(self, events: list[pygame.Event]) -> None:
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

    def _handle(self, event: pygame.Event) -> None:
        app, control = self._app, self._app.scene.input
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

    def _key_down(self, event: pygame.Event) -> None:
        app, key = self._app, key_name(event)
        repeated = event.key in self._held
        self._held.add(event.key)
        if not key or (repeated and key not in REPEATING):  # a held Space must not end two turns
            return
        if key == "f11":
            app.change_settings(fullscreen=not app.settings.fullscreen)
            return
        if key in STEERING:
            app.pointer = None
        app.scene.input.key(key)


def key_name(event: pygame.Event) -> str:
    """Return a key's short name, or "" for a press such as Shift alone or Alt+Tab."""
    name = pygame.key.name(event.key)
    held = getattr(event, "mod", 0)
    if name.endswith(_MODIFIERS) or held & pygame.KMOD_LALT:
        return ""
    # The top row is digits on every layout, even one that needs Shift for them.
    if pygame.KSCAN_1 <= (scancode := getattr(event, "scancode", 0)) <= pygame.KSCAN_0:
        return str((scancode - pygame.KSCAN_1 + 1) % 10)
    if name == "tab" and held & pygame.KMOD_SHIFT:
        return "shift+tab"
    name = name[1:-1] if len(name) == 3 and name[0] == "[" else name  # the keypad
    return _SAME_AS.get(name, name)
