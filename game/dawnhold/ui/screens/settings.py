"""The settings, which apply at once."""

from collections.abc import Mapping
from typing import Any

from dawnhold.ui.screens.dialog import Dialog
from dawnhold.ui.widgets import Column, Widget, choice, heading

_CHOICES: dict[str, tuple[str, Mapping[Any, str]]] = {
    "text_scale": ("Text size", {1.0: "100%", 1.25: "125%", 1.5: "150%"}),
    "animation_speed": ("Animation", {0.6: "Slow", 1.0: "Normal", 2.0: "Fast", 0.0: "Instant"}),
    "fullscreen": ("Screen", {False: "Window", True: "Fullscreen"}),
}


class SettingsScreen(Dialog):
    heading = "Settings"

    def body(self) -> Widget:
        return Column(*map(self._setting, _CHOICES), gap=16)

    def _setting(self, name: str) -> Widget:
        label, options = _CHOICES[name]
        now = getattr(self.app.settings, name)
        buttons = choice(
            name, options, now, lambda value: self.app.change_settings(**{name: value})
        )
        return Column(heading(label), buttons, gap=8)
