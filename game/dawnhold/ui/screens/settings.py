"""The settings, which apply at once."""

from collections.abc import Mapping
from functools import partial
from typing import Any, NamedTuple

from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.dialogs import Dialog
from dawnhold.ui.toolkit.widgets import Column, Label, Row, Rule, Widget, caption, choice

_CHOICES_WIDTH = 490
_VOLUMES = {0.0: "Off", 0.2: "20%", 0.4: "40%", 0.6: "60%", 0.8: "80%", 1.0: "100%"}


class _Setting(NamedTuple):
    name: str
    """Its field in `Settings`."""
    label: str
    effect: str
    options: Mapping[Any, str]
    unlisted: str = ""
    """How to show a value that was typed into settings.json."""


_SETTINGS = (
    _Setting(
        "fullscreen",
        "Screen",
        "On a keyboard, F11 switches at any time.",
        {False: "Window", True: "Fullscreen"},
    ),
    _Setting(
        "text_scale",
        "Text size",
        "Words and buttons grow, and the panels make room.",
        {1.0: "100%", 1.25: "125%", 1.5: "150%"},
        "{:.0%}",
    ),
    _Setting(
        "animation_speed",
        "Animation",
        "How fast moves and dice are shown. Press anything to skip ahead.",
        {0.6: "Slow", 1.0: "Normal", 2.0: "Fast", 0.0: "Instant"},
        "×{:g}",
    ),
    _Setting(
        "reduced_motion",
        "Motion",
        "Reduced shows each step still: nothing slides, shakes or flashes.",
        {False: "Full", True: "Reduced"},
    ),
    _Setting(
        "volume",
        "Effects",
        "Dice, blows, cards and endings. All that you hear is also shown.",
        _VOLUMES,
        "{:.0%}",
    ),
    _Setting(
        "music_volume",
        "Music",
        "A quiet tune for the menu, and one for each game.",
        _VOLUMES,
        "{:.0%}",
    ),
    _Setting(
        "confirmations",
        "Confirmations",
        "Asks before a move that wastes or risks something, or ends a turn early.",
        {True: "Ask", False: "Never ask"},
    ),
    _Setting(
        "second_sight",
        "Second Sight",
        "In Vanguard, takes the plainly better of two cards without asking.",
        {True: "Take it", False: "Always ask"},
    ),
    _Setting(
        "rewind",
        "Rewind",
        "Lets Undo go back past dice and reveals. That game is then marked.",
        {False: "Off", True: "On"},
    ),
)


class SettingsScreen(Dialog):
    heading = "Settings"
    width = 980

    def body(self) -> Widget:
        rows = [self._row(setting) for setting in _SETTINGS]
        ruled = rows if self.compact else [Rule(), *(it for row in rows for it in (row, Rule()))]
        return Column(*ruled, gap=theme.metrics(self.compact).row_gap)

    def _row(self, setting: _Setting) -> Widget:
        now, label = getattr(self.app.settings, setting.name), setting.label
        if now not in setting.options:
            label += f": {setting.unlisted.format(now)}"
        words = Column(
            Label(label, theme.LARGE, theme.TEXT, "semibold"), caption(setting.effect), gap=0
        )
        buttons = choice(setting.name, setting.options, now, partial(self._change, setting.name))
        evenly = Row(*(button.grows() for button in buttons.children), gap=6)
        return Row(words.grows(), evenly.sized(_CHOICES_WIDTH), gap=16)

    def _change(self, name: str, value: object) -> None:
        if name == "volume":  # the music is stored too, or its default would follow this one
            self.app.change_settings(volume=value, music_volume=self.app.settings.music_volume)
            self.app.sound.play("dice")
        else:
            self.app.change_settings(**{name: value})
