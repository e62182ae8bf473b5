"""This module draws the ground: the map's art, searched Ruins, and where a hero can go."""

from collections.abc import Iterable, Mapping
from itertools import pairwise

from pygame import Vector2

from dawnhold.board.grid import Cell
from dawnhold.engine.game import Setup
from dawnhold.games.vanguard.actions import Move
from dawnhold.games.vanguard.board.geometry import Board
from dawnhold.games.vanguard.board.maps import CLASSES
from dawnhold.games.vanguard.view.view import View
from dawnhold.ui.games.vanguard.board import daylight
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
    """Draw where a hero can go. Free moves are filled in, and the others dashed."""
    for field, ap in costs.items():
        rect = geometry.rect(field).inflate(Vector2(geometry.size * -0.1))
        if ap:
            canvas.box(rect, edge=_COSTLY_MOVE, radius=6, dashed=True)
        else:
            wash = 0.08 if field == geometry.board.church else 0.22
            canvas.box(rect, theme.SKY, theme.SKY, 6, wash, 2)


def draw_costs(canvas: Canvas, geometry: Geometry, costs: Mapping[Cell, int]) -> None:
    """Draw what each move costs. This goes over the Overlord, who is wider than his field."""
    size = geometry.size
    for field, ap in costs.items():
        corner = Vector2(geometry.rect(field).topleft)
        if ap:
            label = corner + Vector2(0.14, 0.21) * size
            canvas.text(f"{ap} AP", label, size * 0.18, theme.SKY, "bold", outlined=True)
        else:
            canvas.icon("shoe-prints", corner + Vector2(size * 0.2), size * 0.2, _FOOTPRINTS)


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


class Ground(BoardArt):
    """The board's picture, in the light of an hour."""

    def __init__(self, setup: Setup) -> None:
        board: Board = setup.board
        colours = {each.name: each.colour for each in CLASSES}
        plain = {
            **dict.fromkeys(board.ruins, colours["ruin"]),
            **dict.fromkeys(board.church_cells, colours["church"]),
            **dict.fromkeys(board.lane_of, theme.darker(colours["lane"], 0.5)),
            **{lane[0]: colours["spawn"] for lane in board.lanes},
        }
        super().__init__(art_of(setup), plain, self._light)
        kinds = {(it.tileset, it.kind) for it in self.tiled.tiles.values()} if self.tiled else ()
        self._signposted = (setup.game.name, "spawn") in kinds
        self._board, self._hour = board, daylight.DUSK

    def set_hour(self, hour: daylight.Hour) -> None:
        if hour != self._hour:
            self._hour, self._picture = hour, None

    def _light(self, canvas: Canvas, frame: Frame) -> None:
        geometry, hour = Geometry(self._board, frame), self._hour
        daylight.cast(canvas.surface, hour)
        canvas.glow(
            geometry.centre(self._board.church), frame.size * 3.4, _CHURCH_LIGHT, hour.lamps
        )
        for lane in self._board.lanes:
            canvas.glow(frame.centre(lane[0]), frame.size * 1.1, _SPAWN_LIGHT, 0.4)
        if not self._signposted:
            draw_signposts(canvas, geometry)
