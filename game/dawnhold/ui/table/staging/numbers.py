"""Words that rise from where something happened, and large numbers for damage."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

import pygame
from pygame import FRect, Vector2
from pygame.typing import Point

from dawnhold.ui.table.staging.brush import heading
from dawnhold.ui.table.timeline import ease
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint import fonts
from dawnhold.ui.toolkit.paint.cache import sprite
from dawnhold.ui.toolkit.paint.canvas import Canvas, around
from dawnhold.ui.toolkit.paint.fonts import em_width

_DAMAGE = re.compile(r"−\d+")


def signed(change: int) -> tuple[str, str]:
    """Return a floater's text and colour for a gain or a loss."""
    return (f"+{change}", theme.SOUL) if change > 0 else (f"−{-change}", theme.EMBER)


def draw_number(
    canvas: Canvas, text: str, at: Point, colour: str, progress: float, size: float = theme.SCORE
) -> None:
    """Draw a large number that lands with a thump, and fades at the end of its progress."""
    zoom = 1 + 0.6 * (1 - ease(progress * 7))
    image = _numeral(text, canvas.length(size), colour)
    canvas.put(image, at, 1 - ease((progress - 0.8) * 5), zoom)


@sprite
def _numeral(text: str, pixels: int, colour: str) -> pygame.Surface:
    """Return bold text in a thick outline, lighter toward its top."""
    face, ink = (fonts.lettering(text, pixels, each, "bold") for each in (colour, theme.INK))
    edge = max(2, pixels // 14)
    image = pygame.Surface((face.width + 2 * edge, face.height + 2 * edge), pygame.SRCALPHA)
    image.fblits((ink, heading(turn, edge) + Vector2(edge)) for turn in range(0, 360, 30))
    image.blit(face, (edge, edge))
    lit = fonts.lettering(text, pixels, theme.lighter(colour, 0.55), "bold")
    image.blit(lit, (edge, edge), (0, 0, lit.width, pixels * 0.66))
    return image


@dataclass
class Floater:
    """A word or a number that rises from where something happened. A bare loss is drawn large."""

    place: Any
    """Whatever the table uses for a place, such as a cell."""
    text: str
    colour: str
    row: int
    age: float = 0
    still: bool = False

    SECONDS = 1.0

    def draw(self, canvas: Canvas, at: Point, room: FRect) -> None:
        large = _DAMAGE.fullmatch(self.text)
        size = theme.SCORE if large else theme.TITLE if len(self.text) < 8 else theme.LARGE
        risen = 0.6 if self.still else ease(self.age * 1.3)
        spot = at[0], at[1] - 8 - (12 if large else 30) * risen + (44 if large else 30) * self.row
        box = around(spot, em_width(self.text, "bold") * size + 8, size + 4).clamp(room)
        if large:
            draw_number(canvas, self.text, box.center, self.colour, 0.5 if self.still else self.age)
        else:
            canvas.text(self.text, box.center, size, self.colour, "bold", 0.5, outlined=True)


def draw_floaters(
    canvas: Canvas, floaters: Iterable[Floater], centre_of: Callable[[Any], Point], room: FRect
) -> None:
    for floater in floaters:
        floater.draw(canvas, centre_of(floater.place), room)
