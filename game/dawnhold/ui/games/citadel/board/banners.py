"""Draws a banner, in the colour of the side that holds it."""

from pygame import FRect, Vector2

from dawnhold.board.grid import Cell
from dawnhold.games.citadel.board.geometry import Banner
from dawnhold.ui.games.citadel.style import RIMS, SEAT_COLOURS
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.board_view import Frame
from dawnhold.ui.toolkit.paint import vector
from dawnhold.ui.toolkit.paint.canvas import Canvas, around

_CLOTH, _CROSSBAR, _POLE = "M22 14H78V74L50 60L22 74Z", "M16 13H84", "M50 5V96"


def draw_ground(canvas: Canvas, frame: Frame, banner: Banner, holder: int | None) -> None:
    """Tint a banner's ground, and draw a line round it."""
    colour = _colour(holder)
    for square in banner.squares:
        rect, middle = frame.rect(square), frame.centre(square)
        canvas.box(rect, colour, radius=0, opacity=0.16)
        for outside in set(square.beside()).difference(banner.squares):
            half = (frame.centre(outside) - middle) / 2
            along = half.rotate(90)
            canvas.line(middle + half - along, middle + half + along, colour, frame.size * 0.05)


def draw_flag(canvas: Canvas, frame: Frame, banner: Banner, holder: int | None) -> None:
    """Draw the flag, with its points. Like a piece, it is edged in its side's white or black."""
    rim = theme.INK if holder is None else RIMS[holder]
    body = vector.path(_POLE + _CROSSBAR, stroke=theme.INK, width=9)
    body += vector.path(_POLE + _CROSSBAR, stroke=theme.PALE_GOLD, width=4)
    body += vector.path(_CLOTH, theme.darker(_colour(holder), 0.3), rim, 4)
    rect = _flag_rect(frame, banner.squares)
    canvas.shape(body, rect, (100, 100))
    at = Vector2(rect.center) - (0, rect.height * 0.13)
    canvas.text(str(banner.points), at, rect.height * 0.32, theme.WHITE, "bold", 0.5, outlined=True)


def _flag_rect(frame: Frame, squares: tuple[Cell, ...]) -> FRect:
    """Return the flag's place, which is the middle of its ground if that lies on the ground."""
    middle = Vector2(frame.area(squares).center)
    nearest = min(map(frame.centre, squares), key=middle.distance_to)
    return around(middle if middle.distance_to(nearest) < frame.size else nearest, frame.size)


def _colour(holder: int | None) -> str:
    return theme.GOLD if holder is None else SEAT_COLOURS[holder]
