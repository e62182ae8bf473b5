"""Draws the animations that pass over the table: dice, shots, cards and banners."""

import math

from pygame import FRect, Vector2

from dawnhold.board.grid import Cell
from dawnhold.games.zones import events as ev
from dawnhold.ui.games.zones.playback.display_state import DisplayState
from dawnhold.ui.games.zones.style import SEAT_COLOURS
from dawnhold.ui.games.zones.table import ZonesTable
from dawnhold.ui.table import staging
from dawnhold.ui.table.duel.blows import draw_aim
from dawnhold.ui.table.duel.director import director_of
from dawnhold.ui.table.staging import Colours, Spray, brush
from dawnhold.ui.table.timeline import ease
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.board_view import Frame
from dawnhold.ui.toolkit.paint import art
from dawnhold.ui.toolkit.paint.canvas import Canvas, around

_DOTS = 14
_TRAY = 92, 84
_BESIDE = (1, 0), (-1, 0), (0, -1), (0, 1), (1, -1), (-1, -1), (1, 1), (-1, 1), (0, 0)
_DUST = Spray("smoke", 8, 0.8, 0.22, fall=-0.15)


def draw(canvas: Canvas, frame: Frame, table: ZonesTable) -> None:
    """Draw the current event's animation over the board."""
    event, progress, room = table.playback.event, table.playback.progress, frame.view
    match event:
        case ev.FirstChosen() | ev.TurnBegan():
            news = "'s turn" if isinstance(event, ev.TurnBegan) else " goes first"
            words, colour = table.names[event.seat] + news, SEAT_COLOURS[event.seat]
            staging.draw_banner(canvas, room, words, colour, table.playback.passing)
        case ev.Attacked() | ev.Rolled() if aim := table.display.aim:
            by, drawn = (event.by, 1.0) if isinstance(event, ev.Rolled) else (event.unit, progress)
            draw_aim(canvas, frame, frame.centre(by.at), frame.centre(aim), drawn)
        case ev.Moved(how="push"):
            _draw_shove(canvas, frame, event, progress)
        case ev.Arrived():
            centre, colours = frame.centre(event.unit.at), Colours.of(SEAT_COLOURS[event.unit.seat])
            staging.draw_shockwave(canvas, centre, frame.size * 0.9, colours, progress)
            staging.GLINTS.draw(canvas, centre, frame.size, colours, progress)
        case ev.Fortified():
            foot = frame.centre(event.stack.at) + Vector2(0, frame.size * 0.35)
            for debris in (_DUST, staging.SHARDS):
                debris.draw(canvas, foot, frame.size * 0.7, Colours.of(theme.FAINT), progress)
    if event and (roll := table.display.roll):
        _draw_luck(canvas, frame, roll, table.display, progress if event is roll else 1)
    director_of(table).draw(canvas, frame)


def draw_over_all(table: ZonesTable, canvas: Canvas, room: FRect) -> None:
    """Draw the animations that cross from one panel to another."""
    event, progress = table.playback.event, table.playback.progress
    locate = director_of(table).locate
    director_of(table).draw_over_all(canvas)
    match event:
        case ev.Drew() if progress < 1:
            seat = event.piles.seat
            end = locate(f"Hand {seat}")
            if seat == table.display.seat:
                end = Vector2(room.x + room.width * 0.4, room.bottom - 60)
            _fly(canvas, locate(f"Deck {seat}"), end, event.count, progress)
        case ev.Milled() if progress < 1:
            seat = event.piles.seat
            start, end = locate(f"Deck {seat}"), locate(f"Discards {seat}")
            _fly(canvas, start, end, len(event.cards), progress)
    if table.dragging and table.app.pointer is not None:
        _draw_tether(canvas, locate(f"card:{table.dragging}"), table.app.pointer)


def _draw_shove(canvas: Canvas, frame: Frame, push: ev.Moved, progress: float) -> None:
    """Draw the dust and the skid marks behind a unit that is driven back."""
    start, end = frame.centre(push.path[0]), frame.centre(push.path[-1])
    here, way = start.lerp(end, staging.ease_out(progress)), (end - start).normalize() * frame.size
    _DUST.draw(canvas, start, frame.size, Colours.of(theme.FAINT), progress)
    for lane in (-0.28, 0, 0.28):
        side, width = way.rotate(90) * lane, frame.size * 0.1 * (1 - progress)
        brush.streak(canvas, start - way * 0.5 + side, here - way * 0.45 + side, width, theme.GLINT)


def _tray_for(frame: Frame, roller: Cell, display: DisplayState) -> FRect:
    """Return the place beside the roller that hides least of the other pieces and of the blow."""
    here = frame.centre(roller)
    pieces = {each.at for each in (*display.units.values(), *display.stacks) if each}
    spots = [frame.centre(zone) for zone in pieces - {roller}]
    spots += [here.lerp(frame.centre(display.aim), 0.5)] if display.aim else []
    hidden = [around(spot, frame.size, frame.size) for spot in spots]
    across, down = (frame.size * 0.45 + side / 2 for side in _TRAY)
    places = (here + Vector2(x * across, y * down) for x, y in _BESIDE)
    trays = [around(place, *_TRAY).clamp(frame.view) for place in places]

    def covers(tray: FRect) -> float:
        """Return the area that a tray hides. The roller's own counts for half."""
        own, *others = (tray.clip(it) for it in (around(here, frame.size, frame.size), *hidden))
        return own.w * own.h / 2 + sum(each.w * each.h for each in others)

    return min(trays, key=covers)


def _draw_luck(
    canvas: Canvas, frame: Frame, roll: ev.Rolled, display: DisplayState, progress: float
) -> None:
    """Draw a Luck roll and what it needs, in a tray that points at the unit which rolls."""
    tray, roller = _tray_for(frame, roll.by.at, display), frame.centre(roll.by.at)
    if way := roller - tray.center:
        side, tip = way.rotate(90).normalize() * 26, roller - way.normalize() * frame.size * 0.2
        brush.polygon(canvas, [tray.center + side, tip, tray.center - side], theme.GOLD)
    canvas.panel(tray, theme.CALLOUT)
    needs = "1" if roll.luck == 1 else f"1–{min(roll.luck, 6)}"
    words = f"Crit on {needs}" if roll.luck else "No Luck"
    centre, colour = (tray.centerx, tray.y + 32), theme.TEXT
    if progress < staging.DICE_LAND:
        staging.draw_tumbling(canvas, centre, 42, 0, progress)
    else:
        canvas.die(roll.face, centre, 42, theme.GOLD if roll.critical else theme.PAPER)
        if roll.critical:
            words, colour = "Critical!", theme.GOLD
    canvas.text(words, (tray.centerx, tray.bottom - 16), theme.SMALL, colour, "bold", 0.5)


def _fly(canvas: Canvas, start: Vector2, end: Vector2, cards: int, progress: float) -> None:
    back = art.illustration("card-back", canvas.length(46), canvas.length(64))
    for number in range(cards := min(cards, 5)):
        share = progress * (1 + 0.15 * (cards - 1)) - 0.15 * number
        if 0 < share < 1:
            canvas.put(back, start.lerp(end, ease(share)) - (0, 26 * math.sin(share * math.pi)))


def _draw_tether(canvas: Canvas, start: Vector2, end: Vector2) -> None:
    bend = Vector2(start.x, end.y)
    for number in range(1, _DOTS + 1):
        share = number / _DOTS
        dot = start.lerp(bend, share).lerp(bend.lerp(end, share), share)
        canvas.disc(dot, 3 + round(4 * share), theme.GOLD, theme.INK)
