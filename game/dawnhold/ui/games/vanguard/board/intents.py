"""This module draws the forecast: marches on the ground, and attacks and harm over the figures."""

from collections import defaultdict

from pygame import Vector2

from dawnhold.board.grid import Cell
from dawnhold.games.vanguard.rules.onslaught import CHURCH
from dawnhold.games.vanguard.state import letter
from dawnhold.games.vanguard.view.danger import LEAST_DAMAGE
from dawnhold.games.vanguard.view.forecast import Intent
from dawnhold.games.vanguard.view.view import View
from dawnhold.ui.games.vanguard.board import tokens
from dawnhold.ui.games.vanguard.board.geometry import Geometry
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint import art, vector
from dawnhold.ui.toolkit.paint.canvas import Canvas, around
from dawnhold.ui.toolkit.widgets import Chip

_MARCH = "#d97a4a"
_LANDING = vector.path(art.HEXAGON, "#1c0a0c", opacity=0.92) + vector.path(
    vector.dashed(art.HEXAGON_POINTS, 8, 9), stroke=theme.EMBER, width=3.5
)


def draw_marches(canvas: Canvas, geometry: Geometry, view: View) -> None:
    """Draw an arrow to where each wave will stop, and its letter where it will attack from."""
    forecast, size = view.forecast, geometry.size
    attackers = _attackers(view)
    for intent in forecast.intents:
        _draw_march(canvas, geometry, view, intent, attacks=intent in attackers)
    for field, letters in _landings(attackers).items():
        centre = geometry.centre(field)
        canvas.shape(_LANDING, around(centre, size * 0.62), (100, 100))
        canvas.text(letters, centre, size * (0.2 if letters[1:] else 0.28), tokens.AIM, "bold", 0.5)


def draw_attacks(canvas: Canvas, geometry: Geometry, view: View) -> None:
    """Draw what no figure may cover: whom each wave attacks, its dice, and each victim's harm."""
    attackers, size = _attackers(view), geometry.size
    standing = {wave.figure.at: id for id, wave in view.waves.items()}
    for intent in attackers:
        id, field = intent.wave.id, intent.path[-1]
        if standing.get(field, id) == id:  # or the arrow would seem to be another demon's
            for target in view.forecast.targets[id]:
                _draw_aim(canvas, geometry, field, _field_of(view, target))
    for intent in view.forecast.intents:
        _draw_badges(canvas, geometry, view, intent, attacks=intent in attackers)
    for name in view.danger.damage:
        if harm := harm_chip(view, name, size * 0.19):
            rect = geometry.rect(_field_of(view, name))
            y = rect.top + rect.height * 0.4 if name == CHURCH else rect.top + size * 0.1
            harm.draw_at(canvas, (rect.centerx, y))


def harm_chip(view: View, name: str, size: float) -> Chip | None:
    """Return a skull with a victim's chance to fall, or else the damage to expect, if any."""
    danger = view.danger
    if chance := danger.falls[name]:
        text = danger.chance_text(chance, about="≈")
        return Chip(text, theme.EMBER, "skull", size, solid=True)
    if danger.damage[name] >= LEAST_DAMAGE:
        return Chip(f"−{danger.damage[name]:.1f}", theme.EMBER, "hearts", size)
    return None


def _draw_badges(
    canvas: Canvas, geometry: Geometry, view: View, intent: Intent, *, attacks: bool
) -> None:
    """Draw a wave's dice, the Minions that it will gain, and a skull where a trap will slay it."""
    size, now = geometry.size, view.waves.get(intent.wave.id)
    wave = now.figure if now else intent.wave
    summons, dice = len(intent.wave.minions) - len(wave.minions), intent.dice * attacks
    tokens.draw_intent(canvas, wave, view, geometry.centre(wave.at), size, dice, summons)
    if intent.slain:
        x, y = geometry.centre(intent.path[-1])
        chip = Chip(letter(intent.wave.id), theme.SOUL, "skull", size * 0.19, solid=True)
        chip.draw_at(canvas, (x, y - size * 0.36))


def _attackers(view: View) -> list[Intent]:
    forecast = view.forecast
    return [intent for intent in forecast.intents if forecast.targets[intent.wave.id]]


def _landings(attackers: list[Intent]) -> dict[Cell, str]:
    """Return who attacks from each field. One wave may do so, and be pushed off by the next."""
    letters: dict[Cell, str] = defaultdict(str)
    for intent in attackers:
        letters[intent.path[-1]] += letter(intent.wave.id)
    return letters


def _field_of(view: View, victim: str) -> Cell:
    return (victim != CHURCH and view.heroes[victim].at) or view.board.church


def _draw_march(
    canvas: Canvas, geometry: Geometry, view: View, intent: Intent, attacks: bool
) -> None:
    size, points = geometry.size, [geometry.centre(field) for field in intent.path]
    pushed = [geometry.centre(field) for field in view.forecast.pushes.get(intent.wave.id, ())]
    now = view.waves.get(intent.wave.id)
    jumps_from = now.figure.at if now and now.figure.at != intent.path[0] else None
    if jumps_from:
        start = geometry.centre(jumps_from)
        jump = [
            start.move_towards(points[0], size * 0.5),
            points[0].move_towards(start, size * 0.45),
        ]
        canvas.arrow(jump, theme.ARCANE, size * 0.08, dotted=True)
    if intent.arriving or jumps_from:
        portrait = view.rules.demons[intent.wave.demon].portrait
        canvas.token(portrait, theme.EMBER, art.HEXAGON, points[0], size * 0.9, opacity=0.6)
    if not attacks:
        colour = theme.MUTED if view.fleeing else _MARCH
        _draw_way(canvas, points + pushed[1:], colour, size, lands=False)
        return
    _draw_way(canvas, pushed, _MARCH, size, lands=False)
    _draw_way(canvas, points, theme.EMBER, size, lands=True)


def _draw_way(canvas: Canvas, way: list[Vector2], colour: str, size: float, *, lands: bool) -> None:
    if len(way) > 1:
        tail = way[0].move_towards(way[1], size * 0.3)
        tip = way[-1].move_towards(way[-2], size * (0.27 if lands else -0.1))
        canvas.arrow([tail, *way[1:-1], tip], colour, size * (0.08 if lands else 0.065))


def _draw_aim(canvas: Canvas, geometry: Geometry, origin: Cell, target: Cell) -> None:
    start, size = geometry.centre(origin), geometry.size
    edge = geometry.rect(target).inflate(size * -0.36, size * -0.36)
    end = Vector2(around(start, 0).clamp(edge).center)
    tail = start.move_towards(end, size * 0.26)
    canvas.arrow([tail, end], tokens.AIM, size * 0.06, dotted=True)
