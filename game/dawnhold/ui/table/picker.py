"""A choice among a few cards or things, laid out over the table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.app import App
from dawnhold.ui.toolkit.dialogs import Dialog
from dawnhold.ui.toolkit.rich_text import Rich
from dawnhold.ui.toolkit.widgets import (
    Button,
    Centre,
    Column,
    Do,
    Flow,
    KeyCap,
    Pressable,
    Text,
    Widget,
)


@dataclass(frozen=True)
class Option:
    id: str
    face: Widget
    choose: Do


class Picker(Dialog):
    """A choice among a few things. Escape only sets it aside, to look at the table."""

    def __init__(
        self,
        app: App,
        heading: str,
        question: Rich,
        options: Callable[[], Sequence[Option]],
        hint: Do | None = None,
    ) -> None:
        super().__init__(app)
        self.heading, self.question, self.options, self.hint = heading, question, options, hint

    def body(self) -> Widget:
        tiles = [self._tile(number, each) for number, each in enumerate(self.options(), start=1)]
        self.width = max(520.0, min(sum(tile.width() + 10 for tile in tiles) + 70, 1000))
        question = Text(self.question, colour=theme.TEXT, align=0.5)
        return Column(question, Flow(*tiles, gap=10, align=0.5), gap=12)

    def buttons(self) -> Sequence[Widget | None]:
        hint = Button("Hint", self.closing(self.hint), key="h") if self.hint else None
        return [Button("Back to the table", self.back, key="escape"), hint]

    def _tile(self, number: int, option: Option) -> Widget:
        key = str(number) if number < 10 else None
        return keyed_tile(option.id, option.face, self.closing(option.choose), key)


def keyed_tile(id: str, face: Widget, choose: Do, key: str | None, *, on: bool = False) -> Widget:
    """Return one of several things to pick, with its key beneath it."""
    body = Column(face.grows(), Centre(KeyCap(key)) if key else None)
    return Pressable(id, body, choose, key=key, on=on, padding=8)
