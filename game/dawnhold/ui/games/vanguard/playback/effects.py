"""This module stages relics, demons' powers, guards, devices, prizes and shells."""

from collections.abc import Sequence

from pygame import Vector2

from dawnhold.board.grid import Cell
from dawnhold.games.vanguard import events as ev
from dawnhold.ui.games.vanguard import faces
from dawnhold.ui.games.vanguard.board import church, things
from dawnhold.ui.games.vanguard.board.geometry import Geometry
from dawnhold.ui.games.vanguard.table import VanguardTable
from dawnhold.ui.table import staging
from dawnhold.ui.table.staging import IMPACT, Colours, Strike, brush, span
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint.canvas import Canvas

_MOST_SHELLS = 4
"""Any further shells are seen only as they burst."""


def draw(canvas: Canvas, geometry: Geometry, table: VanguardTable) -> None:
    event, progress, size = table.playback.event, table.playback.progress, geometry.size
    match event:
        case ev.Fired(wave=ev.Figure() as wave):
            _draw_pulse(canvas, geometry.centre(wave.at), size * 2, theme.ARCANE, progress)
        case ev.Fired():
            face = faces.influence_face(event.card, table.view.rules)
            at = geometry.centre(source_of(table, event)) - Vector2(0, size * 0.95)
            _draw_pulse(canvas, at, size * 1.4, face.colour, progress)
            things.draw_medallion(canvas, at, size * 0.8, face.icon, face.colour)
        case ev.WaveChanged(how="reinforced"):
            colours = Colours.of(theme.ARCANE)
            staging.EMBERS.draw(canvas, geometry.centre(event.wave.at), size, colours, progress)
        case ev.WavesMoved(how="crosses"):
            path = dict(event.paths)[event.mover.id]
            start, end = geometry.centre(path[0]), geometry.centre(path[-1])
            _draw_pulse(canvas, start, size * 1.6, theme.ARCANE, span(progress, 0, 0.55))
            flown = span(progress, 0.25, 0.7)
            staging.draw_flight(canvas, start, end, size * 0.6, theme.ARCANE, flown)
            _draw_pulse(canvas, end, size * 2, theme.ARCANE, span(progress, 0.55, 1))
        case ev.GuardChanged() if event.change > 0 and (
            ruin := table.display.positions[event.hero]
        ):
            at = geometry.stand(event.hero, ruin)
            _draw_closing_ring(canvas, at, size, theme.SKY, progress)
        case ev.DeviceChanged(how="built"):
            at = geometry.centre(event.device.at)
            staging.SMOKE.draw(canvas, at, size * 0.8, church.STONE, progress)
            staging.SPARKS.draw(canvas, at, size, Colours.of(theme.GOLD), progress)
        case ev.SitesChanged():
            for site in event.sites:
                if site.prize:
                    _draw_pulse(canvas, geometry.centre(site.at), size * 1.2, theme.GOLD, progress)
        case ev.MarksChanged() if event.shelled:
            _draw_shells(canvas, geometry, table, event.shelled)
        case ev.MarksChanged():
            for ruin, _ in event.marks:
                _draw_closing_ring(canvas, geometry.centre(ruin), size, theme.EMBER, progress)


def source_of(table: VanguardTable, fired: ev.Fired) -> Cell:
    """Return where a card acts from: its demon, the hero whose passive it is, or the church."""
    display = table.display
    owners = (it.name for it in table.view.rules.hero if it.passive.name == fired.card)
    if fired.wave:
        return fired.wave.at
    return display.positions.get(next(owners, "")) or display.church_cell


def _draw_pulse(canvas: Canvas, at: Vector2, radius: float, colour: str, progress: float) -> None:
    staging.draw_shockwave(canvas, at, radius, Colours.of(colour), progress)
    staging.GLINTS.draw(canvas, at, radius * 0.7, Colours.of(colour), progress)


def _draw_closing_ring(
    canvas: Canvas, at: Vector2, size: float, colour: str, progress: float
) -> None:
    if progress < 1:
        brush.glow(canvas, at, size, colour, staging.swell(progress))
        brush.ring(canvas, at, size * (1.3 - 0.8 * staging.ease_out(progress)), size * 0.08, colour)


def _draw_shells(
    canvas: Canvas, geometry: Geometry, table: VanguardTable, ruins: Sequence[Cell]
) -> None:
    """Draw the shells as they fall from the sky, first those that land on heroes."""
    playback, size, heroes = table.playback, geometry.size, set(table.display.positions.values())
    if playback.still or playback.progress < IMPACT:
        things.draw_marks(canvas, geometry, ruins)
    for n, ruin in enumerate(sorted(ruins, key=lambda at: at not in heroes)):
        at = geometry.centre(ruin)
        if n < _MOST_SHELLS:
            shell = Strike("rocket", at - Vector2(3, 1.5) * size, at, size)
            shell.draw(canvas, playback.progress, playback.flashes)
        else:
            staging.draw_burst(canvas, at, size, theme.EMBER, span(playback.progress, IMPACT, 1))
