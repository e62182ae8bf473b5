"""Heroes and enemies on the board, with their badges."""

from pygame import FRect, Vector2
from pygame.typing import Point

from dawnhold.games.lair.cards.models import Cards
from dawnhold.ui.games.lair import style
from dawnhold.ui.games.lair.playback.display_state import Piece
from dawnhold.ui.table.badges import draw_badge
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint import art
from dawnhold.ui.toolkit.paint.canvas import Canvas, around
from dawnhold.ui.toolkit.paint.fonts import em_width
from dawnhold.ui.toolkit.widgets import Portrait

_SMALL = 36
"""A figure smaller than this keeps only its number and its health, so that its face shows."""
_LEAST_BAR = 15
_HERO_HEALTH, _ENEMY_HEALTH = "#2f8fe0", "#dc4a3c"
"""The colours of the health bars. Many players could not tell a green from the red."""


def _appearance(piece: Piece, rules: Cards) -> tuple[str, str, str]:
    """Return a figure's portrait, colour and outline."""
    picture = style.portrait(piece.name, rules)
    if piece.rank:
        return picture, style.RANK_COLOURS[piece.rank], style.RANK_SHAPES[piece.rank]
    colour = style.GHOST if piece.ghost else style.hero_colour(rules.heroes[piece.name])
    return picture, colour, art.CIRCLE


def portrait(piece: Piece, rules: Cards, size: float) -> Portrait:
    picture, colour, outline = _appearance(piece, rules)
    return Portrait(picture, colour, size, outline, faded=piece.ghost)


def draw_ring(canvas: Canvas, centre: Point, size: float, colour: str, wash: float = 0.3) -> None:
    canvas.box(around(centre, round(size)), colour, colour, size, wash, max(1.3, size * 0.04))


def draw_figure(
    canvas: Canvas, piece: Piece, rules: Cards, centre: Vector2, size: float, zoom: float = 1
) -> None:
    if piece.level("airborne"):
        shade = around(centre + Vector2(0, size * 0.42), size * 0.7, size * 0.2)
        canvas.box(shade, theme.INK, radius=size, opacity=0.6)
        centre = centre - Vector2(0, size * 0.12)
    picture, colour, outline = _appearance(piece, rules)
    canvas.token(picture, colour, outline, centre, size, 0.55 if piece.ghost else 1, zoom)


def draw_badges(canvas: Canvas, piece: Piece, centre: Vector2, size: float) -> None:
    """Draw a figure's health, number and tokens. They go over all figures, so none is covered."""
    if piece.ghost:
        return
    centre = centre - Vector2(0, size * 0.12 * piece.level("airborne"))
    if size >= _SMALL:
        draw_marks(canvas, piece, centre + Vector2(0.38, -0.34) * size, size)
    if piece.rank:
        corner = centre - Vector2(0.33, 0.33 if size >= _SMALL else 0.18) * size
        colour = style.RANK_COLOURS[piece.rank]
        draw_badge(canvas, corner, badge_scale(size) * 1.1, colour, text=str(piece.who))
    draw_health(canvas, piece, centre + Vector2(0, size * (0.44 if size >= _SMALL else 0.36)), size)


def badge_scale(size: float) -> float:
    """Return the size of a figure's badges, which shrink less than the figure does."""
    return round(22 + size * 0.62)


def draw_health(canvas: Canvas, piece: Piece, centre: Point, size: float) -> None:
    """Draw a figure's health bar, with the number on it."""
    height, text = max(_LEAST_BAR, round(7.5 + size * 0.11)), str(piece.health)
    bar = around(centre, round(max(size * 0.78, em_width(text, "bold") * height + 6)), height)
    _draw_bar(canvas, piece, bar, 1.5)
    canvas.text(text, centre, height * 0.92, theme.WHITE, "bold", 0.5, outlined=True)


def _draw_bar(canvas: Canvas, piece: Piece, bar: FRect, rim: float) -> None:
    canvas.box(bar, theme.INK, theme.LINE, 4, width=1)
    filled = bar.inflate(-2 * rim, -2 * rim)
    filled.width = round(filled.width * piece.health / max(1, piece.most))
    canvas.box(filled, _ENEMY_HEALTH if piece.rank else _HERO_HEALTH, radius=3)


def draw_marks(canvas: Canvas, piece: Piece, top: Vector2, size: float) -> None:
    """Draw as many of a figure's tokens as fit down its side. Its panel has them all."""
    marks = [mark for mark, _ in piece.marks if mark != "charges"]
    scale = badge_scale(size)
    for number, mark in enumerate(marks[:3]):
        _, icon, colour = style.MARKS[mark]
        draw_badge(canvas, top + Vector2(0, number * scale * 0.25), scale * 0.9, colour, icon=icon)
