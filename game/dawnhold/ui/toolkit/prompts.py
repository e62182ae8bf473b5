"""What a key is called on the screen: by its own name, or by a gamepad's button for it."""

BUTTONS = {
    "return": "A",
    "escape": "B",
    "commands": "X",
    "h": "Y",
    "shift+tab": "LB",
    "tab": "RB",
    "z": "LT",
    "target": "RT",
    "space": "Start",
    "f1": "View",
    "delete": "L3",
}
_KEYS = {"escape": "Esc", "return": "Enter", "target": "W"}


class Prompts:
    """The kind of prompt in use. It is one switch for all widgets, as there is one window."""

    gamepad = False


def prompt(key: str) -> str:
    """Return the name of what to press for a key, or "" if a gamepad has no button for it."""
    return BUTTONS.get(key, "") if Prompts.gamepad else _KEYS.get(key, key.title())


def by_device(keys: str, *, gamepad: str) -> str:
    """Return the words for a mouse and keyboard, or those for a gamepad if one is in use.

    Most sentences need no such pair: "choose" and "point at" are true of every device.
    """
    return gamepad if Prompts.gamepad else keys
