"""In a player's first game of a mode, a short note introduces each new thing as it appears."""

from collections.abc import Iterable
from typing import Any, Self

from dawnhold.storage.records import read_all
from dawnhold.ui.table.base import BaseTable
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.rich_text import strong
from dawnhold.ui.toolkit.widgets import Column, Panel, Text, Widget, caption

Note = tuple[str, str]
"""A note is a heading and its text."""


class Coach:
    """The coach shows one note at a time. Each stays for its moment, and is not shown again."""

    def __init__(self, table: BaseTable[Any]) -> None:
        self._table = table
        self.note: Note | None = None
        self._shown: set[str] = set()
        self._moment: object = None

    @classmethod
    def of(cls, table: BaseTable[Any]) -> Self | None:
        """Return a coach if a person plays a mode that no person in the records has played."""
        setup = table.match.setup
        if table.replaying or not (setup.options.mode and table.match.people()):
            return None
        played = (it for it in read_all(f"{setup.game.name}-*")[0].values() if it.mode)
        return cls(table) if all(it.computer for each in played for it in each.players) else None

    def follow(self, moment: object, notes: Iterable[Note]) -> None:
        """Take the first of these notes that is new, unless this moment already has one."""
        if moment == self._moment and self.note:
            return
        self._moment = moment
        self.note = next((note for note in notes if note[0] not in self._shown), None)
        if self.note:
            self._shown.add(self.note[0])
            if self._table.compact:  # large text leaves no room for the panel
                self._table.notify(". ".join(self.note))

    def panel(self) -> Widget | None:
        if not self.note:
            return None
        name, text = self.note
        words = Column(Text(strong(name, theme.SOUL)), caption(text, theme.TEXT), gap=2)
        return Panel(words, theme.HINT, (14, 10))
