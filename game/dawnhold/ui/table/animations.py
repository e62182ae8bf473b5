"""Passing things drawn over a table: rolling dice, rising numbers, a banner."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from pygame import FRect, Vector2
from pygame.typing import Point

from dawnhold.ui.table.timeline import ease
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint.canvas import Canvas, around
from dawnhold.ui.toolkit.paint.fonts import em_width
from dawnhold.ui.toolkit.widgets import Widget
from dawnhold.ui.toolkit.widgets.pictures import draw_rolled

DICE_LAND = 0.55
"""The share of a roll's time for which the dice tumble."""


def along(points: Sequence[Point], progress: float) -> Vector2:
    """Return the point that lies a share of the way along a path."""
    legs = list(pairwise(points)) or [(points[0], points[0])]
    distance = ease(progress) * len(legs)
    leg = min(int(distance), len(legs) - 1)
    return Vector2(legs[leg][0]).lerp(legs[leg][1], min(1.0, distance - leg))


def shake(progress: float, size: float) -> Vector2:
    """Return how far a figure of this size is knocked aside by a hit."""
    return Vector2(math.sin(progress * 22) * (1 - progress) * size * 0.09, 0)


def draw_reveal(canvas: Canvas, room: FRect, card: Widget, progress: float) -> None:
    """Draw a card held up in the middle of the room."""
    rise, width = round(30 * (1 - ease(progress * 6))), card.width()
    card.place(around((room.centerx, room.centery + rise), width, card.height(width) + 8))
    card.draw(canvas)


def draw_tumbling(canvas: Canvas, centre: Point, size: float, number: int, progress: float) -> None:
    """Draw a die in the air. Its faces follow from the time alone, and use no generator."""
    left = 1 - progress / DICE_LAND
    face = (number * 5 + int(progress * 22) * (number % 2 * 4 + 1)) % 6 + 1
    hop = abs(math.sin(left * 5 + number)) * left * size * 0.35
    canvas.die(face, (centre[0], centre[1] - hop), size, theme.PAPER, left * (200 + 70 * number))


def draw_roll(
    canvas: Canvas, faces: Sequence[int], accuracy: int, near: Point, room: FRect, progress: float
) -> None:
    """Draw a tray of dice, centred near a point but kept within `room`."""
    size = min(34.0, (room.width - 24) / max(1, len(faces)) - 5)
    tray = around(near, len(faces) * (size + 5) + 15, size + 18).clamp(room)
    canvas.panel(tray, theme.CALLOUT)
    for number, face in enumerate(faces):
        centre = tray.x + 7.5 + (number + 0.5) * (size + 5), tray.centery
        if progress < DICE_LAND:
            draw_tumbling(canvas, centre, size, number, progress)
        else:
            draw_rolled(canvas, face, accuracy, centre, size)


def draw_shot(canvas: Canvas, start: Point, end: Point, colour: str, progress: float) -> None:
    """Draw an aiming line while the dice roll, and then a bolt along it."""
    start, end = Vector2(start), Vector2(end)
    canvas.line(start, start.lerp(end, min(1.0, progress * 4)), colour, 2)
    if DICE_LAND < progress < 1:
        bolt = start.lerp(end, ease((progress - DICE_LAND) / (1 - DICE_LAND)))
        canvas.glow(bolt, 34, colour, 1.6)
        canvas.disc(bolt, 5, theme.WHITE)


def draw_banner(canvas: Canvas, room: FRect, text: str, colour: str, progress: float) -> None:
    """Draw a banner that opens and closes again. Its progress is `Timeline.passing`."""
    opening = ease(min(progress, 1 - progress) * 6)
    size = min(34.0, round((room.width - 90) / max(1.0, em_width(text, "display"))))
    band = around(room.center, room.width, round(76 * opening))
    if band.height > 2:
        canvas.dim(band, 0.82)
        for y in (band.top, band.bottom - 1):
            canvas.fill(FRect(band.x, y, band.width, 1.5), colour)
        with canvas.clipped(band):
            canvas.text(text, room.center, size, colour, "display", 0.5)


def signed(change: int) -> tuple[str, str]:
    """Return a floater's text and colour for a gain or a loss."""
    return (f"+{change}", theme.SOUL) if change > 0 else (f"−{-change}", theme.EMBER)


@dataclass
class Floater:
    """A word or a number that rises from where something happened."""

    place: Any
    """Whatever the table uses for a place, such as a cell."""
    text: str
    colour: str
    row: int
    age: float = 0
    still: bool = False

    SECONDS = 1.0

    def draw(self, canvas: Canvas, at: Point, room: FRect) -> None:
        size = theme.TITLE if len(self.text) < 4 else theme.LARGE
        risen = 0.6 if self.still else ease(self.age * 1.3)
        spot = at[0], at[1] - 8 - 30 * risen + 22 * self.row
        box = around(spot, em_width(self.text, "bold") * size + 8, size + 4).clamp(room)
        canvas.text(self.text, box.center, size, self.colour, "bold", 0.5, outlined=True)


def draw_floaters(
    canvas: Canvas, floaters: Iterable[Floater], centre_of: Callable[[Any], Point], room: FRect
) -> None:
    for floater in floaters:
        floater.draw(canvas, centre_of(floater.place), room)
