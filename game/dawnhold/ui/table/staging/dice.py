"""Dice that tumble and land in a tray."""

import math
from collections.abc import Container, Sequence

from pygame import FRect
from pygame.typing import Point

from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint.canvas import Canvas, around
from dawnhold.ui.toolkit.widgets.pictures import draw_rolled

DICE_LAND = 0.55
"""The share of a roll's time for which the dice tumble."""


def draw_tumbling(canvas: Canvas, centre: Point, size: float, number: int, progress: float) -> None:
    """Draw a die in the air. Its faces follow from the time alone, and use no generator."""
    left = 1 - progress / DICE_LAND
    face = (number * 5 + int(progress * 22) * (number % 2 * 4 + 1)) % 6 + 1
    hop = abs(math.sin(left * 5 + number)) * left * size * 0.35
    canvas.die(face, (centre[0], centre[1] - hop), size, theme.PAPER, left * (200 + 70 * number))


def tray_for(dice: int, near: Point, room: FRect) -> FRect:
    """Return the tray for so many dice, centred near a point but kept within `room`."""
    size = min(34.0, (room.width - 24) / max(1, dice) - 5)
    return around(near, dice * (size + 5) + 15, size + 18).clamp(room)


def seat_in(tray: FRect, number: int) -> tuple[float, float]:
    """Return where a die lies in a tray."""
    return tray.x + 7.5 + (number + 0.5) * (tray.height - 13), tray.centery


def draw_roll(
    canvas: Canvas,
    faces: Sequence[int],
    accuracy: int,
    near: Point,
    room: FRect,
    progress: float,
    gone: Container[int] = (),
) -> None:
    """Draw a tray of dice, without those whose places are in `gone`."""
    tray = tray_for(len(faces), near, room)
    canvas.panel(tray, theme.CALLOUT)
    for number, face in enumerate(faces):
        centre, size = seat_in(tray, number), tray.height - 18
        if progress < DICE_LAND:
            draw_tumbling(canvas, centre, size, number, progress)
        elif number not in gone:
            draw_rolled(canvas, face, accuracy, centre, size)
