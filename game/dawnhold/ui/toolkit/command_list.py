"""The list from which a gamepad picks any command that has a key on the keyboard."""

from collections.abc import Iterator, Sequence
from functools import partial

from dawnhold.ui.toolkit import rich_text
from dawnhold.ui.toolkit.dialogs import Dialog
from dawnhold.ui.toolkit.focus import Spot
from dawnhold.ui.toolkit.prompts import prompt
from dawnhold.ui.toolkit.scene import Scene
from dawnhold.ui.toolkit.widgets import Button, Flow, IconButton, Pressable, Text, Widget, caption


class CommandList(Dialog):
    heading = "Commands"
    width = 760

    def __init__(self, scene: Scene) -> None:
        self.commands = [spot for spot in scene.input.spots if _is_command(spot.widget)]
        self.commands.sort(key=lambda spot: (bool(spot.widget.why_not), spot.widget.key))
        self.first_focus = next((spot.id for spot in self.commands), None)
        super().__init__(scene.app)
        self._scene = scene

    def body(self) -> Widget:
        if not self.commands:
            return caption("All that can be done here has its own button.", align=0.5)
        return Flow(*map(self._button, self.commands), gap=8)

    def buttons(self) -> Sequence[Widget]:
        return [Button("Close", self.back, key="escape", id="Close the commands")]

    def on_key(self, key: str) -> bool:
        if key == "commands":
            self.back()
        return key == "commands"

    def _button(self, spot: Spot) -> Widget:
        widget = spot.widget
        name = next((word for word in _words(widget) if any(map(str.isalpha, word))), spot.id)
        run = self.closing(partial(self._scene.input.key, widget.key or ""))
        button = Button(name, run, why_not=widget.why_not, id=spot.id).sized(230)
        button.tip = widget.tip
        return button


def _is_command(widget: Widget) -> bool:
    has_no_button = widget.key and not prompt(widget.key)
    return bool(has_no_button and widget.action and isinstance(widget, Pressable | IconButton))


def _words(widget: Widget) -> Iterator[str]:
    if isinstance(widget, Text):
        yield rich_text.as_plain(widget.spans)
    for child in widget.children:
        yield from _words(child)
