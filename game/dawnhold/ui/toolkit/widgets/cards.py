"""The face of a card."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint import art, vector
from dawnhold.ui.toolkit.paint.canvas import Canvas
from dawnhold.ui.toolkit.rich_text import Rich, strong
from dawnhold.ui.toolkit.theme import darker, lighter
from dawnhold.ui.toolkit.widgets.base import Widget
from dawnhold.ui.toolkit.widgets.layout import Column, Drawn, Panel, Space
from dawnhold.ui.toolkit.widgets.text import Label, Text, caption

CARD_WIDTH = 210


@dataclass(frozen=True)
class CardFace:
    name: str
    kind: str
    text: Rich
    colour: str
    icon: str = ""
    portrait: str = ""
    """Shown in place of the icon."""
    footer: str = ""
    keywords: Mapping[str, str] | None = None


def card(
    face: CardFace,
    width: float = CARD_WIDTH,
    picture: float = 84,
    paint: Callable[[Canvas, FRect], object] | None = None,
) -> Panel:
    """Return a card's widget. `picture` is the height of its art, which `paint` may draw."""
    body = Column(
        Drawn(paint or partial(draw_card_art, face=face)).sized(height=picture),
        Label(face.name, theme.BODY + 1, theme.TEXT, "bold", 0.5),
        Label(face.kind, theme.BADGE, face.colour, "semibold", 0.5),
        Text(face.text, theme.CAPTION, theme.PAPER, align=0.5),
        Space(),
        Label(face.footer, theme.BADGE, theme.MUTED, align=0.5) if face.footer else None,
        gap=3,
    )
    skin = theme.Skin(darker(face.colour, 0.8), theme.DEEP, darker(face.colour, 0.25))
    return Panel(body, skin, 9).sized(width)


def glossary(keywords: Mapping[str, str] | None) -> list[Widget]:
    entries = (keywords or {}).items()
    return [caption((strong(f"{word}: "), meaning)) for word, meaning in entries]


def card_tip(face: CardFace, *notes: Widget | None) -> Column:
    """Return a card with its keywords explained beneath it."""
    return Column(card(face), *notes, *glossary(face.keywords)).sized(270)


def draw_card_art(canvas: Canvas, rect: FRect, face: CardFace) -> None:
    width, height, colour = round(rect.width), round(rect.height), face.colour
    scene = vector.gradient("g", darker(colour, 0.78), darker(colour, 0.42), darker(colour, 0.8))
    scene += vector.path(vector.box(0, 0, width, height, 5), "url(#g)")
    for share in (0.48, 0.4, 0.32):
        ring = vector.circle(width / 2, height / 2, min(width, height) * share)
        scene += vector.path(ring, lighter(colour, 0.3), opacity=0.1)
    for x, way in ((width / 2 - height * 0.56, -1), (width / 2 + height * 0.56, 1)):
        if (reach := width / 2 - height * 0.56 - 12) > 6:
            flourish = f"M{x} {height / 2}h{way * reach}m{way * 3} -3l3 3l-3 3l-3 -3z"
            scene += vector.path(flourish, stroke=colour, opacity=0.5)
    canvas.shape(scene, rect)
    if face.portrait:
        canvas.put(art.bust(face.portrait, canvas.length(min(rect.size))), rect.center)
    else:
        size = min(rect.size) * 0.62
        canvas.icon(face.icon, (rect.centerx, rect.centery + 2), size, darker(colour, 0.85))
        canvas.icon(face.icon, rect.center, size, lighter(colour, 0.55))
