"""This module stages the great moments: a Tier's opening, the Overlord, and the church's fall."""

from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager

from pygame import FRect, Vector2

from dawnhold.engine.contract import Ended, Event
from dawnhold.games.vanguard import events as ev
from dawnhold.games.vanguard.view.view import View
from dawnhold.ui.games.vanguard import lineup
from dawnhold.ui.games.vanguard.board import church, overlord
from dawnhold.ui.games.vanguard.board.geometry import Geometry
from dawnhold.ui.games.vanguard.playback import beats
from dawnhold.ui.games.vanguard.table import VanguardTable
from dawnhold.ui.table import staging
from dawnhold.ui.table.staging import brush, ease_out, span
from dawnhold.ui.table.timeline import ease
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint import art
from dawnhold.ui.toolkit.paint.canvas import Canvas, around


def with_occasions(events: Iterable[Event], view: View) -> Iterator[Event]:
    """Yield an action's events with their beats. `view` is the position that they lead to."""
    for event in events:
        match event:
            case ev.WaveSpawned() if lineup.is_overlord(view, event.wave):
                yield beats.Entrance(event.wave)
            case ev.WaveLeft() if lineup.is_overlord_slain(view, event):
                yield beats.Throes(event.wave)
            case ev.WaveChanged(how="wounded"):
                yield beats.Rage(event.wave)
        yield event
        match event:
            case ev.PhaseBegan(phase="Defense") if coming := lineup.coming_overlord(view):
                yield beats.Portent(coming.wave)
            case ev.ChurchHealth(health=0):
                yield beats.Collapse()


def outdates_forecast(table: VanguardTable) -> bool:
    """Return whether the forecast on the panels is of a round that is over, or a dead Overlord."""
    shown, display = table.panel_view, table.display
    living = (id for id, it in shown.waves.items() if lineup.is_overlord(shown, it.figure))
    dead = any(id not in display.waves or not display.waves[id].health for id in living)
    return dead or shown.round != display.round or isinstance(table.playback.event, beats.Portent)


def shaking(canvas: Canvas, room: FRect, table: VanguardTable) -> AbstractContextManager[None]:
    """Return a context in which the board shakes as the Overlord lands or dies, or walls fall."""
    event = table.playback.event
    heavy = isinstance(event, beats.Collapse) or (
        isinstance(event, ev.WaveSpawned | ev.WaveLeft)
        and lineup.is_overlord(table.view, event.wave)
    )
    return staging.shaken(canvas, room, table.playback.progress * 1.5 if heavy else 0, 12)


def draw(canvas: Canvas, geometry: Geometry, table: VanguardTable) -> None:
    view, event, room, size = table.view, table.playback.event, geometry.frame.view, geometry.size
    progress, passing = table.playback.progress, table.playback.passing
    match event:
        case ev.TierBegan(tier=1):
            _draw_demons(canvas, room, view, passing, progress)
        case ev.TierBegan():
            staging.draw_banner(canvas, room, lineup.tier_name(event.tier), theme.GOLD, passing)
        case ev.ChurchHealth() if event.change < 0:
            church.draw_crumbling(canvas, geometry.rect(view.board.church), progress)
        case beats.Collapse():
            church.draw_collapse(canvas, geometry.rect(view.board.church), progress)
            staging.draw_banner(canvas, _top_of(room), "The church falls", theme.EMBER, passing)
        case Ended() if view.outcome and view.outcome.won:
            staging.draw_banner(canvas, _top_of(room), "Dawn breaks", theme.GOLD, passing)
        case beats.Portent():
            at, words = geometry.centre(event.wave.at), f"The {event.wave.demon} comes next round"
            staging.draw_spotlight(canvas, room, [(at, size * 1.2)])
            overlord.draw_portent(canvas, at, size, progress)
            overlord.draw_shade(canvas, view.rules.demons[event.wave.demon].portrait, room, passing)
            below = room.move(0, min(room.size) * 0.19 + 36)
            staging.draw_banner(canvas, below, words, theme.EMBER, passing)
        case beats.Entrance():
            card = view.rules.demons[event.wave.demon]
            staging.draw_spotlight(canvas, room, [])
            staging.draw_title_card(
                canvas, room, card.portrait, f"The {card.name}", card.epithet or "Overlord", passing
            )
        case ev.WaveSpawned() if lineup.is_overlord(view, event.wave):
            overlord.draw_eruption(canvas, geometry.centre(event.wave.at), size, progress)
        case beats.Rage() if power := lineup.wounded_power(view.rules, event.wave.demon):
            portrait = view.rules.demons[power.demon].portrait
            words = f"The {power.demon} is wounded, and changes"
            staging.draw_spotlight(canvas, room, [])
            staging.draw_title_card(canvas, room, portrait, power.name, words, passing, theme.BLOOD)
        case ev.WaveChanged(how="wounded"):
            overlord.draw_eruption(canvas, geometry.centre(event.wave.at), size, progress * 2)
        case beats.Throes():
            at = geometry.centre(event.wave.at)
            staging.draw_spotlight(canvas, room, [(at, size * 1.1)], 0.62)
            overlord.draw_throes(canvas, at, size, passing)
        case ev.WaveLeft() if lineup.is_overlord_slain(view, event):
            at, card = geometry.centre(event.wave.at), view.rules.demons[event.wave.demon]
            overlord.draw_shattering(canvas, card.portrait, at, size, span(progress, 0, 0.8))
            words = f"The {card.name} is slain"
            staging.draw_banner(canvas, _away_from(at, room), words, theme.GOLD, passing)


def _top_of(room: FRect) -> FRect:
    return FRect(room.topleft, (room.width, room.height / 2))


def _away_from(spot: Vector2, room: FRect) -> FRect:
    """Return the half of the room, upper or lower, that does not hold a spot."""
    return _top_of(room).move(0, room.height / 2 if spot.y < room.centery else 0)


def _draw_demons(canvas: Canvas, room: FRect, view: View, passing: float, progress: float) -> None:
    """Draw the game's Abominations on a band, as they rise one after another."""
    cards = lineup.abominations(view)
    pitch = room.width / max(3, len(cards))
    bust = min(170.0, pitch * 0.8)
    band = around(
        room.center, room.width, round((bust + 110) * ease(min(passing, 1 - passing) * 9))
    )
    if band.height < 4:
        return
    floor = room.centery + bust / 2 + 12
    canvas.fill(band, theme.darker(theme.EMBER, 0.93))
    with canvas.clipped(band):
        heading = room.centerx, floor - bust - 34
        canvas.text("Tier I", heading, theme.FIGURE, theme.GOLD, "display", 0.5)
        for n, card in enumerate(cards):
            x = room.centerx + pitch * (n - (len(cards) - 1) / 2)
            risen = ease_out(span(progress, 0.3 * n / len(cards), 0.3 * n / len(cards) + 0.2))
            with canvas.clipped(FRect(room.x, floor - bust - 12, room.width, bust + 12)):
                brush.glow(canvas, (x, floor - bust * 0.3), bust * 0.75, theme.EMBER, risen)
                picture = art.bust(card.portrait, canvas.length(bust))
                canvas.put(picture, (x, floor + bust * (0.5 - risen)))
            if risen:
                size = theme.SUBTITLE if pitch > 180 else theme.CAPTION
                canvas.text(card.name, (x, floor + 21), size, theme.IVORY, "display", 0.5)
    for y in (band.top, band.bottom - 3):
        canvas.fill(FRect(band.x, y, band.width, 3), theme.EMBER)
