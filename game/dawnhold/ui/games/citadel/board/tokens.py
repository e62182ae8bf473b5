"""Draws champions' tokens, each in the shape of its role. `size` is the side of a square."""

import pygame
from pygame import FRect, Vector2

from dawnhold.games.citadel.cards.models import ChampionCard, Token
from dawnhold.games.citadel.view.summaries import ChampionView
from dawnhold.games.citadel.view.view import View
from dawnhold.ui.games.citadel.playback.display_state import DisplayState
from dawnhold.ui.games.citadel.style import RIMS, SEAT_COLOURS, VENOM, portrait_of
from dawnhold.ui.table.badges import draw_badge
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint import art, vector
from dawnhold.ui.toolkit.paint.cache import sprite
from dawnhold.ui.toolkit.paint.canvas import Canvas, around
from dawnhold.ui.toolkit.widgets import Chip, Drawn, Widget

_BUST = 0.8
"""The portrait's share of a token, which leaves the shape's points in sight."""


def _outline(points: int, radius: float, inner: float = 0, turn: float = 0, y: float = 50) -> str:
    """Return the path of a regular polygon, or of a star if `inner` is given."""
    radii = [radius, inner] * points if inner else [radius] * points
    spokes = (Vector2(0, -each).rotate(turn + 360 * n / len(radii)) for n, each in enumerate(radii))
    return vector.line((50 + spoke.x, y + spoke.y) for spoke in spokes) + "Z"


OUTLINES: dict[Token, str] = {
    "circle": vector.circle(50, 50, 41),
    "triangle": "M50 4L96 86H4Z",
    "pentagon": _outline(5, 47, y=52),
    "hexagon": _outline(6, 46, turn=30),
    "four-pointed star": _outline(4, 59, 31, turn=45),
    "five-pointed star": _outline(5, 49, 30, y=53),
}


@sprite
def _token(portrait: str, shape: Token, colour: str, rim: str, pixels: int) -> pygame.Surface:
    outline, scale, margin = OUTLINES[shape], pixels / 100, round(pixels * art.TOKEN_MARGIN)
    base = vector.gradient("g", theme.darker(colour, 0.55), theme.darker(colour, 0.2))
    base += vector.path(outline, stroke=rim, width=8) + vector.path(outline, "url(#g)", colour, 3.5)
    bust = art.bust(portrait, round(pixels * _BUST))
    figure = pygame.Surface((pixels, pixels), pygame.SRCALPHA)
    figure.blit(bust, bust.get_rect(midbottom=(pixels / 2, pixels * 0.9)))
    inside = vector.placed(vector.path(outline, theme.WHITE), 2, 2, scale=0.96)
    head = vector.path(vector.box(0, 0, 100, 56) + vector.box(30, 56, 40, 14), theme.WHITE)
    image = pygame.Surface((pixels + 2 * margin,) * 2, pygame.SRCALPHA)
    image.blit(vector.shape(base, 100, 100, scale), (margin, margin))
    mask = vector.shape(inside + head, 100, 100, scale)
    image.blit(vector.masked(figure, mask), (margin, margin))
    return vector.with_halo(image, pixels // 28, theme.BLACK, pixels // 20)


def draw_token(
    canvas: Canvas,
    card: ChampionCard,
    shape: Token,
    seat: int | None,
    rect: FRect,
    opacity: float = 1,
    zoom: float = 1,
) -> None:
    """Draw a champion's token in its seat's colour, or in gold if it has no seat."""
    if not canvas.visible.colliderect(rect.scale_by(2)):
        return  # or each step of a zoom would paint the tokens that are out of sight
    colour, rim = (theme.GOLD, theme.INK) if seat is None else (SEAT_COLOURS[seat], RIMS[seat])
    image = _token(portrait_of(card), shape, colour, rim, canvas.length(min(rect.size)))
    canvas.put(image, rect.center, opacity, zoom)


def draw_vacancy(canvas: Canvas, rect: FRect, shape: Token) -> None:
    canvas.shape(vector.path(OUTLINES[shape], theme.INK, theme.FAINT, 3), rect, (100, 100))


def draw_figure(
    canvas: Canvas, champion: ChampionView, rect: FRect, opacity: float = 1, zoom: float = 1
) -> None:
    draw_token(canvas, champion.card, champion.role.token, champion.who.seat, rect, opacity, zoom)


def portrait(champion: ChampionView, size: float, *, faded: bool = False) -> Widget:
    def paint(canvas: Canvas, rect: FRect) -> None:
        draw_figure(canvas, champion, rect, 0.35 if faded else 1)

    return Drawn(paint).sized(size, size)


def draw_marks(
    canvas: Canvas,
    champion: ChampionView,
    view: View,
    display: DisplayState,
    centre: Vector2,
    size: float,
) -> None:
    """Draw a champion's health, and a badge for whatever it carries or suffers."""
    who = champion.who
    _draw_health(canvas, who.seat, display.hp[who], champion.card.hp, centre, size)

    def badge(x: float, y: float, colour: str, icon: str) -> None:
        draw_badge(canvas, centre + Vector2(x, y) * size, size, colour, icon=icon)

    if weapon := display.weapons.get(who):
        badge(0.36, 0.1, theme.PAPER, view.rules.weapons[weapon].icon)
    if who in display.poisoned:
        badge(-0.36, 0.1, VENOM, "skull")
    if who in display.held:
        corner = centre + Vector2(0.34, -0.33) * size
        flag = Chip(str(display.held[who]), theme.GOLD, "castle-flag", size * 0.19, solid=True)
        flag.draw_at(canvas, (corner.x - size * 0.09, corner.y))
    elif champion.bestowed:
        badge(0.34, -0.33, theme.GOLD, "crown")
    elif any(boon.turns_left and boon.card not in view.rules.summons for boon in champion.boons):
        badge(0.34, -0.33, theme.SOUL, "hourglass")


def _draw_health(
    canvas: Canvas, seat: int, hp: int, most: int, centre: Vector2, size: float
) -> None:
    plate = around(centre + Vector2(0, size * 0.38), size * 0.8, size * 0.14)
    canvas.box(plate, theme.INK, radius=3)
    bar = FRect(plate.x + size * 0.33, plate.y + size * 0.03, size * 0.44, size * 0.08)
    canvas.fill(bar, theme.TRACK)
    canvas.fill(FRect(bar.topleft, (bar.width * hp / most, bar.height)), SEAT_COLOURS[seat])
    number = around((plate.x + size * 0.15, plate.centery - size * 0.02), size * 0.34, size * 0.26)
    canvas.box(number, RIMS[seat], SEAT_COLOURS[seat], 4)
    canvas.text(str(hp), number.center, size * 0.23, RIMS[1 - seat], "bold", 0.5)
