"""What is chalked on the ground: where a hero can go, and where the demons will."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import pairwise

from pygame import Vector2

from dawnhold.board.grid import Cell
from dawnhold.engine.words import count
from dawnhold.games.vanguard.actions import Move
from dawnhold.games.vanguard.forecast import Intent
from dawnhold.games.vanguard.onslaught import CHURCH
from dawnhold.games.vanguard.view import View
from dawnhold.ui import theme
from dawnhold.ui.paint import art, vector
from dawnhold.ui.paint.canvas import Canvas, around
from dawnhold.ui.tables.vanguard.places import Places

_LANDING = vector.path(art.HEXAGON, "#1c0a0c", opacity=0.92) + vector.path(
    vector.dashed(art.HEXAGON_POINTS, 8, 9), stroke=theme.EMBER, width=3.5
)


def draw_signposts(canvas: Canvas, places: Places) -> None:
    """The church, the lanes and the Spawn Points' numbers, for art that does not show them."""
    canvas.box(places.rect(places.board.church), edge=theme.GOLD, width=3)
    for number, lane in enumerate(places.board.lanes, start=1):
        points = [places.centre(field) for field in lane]
        for start, end in pairwise(points):
            canvas.line(start, end, "#a8432a", 3)
        canvas.disc(points[0], places.size * 0.3, theme.INK, theme.EMBER)
        canvas.text(str(number), points[0], places.size * 0.4, theme.TEXT, "bold", 0.5)


def draw_searched(canvas: Canvas, places: Places, ruins: Iterable[Cell]) -> None:
    size = places.size
    for ruin in ruins:
        corner = places.centre(ruin) + Vector2(size * 0.33)
        canvas.disc(corner, size * 0.12, "#2a2e38", "#858b98")
        canvas.text("✓", corner, size * 0.18, theme.MUTED, "bold", 0.5)


def draw_destinations(canvas: Canvas, places: Places, costs: Mapping[Cell, int]) -> None:
    """Free moves are filled in. Those that cost AP are dashed, and say how much."""
    size = places.size
    for field, ap in costs.items():
        rect = places.rect(field).inflate(size * -0.1, size * -0.1)
        corner = Vector2(rect.topleft)
        if ap:
            canvas.box(rect, edge="#4f93b4", radius=6, dashed=True)
            label = corner + Vector2(0.09, 0.16) * size
            canvas.text(f"{ap} AP", label, size * 0.18, theme.SKY, "bold", outlined=True)
        else:
            wash = 0.08 if field == places.board.church else 0.22
            canvas.box(rect, theme.SKY, theme.SKY, 6, wash, 2)
            canvas.icon("shoe-prints", corner + Vector2(size * 0.15), size * 0.2, "#b8e4f8")


def draw_route(canvas: Canvas, places: Places, view: View, move: Move) -> None:
    """The way to a destination, with a ghost of the hero on it."""
    card, size = view.heroes[move.hero].card, places.size
    points = [places.stand(move.hero, field) for field in view.route(move)]
    canvas.token(card.portrait, card.colour, art.CIRCLE, points[-1], size * 0.7, 0.75)
    points[0].move_towards_ip(points[1], size * 0.35)
    points[-1].move_towards_ip(points[-2], size * 0.3)
    canvas.arrow(points, theme.SKY, size * 0.06, dotted=True)


def draw_forecast(canvas: Canvas, places: Places, view: View) -> None:
    """An arrow to where each wave will stop, and a dotted one from there to whom it may attack."""
    forecast = view.forecast
    attackers = [intent for intent in forecast.intents if forecast.targets[intent.wave.id]]
    for intent in forecast.intents:
        _draw_march(canvas, places, view, intent, attacks=intent in attackers)
    for intent in attackers:
        for target in forecast.targets[intent.wave.id]:
            field = None if target == CHURCH else view.heroes[target].at
            _draw_aim(canvas, places, intent.path[-1], field or places.board.church)
    landings: dict[Cell, list[int]] = defaultdict(list)
    for intent in attackers:  # one may attack from a field, and be pushed off it by the next
        landings[intent.path[-1]].append(intent.dice)
    for field, dice in landings.items():
        centre, size = places.centre(field), places.size
        text = "+".join(map(str, dice)) if dice[1:] else count(dice[0], "die", "dice")
        canvas.shape(_LANDING, around(centre, size * 0.72), (100, 100))
        canvas.icon("crossed-swords", centre - (0, size * 0.12), size * 0.22, theme.EMBER)
        canvas.text(text, centre + Vector2(0, size * 0.11), size * 0.18, theme.TEXT, "bold", 0.5)


def _draw_march(canvas: Canvas, places: Places, view: View, intent: Intent, attacks: bool) -> None:
    size, points = places.size, [places.centre(field) for field in intent.path]
    if intent.arriving:
        portrait = view.rules.demons[intent.wave.demon].portrait
        canvas.token(portrait, theme.EMBER, art.HEXAGON, points[0], size * 0.9, opacity=0.6)
    if len(points) > 1:
        colour = theme.MUTED if view.fleeing else theme.EMBER if attacks else "#d97a4a"
        tail = points[0].move_towards(points[1], size * 0.3)
        tip = points[-1].move_towards(points[-2], size * (0.3 if attacks else -0.1))
        canvas.arrow([tail, *points[1:-1], tip], colour, size * (0.08 if attacks else 0.065))


def _draw_aim(canvas: Canvas, places: Places, origin: Cell, target: Cell) -> None:
    start, size = places.centre(origin), places.size
    edge = places.rect(target).inflate(size * -0.26, size * -0.26)
    end = Vector2(around(start, 0).clamp(edge).center)
    canvas.arrow([start.move_towards(end, size * 0.3), end], "#ffd0a0", size * 0.06, dotted=True)
