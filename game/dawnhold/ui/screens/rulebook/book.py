"""One game's rulebook. A chapter is read when it is first wanted."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from dawnhold.api import cards_of
from dawnhold.catalog import game_named
from dawnhold.engine.cards import CardSet
from dawnhold.engine.errors import FileError
from dawnhold.engine.game import Game
from dawnhold.files import as_text, read_bytes
from dawnhold.paths import shipped
from dawnhold.ui.screens.catalogue import Entry, Section
from dawnhold.ui.screens.rulebook.markdown import OPENING, parts_of
from dawnhold.ui.screens.rulebook.passages import Paragraph, Part, Passage, Run, Table, rows_of

HOW_TO_PLAY, REFERENCE, CARDS, KEYS = CHAPTERS = "How to play", "Reference", "Cards", "Keys"
Catalogue = Callable[[Any], Sequence[Section]]
_HOUSE_RULES = (
    Run("This game is not played with the standard cards.", bold=True),
    Run(
        " Each card that is new or changed is marked House rule. How to play and the Reference"
        " give the standard numbers."
    ),
)


class Book:
    def __init__(self, game: Game, catalogue: Catalogue, rules: CardSet | None = None) -> None:
        self.game, self._catalogue, self._rules = game, catalogue, rules
        self._read: dict[str, Sequence[Part]] = {}

    def chapter(self, name: str) -> Sequence[Part]:
        if name not in self._read:
            try:
                self._read[name] = self._parts(name)
            except FileError as error:
                self._read[name] = [Part(name, name, (Paragraph((Run(str(error)),)),))]
        return self._read[name]

    def whole(self) -> list[Part]:
        return [part for name in CHAPTERS for part in self.chapter(name)]

    def read_ahead(self) -> None:
        """Read one more chapter, so that turning to it or searching it does not have to."""
        if unread := [name for name in CHAPTERS if name not in self._read]:
            self.chapter(unread[0])

    def _parts(self, chapter: str) -> Sequence[Part]:
        folder = shipped() / "rules"
        if chapter == CARDS:
            return list(self._cards())
        if chapter == KEYS:
            own = _file(folder / self.game.name / "keys.md", chapter, "In this game")
            return [*own, *_file(folder / "keys.md", chapter)]
        name = "how-to-play.md" if chapter == HOW_TO_PLAY else "reference.md"
        return _file(folder / self.game.name / name, chapter)

    def _cards(self) -> Iterator[Part]:
        standard = _standard_cards(self.game.name)
        sections = self._catalogue(standard)
        if self._rules and not self._rules.plays_like(standard):
            yield Part(CARDS, "House rules", (Paragraph(_HOUSE_RULES),))
            sections = _marked_if_changed(self._catalogue(self._rules), sections)
        yield from (_part(section) for section in sections if section.entries or section.terms)


@cache
def _file(path: Path, chapter: str, opening: str = OPENING) -> Sequence[Part]:
    return parts_of(as_text(read_bytes(path, FileError)), chapter, opening)


@cache
def _standard_cards(game: str) -> CardSet:
    return cards_of(game_named(game))


def _marked_if_changed(sections: Sequence[Section], standard: Sequence[Section]) -> list[Section]:
    known = {(entry.printed, entry.copies) for section in standard for entry in section.entries}

    def marked(entry: Entry) -> Entry:
        return entry if (entry.printed, entry.copies) in known else replace(entry, source="house")

    return [replace(section, entries=list(map(marked, section.entries))) for section in sections]


def _part(section: Section) -> Part:
    about: list[Passage] = [Paragraph((Run(section.about),))] if section.about else []
    meanings = sorted(section.terms.items())
    terms = tuple(((Run(word),), (Run(meaning),)) for word, meaning in meanings)
    glossary = rows_of(Table(("Word", "Meaning"), (0, 0), terms))
    return Part(CARDS, section.title, (*about, *section.entries, *glossary))
