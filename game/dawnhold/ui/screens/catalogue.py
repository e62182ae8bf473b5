"""A game's cards, as the rules screen lists them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from dawnhold.engine.text import count
from dawnhold.ui.toolkit.rich_text import as_plain
from dawnhold.ui.toolkit.widgets import CardFace, Widget

SOURCES = {"rulebook": "Rulebook", "ours": "Our card", "house": "House rule"}


@dataclass(frozen=True)
class Entry:
    """One card in the catalogue."""

    face: CardFace
    source: str
    """One of `SOURCES`."""
    copies: str = "1 copy"
    note: str = ""
    """What its face does not say, such as its price or who carries it."""
    widget: Callable[[float], Widget] | None = None
    """Makes it at a given width, if its table does not draw it as an ordinary card."""
    decks: Sequence[str] = ()
    """The ready decks that hold it."""

    @property
    def name(self) -> str:
        return self.face.name

    @property
    def printed(self) -> str:
        face = self.face
        return " ".join((face.name, face.kind, as_plain(face.text), face.footer, self.note))

    @property
    def words(self) -> str:
        return " ".join((self.printed, SOURCES[self.source], *self.decks))


@dataclass(frozen=True)
class Section:
    title: str
    entries: Sequence[Entry] = ()
    about: str = ""
    terms: Mapping[str, str] = field(default_factory=dict)
    """Words and their meanings, listed after the cards."""


def copies(number: int) -> str:
    return count(number, "copy", "copies")
