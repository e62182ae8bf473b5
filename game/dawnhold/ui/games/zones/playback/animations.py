"""Draws the animations that pass over the table: dice, shots, cards and banners."""

import math

from pygame import FRect, Vector2

from dawnhold.games.zones import events as ev
from dawnhold.ui.games.zones.board import tokens
from dawnhold.ui.games.zones.faces import PlayingCard
from dawnhold.ui.games.zones.style import KIND_COLOURS, SEAT_COLOURS
from dawnhold.ui.games.zones.table import ZonesTable
from dawnhold.ui.table import staging
from dawnhold.ui.table.timeline import ease
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.board_view import Frame
from dawnhold.ui.toolkit.paint import art, vector
from dawnhold.ui.toolkit.paint.canvas import Canvas, around

_DOTS = 14
_RAYS = (Vector2(50, 50) + Vector2(0, 32 if n % 2 else 47).rotate(18 * n) for n in range(20))
_BURST = vector.path(vector.line((ray.x, ray.y) for ray in _RAYS) + "Z", "#c42f2a", theme.GOLD, 3)


def draw(canvas: Canvas, frame: Frame, table: ZonesTable) -> None:
    """Draw the current event's animation over the board."""
    event, progress, room = table.playback.event, table.playback.progress, frame.view
    rules = table.view.rules
    match event:
        case ev.FirstChosen() | ev.TurnBegan():
            news = "'s turn" if isinstance(event, ev.TurnBegan) else " goes first"
            words, colour = table.names[event.seat] + news, SEAT_COLOURS[event.seat]
            staging.draw_banner(canvas, room, words, colour, table.playback.passing)
        case ev.Attacked():
            ends = frame.centre(event.unit.at), frame.centre(event.target)
            staging.draw_shot(canvas, *ends, theme.EMBER, progress)
        case ev.Played() | ev.PowerUsed():
            start, colour = frame.centre(event.unit.at), KIND_COLOURS[rules.faces[event.card].kind]
            canvas.glow(start, frame.size, colour, math.sin(progress * math.pi))
            if event.target and event.target != event.unit.at:
                staging.draw_shot(canvas, start, frame.centre(event.target), colour, progress)
        case ev.Damaged() if event.amount:
            _draw_wound(canvas, frame.centre(event.unit.at), frame.size, event.amount, progress)
        case ev.Fell(fallen=unit):
            centre, swell = frame.centre(unit.at), 1 + progress * 0.4
            canvas.glow(centre, frame.size, theme.EMBER, 2 * (1 - progress))
            tokens.draw_figure(
                canvas, rules.faces[unit.card], unit.seat, centre, frame.size, 1 - progress, swell
            )
        case ev.Fortified():
            canvas.glow(frame.centre(event.stack.at), frame.size, theme.GOLD, 1.5 * (1 - progress))
        case ev.FortificationBroke():
            canvas.glow(frame.centre(event.at), frame.size, theme.EMBER, 2 * (1 - progress))
    if event and (roll := table.display.roll):
        _draw_luck(canvas, frame, roll, progress if event is roll else 1)
    staging.draw_floaters(canvas, table.playback.floaters, frame.centre, room)


def draw_over_all(table: ZonesTable, canvas: Canvas, room: FRect) -> None:
    """Draw the animations that cross from one panel to another."""
    event, progress = table.playback.event, table.playback.progress
    match event:
        case ev.Played() if event.unit.seat != table.viewing_seat or event.by_effect:
            _hold_up(canvas, table, event, progress)
        case ev.Drew() if progress < 1:
            seat = event.piles.seat
            end = _centre_of(table, f"Hand {seat}")
            if seat == table.display.seat:
                end = Vector2(room.x + room.width * 0.4, room.bottom - 60)
            _fly(canvas, _centre_of(table, f"Deck {seat}"), end, event.count, progress)
        case ev.Milled() if progress < 1:
            seat = event.piles.seat
            start, end = _centre_of(table, f"Deck {seat}"), _centre_of(table, f"Discards {seat}")
            _fly(canvas, start, end, len(event.cards), progress)
    if table.dragging and table.app.pointer is not None:
        _draw_tether(canvas, _centre_of(table, f"card:{table.dragging}"), table.app.pointer)


def _draw_wound(canvas: Canvas, centre: Vector2, size: float, amount: int, progress: float) -> None:
    canvas.glow(centre, size, theme.EMBER, 1.2 * (1 - progress))
    canvas.shape(_BURST, around(centre, size * 0.72), (100, 100))
    canvas.text(f"−{amount}", centre, round(size * 0.3), theme.WHITE, "bold", 0.5, outlined=True)


def _draw_luck(canvas: Canvas, frame: Frame, roll: ev.Rolled, progress: float) -> None:
    """Draw a Luck roll at a corner of the roller's zone, so that every unit stays in view."""
    centre_of_zone = frame.centre(roll.by.at)
    way = 1 if centre_of_zone.x <= frame.view.centerx else -1
    corner = centre_of_zone + Vector2(-way * (frame.size * 0.2 + 44), -frame.size * 0.5)
    tray = around(corner, 88, 84).clamp(frame.view)
    canvas.panel(tray, theme.CALLOUT)
    centre, words, colour = (tray.centerx, tray.y + 32), f"Luck {roll.luck}", theme.MUTED
    if progress < staging.DICE_LAND:
        staging.draw_tumbling(canvas, centre, 42, 0, progress)
    else:
        canvas.die(roll.face, centre, 42, theme.GOLD if roll.critical else theme.PAPER)
        if roll.critical:
            words, colour = "Critical!", theme.GOLD
    canvas.text(words, (tray.centerx, tray.bottom - 16), theme.BODY, colour, "bold", 0.5)


def _hold_up(canvas: Canvas, table: ZonesTable, event: ev.Played, progress: float) -> None:
    """Draw a played card beside the board, so that its target stays in view."""
    size = (200, 270) if table.compact else (250, 340)
    home = Vector2(_centre_of(table, "Hand 1").x, table.size.y * 0.4)
    centre = _centre_of(table, f"Hand {event.unit.seat}").lerp(home, ease(progress * 7))
    card = PlayingCard(table.view.rules.faces[event.card])
    card.draw_in(canvas, around(centre, *size), SEAT_COLOURS[event.unit.seat])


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


def _centre_of(table: ZonesTable, id: str) -> Vector2:
    spot = table.input.find(id)
    return Vector2(spot.rect.center) if spot else table.size / 2
