"""Living fire: tongues, a torrent and a burning patch of ground."""

import math

from pygame import Vector2

from dawnhold.ui.table.staging import Colours, brush, scatter, span
from dawnhold.ui.table.staging.brush import heading
from dawnhold.ui.toolkit.paint.canvas import Canvas

FIRE = Colours("#fff3b0", "#ff9a1e", "#d8301a")
_SOOT = "#1c1016"


def draw_tongue(
    canvas: Canvas,
    root: Vector2,
    reach: Vector2,
    width: float,
    time: float,
    colours: Colours = FIRE,
) -> None:
    """Draw one tongue of flame, up which a ripple runs as time passes."""
    if reach.length_squared() < 9:
        return
    side, bends = reach.normalize().rotate(90) * width * 0.34, min(16, 5 + int(width / 7))
    for colour, length, share in zip(
        reversed(colours), (1, 0.78, 0.48), (1, 0.7, 0.4), strict=True
    ):
        shares = (length * n / bends for n in range(bends + 1))
        points = [root + reach * it + side * it * math.sin(it * 7 - time) for it in shares]
        brush.stroke(canvas, points, width * share, colour, 0.22)


def draw_pyre(
    canvas: Canvas, centre: Vector2, radius: float, height: float, time: float, tongues: int = 13
) -> None:
    """Draw a ring of flames on the ground. They are low in front, so what burns can be seen."""
    if height < 3:
        return
    brush.glow(canvas, centre, radius * 2.2, FIRE.deep, min(1, height / radius))
    spots = [heading(n * 360 / tongues + 8, radius) for n in range(tongues)]
    for n, spot in enumerate(sorted(spots, key=lambda it: it.y)):
        lick = 0.75 + 0.25 * math.sin(time * 0.6 + n * 2.4)
        tall = height * lick * (0.7 - 0.38 * spot.y / radius)
        root = centre + Vector2(spot.x, spot.y * 0.55)
        draw_tongue(canvas, root, Vector2(spot.x * 0.2, -tall), min(tall, radius) * 0.55, time + n)


def draw_torrent(
    canvas: Canvas,
    mouth: Vector2,
    end: Vector2,
    width: float,
    reach: tuple[float, float],
    time: float,
) -> None:
    """Draw a jet of rolling fire that widens to `width`, between two shares of the way to `end`."""
    way = end - mouth
    if reach[1] <= reach[0] or not way:
        return
    side, balls = way.normalize().rotate(90), []
    for n in range(46):
        share = (n / 46 + time * 0.045) % 1
        if reach[0] <= share <= reach[1]:
            swirl = (scatter(n, 1) - 0.5) * 0.8 + 0.12 * math.sin(share * 9 + n)
            radius = width * (0.07 + 0.26 * share) * (0.7 + 0.5 * scatter(n))
            radius *= 1 - 0.7 * span(share, 0.88, 1)
            balls.append((mouth + way * share, side * swirl * width * share, radius))
    for middle, aside, radius in balls[::2]:
        brush.puff(canvas, middle + aside * 1.25, radius * 1.5, _SOOT, 0.6)
    for middle, aside, radius in balls:
        brush.puff(canvas, middle + aside, radius * 1.45, FIRE.deep)
    for n, (middle, aside, radius) in enumerate(balls[::3]):
        lick = (way.normalize() + aside * 2.2 / width) * radius * 3
        draw_tongue(canvas, middle + aside, lick, radius * 0.85, time + n)
    for middle, aside, radius in balls:
        brush.glow(canvas, middle + aside * 0.7, radius * 1.6, FIRE.main, 0.4)
    first, last = (mouth + way * min(it, 0.8) for it in reach)
    spine = [first.lerp(last, n / 8) + side * math.sin(n * 1.3 - time) * n * 0.6 for n in range(9)]
    brush.stroke(canvas, spine, width * 0.2, FIRE.core, 0.65)
