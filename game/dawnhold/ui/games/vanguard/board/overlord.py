"""This module draws the Overlord's figure, his coming and his death. `size` is a cell's."""

import pygame
from pygame import FRect, Vector2

from dawnhold.ui.table import staging
from dawnhold.ui.table.staging import brush, ease_out, scatter, span
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint import art, vector
from dawnhold.ui.toolkit.paint.cache import sprite
from dawnhold.ui.toolkit.paint.canvas import Canvas, around

WIDTH = 1.5
"""His figure is this many fields wide."""
_HELLFIRE = staging.Colours("#ffe9b0", "#ff5a24", "#7a1410")
_HOLY = staging.Colours(theme.WHITE, theme.PALE_GOLD, theme.DARK_GOLD)
_PIECES, _RAYS = 9, 9
_CINDERS = staging.Spray("ember", 22, 2.2, 0.045, fall=-0.6)


def middle(canvas: Canvas, centre: Vector2, size: float) -> Vector2:
    """Return the middle of his figure. It rises from his field, and leans in at a board's edge."""
    body = around(centre - Vector2(0, size * 0.14), size * WIDTH * 0.94)
    return Vector2(body.center).move_towards(body.clamp(canvas.visible).center, size * 0.4)


def draw_figure(
    canvas: Canvas, portrait: str, centre: Vector2, size: float, zoom: float = 1
) -> None:
    at = middle(canvas, centre, size)
    canvas.glow(at, size * 1.3, _HELLFIRE.main, 0.7)
    canvas.token(portrait, theme.GOLD, art.HEXAGON, at, size * WIDTH, zoom=zoom)


def draw_rage(canvas: Canvas, centre: Vector2, size: float) -> None:
    """Draw the still flames that ring him once he has changed at half HP."""
    at = middle(canvas, centre, size)
    for n in range(14):
        way = brush.heading(n * 360 / 14, size)
        points = [at + way * far for far in (0.55, 0.7, 0.92 + 0.14 * scatter(n))]
        brush.blaze(canvas, points, size * 0.2, _HELLFIRE)


def draw_shade(canvas: Canvas, portrait: str, room: FRect, progress: float) -> None:
    """Draw his likeness, which looms over the room and fades."""
    bust = art.bust(portrait, canvas.length(min(room.size) * 0.62))
    opacity = round(8 * min(1, 1.6 * staging.swell(progress))) / 10
    canvas.put(bust, (room.centerx, room.centery - min(room.size) * 0.12), opacity)


def draw_portent(canvas: Canvas, centre: Vector2, size: float, progress: float) -> None:
    """Draw the Spawn Point from which he will come, as it throbs."""
    brush.glow(canvas, centre, size * 2.2, _HELLFIRE.main, 1.2 * staging.swell(progress))
    for n in range(3):
        wave = span(progress, n * 0.22, n * 0.22 + 0.5)
        staging.draw_shockwave(canvas, centre, size * 2.4, _HELLFIRE, wave)


def draw_eruption(canvas: Canvas, centre: Vector2, size: float, progress: float) -> None:
    """Draw the fire out of which he steps."""
    if 0 < progress < 1:
        at, height = middle(canvas, centre, size), staging.swell(progress**0.6)
        for n in range(10):
            way = brush.heading(n * 36 + 20 * scatter(n), size)
            tip = at + way * (0.8 + (0.9 + scatter(n, 1)) * height)
            points = [at + way * 0.6, (at + way * 0.6).lerp(tip, 0.3), tip]
            brush.blaze(canvas, points, size * 0.3 * height, _HELLFIRE)
        staging.draw_shockwave(canvas, at, size * 4, _HELLFIRE, progress)
        _CINDERS.draw(canvas, at, size, _HELLFIRE, progress)


def draw_throes(canvas: Canvas, centre: Vector2, size: float, progress: float) -> None:
    """Draw the light that breaks out of him as he dies."""
    at = middle(canvas, centre, size)
    brush.glow(canvas, at, size * 1.6, _HOLY.main, progress * 0.4)
    for n in range(_RAYS):
        if grown := ease_out(span(progress, n * 0.09, n * 0.09 + 0.25)):
            angle, reach = n * 4 * 360 / _RAYS, size * (1.6 + 1.8 * scatter(n)) * grown
            ray = [at + brush.heading(angle, size * 0.4 + reach * far) for far in (0, 0.35, 1)]
            brush.blaze(canvas, ray, size * 0.15, _HOLY)
    for n in range(3):
        spot, blast = at + brush.heading(200 + n * 130, size * 0.5), n * 0.29
        staging.draw_burst(
            canvas, spot, size * 0.7, theme.EMBER, span(progress, blast, blast + 0.4)
        )


def draw_shattering(
    canvas: Canvas, portrait: str, centre: Vector2, size: float, progress: float
) -> None:
    """Draw his figure as it flies to pieces."""
    if progress >= 1:
        return
    at = middle(canvas, centre, size)
    for colour, share in ((_HOLY.main, 3), (_HOLY.core, 2)):
        brush.star(canvas, at, size * share * (1 - span(progress, 0, 0.4)), colour, 10, 8)
    for n in range(_PIECES):
        thrown = brush.heading((n + 0.5) * 360 / _PIECES, size * (1 + 1.2 * scatter(n)))
        spot = at + thrown * ease_out(progress) + Vector2(0, size * progress**2)
        piece = _piece(portrait, canvas.length(size * WIDTH), n)
        canvas.put(piece, spot, min(1, 3 * (1 - progress)))
    staging.draw_shockwave(canvas, at, size * 6, _HOLY, progress * 1.3)
    _CINDERS.draw(canvas, at, size * 1.5, _HOLY, progress)


@sprite
def _piece(portrait: str, pixels: int, number: int) -> pygame.Surface:
    """Return one jagged wedge of his figure, in its place."""
    whole, hub = art.token(portrait, theme.GOLD, art.HEXAGON, pixels), Vector2(50, 50)
    left, right = (
        [
            hub + brush.heading(side * 360 / _PIECES + kink, reach)
            for reach, kink in ((15, 16), (28, -9), (80, 4))
        ]
        for side in (number, number + 1)
    )
    wedge = vector.path(vector.line(map(tuple, [hub, *left, *reversed(right)])) + "Z", theme.WHITE)
    return vector.masked(whole, vector.rasterise(wedge, 100, 100, whole.width / 100))
