"""This module draws the ground: the map's art, searched Ruins, and where a hero can go."""

from collections.abc import Iterable, Mapping
from functools import partial
from itertools import pairwise

from pygame import Vector2

from dawnhold.board.grid import Cell
from dawnhold.engine.game import Setup
from dawnhold.games.vanguard.actions import Move
from dawnhold.games.vanguard.board.geometry import Board
from dawnhold.games.vanguard.board.maps import CLASSES
from dawnhold.games.vanguard.view.view import View
from dawnhold.ui.games.vanguard.board.geometry import Geometry
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.board_art import BoardArt, art_of
from dawnhold.ui.toolkit.board_view import Frame
from dawnhold.ui.toolkit.paint import art
from dawnhold.ui.toolkit.paint.canvas import Canvas

_CHURCH_LIGHT, _SPAWN_LIGHT, _LANE = "#ffb050", "#ff3a20", "#a8432a"
_SEARCHED, _SEARCHED_EDGE = "#2a2e38", "#858b98"
_COSTLY_MOVE, _FOOTPRINTS = "#4f93b4", "#b8e4f8"


def draw_signposts(canvas: Canvas, geometry: Geometry) -> None:
    """Draw the church, the lanes and the Spawn Points' numbers, for art that lacks them."""
    canvas.box(geometry.rect(geometry.board.church), edge=theme.GOLD, width=3)
    for number, lane in enumerate(geometry.board.lanes, start=1):
        points = [geometry.centre(field) for field in lane]
        for start, end in pairwise(points):
            canvas.line(start, end, _LANE, 3)
        canvas.disc(points[0], geometry.size * 0.3, theme.INK, theme.EMBER)
        canvas.text(str(number), points[0], geometry.size * 0.4, theme.TEXT, "bold", 0.5)


def draw_searched(canvas: Canvas, geometry: Geometry, ruins: Iterable[Cell]) -> None:
    size = geometry.size
    for ruin in ruins:
        corner = geometry.centre(ruin) + Vector2(size * 0.33)
        canvas.disc(corner, size * 0.12, _SEARCHED, _SEARCHED_EDGE)
        canvas.text("✓", corner, size * 0.18, theme.MUTED, "bold", 0.5)


def draw_destinations(canvas: Canvas, geometry: Geometry, costs: Mapping[Cell, int]) -> None:
    """Draw where a hero can go. Free moves are filled in, and the others show their cost."""
    size = geometry.size
    for field, ap in costs.items():
        rect = geometry.rect(field).inflate(size * -0.1, size * -0.1)
        corner = Vector2(rect.topleft)
        if ap:
            canvas.box(rect, edge=_COSTLY_MOVE, radius=6, dashed=True)
            label = corner + Vector2(0.09, 0.16) * size
            canvas.text(f"{ap} AP", label, size * 0.18, theme.SKY, "bold", outlined=True)
        else:
            wash = 0.08 if field == geometry.board.church else 0.22
            canvas.box(rect, theme.SKY, theme.SKY, 6, wash, 2)
            canvas.icon("shoe-prints", corner + Vector2(size * 0.15), size * 0.2, _FOOTPRINTS)


def draw_route(canvas: Canvas, geometry: Geometry, view: View, move: Move) -> None:
    """Draw the way to a destination, with a ghost of the hero on it."""
    card, size = view.heroes[move.hero].card, geometry.size
    points = [geometry.stand(move.hero, field) for field in view.route(move)]
    canvas.token(card.portrait, card.colour, art.CIRCLE, points[-1], size * 0.7, 0.75)
    draw_path(canvas, points, theme.SKY, size)


def draw_path(canvas: Canvas, points: list[Vector2], colour: str, size: float) -> None:
    """Draw a dotted arrow along a hero's way, clear of the tokens at its ends."""
    points[0].move_towards_ip(points[1], size * 0.35)
    points[-1].move_towards_ip(points[-2], size * 0.3)
    canvas.arrow(points, colour, size * 0.06, dotted=True)


def board_art(setup: Setup) -> BoardArt:
    board: Board = setup.board
    colours = {each.name: each.colour for each in CLASSES}
    plain = {
        **dict.fromkeys(board.ruins, colours["ruin"]),
        **dict.fromkeys(board.church_cells, colours["church"]),
        **dict.fromkeys(board.lane_of, theme.darker(colours["lane"], 0.5)),
        **{lane[0]: colours["spawn"] for lane in board.lanes},
    }
    tiled = art_of(setup)
    tiles = tiled.tiles.values() if tiled else ()
    signposted = any((tile.tileset, tile.kind) == (setup.game.name, "spawn") for tile in tiles)
    return BoardArt(tiled, plain, partial(_light, board, signposted))


def _light(board: Board, signposted: bool, canvas: Canvas, frame: Frame) -> None:
    geometry = Geometry(board, frame)
    canvas.glow(geometry.centre(board.church), frame.size * 3.4, _CHURCH_LIGHT, 0.2)
    for lane in board.lanes:
        canvas.glow(frame.centre(lane[0]), frame.size * 1.1, _SPAWN_LIGHT, 0.4)
    if not signposted:
        draw_signposts(canvas, geometry)
