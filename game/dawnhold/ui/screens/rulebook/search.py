"""Finding passages: each word typed must begin a word of theirs, in any order and any case."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from dawnhold.engine.text import nearest
from dawnhold.ui.screens.catalogue import Entry
from dawnhold.ui.screens.rulebook.passages import NumberedRule, Part, Passage

_ALIKE = {"’": "'", "−": "-", "–": "-"}
_SPELLINGS = ("armou?r", "defen[cs]e", "colou?r")
"""Our prose is British and some rulebooks' terms are American, so either finds both."""


class Search:
    def __init__(self, typed: str, parts: Sequence[Part]) -> None:
        self._words = [word.strip(',;?"') or word for word in _folded(typed).split()]
        self._parts = parts
        self._patterns = [_pattern(word) for word in self._words]
        best = [part for part in (_named(part, typed) for part in parts) if part.passages]
        first = tuple(passage for part in best for passage in part.passages)
        rest = [self._found_in(part, first) for part in parts]
        self.found = [part for part in (*best, *rest) if part.passages]
        """A rule or a card of just this name, and then the others in the book's order."""
        if best:
            self._patterns.append(_pattern(_folded(_name(first[0]))))

    def count(self, chapter: str | None = None) -> int:
        return sum(len(part.passages) for part in self.found if chapter in (None, part.chapter))

    def marks(self, text: str) -> Iterator[tuple[int, int]]:
        """Yield where each match in a text starts and ends."""
        spans = (m.span() for each in self._patterns for m in each.finditer(_folded(text)))
        reached = 0
        for start, end in sorted(spans):
            if end > reached:
                yield max(start, reached), end
                reached = end

    def likely(self) -> str | None:
        """Return what was probably meant, if that finds anything."""
        text = " ".join(_folded(each.words) for part in self._parts for each in part.passages)
        known = sorted(set(re.findall(r"[^\W\d]{3,}", text)))
        meant = " ".join(
            word if pattern.search(text) else nearest(word, known, 0.75) or word
            for word, pattern in zip(self._words, self._patterns, strict=False)
        )
        return meant if Search(meant, self._parts).found else None

    def _found_in(self, part: Part, but: tuple[Passage, ...]) -> Part:
        """Return a part with only its matches. A word of the heading counts for them all."""
        wanted = [each for each in self._patterns if not each.search(_folded(part.title))]
        found = (
            passage
            for passage in part.passages
            if all(each.search(_folded(passage.words)) for each in wanted) and passage not in but
        )
        return replace(part, passages=tuple(found))


def _named(part: Part, typed: str) -> Part:
    bare = _bare(typed)
    named = (each for each in part.passages if bare and _bare(_name(each)) == bare)
    return replace(part, passages=tuple(named), best=True)


def _name(passage: Passage) -> str:
    return passage.name if isinstance(passage, NumberedRule | Entry) else ""


@lru_cache(maxsize=2000)
def _bare(name: str) -> str:
    """Reduce a name so that "lh 1" matches LH-01, and "xikkrik" matches Xik'krik."""
    return re.sub(r"(?<!\d)0+(?=\d)|[\W_]", "", _folded(name))


def _pattern(word: str) -> re.Pattern[str]:
    pattern = re.escape(word)
    for either in _SPELLINGS:
        pattern = re.sub(either, either, pattern)
    return re.compile(rf"\b{pattern}" if word[0].isalnum() else pattern)


@lru_cache(maxsize=4000)
def _folded(text: str) -> str:
    """Return text without case or accents, and of the same length, so that places still hold."""
    if text.isascii():
        return text.lower()
    return "".join(_ALIKE.get(c) or unicodedata.normalize("NFKD", c)[0].lower()[0] for c in text)
