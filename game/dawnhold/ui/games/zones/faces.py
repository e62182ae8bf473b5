"""Draws the faces of the cards, at any size."""

from collections.abc import Sequence
from functools import lru_cache

from pygame import FRect

from dawnhold.engine.cards import picture_name
from dawnhold.games.zones.cards import wording
from dawnhold.games.zones.cards.models import AIDS, LEADERS, Face, UnitFace
from dawnhold.ui.games.zones.stamps import stamp
from dawnhold.ui.games.zones.style import KIND_COLOURS, SEAT_COLOURS, SEAT_SHAPES, STATS
from dawnhold.ui.toolkit import rich_text, theme
from dawnhold.ui.toolkit.paint import art
from dawnhold.ui.toolkit.paint.canvas import Canvas, around
from dawnhold.ui.toolkit.paint.fonts import em_width
from dawnhold.ui.toolkit.widgets import CardFace, Column, Portrait, Row, Widget, glossary
from dawnhold.ui.toolkit.widgets.cards import draw_card_art
from dawnhold.ui.toolkit.widgets.text import draw_line

_PRINTED = ("health", "attack", "luck", "resist")
_INK = "#241c22"
_COST_GEM = "#1a2140"
_LEADING = 1.16
_SMALLEST_NAME = 8


def portrait_of(card: Face) -> str:
    return f"zones/{card.portrait}"


def _picture_of(card: Face) -> str:
    """Return the card's portrait, or else the shipped picture of its name, or else ""."""
    if card.portrait:
        return portrait_of(card)
    named = "zones/" + picture_name(card.name).replace("'", "")
    return named if named in art.portraits() else ""


def seat_portrait(card: Face, seat: int, size: int, *, faded: bool = False) -> Widget:
    return Portrait(portrait_of(card), SEAT_COLOURS[seat], size, SEAT_SHAPES[seat], faded=faded)


@lru_cache(maxsize=400)
def face_of(card: Face) -> CardFace:
    text, kind = wording.card_text(card), wording.type_line(card)
    return CardFace(
        card.name,
        kind,
        text,
        KIND_COLOURS[card.kind],
        card.icon,
        _picture_of(card),
        keywords=wording.keywords_in(f"{kind} {text}{' Cost' * bool(card.cost)}"),
    )


def notes_on(card: Face) -> list[Widget]:
    """Return notes on what a card's kind and keywords mean."""
    return glossary({card.kind: wording.KINDS[card.kind], **(face_of(card).keywords or {})})


def card_tip(card: Face) -> Widget:
    notes = Column(*notes_on(card), gap=3)
    return Column(Row(PlayingCard(card).sized(210, 280)), notes).sized(320)


def in_full(card: Face, width: float) -> Widget:
    """Return a card of this width that is tall enough for all its text."""
    lines = rich_text.wrapped(
        rich_text.spans(face_of(card).text, _INK, "semibold"), theme.SMALL, width - 26
    )
    return PlayingCard(card).sized(width, max(270, 110 + 24 * len(lines)))


class PlayingCard(Widget):
    """Draws a card to fill its rectangle. A small one has no text, and a tiny one no stats."""

    def __init__(self, card: Face) -> None:
        self.card, self.face = card, face_of(card)

    def draw(self, canvas: Canvas) -> None:
        self.draw_in(canvas, self.rect)

    def draw_in(self, canvas: Canvas, rect: FRect, rim: str | None = None) -> None:
        """Draw the card in a rectangle, with a glow in the colour `rim`."""
        stamp(canvas, rect, _paint, self.card, rim)

    def paint(self, canvas: Canvas, rect: FRect, rim: str | None) -> None:
        colour, inner = self.face.colour, rect.inflate(-10, -10)
        top, bottom = theme.darker(colour, 0.62), theme.darker(colour, 0.86)
        edge = rim or theme.darker(colour, 0.3)
        canvas.panel(rect, theme.Skin(top, bottom, edge, rim, chamfer=7))
        if isinstance(self.card, UnitFace) and inner.width > 84:
            inner.height -= 21
            self._draw_stats(canvas, FRect(inner.bottomleft, (inner.width, 22)))
        if inner.height > 135 and inner.width > 92:
            self._draw_in_full(canvas, inner)
        else:
            draw_card_art(canvas, FRect(inner.topleft, (inner.width, inner.height - 30)), self.face)
            self._draw_name(canvas, FRect(rect.x + 4, inner.bottom - 29, rect.width - 8, 30))
        if self.card.kind not in (*LEADERS, *AIDS):
            gem = rect.x + 15, rect.y + 15
            canvas.disc(gem, 12.5, _COST_GEM, theme.GOLD)
            canvas.text(str(self.card.cost), gem, theme.LEAD, theme.GOLD, "bold", 0.5)

    def _draw_in_full(self, canvas: Canvas, room: FRect) -> None:
        """Draw the picture, name, kind and text. The picture shrinks for a long text."""
        text = rich_text.as_plain(self.face.text)
        width = room.width - (16 if room.width > 180 else 8)
        least_art = room.height * 0.26
        largest = theme.LEAD if room.width > 240 else theme.SMALL if room.width > 160 else 13.5
        size, lines = _fitted(text, width, room.height - least_art - 43, largest)
        paper = max(len(lines) * size * _LEADING + 7, room.height * 0.27) if text else 0
        picture = FRect(room.topleft, (room.width, round(room.height - paper - 36)))
        draw_card_art(canvas, picture, self.face)
        self._draw_name(canvas, FRect(room.x, picture.bottom + 2, room.width, 19))
        kind_size = min(12.0, int(room.width / em_width(self.face.kind, "semibold")))
        kind_at = room.centerx, picture.bottom + 27
        canvas.text(self.face.kind, kind_at, kind_size, self.face.colour, "semibold", 0.5)
        if text:
            sheet = FRect(room.x, room.bottom - paper, room.width, paper)
            canvas.box(sheet, theme.PAPER, radius=4)
            _draw_lines(canvas, lines, sheet, size)

    def _draw_name(self, canvas: Canvas, room: FRect) -> None:
        name = self.card.name
        size = min(
            17.0 if room.width > 110 else 14.0,
            room.height - 3,
            int(2 * room.width / em_width(name, "bold")) / 2,
        )
        if size < 13 and room.height >= 30:
            widest = max(em_width(word, "bold") for word in name.split())
            size = min(13.0, int(2 * room.width / widest) / 2)
        size, words = max(size, _SMALLEST_NAME), rich_text.spans(name, theme.TEXT, "bold")
        lines = rich_text.wrapped(words, size, room.width)
        if " " not in name:  # better cut short than broken across two lines
            lines = (rich_text.shortened(words, size, room.width),)
        _draw_lines(canvas, _at_most(2, lines, size, room.width), room, size)

    def _draw_stats(self, canvas: Canvas, room: FRect) -> None:
        pitch = room.width / len(_PRINTED)
        for number, stat in enumerate(_PRINTED):
            value = str(getattr(self.card, stat))
            spot = around((room.x + (number + 0.5) * pitch, room.centery + 1), pitch, 20)
            draw_stat(canvas, stat, value, spot.center, min(16.0, pitch * 0.5))


def _paint(canvas: Canvas, rect: FRect, card: Face, rim: str | None) -> None:
    PlayingCard(card).paint(canvas, rect, rim)


def draw_stat(
    canvas: Canvas,
    stat: str,
    value: str,
    centre: tuple[float, float],
    size: float,
    colour: str = theme.TEXT,
) -> None:
    """Draw a stat's icon and its value, side by side."""
    icon, tint = STATS[stat]
    left = centre[0] - (0.9 + em_width(value, "bold")) * size / 2
    canvas.icon(icon, (left + size * 0.4, centre[1]), size * 0.8, tint)
    canvas.text(value, (left + size * 0.9, centre[1]), size, colour, "bold")


def _draw_lines(canvas: Canvas, lines: Sequence[rich_text.Line], room: FRect, size: float) -> None:
    pitch = size * _LEADING
    row = FRect(room.x, room.centery - len(lines) * pitch / 2, room.width, pitch)
    for line in lines:
        draw_line(canvas, line, row, size, 0.5)
        row.y += pitch


@lru_cache(maxsize=400)
def _fitted(
    text: str, width: float, height: float, size: float
) -> tuple[float, tuple[rich_text.Line, ...]]:
    """Return the largest size at which a text fits, and its lines, cut short if need be."""
    lines = rich_text.wrapped(rich_text.spans(text, _INK, "semibold"), size, width)
    most = max(1, int(height / (size * _LEADING)))
    if len(lines) > most and size > theme.TINY:
        return _fitted(text, width, height, size - 0.5)
    return size, _at_most(most, lines, size, width)


def _at_most(
    most: int, lines: tuple[rich_text.Line, ...], size: float, width: float
) -> tuple[rich_text.Line, ...]:
    """Cut lines of one colour and face to `most`, with an ellipsis if there were more."""
    if len(lines) <= most:
        return lines
    last = lines[most - 1][0]._replace(text=f"{rich_text.as_plain(lines[most - 1])}…")
    return *lines[: most - 1], rich_text.shortened((last,), size, width)
