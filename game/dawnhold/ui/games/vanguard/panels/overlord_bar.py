"""This strip of the top bar warns of the Overlord, and then shows his health."""

from functools import partial

from pygame import FRect

from dawnhold.games.vanguard import events as ev
from dawnhold.games.vanguard.view.view import View
from dawnhold.ui.games.vanguard import faces, lineup
from dawnhold.ui.games.vanguard.table import VanguardTable
from dawnhold.ui.table import staging
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint import art
from dawnhold.ui.toolkit.paint.canvas import Canvas
from dawnhold.ui.toolkit.rich_text import strong
from dawnhold.ui.toolkit.widgets import (
    Chip,
    Drawn,
    Label,
    Panel,
    Portrait,
    Row,
    Widget,
    card_tip,
)

_BAR_HEIGHT = 34


def of(table: VanguardTable) -> Widget | None:
    """Return the Overlord's health bar, or a warning in the round before he enters."""
    view, display, event = table.view, table.display, table.playback.event
    waves = [*display.waves.values(), *([event.wave] if isinstance(event, ev.WaveLeft) else [])]
    if wave := next((wave for wave in waves if lineup.is_overlord(view, wave)), None):
        most = max(wave.health, lineup.overlord(view, display.tier).tiers[display.tier - 1].hp)
        health = Drawn(partial(_draw_health, table, wave, most)).sized(None, _BAR_HEIGHT)
        bar: Widget = Row(health.grows(), _change(table, wave, most))
    elif display.phase == "Defense" and (coming := lineup.coming_overlord(_shown(table))):
        wave = coming.wave
        bar = _warning(_shown(table), wave)
    else:
        return None
    card = lineup.demon(view, wave.demon)
    if wave.id in view.waves:
        card = lineup.under(view.in_force, card, view.tier)
    face = faces.demon_face(card, display.tier, view.rules, wounded=wave.wounded)
    return bar.sized(None, _BAR_HEIGHT).explains(partial(card_tip, face))


def _shown(table: VanguardTable) -> View:
    """Return the view of the Defense that is on the screen."""
    view = table.view
    return view if view.round == table.display.round else table.panel_view


def _warning(view: View, wave: ev.Figure) -> Widget:
    card, lane = view.rules.demons[wave.demon], view.board.lane_of[wave.at] + 1
    entries = (it for it in view.forecast.opening if isinstance(it, ev.WaveSpawned))
    point = next(it.point for it in entries if it.wave.id == wave.id)
    where = f", at Spawn Point {point}" if point == lane else f", jumping to lane {lane}"
    words = strong(f"Next round: the {card.name}", theme.EMBER), where
    face = Portrait(card.portrait, theme.EMBER, _BAR_HEIGHT - 2, art.HEXAGON)
    return Panel(Row(face, Label(words, align=0.5).grows()), theme.WARNING, (8, 1))


def _change(table: VanguardTable, wave: ev.Figure, most: int) -> Widget | None:
    """Return a chip for the power that he gains at half HP, which is lit once he has it."""
    if not (power := lineup.wounded_power(table.view.rules, wave.demon)) or table.compact:
        return None
    words = power.name if wave.wounded else f"{power.name} at {most // 2} HP"
    return Chip(words, theme.EMBER, "burning-eye", solid=wave.wounded)


def _draw_health(
    table: VanguardTable, wave: ev.Figure, most: int, canvas: Canvas, rect: FRect
) -> None:
    card, event = table.view.rules.demons[wave.demon], table.playback.event
    hit = event.damage if isinstance(event, ev.WaveHit) and event.wave.id == wave.id else 0
    draining = hit * (1 - table.playback.progress**2)
    staging.draw_boss_bar(canvas, rect, card.portrait, card.name, wave.health, most, draining)
