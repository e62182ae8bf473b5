"""The part of the board that never changes: the map's own art, and whatever that leaves out."""

from collections.abc import Container
from functools import partial

from pygame import Vector2

from dawnhold.engine.game import Setup
from dawnhold.games.lair.board.geometry import Board, Edge
from dawnhold.games.lair.board.maps import CLASSES, PIECES
from dawnhold.ui.games.lair.board.props import draw_prop
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.board_art import BoardArt, art_of, split_off
from dawnhold.ui.toolkit.board_view import Frame
from dawnhold.ui.toolkit.paint.canvas import Canvas

_FLOOR, _WALL, _LAVA_GLOW = "#6d6672", "#aab0c2", "#ff5a20"


def board_art(setup: Setup) -> BoardArt:
    board: Board = setup.board
    tiled = art_of(setup)
    layers, showing = split_off(tiled, CLASSES, PIECES) if tiled else ([], set())
    art = BoardArt(tiled, dict.fromkeys(board.areas, _FLOOR), partial(_light, board, showing))
    art.layers = layers
    return art


def _light(board: Board, showing: Container[str | None], canvas: Canvas, frame: Frame) -> None:
    """Draw the lava's glow, the Small Caves, and each class that the map is not `showing`."""
    for kind, cell in board.hindrances:
        if kind not in showing:
            draw_prop(canvas, kind, frame.centre(cell), frame.size * 0.96)
        if kind == "lava":
            canvas.glow(frame.centre(cell), frame.size * 1.5, _LAVA_GLOW, 0.3)
    for cell in board.small_caves:
        canvas.box(frame.rect(cell, 0.07), edge=theme.SOUL, radius=frame.size * 0.4, dashed=True)
    for wall in board.walls if "wall" not in showing else ():
        canvas.line(*_ends(frame, wall, 0.5, 0.5), _WALL, frame.size * 0.08)
    for side in board.blind_sides if "blind" not in showing else ():
        canvas.line(*_ends(frame, side, 0.42, 0.3), theme.SKY, frame.size * 0.07)


def _ends(frame: Frame, edge: Edge, out: float, half: float) -> tuple[Vector2, Vector2]:
    """Return the ends of a line across the way between two areas, `out` of the way along."""
    one, other = map(frame.centre, edge)
    middle, along = one.lerp(other, out), (other - one).rotate(90) * half
    return middle - along, middle + along
