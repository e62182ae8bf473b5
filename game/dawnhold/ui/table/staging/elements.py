"""The motions of lightning, acid, wind, fire, ice, light and darkness."""

import math

from pygame import Vector2

from dawnhold.ui.table.staging import brush
from dawnhold.ui.table.staging.beat import Beat
from dawnhold.ui.table.staging.brush import Colours, heading
from dawnhold.ui.table.staging.motion import arc, ease_out, scatter, span, swell
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint.canvas import Canvas

_CLOUD, _CLOUD_EDGE, _VOID = "#2c3450", "#8593bd", "#0d0618"


def lightning(canvas: Canvas, beat: Beat) -> None:
    """Draw a forked bolt that feels its way to the target, and writhes there without blinking."""
    size, pose = beat.size, int(beat.after * 4)
    _gather(canvas, beat)
    if not beat.fly:
        return
    bolt = _jagged(beat.muzzle, beat.at(beat.fly**2), size, pose)
    width = size * (0.2 * beat.left if beat.after else 0.08)
    for n in range(1, len(bolt) - 1, 2):
        twig = bolt[n] + heading(beat.angle + (45 if n % 4 == 1 else -45), size * 0.75)
        brush.stroke(canvas, _jagged(bolt[n], twig, size * 0.5, n), width * 0.4, beat.colours.main)
    brush.blaze(canvas, bolt, width, beat.colours)
    for n in range(5 if beat.after else 0):
        out = beat.end + heading(n * 72 + pose * 31, size * 0.85)
        brush.stroke(
            canvas, _jagged(beat.end, out, size * 0.5, n), width * 0.35, beat.colours[n % 3]
        )


def acid(canvas: Canvas, beat: Beat) -> None:
    """Draw a lobbed string of drops, which splashes over the target and runs down it."""
    size, colours = beat.size, beat.colours
    if not beat.after:
        shares = [(max(0, beat.fly - 0.06 * n), 0.22 * 0.78**n) for n in range(7)]
        height = beat.distance * 0.25
        blobs = [(arc(beat.muzzle, beat.end, at, height), r * beat.wind) for at, r in shares]
    else:
        spread, blobs = 0.6 + 0.4 * ease_out(beat.after * 4), [(beat.end, 0.3 * beat.left)]
        for n in range(8):
            out = heading(n * 45 + 30 * scatter(n), size * spread * (0.4 + 0.4 * scatter(n, 1)))
            run = Vector2(0, size * 0.5 * beat.after**2 * scatter(n, 2))
            for share, radius in ((0.45, 0.14), (0.7, 0.075), (0.85, 0.06), (1, 0.1)):
                blobs.append((beat.end + (out + run) * share, radius * beat.left))
    brush.glow(canvas, blobs[0][0], size * 0.9, colours.main, 0.7 * beat.left)
    for colour, rim in ((colours.deep, 1.3), (colours.main, 1)):
        for centre, radius in blobs:
            brush.dot(canvas, centre, size * radius * rim, colour)
    for centre, radius in blobs[::4]:
        brush.dot(canvas, centre - Vector2(size * radius * 0.35), size * radius * 0.3, colours.core)


def storm(canvas: Canvas, beat: Beat) -> None:
    """Draw gusts that run to the target, and a whirlwind that rises there under a cloud."""
    size, colours, time = beat.size, beat.colours, beat.wind + beat.fly + beat.after * 2.5
    for n in (-1, 0, 1):
        shares = [span(time * 0.7 - 0.08 * k - 0.1 * n, 0, 1) for k in range(8)]
        gust = [beat.at(each, 0.22 * n + 0.14 * math.sin(each * 8 + n)) for each in shares]
        brush.stroke(canvas, gust, size * 0.07, colours[n % 2], 0.3)
    if not (grown := ease_out(beat.fly) * (1 - span(beat.after, 0.6, 1))):
        return
    brush.glow(canvas, beat.end, size * 1.1, colours.deep, grown)
    for n in range(7):
        middle = beat.end + Vector2(math.sin(time * 3 + n) * 0.07, 0.42 - 0.2 * n * grown) * size
        radius, turn = size * (0.2 + 0.085 * n) * grown, time * 330 + n * 130
        whirl = [
            middle + heading(turn + 26 * k, radius).elementwise() * Vector2(1, 0.32)
            for k in range(11)
        ]
        brush.stroke(canvas, whirl, size * 0.15 * grown, colours.deep, 0.7)
        brush.stroke(canvas, whirl, size * 0.09 * grown, colours[n % 2], 0.7)
    for colour, lift in ((_CLOUD_EDGE, 1.07), (_CLOUD, 1)):
        for n in range(-2, 3):
            spot = beat.end + Vector2(n * 0.33 * grown, 0.05 * abs(n) - lift) * size
            brush.puff(canvas, spot, size * (0.46 - 0.06 * abs(n)), colour, grown)


def fire(canvas: Canvas, beat: Beat) -> None:
    """Draw a ball of fire with a streaming tail, which sets the target alight."""
    size, colours = beat.size, beat.colours
    if not beat.after:
        ball = beat.at(beat.fly**1.5)
        brush.glow(canvas, ball, size * beat.wind, colours.main)
        tail = min(size * 1.5, size * 0.4 + ball.distance_to(beat.muzzle))
        _flame(canvas, ball, -beat.way * tail, size * 0.25 * beat.wind, colours, beat.fly * 9)
        return
    brush.glow(canvas, beat.end, size * 1.3, colours.main, beat.left)
    for n in (-2, 2, -1, 1, 0):
        foot = beat.end + Vector2(n * 0.21, 0.3 - 0.03 * n * n) * size
        tall = (1.35 - 0.28 * abs(n)) * (0.6 + 0.4 * ease_out(beat.after * 4)) * beat.left
        tongue = Vector2(n * 0.1, -1) * tall * size
        _flame(canvas, foot, tongue, size * 0.19 * beat.left, colours, beat.after * 12 + n * 2)


def frost(canvas: Canvas, beat: Beat) -> None:
    """Draw ice that breaks from the ground along a line, and closes round the target."""
    size, steps = beat.size, min(12, max(3, round(beat.distance / beat.size * 3)))
    brush.star(canvas, beat.muzzle, size * 0.4 * beat.wind * (1 - beat.fly), beat.colours.core, 6)
    for n in range(steps):
        grown = ease_out((beat.fly - n / steps) * 4) * (1 - span(beat.after, 0.4 * n / steps, 0.6))
        foot = beat.at(n / steps, 0.12 * (-1) ** n) + Vector2(0, size * 0.2)
        tall = size * (0.35 + 0.35 * n / steps) * grown
        _crystal(canvas, foot, heading(-115 + 50 * scatter(n), tall), beat.colours)
    if beat.after:
        grown = (0.7 + 0.3 * ease_out(beat.after * 5)) * (1 - span(beat.after, 0.6, 0.9))
        brush.glow(canvas, beat.end, size * 1.2, beat.colours.deep, grown)
        for n in (0, -1, 1, -2, 2, -3, 3):
            foot = beat.end + Vector2(n * 0.09, 0.42) * size
            spike = heading(-90 + 23 * n, size * (1.35 - 0.2 * abs(n)) * grown)
            _crystal(canvas, foot, spike, beat.colours)


def holy(canvas: Canvas, beat: Beat) -> None:
    """Draw a mote that passes from the caster to the target, and a pillar of light on it."""
    size, colours, sky = beat.size, beat.colours, beat.end - Vector2(0, beat.size * 2.6)
    halo = beat.wind * beat.left
    brush.ring(canvas, beat.start, size * 0.56, size * 0.05 * halo, colours.main)
    for n in range(5 if beat.flying else 0):
        brush.star(canvas, beat.at(max(0, beat.fly - 0.1 * n)), size * 0.3 * 0.75**n, colours.core)
    for n in range(12 if beat.fly else 0):
        ray = heading(n * 30 + 40 * beat.after, size * beat.fly)
        far = (1.25 if n % 2 else 0.95) if beat.after else 0.8
        brush.streak(
            canvas, beat.end + ray * far, beat.end + ray * 0.55, size * 0.09 * halo, colours.main
        )
    brush.ring(canvas, beat.end, size * 0.56 * beat.fly, size * 0.05 * halo, colours.core)
    if beat.fly > 0.5:
        foot = sky.lerp(beat.end + Vector2(0, size * 0.5), span(beat.fly, 0.5, 1))
        width = size * (0.5 * beat.left**2 if beat.after else 0.1)
        brush.blaze(canvas, [sky.lerp(foot, n / 10) for n in range(11)], width, colours, 0.85)


def shadow(canvas: Canvas, beat: Beat) -> None:
    """Draw black tendrils that twist toward the target, and a void that closes on it."""
    size, colours = beat.size, beat.colours
    _gather(canvas, beat)
    back = span(beat.after, 0, 0.6)
    shares = [back + (beat.fly - back) * k / 16 for k in range(17)]
    for n in range(3 if beat.fly > back else 0):
        phase = n * 2.1 - (beat.fly + beat.after) * 5
        coil = [beat.at(s, 0.3 * swell(s) * math.sin(s * 8 + phase)) for s in shares]
        brush.stroke(canvas, coil, size * 0.17, colours.main, 0.6)
        brush.stroke(canvas, coil, size * 0.11, _VOID, 0.6)
    if beat.after:
        radius = size * beat.left * (0.7 + 0.3 * ease_out(beat.after * 5))
        brush.glow(canvas, beat.end, radius * 1.6, colours.main, 1.3)
        for n in range(6):
            turn = n * 60 - beat.after * 260
            arm = [beat.end + heading(turn + 17 * k, radius * (0.2 + 0.12 * k)) for k in range(8)]
            brush.stroke(canvas, arm, radius * 0.27, colours.main, 0.35)
            brush.stroke(canvas, arm, radius * 0.19, _VOID, 0.35)
        brush.dot(canvas, beat.end, radius * 0.36, _VOID)
        brush.ring(canvas, beat.end, radius * 0.36, radius * 0.04, colours.core)


def breath(canvas: Canvas, beat: Beat) -> None:
    """Draw a torrent of flame that widens from the mouth and rolls over the target."""
    size, colours = beat.size, beat.colours
    _gather(canvas, beat)
    front, back = beat.fly + 0.25 * ease_out(beat.after * 2), 1.25 * span(beat.after, 0.35, 1)
    billows = []
    for n in range(34):
        share = (n / 34 + (beat.fly + beat.after * 2) * 0.6) % 1 * 1.25
        if back < share < front:
            radius = size * (0.1 + 0.3 * share) * (0.7 + 0.5 * scatter(n))
            radius *= 1 - span(share, 1.05, 1.28)
            billows.append((share, (scatter(n, 1) - 0.5) * 1.25 * share, radius))
    for share, aside, radius in billows[::4]:
        brush.glow(canvas, beat.at(share, aside), radius * 3.5, colours.deep)
    layers = (colours.deep, 1.15), (colours.main, 0.85), (theme.mix(*colours[:2], 0.5), 0.6)
    for colour, scale in (*layers, (colours.core, 0.36)):
        for share, aside, radius in billows:
            centre = beat.at(share, aside * scale)
            brush.dot(canvas, centre, radius * scale, colour)
            lick = beat.way.rotate(aside * 45) * radius * scale
            side = lick.rotate(90) * 0.85
            brush.polygon(canvas, [centre + side, centre + lick * 2.3, centre - side], colour)


def _gather(canvas: Canvas, beat: Beat) -> None:
    """Draw power that is drawn in to the attacker before it is let go."""
    size, colours = beat.size, beat.colours
    brush.glow(canvas, beat.muzzle, size * 0.8, colours.main, beat.wind * beat.left * 1.3)
    for n in range(0 if beat.fly else 7):
        ray = heading(n * 51 + 10, size * (1 - beat.wind * 0.8))
        brush.streak(canvas, beat.muzzle + ray, beat.muzzle + ray * 0.5, size * 0.06, colours.core)


def _jagged(start: Vector2, end: Vector2, size: float, pose: int) -> list[Vector2]:
    """Return a zigzag between two points. Each `pose` gives another."""
    steps = min(24, max(4, round(start.distance_to(end) / size * 3.5)))
    side = heading((end - start).as_polar()[1] + 90, size * 0.26)
    kinks = (
        start.lerp(end, (n + 0.6 * scatter(n, pose, 1) - 0.3) / steps)
        + side * (-1) ** n * scatter(n, pose)
        for n in range(1, steps)
    )
    return [start, *kinks, end]


def _flame(
    canvas: Canvas, foot: Vector2, tongue: Vector2, radius: float, colours: Colours, time: float
) -> None:
    """Draw a flame that is round at its foot, and wavers along `tongue` to a point."""
    for colour, scale in zip(reversed(colours), (1.2, 0.9, 0.5), strict=True):
        sway = tongue.rotate(90) * 0.09
        spine = [
            foot + (tongue * k / 8 + sway * math.sin(k * 0.9 - time) * k / 8) * scale
            for k in range(-1, 9)
        ]
        brush.dot(canvas, foot, radius * scale, colour)
        brush.stroke(canvas, spine, radius * scale * 2, colour, 0.12)


def _crystal(canvas: Canvas, foot: Vector2, spike: Vector2, colours: Colours) -> None:
    """Draw a spike of ice with a lit face and a shaded one."""
    if spike.length() > 3:
        shoulder, side = foot + spike * 0.6, spike.rotate(90) * 0.15
        for colour, edge in ((colours.core, -side), (colours.main, side)):
            face = [foot, foot + edge * 0.5, shoulder + edge, foot + spike]
            brush.polygon(canvas, face, colour, colours.deep)
