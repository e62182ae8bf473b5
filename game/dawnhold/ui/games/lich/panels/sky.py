"""The graveyard behind the table, where the Lich looms and the sky moves towards dawn."""

from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import FRect, Surface, Vector2

from dawnhold.games.lich import events as ev
from dawnhold.games.lich.cards.models import COLUMNS, WAVES
from dawnhold.ui.games.lich.table import LichTable
from dawnhold.ui.table.staging import brush, ease_out, scatter, span
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint import art
from dawnhold.ui.toolkit.paint.cache import sprite
from dawnhold.ui.toolkit.paint.canvas import Canvas
from dawnhold.ui.toolkit.widgets import Widget


class Hour(NamedTuple):
    """The look of the sky at one time of night."""

    colours: tuple[str, ...]
    """They run from the top of the sky down to the horizon."""
    stars: int
    moon: float | None
    """The moon has crossed this share of the sky."""


HOURS = (
    Hour(("#2a1c4a", "#5a2c5c", "#a04a54", "#d9804a"), 25, 0.07),
    Hour(("#060818", "#0d1533", "#16264a", "#23405c"), 150, 0.325),
    Hour(("#0e1f42", "#1c3f6a", "#2f6482", "#5c8f98"), 80, 0.675),
    Hour(("#2f4478", "#7a6292", "#cf8486", "#f0b078"), 15, 0.94),
    Hour(("#2a0c20", "#701c30", "#c04438", "#f5964c"), 0, None),
)
"""There is one for each fight, and the last is that of the Hunt's fight against the Lich."""
SUNRISE = Hour(("#4f8fd0", "#9db8d8", "#f7c08e", "#ffe9a8"), 0, None)
_MOON, _SUN, _FIRST_LIGHT, _AURA = "#e6ecf5", "#fffbe6", "#4c4414", "#3fae8a"
_DISTANCE = "#c8c4dc"
"""This shade sets the Lich back behind the monsters."""
_HORIZON = 0.54
_DAWN_STEPS = 10
_DRAWING, _HAND, _EYES = Vector2(320, 200), Vector2(107, 24), 46
"""These are measured on the Lich's picture: its size, a hand from its middle, and his eyes."""


class Looming(NamedTuple):
    """Where the Lich stands, so that his head and hands show between the horde's arches."""

    top: Vector2
    scale: float

    @classmethod
    def behind(cls, horde: FRect, compact: bool) -> "Looming":
        scale = horde.width / COLUMNS / _HAND.x
        return cls(Vector2(horde.centerx, horde.y + (22 if compact else 92) - _EYES * scale), scale)

    @property
    def face(self) -> Vector2:
        return self.top + Vector2(0, _EYES * self.scale)

    def hand(self, column: int) -> Vector2:
        """Return the flame in the hand that is nearer to a column."""
        side = -1 if column < COLUMNS / 2 else 1
        return self.top + Vector2(side * _HAND.x, _HAND.y) * self.scale


def daylight(table: LichTable) -> float:
    """Return how far the sun has risen, from 0 to 1."""
    if not table.traces.dawn:
        return 0
    rising = isinstance(table.playback.event, ev.WaveCleared)
    return span(table.playback.progress, 0.1, 0.85) if rising else 1


class Sky(Widget):
    """The sky fills the window, and is drawn before the table."""

    def __init__(self, table: LichTable, horde: Widget) -> None:
        self.table, self.horde = table, horde

    def draw(self, canvas: Canvas) -> None:
        wave, size, room = self.table.display.wave, canvas.pixels(self.rect).size, self.horde.rect
        hour, lich = HOURS[max(0, wave - 1)], Looming.behind(room, self.table.compact)
        moon = canvas.pixel((room.x + room.width * hour.moon, room.y + 28)) if hour.moon else None
        figure = _lich(canvas.length(_DRAWING.x * lich.scale)) if wave <= WAVES else None
        corner = canvas.pixel(lich.top - Vector2(_DRAWING.x * lich.scale / 2, 0))
        if not (risen := daylight(self.table)):
            canvas.blit(_night(hour, size, moon, figure, corner), (0, 0))
            return
        light = round(risen * _DAWN_STEPS) / _DAWN_STEPS
        horizon = Vector2(room.centerx, self.rect.height * _HORIZON)
        canvas.blit(_morning(hour, light, size, canvas.pixel(horizon)), (0, 0))
        sun = horizon + Vector2(0, 60 - 200 * ease_out(risen * 0.8))
        canvas.glow(sun, 170, theme.GOLD, 0.9)
        brush.dot(canvas, sun, 68, _SUN)
        if figure and light < 0.6:
            middle = lich.top + Vector2(0, _DRAWING.y * lich.scale / 2)
            canvas.put(figure, middle, 1 - light / 0.6)
        canvas.blit(_lit_graveyard(size, light), (0, 0))


@lru_cache(1)
def _night(
    hour: Hour,
    size: tuple[int, int],
    moon: tuple[int, int] | None,
    lich: Surface | None,
    corner: tuple[int, int],
) -> Surface:
    """Return the whole scene as one opaque picture, which is the cheapest kind to draw on."""
    canvas = Canvas(_gradient(hour.colours, size), 1)
    unit = size[1] / theme.SCREEN[1]
    for n in range(hour.stars):
        star = size[0] * scatter(n, 1), size[1] * (0.06 + 0.3 * scatter(n, 2) ** 2)
        brush.dot(canvas, star, 0.8 + unit * scatter(n, 3), theme.darker(_MOON, 0.5 * scatter(n)))
    if moon:
        canvas.glow(moon, 90 * unit, _MOON, 0.3)
        canvas.icon("moon", moon, 54 * unit, _MOON)
    if lich:
        canvas.glow((corner[0] + lich.width / 2, corner[1] + lich.height / 4), 260 * unit, _AURA)
        canvas.blit(lich, corner)
    canvas.blit(_graveyard(size), (0, 0))
    return canvas.surface


@lru_cache(1)
def _morning(hour: Hour, light: float, size: tuple[int, int], sun: tuple[int, int]) -> Surface:
    """Return the sky, with the sun's rays, when this share of the day's light has come."""
    pairs = zip(hour.colours, SUNRISE.colours, strict=True)
    colours = tuple(theme.mix(night, day, light) for night, day in pairs)
    sky = _gradient(colours, size)
    rays = _gradient(tuple(theme.lighter(each, 0.28 * light) for each in colours), size)
    rays.set_colorkey(theme.BLACK)
    for angle in range(-186, 0, 16):
        gap = (brush.heading(angle + turn, 2 * size[0]) + sun for turn in (0, 9))
        pygame.draw.polygon(rays, theme.BLACK, [sun, *gap])
    sky.blit(rays, (0, 0))
    return sky


def _gradient(colours: tuple[str, ...], size: tuple[int, int]) -> Surface:
    stops = Surface((1, len(colours))).convert()
    for row, colour in enumerate(colours):
        stops.set_at((0, row), colour)
    column = Surface((1, size[1])).convert()
    column.fill(colours[-1])
    column.blit(pygame.transform.smoothscale(stops, (1, round(size[1] * _HORIZON))), (0, 0))
    return pygame.transform.scale(column, size)


@lru_cache(1)
def _lit_graveyard(size: tuple[int, int], light: float) -> Surface:
    land = _graveyard(size).copy()
    warmth = _gradient((theme.mix(theme.BLACK, _FIRST_LIGHT, light),) * 2, size)
    land.blit(warmth, (0, 0), special_flags=pygame.BLEND_RGB_ADD)
    return land


@lru_cache(1)
def _graveyard(size: tuple[int, int]) -> Surface:
    """Return the hills and graves on a clear ground, cropped to fill the size."""
    zoom = max(size[0] / theme.SCREEN[0], size[1] / theme.SCREEN[1]) * 1.01
    whole = pygame.image.load_sized_svg(
        art.asset("lich/graveyard"), Vector2(theme.SCREEN) * zoom
    ).convert_alpha()
    return whole.subsurface(pygame.Rect((0, 0), size).move_to(center=whole.get_rect().center))


@sprite
def _lich(width: int) -> Surface:
    path = art.asset("lich/looming")
    figure = pygame.image.load_sized_svg(path, (width, width)).convert_alpha()
    figure.fill(_DISTANCE, special_flags=pygame.BLEND_RGB_MULT)
    return figure
