"""Reading gamepads, whose buttons and sticks are turned into the names of keys."""

from collections.abc import Iterator
from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from dawnhold.ui.toolkit.prompts import BUTTONS

KEY_OF = {name: key for key, name in BUTTONS.items()}
BUTTON_KEYS = {
    pygame.CONTROLLER_BUTTON_A: KEY_OF["A"],
    pygame.CONTROLLER_BUTTON_B: KEY_OF["B"],
    pygame.CONTROLLER_BUTTON_X: KEY_OF["X"],
    pygame.CONTROLLER_BUTTON_Y: KEY_OF["Y"],
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: KEY_OF["LB"],
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: KEY_OF["RB"],
    pygame.CONTROLLER_BUTTON_START: KEY_OF["Start"],
    pygame.CONTROLLER_BUTTON_BACK: KEY_OF["View"],
    pygame.CONTROLLER_BUTTON_LEFTSTICK: KEY_OF["L3"],
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
}
AXIS_KEYS = {
    pygame.CONTROLLER_AXIS_LEFTX: ("left", "right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("up", "down"),
    pygame.CONTROLLER_AXIS_RIGHTX: ("-", "+"),
    pygame.CONTROLLER_AXIS_RIGHTY: ("page up", "page down"),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: ("", KEY_OF["LT"]),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: ("", KEY_OF["RT"]),
}
"""Each axis's keys, for the negative way and the positive."""
_PRESSED, _LET_GO = 20_000, 12_000
"""An axis counts from the first tilt until it is back within the second, so it cannot flutter."""
_REPEATING = {"up", "down", "left", "right", "+", "-", "page up", "page down"}
_FIRST_REPEAT, _NEXT_REPEAT = 0.35, 0.09
_KEEPS_AWAKE = 300.0
"""A desktop does not notice a gamepad, so the screen is kept on for this long after a press."""


class Gamepads:
    """All the gamepads that are plugged in. Any of them may be used."""

    def __init__(self) -> None:
        self._open: dict[int, controller.Controller] = {}
        self._held: dict[tuple[int, str, int], str] = {}
        """The key of each button or axis that is held, by its pad, its kind and its number."""
        self._until_repeat = self._awake_for = 0.0

    @staticmethod
    def start() -> None:
        """Begin to listen. SDL then announces each pad, those already plugged in too."""
        with suppress(pygame.error):
            controller.init()

    def key_for(self, event: pygame.Event) -> str:
        """Take note of any event, and return the key that it presses on a gamepad, or ""."""
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                with suppress(pygame.error):
                    pad = controller.Controller(event.device_index)
                    self._open[pad.as_joystick().get_instance_id()] = pad
            case pygame.CONTROLLERDEVICEREMOVED:
                self._open.pop(event.instance_id, None)
                self._held.clear()
            case pygame.WINDOWFOCUSLOST:
                self._held.clear()
            case pygame.CONTROLLERBUTTONDOWN:
                key = BUTTON_KEYS.get(event.button, "")
                return self._press((event.instance_id, "button", event.button), key)
            case pygame.CONTROLLERBUTTONUP:
                self._held.pop((event.instance_id, "button", event.button), None)
            case pygame.CONTROLLERAXISMOTION if event.axis in AXIS_KEYS:
                axis = event.instance_id, "axis", event.axis
                key = AXIS_KEYS[event.axis][event.value > 0]
                if abs(event.value) < _LET_GO:
                    self._held.pop(axis, None)
                elif abs(event.value) > _PRESSED and self._held.get(axis) != key:
                    return self._press(axis, key)
        return ""

    def repeats(self, seconds: float) -> Iterator[str]:
        """Let time pass, and yield the latest held direction if it is due again."""
        if 0 < self._awake_for <= seconds:
            pygame.display.set_allow_screensaver(True)
        self._awake_for -= seconds
        self._until_repeat -= seconds
        latest = next(reversed(self._held.values()), "")
        if latest in _REPEATING and self._until_repeat <= 0:
            self._until_repeat = _NEXT_REPEAT
            yield latest

    def _press(self, control: tuple[int, str, int], key: str) -> str:
        if self._awake_for <= 0:
            pygame.display.set_allow_screensaver(False)
        self._held[control] = key
        self._until_repeat, self._awake_for = _FIRST_REPEAT, _KEEPS_AWAKE
        return key
