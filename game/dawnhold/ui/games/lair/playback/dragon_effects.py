"""The dragon's great moments: her entrance, her breath, her Heads' deaths and her own."""

import math
from collections.abc import Callable, Mapping
from dataclasses import replace

from pygame import FRect, Vector2

from dawnhold.games.lair.cards.effect_types import Colour
from dawnhold.ui.games.lair.board.dragon import HEAD_BURSTS, LAST_BURST, Neck, Pose, draw_dragon
from dawnhold.ui.games.lair.playback.flames import FIRE, draw_pyre, draw_tongue, draw_torrent
from dawnhold.ui.table import staging
from dawnhold.ui.table.staging import (
    IMPACT,
    RELEASE,
    Colours,
    Spray,
    Strike,
    brush,
    ease_out,
    scatter,
    span,
    swell,
)
from dawnhold.ui.table.staging.brush import heading
from dawnhold.ui.table.timeline import ease
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint.canvas import Canvas

HUES: dict[Colour, Colours] = {
    "red": FIRE,
    "blue": Colours("#ffffff", "#7fd0ff", "#2a54e0"),
    "green": Colours("#f4ffc4", "#a4ec32", "#2f7420"),
    "white": Colours("#ffffff", "#fff0b8", "#d8a840"),
    "purple": Colours("#fbeaff", "#c070ff", "#4a1c80"),
}
_SCALES = Spray("shard", 20, 2.2, 0.09, fall=1.0)
_CINDERS = Spray("ember", 22, 2.2, 0.04, fall=-0.9)
_FUMES = Spray("smoke", 9, 1.0, 0.42, fall=-1.0)
_MOTES = Spray("glint", 18, 2.0, 0.07, fall=0.5)
_GOLD = Colours.of(theme.GOLD)


def draw_entrance(
    canvas: Canvas, room: FRect, heads: list[Colour], name: str, side: float, progress: float
) -> None:
    """Draw her rising out of a wall of fire to fill the board, and spreading her wings."""
    showing, time = ease(min(progress * 7, (1 - progress) * 8)), progress * 45
    canvas.dim(room, 0.85 * round(showing * 8) / 8)
    roar = span(progress, 0.36, 0.75)
    centre = Vector2(room.centerx, room.centery + side * 0.02)
    with staging.shaken(canvas, room, roar, 12):
        for n in range(14 if roar else 0):
            ray = heading(n * 360 / 14 + progress * 30, side * ease_out(roar * 3) * showing)
            points = [centre, centre + ray * 0.6, centre + ray]
            brush.stroke(canvas, points, side * 0.07 * showing, theme.darker(FIRE.deep, 0.55))
        staging.draw_shockwave(canvas, centre, room.width * 0.6, FIRE, roar)
        rising = Neck(round(50 * (1 - ease(span(progress, 0.15, 0.38)))))
        pose = Pose(dict.fromkeys(heads, rising), lift=ease(roar * 5), opacity=showing)
        sunk = Vector2(0, side * 0.8 * (1 - ease_out(span(progress, 0, 0.34))))
        draw_dragon(canvas, pose, centre + sunk, side)
    for n in range(17):
        aside = abs(n - 8) / 8
        tall = room.height * (0.2 + 0.42 * aside**2) * (0.8 + 0.2 * math.sin(time * 0.5 + n * 2.1))
        root = Vector2(room.x + room.width * n / 16, room.bottom + 30)
        draw_tongue(
            canvas, root, Vector2(0, -tall * showing), room.width / 9 * showing, time + n * 2
        )
    _CINDERS.draw(canvas, centre, side * 0.45, FIRE, span(progress, 0.36, 1))
    if roar and showing > 0.5:
        band = FRect(room.x, room.bottom - 56, room.width, 56)
        canvas.fill(band, theme.darker(FIRE.deep, 0.88))
        canvas.fill(FRect(band.topleft, (band.width, 2)), theme.GOLD)
        canvas.text(name, band.center, theme.BANNER, theme.GOLD, "display", 0.5, outlined=True)


def draw_breath(
    canvas: Canvas,
    mouth: Vector2,
    heads: Mapping[Colour, Vector2],
    target: Vector2,
    cell: float,
    spread: float,
    progress: float,
) -> None:
    """Draw her Heads pouring their elements into her jaws, and the firestorm that comes of it.

    The fire keeps within `spread` cells of the target, and so covers only those whom it strikes.
    """
    time, drawn_in = progress * 42, span(progress, 0, 0.34)
    after = span(progress, IMPACT, 1)
    _FUMES.draw(canvas, target, cell, FIRE, span(progress, 0.62, 1))
    staging.draw_shockwave(canvas, target, cell * spread, FIRE, span(after, 0, 0.45))
    if drawn_in < 1:
        _draw_inhaling(canvas, mouth, heads, cell, drawn_in)
    blazing = ease_out(after * 5) * (1 - ease(span(after, 0.6, 1)))
    height = cell * (1.2 if mouth.distance_to(target) > cell else 0.8)  # her face stays in view
    ground = target + Vector2(0, cell * 0.25)
    draw_pyre(canvas, ground, cell * spread * 0.84, height * blazing, time)
    beyond = mouth.move_towards(target, 1) - mouth
    end = target + beyond * cell * 0.2
    reach = span(progress, 0.7, 0.84), span(progress, 0.34, IMPACT + 0.02)
    draw_torrent(canvas, mouth, end, cell * 0.8, reach, time)
    heat = drawn_in * (1 - span(progress, 0.68, 0.76))
    brush.glow(canvas, mouth, cell * 0.9 * heat, FIRE.main, 1.3)
    brush.star(canvas, mouth, cell * 0.4 * heat**2, FIRE.core, 8, time * 4)
    _CINDERS.draw(canvas, target, cell * spread * 0.7, FIRE, after)


def _draw_inhaling(
    canvas: Canvas, mouth: Vector2, heads: Mapping[Colour, Vector2], cell: float, progress: float
) -> None:
    for colour, head in heads.items():
        shares = (span(progress * 1.7 - 0.085 * n, 0, 1) for n in range(8, -1, -1))
        points = [staging.arc(head, mouth, it, cell * 0.35) for it in shares]
        brush.blaze(canvas, points, cell * 0.12, HUES[colour], 0.75)
    for n in range(16):
        left = (scatter(n) - progress * 1.6) % 1
        ray = heading(n * 22.5, cell * (0.2 + 1.7 * left))
        brush.streak(canvas, mouth + ray, mouth + ray * 0.7, cell * 0.05 * swell(left), FIRE.main)


def draw_bite(canvas: Canvas, strike: Strike, hues: Colours, progress: float) -> None:
    """Draw a Head's element streaming from its mouth to its victim, on whom its jaws close."""
    front, back = span(progress, RELEASE, IMPACT), span(progress, 0.62, 0.85)
    start, way = Vector2(strike.start), Vector2(strike.end) - strike.start
    shares = (back + (front - back) * n / 12 for n in range(13))
    ripple = way.rotate(90) * 0.04
    points = [start + way * it + ripple * math.sin(it * 11 - progress * 30) for it in shares]
    if front > back:
        brush.blaze(canvas, points, strike.size * 0.2, hues, 0.75)
    replace(strike, look="lunge").draw(canvas, progress)


def draw_head_death(
    canvas: Canvas, colour: Colour, at: Vector2, cell: float, progress: float
) -> None:
    """Draw light cracking out of a Head, and then its element let loose."""
    hues, after = HUES[colour], span(progress, HEAD_BURSTS, 1)
    if not after:
        _draw_cracks(canvas, at, cell * 0.9, hues, progress / HEAD_BURSTS)
        return
    near = cell * 0.5  # any wider, and it would look like an attack on those around her
    _RELEASES[colour](canvas, at, near, hues, after)
    _draw_blast(canvas, at, near, hues, after)


def draw_death(canvas: Canvas, centre: Vector2, side: float, progress: float) -> None:
    """Draw the four elements tearing out of her one by one, until she bursts over her hoard."""
    after = span(progress, LAST_BURST, 1)
    if not after:
        _draw_cracks(canvas, centre, side * 1.1, HUES["purple"], progress / LAST_BURST)
    for n, (colour, release) in enumerate(_RELEASES.items()):
        if 0 < (turn := span(progress, 0.12 * n, 0.12 * n + 0.34)) < 1:
            at = centre + heading(190 + n * 53, side * 0.3)
            release(canvas, at, side * 0.25, HUES[colour], turn)
    if after:
        for wave, hues in enumerate(HUES.values()):
            stage = span(after, wave * 0.08, wave * 0.08 + 0.6)
            staging.draw_shockwave(canvas, centre, side * 2, hues, stage)
        _draw_blast(canvas, centre, side * 0.9, HUES["purple"], after)
        _MOTES.draw(canvas, centre, side * 0.6, _GOLD, after)


def _draw_cracks(canvas: Canvas, at: Vector2, reach: float, hues: Colours, progress: float) -> None:
    brush.glow(canvas, at, reach * 0.6, hues.main, progress * 1.4)
    for n in range(9):
        grown = ease_out(span(progress, n * 0.09, n * 0.09 + 0.3)) * (0.6 + 0.4 * scatter(n))
        ray = heading(n * 139 + 20 + progress * 10, reach * grown)
        for colour, width in ((hues.main, 0.075), (hues.core, 0.035)):
            brush.streak(canvas, at, at + ray, reach * width * grown, colour)


def _draw_blast(canvas: Canvas, at: Vector2, size: float, hues: Colours, after: float) -> None:
    left = 1 - span(after, 0, 0.22)
    for colour, share in ((hues.main, 1.5), (hues.core, 1.0)):
        brush.star(canvas, at, size * share * left, colour, 12, 8)
    _SCALES.draw(canvas, at, size, hues, after)


def _strength(after: float) -> float:
    """Return how strongly an element pours out: at once, and dying away at the end."""
    return ease_out(after * 6) * (1 - ease(span(after, 0.55, 1)))


def _erupt(canvas: Canvas, at: Vector2, cell: float, hues: Colours, after: float) -> None:
    """Draw a wheel of fire, which throws out burning stones."""
    strength, time = _strength(after), after * 30
    _FUMES.draw(canvas, at, cell * 1.2, hues, after)
    brush.glow(canvas, at, cell * 2.2, hues.deep, strength * 1.3)
    for n in range(12):
        out = heading(n * 150 + 15, cell * strength * (1.1 + 0.3 * math.sin(time * 0.5 + n)))
        draw_tongue(canvas, at, out - (0, cell * 0.4 * strength), cell * 0.46 * strength, time + n)
    for n in range(8):
        land = at + heading(n * 45 + 20, cell * (1.5 + scatter(n)))
        here, tail = (staging.arc(at, land, max(0, after - lag), cell) for lag in (0, 0.16))
        draw_tongue(canvas, here, (tail - here) * 1.4, cell * 0.2 * strength, time + n)
    brush.glow(canvas, at, cell * 0.8, hues.core, strength)


def _discharge(canvas: Canvas, at: Vector2, cell: float, hues: Colours, after: float) -> None:
    """Draw forked lightning that crawls out on every side. It writhes, and never blinks."""
    strength, pose = _strength(after), int(after * 7)
    brush.glow(canvas, at, cell * 2.2, hues.deep, strength * 1.3)
    for n in range(7):
        angle, length = n * 51 + 12, cell * (1.6 + scatter(n)) * ease_out(after * 5)
        bolt = _zigzag(at, angle, length, n + pose * 7)
        for fork in (3, 5):
            twig = _zigzag(bolt[fork], angle + 45 * (fork - 4), length * 0.35, fork + n + pose)
            brush.stroke(canvas, twig, cell * 0.04 * strength, hues.main, 0.15)
        brush.blaze(canvas, bolt, cell * 0.1 * strength, hues, 0.15)
    brush.star(canvas, at, cell * 0.55 * strength, hues.core, 10, after * 90)


def _zigzag(start: Vector2, degrees: float, length: float, seed: int) -> list[Vector2]:
    kinks = (Vector2(n / 8, (-1) ** n * 0.1 * scatter(n, seed) * bool(n)) for n in range(9))
    return [start + kink.rotate(degrees) * length for kink in kinks]


def _spill(canvas: Canvas, at: Vector2, cell: float, hues: Colours, after: float) -> None:
    """Draw a fountain of venom, whose jets land in bubbling pools."""
    strength = _strength(after)
    brush.glow(canvas, at, cell * 2, hues.deep, strength * 1.3)
    blobs = [(at, cell * 0.34 * (1 - after) ** 2)]
    for n in range(11):
        gush = heading(n * 33 + 5, cell * (0.8 + 0.7 * scatter(n)) * ease_out(after * 4))
        jet = [at + gush * k / 5 + (0, cell * after * (k / 5) ** 2) for k in range(6)]
        for colour, width in zip(reversed(hues), (0.24, 0.17, 0.05), strict=True):
            brush.stroke(canvas, jet, cell * width * (1 - span(after, 0.3, 0.7)), colour, 0.8)
    for n in range(9):
        land = at + heading(n * 40 + 10, cell * (1.1 + scatter(n))) + (0, cell * 0.4)
        flown = after * (1.7 + 0.7 * scatter(n, 1))
        brush.puff(
            canvas,
            land - (0, cell * 0.5 * after),
            cell * 0.5,
            hues.main,
            0.4 * strength * (flown > 1),
        )
        for drop in range(7):
            if 0 < (share := flown - 0.05 * drop) < 1:
                here = staging.arc(at, land, share, cell * (0.3 + 0.5 * scatter(n, 2)))
                blobs.append((here, cell * 0.13 * 0.84**drop))
        pool = cell * 0.17 * ease_out((flown - 1) * 5) * strength
        blobs += [(land + Vector2(pool * k, 0), pool * (1 - 0.35 * abs(k))) for k in (-1, 0, 1)]
    for colour, rim in ((hues.deep, 1.3), (hues.main, 1)):
        for centre, radius in blobs:
            brush.dot(canvas, centre, radius * rim, colour)
    for centre, radius in blobs[::3]:
        brush.dot(canvas, centre - Vector2(radius * 0.35), radius * 0.3, hues.core)


def _ascend(canvas: Canvas, at: Vector2, cell: float, hues: Colours, after: float) -> None:
    """Draw a cross of light in a wheel of rays, and the halo breaking outward."""
    strength = _strength(after)
    brush.glow(canvas, at, cell * 2.2, hues.deep, strength * 1.3)
    for n in range(16):
        ray = heading(n * 22.5 + after * 30, cell * (1.9 - 0.7 * (n % 2)) * strength)
        brush.streak(canvas, at + ray, at + ray * 0.1, cell * 0.09 * strength, hues.deep)
    for arm in (Vector2(0, cell * 3), Vector2(cell * 1.8, 0)):
        points = [at + arm * n / 4 * strength for n in range(-4, 5)]
        brush.blaze(canvas, points, cell * 0.2 * strength, hues)
    radius = cell * (0.4 + 1.1 * ease_out(after))
    for n in range(6):
        piece = [at + heading(n * 60 + k * 9 - after * 50, radius) for k in range(6)]
        brush.blaze(canvas, piece, cell * 0.09 * strength, hues)
    _MOTES.draw(canvas, at, cell, hues, after)


_RELEASES: dict[Colour, Callable[[Canvas, Vector2, float, Colours, float], None]] = {
    "red": _erupt,
    "blue": _discharge,
    "green": _spill,
    "white": _ascend,
}
