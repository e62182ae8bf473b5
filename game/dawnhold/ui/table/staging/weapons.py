"""The motions of blades, hammers, jaws and missiles."""

import math

from pygame import Vector2

from dawnhold.ui.table.staging import brush
from dawnhold.ui.table.staging.beat import Beat
from dawnhold.ui.table.staging.brush import Figure, heading
from dawnhold.ui.table.staging.motion import arc, ease_out, scatter, span, swell
from dawnhold.ui.table.staging.particles import SMOKE, draw_shockwave
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint.canvas import Canvas

_WOOD, _IRON, _EXHAUST = "#a9713c", "#7f8ba3", "#b9b2b8"


def _mirrored(*upper: tuple[float, float]) -> list[tuple[float, float]]:
    return [*((x, -y) for x, y in upper), *reversed(upper)]


# A sword and a hammer are held at their origins. The others have their points there.
_SWORD: Figure = (
    (theme.WHITE, _mirrored((0.2, 0.06), (0.85, 0.07), (1.05, 0))),
    (_IRON, ((0.2, 0), (1.05, 0), (0.85, 0.07), (0.2, 0.06))),
    (_WOOD, _mirrored((-0.05, 0.04), (0.15, 0.03))),
    (theme.GOLD, _mirrored((0.14, 0.15), (0.23, 0.19), (0.21, 0.05))),
)
_HAMMER: Figure = (
    (_WOOD, _mirrored((0, 0.04), (1.22, 0.04))),
    (theme.STEEL, _mirrored((0.8, 0.25), (0.85, 0.33), (1.11, 0.33), (1.16, 0.25))),
    (_IRON, _mirrored((0.8, 0.25), (0.9, 0.25))),
    (theme.GOLD, _mirrored((0.78, 0.08), (1.18, 0.08))),
)
_SPEAR: Figure = (
    (_WOOD, _mirrored((-1.5, 0.035), (-0.4, 0.035))),
    (theme.WHITE, _mirrored((-0.46, 0.03), (-0.34, 0.12), (0, 0))),
    (_IRON, ((-0.46, 0), (0, 0), (-0.34, 0.12))),
    (theme.GOLD, _mirrored((-0.54, 0.07), (-0.45, 0.07))),
)
_ARROW: Figure = (
    (theme.PAPER, _mirrored((-0.9, 0.028), (-0.15, 0.028))),
    (theme.BLOOD, _mirrored((-0.92, 0), (-1, 0.12), (-0.78, 0.12), (-0.66, 0))),
    (theme.WHITE, _mirrored((-0.19, 0), (-0.26, 0.11), (0, 0))),
)
_ROCKET: Figure = (
    (theme.BLOOD, _mirrored((-0.62, 0.05), (-0.72, 0.23), (-0.42, 0.1))),
    (theme.PAPER, _mirrored((-0.62, 0.08), (-0.45, 0.12), (-0.2, 0.11))),
    (theme.BLOOD, _mirrored((-0.22, 0.11), (-0.09, 0.07), (0, 0))),
)


def swing(canvas: Canvas, beat: Beat) -> None:
    """Draw a sword that is drawn back and swept through the target, leaving a crescent."""
    size, hand = beat.size, beat.end - beat.way * beat.size * 0.95
    blade = beat.angle - 55 - 35 * beat.wind + 130 * beat.fly**2 + 35 * ease_out(beat.after)
    if beat.fly:
        behind = beat.angle - 90 + 150 * span(beat.after, 0.1, 0.9)
        sweep = [hand + heading(behind + (blade - behind) * n / 12, size * 1.05) for n in range(13)]
        brush.blaze(canvas, sweep, size * 0.34 * beat.fly * beat.left, beat.colours, 0.65)
    held = ease_out(beat.wind) * (1 - span(beat.after, 0.4, 0.6))
    brush.figure(canvas, _SWORD, hand, blade, size * 1.15 * held)


def smash(canvas: Canvas, beat: Beat) -> None:
    """Draw a hammer that is raised and brought down, and the ground cracking under it."""
    size, side = beat.size, 1 if beat.way.x >= 0 else -1
    hand = beat.end - Vector2(side * size * 1.1, size * 0.3)
    raised = (70 + 50 * beat.wind) * (1 - beat.fly**3) + 14 * swell(span(beat.after, 0, 0.6))
    upright = -90 + side * 90
    if beat.after:
        for n in range(7):
            reach = size * (0.8 + 0.5 * scatter(n)) * ease_out(0.3 + beat.after * 4)
            bends = ((0, 0.1), (14, 0.4), (-9, 0.62), (6, 0.8), (-3, 1))
            crack = [beat.end + heading(n * 51 + turn, reach * far) for turn, far in bends]
            brush.stroke(canvas, crack, size * 0.17 * beat.left, theme.INK, 0.3)
            brush.stroke(canvas, crack, size * 0.07 * beat.left, beat.colours.main, 0.3)
        draw_shockwave(canvas, beat.end, size * 1.3, beat.colours, beat.after)
    elif beat.fly > 0.4:
        blur = [hand + heading(upright - side * (raised + 8 * n), size * 1.15) for n in range(9)]
        brush.blaze(canvas, blur, size * 0.3, beat.colours, 0.25)
    held = ease_out(beat.wind) * (1 - span(beat.after, 0.5, 0.7))
    brush.figure(canvas, _HAMMER, hand, upright - side * raised, size * 1.15 * held)


def thrust(canvas: Canvas, beat: Beat) -> None:
    """Draw a spear that is pulled back and driven home, with its force coming out behind."""
    size, way = beat.size, beat.way
    ready = beat.start + way * size * (0.8 - 0.5 * beat.wind)
    tip = ready.lerp(beat.end + way * size * 0.2, beat.fly**3 * (1 - span(beat.after, 0.3, 0.9)))
    if beat.after:
        through = beat.end + way * size * (0.35 + 0.2 * ease_out(beat.after))
        line = [beat.start.lerp(through, n / 6) for n in range(7)]
        brush.blaze(canvas, line, size * 0.2 * beat.left, beat.colours, 0.6)
        for side in (-1, 1):
            wake = beat.end + way * size * (0.2 + 0.3 * beat.after)
            tail = wake + heading(beat.angle + side * 140, size * 0.8)
            brush.streak(canvas, tail, wake, size * 0.11 * beat.left, beat.colours.main)
    held = ease_out(beat.wind) * (1 - span(beat.after, 0.6, 0.8))
    brush.figure(canvas, _SPEAR, tip, beat.angle, size * held)
    brush.star(canvas, tip, size * 0.3 * swell(beat.fly), theme.WHITE)


def lunge(canvas: Canvas, beat: Beat) -> None:
    """Draw jaws that gape and snap shut on the target, and the gashes that they leave."""
    size = beat.size
    for n in (-1, 0, 1) if beat.after else ():
        top = beat.end + Vector2(0.5 + 0.27 * n, -0.62 + 0.1 * n) * size
        cut = Vector2(-1, 1.24) * size * ease_out(beat.after * 3)
        gash = [top + cut * k / 6 + Vector2(swell(k / 6) * size * 0.08) for k in range(7)]
        brush.blaze(canvas, gash, size * 0.13 * beat.left, beat.colours)
    width = size * 0.62 * ease_out(beat.wind) * (1 - span(beat.after, 0.15, 0.4))
    mouth, gape = beat.at(0.4 + 0.6 * ease_out(beat.fly)), 0.75 * (1 - beat.fly**4)
    for side in (-1, 1) if width > 2 else ():
        gum = [
            mouth + Vector2(n / 4, side * (gape + 0.5 - 0.4 * (n / 4) ** 2)) * width
            for n in range(-5, 6)
        ]
        for n in range(1 + (side > 0), 10, 2):
            point = gum[n] - Vector2(0, side * width * (0.8 if n in (2, 3, 7, 8) else 0.5))
            fang = [gum[n].lerp(gum[n - 1], 0.8), point, gum[n].lerp(gum[n + 1], 0.8)]
            brush.polygon(canvas, fang, theme.IVORY, theme.INK)
        brush.stroke(canvas, gum, width * 0.32, beat.colours.deep)
        brush.stroke(canvas, gum, width * 0.18, beat.colours.main)


def arrow(canvas: Canvas, beat: Beat) -> None:
    """Draw a bow that is bent, and an arrow that flies low and quivers where it sticks."""
    size, height = beat.size, beat.distance * 0.12
    if not beat.after:
        bow = [beat.start + heading(beat.angle + 15 * n, size * 0.62) for n in range(-4, 5)]
        nock = beat.start + beat.way * size * (0.31 if beat.fly else 0.31 - 0.5 * beat.wind)
        for tip in (bow[0], bow[-1]):
            canvas.line(tip, nock, theme.PAPER)
        brush.stroke(canvas, bow, size * 0.17, theme.INK)
        brush.stroke(canvas, bow, size * 0.11, theme.GOLD)
        if not beat.fly:
            brush.figure(canvas, _ARROW, nock + beat.way * size * 0.9, beat.angle, size)
            return
    loosed = beat.start + beat.way * min(size * 0.7, beat.distance / 2)
    gone = span(beat.after, 0, 0.5)
    path = [arc(loosed, beat.end, beat.fly * (gone + (1 - gone) * n / 8), height) for n in range(9)]
    brush.blaze(canvas, path, size * 0.07 * (1 - gone), beat.colours, 0.7)
    course = (path[-1] - arc(loosed, beat.end, beat.fly - 0.05, height)).as_polar()[1]
    quiver = math.sin(beat.after * 26) * 10 * beat.left
    brush.figure(canvas, _ARROW, path[-1], course + quiver, size * (beat.after < 0.85))


def shot(canvas: Canvas, beat: Beat) -> None:
    """Draw a muzzle that charges, and a volley of three straight bolts."""
    size, colours, time = beat.size, beat.colours, beat.fly + beat.after * 2
    flare = beat.wind * (1 - span(time, 0.7, 1.2))
    brush.glow(canvas, beat.muzzle, size * 0.8 * flare, colours.main)
    brush.star(canvas, beat.muzzle, size * 0.5 * flare, colours.core, 8, beat.angle)
    for n, aside in enumerate((0, 0.17, -0.17)):
        head = time - 0.28 * n
        front, back = span(head, 0, 1), span(head - 0.45, 0, 1)
        if front > back:
            bolt = [beat.at(back + (front - back) * k / 5, aside) for k in range(6)]
            brush.blaze(canvas, bolt, size * 0.15, colours, 0.75)
        draw_shockwave(canvas, beat.at(1, aside * 1.4), size * 0.6, colours, head - 1)


def rocket(canvas: Canvas, beat: Beat) -> None:
    """Draw a rocket that climbs on a trail of smoke, and comes down in a ball of fire."""
    size, colours = beat.size, beat.colours
    height, flown = size * 0.7 + beat.distance * 0.22, beat.fly**1.4
    # Straight up or down the screen, an arc would be seen edge on, so it also bows aside.
    bow = Vector2(size * abs(beat.way.y), 0)

    def place(share: float) -> Vector2:
        return arc(beat.start, beat.end, share, height) + bow * swell(share)

    for n in range(16):
        if (age := flown + beat.after - n / 16) > 0.04 and n / 16 < flown:
            brush.puff(canvas, place(n / 16), size * (0.12 + 0.2 * age), _EXHAUST, 0.8 - 0.6 * age)
    if beat.after:
        SMOKE.draw(canvas, beat.end, size * 1.6, colours, beat.after)
        grown = 0.55 + 0.45 * ease_out(beat.after * 2.5)
        for layer, colour in enumerate(reversed(colours)):
            burning = grown * (1 - span(beat.after + 0.14 * layer, 0.3, 0.8))
            brush.star(canvas, beat.end, size * (1.6 - 0.35 * layer) * burning, colour, 14, 9)
            for n in range(9):
                out = heading(n * 137, size * (0.6 - 0.17 * layer) * (0.4 + 0.8 * scatter(n, 1)))
                billow = beat.end + out * grown - Vector2(0, size * 0.4 * beat.after)
                radius = size * (0.4 - 0.08 * layer) * (0.6 + 0.6 * scatter(n))
                brush.dot(canvas, billow, radius * burning, colour)
        return
    course = (place(flown + 0.02) - place(flown - 0.001)).as_polar()[1]
    nose = place(flown) + heading(course, size * 0.4 * (1 - flown))
    flame = [nose - heading(course, size * (0.6 + n * (0.05 + 0.12 * flown))) for n in range(5)]
    brush.blaze(canvas, flame, size * 0.2, colours, 0.3)
    brush.figure(canvas, _ROCKET, nose, course, size * ease_out(beat.wind))
