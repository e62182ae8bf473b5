"""Key presses as the short names that widgets and scenes use: "z", "space", "shift+tab"."""

import pygame

STEERING = ("tab", "shift+tab", "up", "down", "left", "right")
"""They move the focus, so they take over from the pointer."""
REPEATING = (*STEERING, "page up", "page down", "backspace", "+", "-")
_SAME_AS = {"enter": "return", "=": "+"}
_MODIFIERS = ("shift", "ctrl", "alt", "meta", "lock", "alt gr")


def key_name(event: pygame.Event) -> str:
    """Empty for a press that is no command, such as Shift alone or Alt+Tab."""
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
