"""Telling a press that was meant to hurry an animation from an order."""

from collections.abc import Hashable
from dataclasses import dataclass

from dawnhold.ui.toolkit.controller import Controller
from dawnhold.ui.toolkit.focus import STEERING
from dawnhold.ui.toolkit.widgets import PrimaryButton

PAUSE = 0.6
"""For this many seconds after an animation, a press may still have been meant for it.

The pause holds at instant speed too, where the game moves on before the player has seen why.
"""
_HARMLESS = {*STEERING, "escape", "f1", "h", "z"}


@dataclass(frozen=True)
class Press:
    """A key, or a click and what it was on."""

    key: str | None
    on: Hashable
    ends_turn: bool
    """Whether the press works the gold button."""

    @classmethod
    def of(cls, key: str | None, control: Controller) -> "Press":
        """Describe a key, or with None a click where the pointer is."""
        aimed = key is None or (key == "return" and control.by_keys)
        spot = control.pointed if aimed else None
        gold = spot is not None and isinstance(spot.widget, PrimaryButton)
        on = (spot.id, control.hovered) if spot and key is None else None
        return cls(key, on, gold or key == "space")

    @property
    def harmless(self) -> bool:
        """Whether it can give no order, whoever is acting."""
        return self.key in _HARMLESS


class InputGuard:
    """Picks out the presses that come just too late to hurry an animation."""

    def __init__(self) -> None:
        self._last: Press | None = None
        self._seconds_left = 0.0
        self._moved_on = False

    @property
    def wary(self) -> bool:
        """Whether an animation has only just ended."""
        return self._seconds_left > 0

    def begin_pause(self, *, moved_on: bool) -> None:
        """Note that an animation has ended. With `moved_on`, another figure or turn is next."""
        self._seconds_left, self._moved_on = PAUSE, moved_on

    def update(self, seconds: float) -> None:
        self._seconds_left -= seconds

    def is_stray(self, press: Press) -> bool:
        """Record a press, and return whether to ignore it.

        During the pause the gold button is ignored, and so is a repeated press that would now give
        an order to somebody else. Each begins the pause again, so drumming on a key is safe.
        Any other press shows that the player has caught up, and ends the pause.
        """
        repeated, self._last = press == self._last and not press.harmless, press
        stray = self.wary and (press.ends_turn or (repeated and self._moved_on))
        self._seconds_left = PAUSE if stray else 0
        return stray
