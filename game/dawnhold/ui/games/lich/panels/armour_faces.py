"""This module draws armour cards: brittle as a wooden shield, and durable as an iron boss."""

from pygame import FRect, Surface

from dawnhold.games.lich.cards.pieces import Armour, PlayingCard
from dawnhold.games.lich.cards.wording import armour_caption
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint import vector
from dawnhold.ui.toolkit.paint.cache import sprite
from dawnhold.ui.toolkit.paint.canvas import Canvas, around
from dawnhold.ui.toolkit.paint.vector import gradient, path
from dawnhold.ui.toolkit.theme import INK

BLACK, RED = "#1d1b28", "#b3202f"
PARCHMENT, STEEL = ("#f3e8cc", "#cdb88c"), ("#dfe5ee", "#a3aec2")
SPLINTERS = "#d9a05c"
_ENCHANTMENT, _LIGHT_RED, _IRON, _WOOD = "#5f38b8", "#ff8088", "#353e52", "#4a2a16"
_HALO = 12
_ROOMY = 84
"""A card narrower than this sets its words smaller."""

_SHIELD = (
    gradient("m", "#a8703c", "#5e3820")
    + path("M6 9Q22 8 32 1Q42 8 58 9V32Q56 52 32 63Q8 52 6 32Z", "url(#m)", INK, 1.5)
    + path("M11 13Q23 12 32 7Q41 12 53 13V32Q51 48 32 57Q13 48 11 32Z", "none", "#e2b877", 1, 0.7)
)
_BOSS = (
    gradient("m", "#6b7890", _IRON)
    + path("M32 1L61 15V48L32 63L3 48V15Z", "url(#m)", INK, 1.5)
    + "".join(
        path(vector.circle(x, y, 1.5), STEEL[0])
        for x, y in ((32, 6), (32, 58), (8, 18), (56, 18), (8, 45), (56, 45))
    )
)
_CRACKS = path("M46 8L41 17L47 22L43 28M8 38l9 -2l3 6", stroke=INK, width=2)


def suit_colour(card: PlayingCard) -> str:
    """Return the colour of a card's suit on a dark ground."""
    return _LIGHT_RED if card.red else theme.TEXT


def draw_armour(
    canvas: Canvas, rect: FRect, armour: Armour, light: str | None = None, crush: int | None = None
) -> None:
    """Draw a card. In the Hunt, a die that deals `crush` or more also hits durable armour."""
    area = round(rect.width), round(rect.height)
    canvas.put(_stock(armour.durable, armour.enchanted, *area, canvas.scale, light), rect.center)
    roomy = rect.width >= _ROOMY
    ink, top = RED if armour.card.red else BLACK, rect.y + (17 if roomy else 13)
    size = theme.NAME if roomy else theme.BODY
    canvas.text(str(armour.card), (rect.x + 5 + 4 * roomy, top), size, ink, "bold")
    if armour.enchanted:
        badge = rect.right - (18 if roomy else 13), top
        canvas.disc(badge, 13 if roomy else 11, _ENCHANTMENT, INK)
        canvas.text("×2", badge, theme.BODY if roomy else theme.BADGE, theme.WHITE, "bold", 0.5)
    _draw_emblem(canvas, FRect(rect.x, top + 9, rect.width, rect.bottom - top - 35), armour)
    if not armour.durable or armour.enchanted:
        bar = FRect(rect.x + 9, rect.bottom - 25, round(rect.width) - 18, 4)
        canvas.box(bar, theme.darker((STEEL if armour.durable else PARCHMENT)[1], 0.2))
        bar.width = max(2, round(bar.width * armour.left / armour.defence))
        canvas.box(bar, _IRON if armour.durable else _WOOD)
    foot = rect.centerx, rect.bottom - 13
    size = theme.SMALL if roomy else theme.BADGE
    words = armour_caption(armour)
    if crush and armour.durable:
        twice = ", twice" if roomy and armour.left > 1 else ""
        words, size = f"{armour.card.rank} or {crush}+{twice}", theme.BADGE if twice else size
    canvas.text(words, foot, size, BLACK, "semibold", 0.5)


def draw_band(canvas: Canvas, rect: FRect, words: str, colour: str, *, solid: bool) -> None:
    """Draw a word across the foot of a card, in place of its caption."""
    band = FRect(rect.x, rect.bottom - 21, rect.width, 21)
    canvas.box(band, colour if solid else theme.darker(colour, 0.85), INK if solid else colour, 7)
    size = theme.SMALL if rect.width >= _ROOMY else theme.BADGE if rect.width > 66 else theme.TINY
    canvas.text(words, band.center, size, INK if solid else colour, "bold", 0.5)


def draw_broken(canvas: Canvas, rect: FRect) -> None:
    canvas.box(rect, INK, theme.LINE, 8, 0.55)
    canvas.icon("broken-shield", (rect.centerx, rect.centery - 8), rect.width * 0.42, theme.LINE)
    foot = rect.centerx, rect.bottom - 17
    canvas.text("Broken", foot, theme.CAPTION, theme.FAINT, "semibold", 0.5)


def _draw_emblem(canvas: Canvas, room: FRect, armour: Armour) -> None:
    side = round(min(room.width * 0.76, room.height))
    emblem = (_BOSS if armour.durable else _SHIELD) + (_CRACKS if armour.damage else "")
    canvas.shape(emblem, around(room.center, side), (64, 64))
    if armour.durable:
        canvas.die(armour.card.rank, room.center, side * 0.58, theme.PAPER)
    else:
        middle, size = (room.centerx, room.centery - 1), max(theme.NAME, side * 0.44)
        canvas.text(str(armour.left), middle, size, theme.IVORY, "bold", 0.5, True)


@sprite
def _stock(
    durable: bool, enchanted: bool, width: int, height: int, scale: float, light: str | None
) -> Surface:
    top, bottom = STEEL if durable else PARCHMENT
    body = gradient("c", top, bottom)
    if light:
        body += path(vector.box(-1, -1, width + 2, height + 2, 9), stroke=light, width=3)
    body += path(vector.box(1, 1, width - 2, height - 2, 7), "url(#c)", INK, 1.5)
    trim = _ENCHANTMENT if enchanted else theme.darker(bottom, 0.25)
    body += path(vector.box(3.5, 3.5, width - 7, height - 7, 5), "none", trim, 0.8 + enchanted / 2)
    size = width + 2 * _HALO, height + 2 * _HALO
    image = vector.rasterise(vector.placed(body, _HALO, _HALO), *size, scale)
    return vector.with_halo(image, round(3 * scale), light or theme.BLACK, 0 if light else 3)
