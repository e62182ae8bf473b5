"""A row of cards: their faces, a caption under each, and the keywords that they use."""

from collections.abc import Sequence

from dawnhold.engine.text import listed
from dawnhold.ui.screens.catalogue import SOURCES, Entry
from dawnhold.ui.screens.rulebook import style
from dawnhold.ui.toolkit import rich_text, theme
from dawnhold.ui.toolkit.rich_text import Span
from dawnhold.ui.toolkit.widgets import Column, Flow, Label, Pad, Row, Text, Widget, card
from dawnhold.ui.toolkit.widgets.cards import CARD_WIDTH

_GAP = 14


def abreast(width: float) -> int:
    """Return how many cards go in a row."""
    return max(1, int((width + _GAP) // (CARD_WIDTH + _GAP)))


def row_of_cards(entries: Sequence[Entry], width: float, *, searched: bool) -> Widget:
    each = (width + _GAP) / abreast(width) - _GAP
    faces = [it.widget(each) if it.widget else card(it.face, each) for it in entries]
    captions = (
        # A match cannot be marked on a face that is one picture, so a search spells it out.
        _caption(entry, each, spelt_out=searched and not any(style.texts_in(face)))
        for entry, face in zip(entries, faces, strict=True)
    )
    keywords = {word: means for it in entries for word, means in (it.face.keywords or {}).items()}
    glossary = Column(*(_note(word, meaning) for word, meaning in sorted(keywords.items())), gap=2)
    meanings = style.Boxed(glossary, style.BAND, "none", 3, (10, 6)) if keywords else None
    cards = Column(Row(*faces, gap=_GAP, align=None), Row(*captions, gap=_GAP, align=0), gap=7)
    if meanings and len(entries) <= abreast(width) - 2:  # there is room beside them
        return Pad(Row(cards, meanings.grows(), gap=_GAP, align=0), (0, 10))
    return Pad(Column(cards, meanings, gap=7), (0, 10))


def _caption(entry: Entry, width: float, *, spelt_out: bool) -> Widget:
    face = entry.face
    copies = Pad(Label(entry.copies, theme.CAPTION, style.BLACK, "semibold"), (0, 1))
    spelt_out |= Label(face.name, face="bold").width() > width  # too long for the face
    source = style.tag(
        SOURCES[entry.source], style.FADED if entry.source == "rulebook" else style.BLUE
    )
    note = entry.note + f" In {listed(entry.decks)}." * bool(entry.decks)
    in_words = f"{face.kind}. {face.footer} {rich_text.as_plain(face.text)}"
    return Column(
        Flow(source, copies, gap=7, align=0.5),
        _note(face.name, " ".join(in_words.split()), 0.5) if spelt_out else None,
        Text(note.strip(), theme.CAPTION, style.FADED, align=0.5) if note else None,
        gap=3,
    ).sized(width)


def _note(name: str, text: str, align: float = 0) -> Widget:
    return Text(
        (Span(f"{name}: ", style.BLACK, "bold"), text), theme.CAPTION, style.BLACK, align=align
    )
