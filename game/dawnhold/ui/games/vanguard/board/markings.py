"""What is chalked on the ground: the lanes, the searched Ruins, and where a hero can go."""

from collections.abc import Iterable, Mapping
from itertools import pairwise

from pygame import Vector2

from dawnhold.board.grid import Cell
from dawnhold.games.vanguard.actions import Move
from dawnhold.games.vanguard.view.view import View
from dawnhold.ui.games.vanguard.board.geometry import Places
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint import art
from dawnhold.ui.toolkit.paint.canvas import Canvas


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
