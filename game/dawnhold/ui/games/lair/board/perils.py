"""A quest's peril on the table: its card, the areas that it marks, and its strike."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from pygame import Vector2

from dawnhold.board.grid import Cell
from dawnhold.games.lair.board.perils import Peril
from dawnhold.games.lair.events import PerilStruck
from dawnhold.games.lair.view.glossary import about_peril
from dawnhold.ui.games.lair.playback.flames import FIRE, draw_pyre
from dawnhold.ui.table import staging
from dawnhold.ui.table.staging import IMPACT, Colours, brush, scatter, span, swell
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.board_view import Frame
from dawnhold.ui.toolkit.paint.canvas import Canvas
from dawnhold.ui.toolkit.sound import Effect
from dawnhold.ui.toolkit.widgets import CardFace, Chip

_GLARE = Colours("#ffffff", "#f0a8ff", "#8a3cd0")
_STONE = Colours("#d8cfc0", "#948a80", "#3c3634")
_MOST_PYRES = 24


def _draw_beams(canvas: Canvas, frame: Frame, event: PerilStruck, progress: float) -> None:
    strength = swell(progress)
    for at, origin in event.areas:
        start, end = frame.centre(origin), frame.centre(at)
        tip = start.lerp(end, span(progress, 0, IMPACT)) + (end - start).normalize() * 12
        points = [start.lerp(tip, n / 8) for n in range(9)]
        brush.blaze(canvas, points, frame.size * 0.2 * strength, _GLARE, 0.2)
        staging.GLINTS.draw(canvas, end, frame.size * 0.5, _GLARE, span(progress, IMPACT, 1))
    for origin in {origin for _, origin in event.areas}:
        brush.star(canvas, frame.centre(origin), frame.size * 0.45 * strength, _GLARE.core, 8)


def _draw_rockfall(canvas: Canvas, frame: Frame, event: PerilStruck, progress: float) -> None:
    size, after = frame.size, span(progress, IMPACT, 1)
    for at, _ in event.areas:
        for n in range(7):
            fallen = span(progress, 0.04 * n, IMPACT + 0.03 * n)
            if 0 < fallen < 1:
                spot = (
                    frame.centre(at)
                    + (Vector2(scatter(n), scatter(n, 1)) - (0.5, 0.5)) * size * 0.7
                )
                spot.y -= size * 0.9 * (1 - fallen**2)
                radii = (size * (0.13 + 0.12 * scatter(n, k)) for k in range(6))
                rock = [
                    spot + brush.heading(60 * k + fallen * 90, it) for k, it in enumerate(radii)
                ]
                brush.polygon(canvas, rock, _STONE.main, _STONE.deep)
        staging.SMOKE.draw(canvas, frame.centre(at), size * 0.8, _STONE, after)
        staging.SHARDS.draw(canvas, frame.centre(at), size * 0.5, _STONE, after)


def _draw_surge(canvas: Canvas, frame: Frame, event: PerilStruck, progress: float) -> None:
    """Draw flames in the areas that are newly flooded, or in the farthest of very many."""
    areas = [at for _, at in event.placed] or [at for at, _ in event.areas]
    for n, at in enumerate(areas[-_MOST_PYRES:]):
        begin = 0.3 * n / min(len(areas), _MOST_PYRES)
        height = frame.size * 0.9 * swell(span(progress, begin, begin + 0.7))
        ground = frame.centre(at) + Vector2(0, frame.size * 0.2)
        draw_pyre(canvas, ground, frame.size * 0.36, height, progress * 30 + n, 6)


class PerilStyle(NamedTuple):
    icon: str
    colour: str
    sound: Effect
    draw: Callable[[Canvas, Frame, PerilStruck, float], None]


STYLES = {
    "gaze": PerilStyle("burning-eye", _GLARE.main, "magic", _draw_beams),
    "collapse": PerilStyle("falling", theme.EMBER, "crumble", _draw_rockfall),
    "flood": PerilStyle("lava", FIRE.main, "burst", _draw_surge),
}


def face(peril: Peril) -> CardFace:
    style = STYLES[peril.do]
    return CardFace(peril.name, "Peril", about_peril(peril), style.colour, style.icon)


def draw_strike(
    canvas: Canvas, frame: Frame, peril: Peril, event: PerilStruck, progress: float
) -> None:
    if 0 < progress < 1:
        STYLES[peril.do].draw(canvas, frame, event, progress)


def draw_marks(canvas: Canvas, frame: Frame, peril: Peril, marked: Mapping[Cell, Cell]) -> None:
    """Tint each area that the peril will strike, and join it to a gaze's source by a ray."""
    colour = STYLES[peril.do].colour
    for at, origin in marked.items():
        canvas.box(frame.rect(at, 0.09), colour, colour, 8, 0.2, 1.5)
        if peril.do == "gaze":
            canvas.line(frame.centre(origin), frame.centre(at), colour, frame.size * 0.025)


def draw_warnings(canvas: Canvas, frame: Frame, peril: Peril, marked: list[Cell]) -> None:
    """Draw the peril's sign and its harm on the top edge of these areas, clear of their faces."""
    style, size = STYLES[peril.do], max(10, frame.size * 0.125)
    chip = Chip(str(peril.fire), style.colour, "fire", size, solid=True)
    if peril.wounds:
        text = f"−{peril.wounds}{f', Fire {peril.fire}' * bool(peril.fire)}"
        chip = Chip(text, style.colour, style.icon, size, solid=True)
    for at in marked:
        rect = frame.rect(at)
        chip.draw_at(canvas, (rect.centerx, rect.top + size * 0.4))
