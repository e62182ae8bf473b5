"""The chronicle, which is the game's log, written from its events."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from dawnhold.engine.contract import Event
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.app import App
from dawnhold.ui.toolkit.dialogs import Dialog
from dawnhold.ui.toolkit.rich_text import Rich, as_plain
from dawnhold.ui.toolkit.widgets import Column, Dice, Flow, Row, Rule, Text, Widget, caption


@dataclass(frozen=True)
class Entry:
    text: Rich
    dice: tuple[int, ...] = ()
    accuracy: int = 0
    """Dice below this are shown as misses."""
    heading: bool = False

    def widget(self) -> Widget:
        if self.heading:
            return Row(Text(self.text, theme.SMALL, theme.GOLD, "semibold"), Rule().grows())
        words = Text(self.text, theme.SMALL)
        return Flow(words, Dice(self.dice, self.accuracy), gap=4) if self.dice else words

    def __str__(self) -> str:
        return as_plain(self.text)


class Chronicle:
    def __init__(self, tell: Callable[[Event], Entry | None]) -> None:
        self.entries: list[Entry] = []
        self.edition = 0
        """A count of changes, by which a panel knows when to rebuild."""
        self._tell = tell
        self._turn_starts: list[int] = []
        self._recent: dict[int, tuple[Entry, Widget]] = {}

    def begin_turn(self) -> None:
        self._turn_starts.append(len(self.entries))

    def add(self, event: Event) -> None:
        if entry := self._tell(event):
            self.entries.append(entry)
            self.edition += 1

    def undo_turn(self) -> None:
        del self.entries[self._turn_starts.pop() :]
        self.edition += 1

    def rewrite(self, turns: Iterable[Iterable[Event]]) -> None:
        self.entries, self._turn_starts = [], []
        self.edition += 1
        for events in turns:
            self.begin_turn()
            for event in events:
                self.add(event)

    def recent(self, most: int = 30) -> Column:
        """Return the last entries. Only their widgets are kept, since a widget holds sprites."""
        last = self.entries[-most:]
        kept = {id(entry): self._recent.get(id(entry)) or (entry, entry.widget()) for entry in last}
        self._recent = kept
        return Column(*(widget for _, widget in kept.values()), gap=3)

    def whole(self) -> Column:
        lines = [entry.widget() for entry in self.entries]
        return Column(*lines or [caption("Nothing has happened yet.")], gap=3)


class ChronicleScreen(Dialog):
    heading = "Chronicle"
    width = 680
    tall = log = True

    def __init__(self, app: App, chronicle: Chronicle) -> None:
        super().__init__(app)
        self.lines = chronicle.whole()

    def body(self) -> Widget:
        return self.lines
