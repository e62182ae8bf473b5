"""In a player's first game of a mode, a short note introduces each new thing as it appears."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from dawnhold.storage.records import read_all
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.rich_text import strong
from dawnhold.ui.toolkit.widgets import Column, Panel, Text, Widget, caption

Note = tuple[str, str]
"""A note is a heading and its text."""


def is_new_to_mode(game: str) -> bool:
    """Return whether the records hold no game of this game's mode that a person has played."""
    played = (record for record in read_all(f"{game}-*")[0].values() if record.mode)
    return all(player.computer for record in played for player in record.players)


@dataclass
class Coach:
    """The coach shows one note at a time. Each stays for its moment, and is not shown again."""

    note: Note | None = None
    _shown: set[str] = field(default_factory=set)
    _moment: object = None

    def follow(self, moment: object, notes: Iterable[Note]) -> bool:
        """Take the first of these notes that is new, unless this moment already has one.

        Returns whether a new note has come up.
        """
        if moment == self._moment and self.note:
            return False
        self._moment = moment
        self.note = next((note for note in notes if note[0] not in self._shown), None)
        if self.note:
            self._shown.add(self.note[0])
        return self.note is not None

    def panel(self) -> Widget | None:
        if not self.note:
            return None
        name, text = self.note
        words = Column(Text(strong(name, theme.SOUL)), caption(text, theme.TEXT), gap=2)
        return Panel(words, theme.HINT, (14, 10))
