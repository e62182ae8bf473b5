"""The red and blue ten-sided dice, with their icons."""

import math
from collections.abc import Sequence
from functools import cache

import pygame
from pygame.typing import Point

from dawnhold.games.lair.cards.dice import BLUE, RED, SIDES
from dawnhold.games.lair.cards.effect_types import Symbol
from dawnhold.ui.table.staging import DICE_LAND
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint import vector
from dawnhold.ui.toolkit.paint.canvas import Canvas
from dawnhold.ui.toolkit.widgets import Widget

_COLOURS = {True: "#c8323c", False: "#2f66cc"}
_SYMBOLS: dict[Symbol, tuple[str, str]] = {
    "hit": ("M0 -27L7 -18V7H14V13H4V26H-4V13H-14V7H-7V-18Z", theme.WHITE),
    "shield": ("M0 -23L16 -17V2Q15 17 0 25Q-15 17 -16 2V-17Z", "#d8ecff"),
    "bolt": ("M8 -26L-15 5H-2L-8 26L15 -6H2Z", "#ffe27a"),
    "star": ("M0 -22L6 -8L20 -7L9 4L13 19L0 11L-13 19L-9 4L-20 -7L-6 -8Z", "#ffe27a"),
}
_OUTLINE = "M50 2L96 30V68L50 98L4 68V30Z"
_FACET = "M50 6L91 40L86 66L50 86L14 66L9 40Z"


@cache
def _die(red: bool, face: int) -> str:
    colour, symbols = _COLOURS[red], (RED if red else BLUE)[face]
    body = vector.gradient("g", theme.lighter(colour, 0.22), colour)
    body += vector.path(_OUTLINE, theme.darker(colour, 0.45), theme.INK, 3)
    body += vector.path(_FACET, "url(#g)", theme.lighter(colour, 0.4), 1.5)
    for number, symbol in enumerate(symbols):
        outline, ink = _SYMBOLS[symbol]
        x = 50 + 36 * (number - (len(symbols) - 1) / 2)
        mark = vector.path(outline, ink, theme.darker(colour, 0.7), 2)
        body += vector.placed(mark, x, 48, scale=1.15 if len(symbols) == 1 else 0.92)
    return body


def draw_die(
    canvas: Canvas, red: bool, face: int, centre: Point, size: float, turn: float = 0
) -> None:
    image = vector.shape(_die(red, face), 100, 100, canvas.length(size) / 100)
    canvas.put(pygame.transform.rotozoom(image, turn, 1) if turn else image, centre)


class Roll(Widget):
    """Dice in a row. Until `progress` lands them they tumble, by the time alone."""

    def __init__(
        self, red: Sequence[int], blue: Sequence[int], size: float = 23, progress: float = 1
    ) -> None:
        self.dice = [(True, face) for face in red] + [(False, face) for face in blue]
        self.size, self.progress = size, progress
        self.sized(len(self.dice) * (size + 2), size)

    def draw(self, canvas: Canvas) -> None:
        left = max(0.0, 1 - self.progress / DICE_LAND)
        for number, (red, face) in enumerate(self.dice):
            hop = abs(math.sin(left * 5 + number)) * left * self.size * 0.3
            centre = self.rect.x + (number + 0.5) * (self.size + 2), self.rect.centery - hop
            showing = (number * 3 + int(self.progress * 20) * 7) % SIDES + 1 if left else face
            draw_die(canvas, red, showing, centre, self.size, left * (200 + 70 * number))
