"""Text in several colours and weights. It is never parsed, so a player's text stays text."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from dawnhold.engine.text import clipped
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint.fonts import Face, em_width


class Span(NamedTuple):
    text: str
    colour: str
    face: Face


Rich = str | Span | Sequence[str | Span]
Line = tuple[Span, ...]
_EMS_OF_A_NAME = 12


def strong(text: object, colour: str = theme.TEXT) -> Span:
    return Span(str(text), colour, "semibold")


def spans(text: Rich, colour: str, face: Face) -> Line:
    """Return text as spans. Plain strings take the given colour and face."""
    if isinstance(text, str):
        return (Span(text, colour, face),)
    parts = (text,) if isinstance(text, Span) else text
    return tuple(Span(part, colour, face) if isinstance(part, str) else part for part in parts)


def as_plain(text: Rich) -> str:
    return "".join(span.text for span in spans(text, "", "regular"))


@lru_cache(maxsize=8000)
def width_of(line: Line, size: float) -> float:
    return size * sum(em_width(span.text, span.face) for span in line)


@lru_cache(maxsize=8000)
def wrapped(text: Line, size: float, width: float) -> tuple[Line, ...]:
    lines: list[list[Span]] = [[]]
    used = 0.0
    for word in _words(text, (width + 0.01) / size):
        ink = width_of((*word[:-1], word[-1]._replace(text=word[-1].text.rstrip())), size)
        if lines[-1] and used + ink > width + 0.01:
            lines.append([])
            used = 0
        for piece in word:
            line, bare = lines[-1], piece._replace(text=piece.text.rstrip("\n"))
            if line and line[-1][1:] == bare[1:]:
                line[-1] = bare._replace(text=line[-1].text + bare.text)
            else:
                line.append(bare)
        used += width_of(word, size)
        if word[-1].text.endswith("\n"):
            lines.append([])
            used = 0
    return tuple(
        (*line[:-1], line[-1]._replace(text=line[-1].text.rstrip())) if line else ()
        for line in lines
    )


@lru_cache(maxsize=2000)
def shortened(text: Line, size: float, width: float) -> Line:
    """Return as much of a line as fits, ending in an ellipsis if that is not all."""
    kept = list(text)
    while kept and width_of(tuple(kept), size) > width + 0.01:
        last = kept.pop()
        if stem := last.text.removesuffix("…")[:-1]:
            kept.append(last._replace(text=f"{stem}…"))
    return tuple(kept)


def brief(name: str) -> str:
    """Shorten a player's name for a place that cannot shrink it, such as a chip or a banner."""
    fitting = as_plain(shortened((Span(name[:60], "", "bold"),), 1, _EMS_OF_A_NAME))
    return name if fitting == name else clipped(name, len(fitting))


def _words(text: Line, ems: float) -> Iterator[Line]:
    """Yield the words, which may cross spans. A word that is wider than a line is cut up."""
    word: list[Span] = []
    for span in text:
        for piece in re.findall(r"[^ \n]*[ \n]|[^ \n]+", span.text):
            while len(piece) > 1 and em_width(piece.rstrip(), span.face) > ems:
                widths = (em_width(piece[: n + 1], span.face) for n in range(len(piece)))
                fits = max(1, next(n for n, width in enumerate(widths) if width > ems))
                if word:
                    yield tuple(word)
                    word = []
                yield (span._replace(text=piece[:fits]),)
                piece = piece[fits:]
            word.append(span._replace(text=piece))
            if piece.endswith((" ", "\n")):
                yield tuple(word)
                word = []
    if word:
        yield tuple(word)
