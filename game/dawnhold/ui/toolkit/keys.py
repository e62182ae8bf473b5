"""Naming a key press on any keyboard layout, as "z", "space" or "shift+tab"."""

import sys
from string import ascii_lowercase

import pygame

_SAME_AS = {"enter": "return", "=": "+"}
_MODIFIERS = ("shift", "ctrl", "alt", "meta", "lock", "alt gr")
_WITH_CONTROL = {"v": "paste", "a": "select all", "z": "z", "+": "+", "-": "-"}
_WITH_SHIFT = {"tab": "shift+tab", "insert": "paste"}
_WITH_ALT = {"return": "f11"}
_WITHOUT_NUM_LOCK = {
    "7": "home", "8": "up", "9": "page up", "4": "left", "5": "", "6": "right",
    "1": "end", "2": "down", "3": "page down", "0": "insert", ".": "delete",
}  # fmt: skip


def key_name(event: pygame.Event, *, zooms: bool = True) -> str:
    """Return a key's short name, or "" for a press that means nothing, such as Ctrl+Space.

    Some layouts have + or - on a digit's key, which is then only the digit unless `zooms`.
    """
    held, name = getattr(event, "mod", 0), _plain_name(event, zooms)
    if name.endswith(_MODIFIERS):
        return ""
    if held & (pygame.KMOD_ALT | pygame.KMOD_MODE):
        return _WITH_ALT.get(name, "")
    if held & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        return "" if name == "z" and held & pygame.KMOD_SHIFT else _WITH_CONTROL.get(name, "")
    return _WITH_SHIFT.get(name, name) if held & pygame.KMOD_SHIFT else name


def _plain_name(event: pygame.Event, zooms: bool) -> str:
    name, place = pygame.key.name(event.key), getattr(event, "scancode", 0)
    held = getattr(event, "mod", 0)
    if len(name) == 3 and name[0] == "[":  # the keypad. A Mac has no Num Lock
        digits = held & pygame.KMOD_NUM or sys.platform == "darwin"
        return name[1] if digits else _WITHOUT_NUM_LOCK.get(name[1], name[1])
    if pygame.KSCAN_1 <= place <= pygame.KSCAN_0:
        sign = zooms and _sign_on_top_row(name, place, shifted=bool(held & pygame.KMOD_SHIFT))
        return sign or str((place - pygame.KSCAN_1 + 1) % 10)
    if pygame.KSCAN_A <= place <= pygame.KSCAN_Z and name not in {*ascii_lowercase}:
        # A layout with no such letter, as Russian is, has it printed on the key as on a US one.
        letter = ascii_lowercase[place - pygame.KSCAN_A]
        if _place_of(letter) in (0, place):
            return letter
    return _SAME_AS.get(name, name)


def _sign_on_top_row(name: str, place: int, *, shifted: bool) -> str:
    """Return the + or - that a layout prints on a digit's key, if that is what was typed."""
    if shifted:
        return ""
    if place == pygame.KSCAN_6 and _place_of("a") == pygame.KSCAN_Q and not _place_of("-"):
        return "-"  # SDL reports only digits for this row of a French keyboard
    return name if name in ("+", "-") else ""


def _place_of(character: str) -> int:
    """Return the scancode of the key that types a character in the present layout, or 0."""
    return int(pygame.key.ScancodeWrapper(range(512))[ord(character)])  # type: ignore[arg-type]
