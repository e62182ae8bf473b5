"""The part of the board that never changes: the map's own art, and whatever that leaves out."""

from collections.abc import Container
from functools import partial
from typing import NamedTuple

import pygame
from pygame import Vector2

from dawnhold.engine.game import Setup
from dawnhold.games.lair.board.geometry import Board, Edge
from dawnhold.games.lair.board.maps import CLASSES, PIECES, read_scenery
from dawnhold.games.lair.board.scenery import Palette, Scenery
from dawnhold.ui.games.lair.board.props import draw_prop
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.board_art import BoardArt, art_of, split_off
from dawnhold.ui.toolkit.board_view import Frame
from dawnhold.ui.toolkit.paint.canvas import Canvas

_FLOOR, _WALL, _LAVA_GLOW = "#6d6672", "#aab0c2", "#ff5a20"


class _Light(NamedTuple):
    gain: str
    """What the art is multiplied by. A channel of 0x80 leaves it as it is."""
    haze: str
    """What is added to it, which colours the shadows."""
    pools: str
    """The colour of the pools of light that lie here and there."""


_PALETTES: dict[Palette, _Light] = {
    "ember": _Light("#8c8078", "#060200", "#ff9040"),
    "smoke": _Light("#7c909c", "#040a10", "#a8c8f0"),
    "moss": _Light("#809868", "#020a04", "#a8e070"),
    "lava": _Light("#987a62", "#0c0200", "#ff5020"),
    "hoard": _Light("#8e7e8e", "#06020e", "#ffc050"),
}


def scenery_of(setup: Setup, art: BoardArt) -> Scenery:
    """Return the scenery in the quest file beside the map whose art is shown."""
    map_file = art.tiled.path if art.tiled else setup.map
    return read_scenery(map_file) if map_file else Scenery()


def board_art(setup: Setup) -> BoardArt:
    board: Board = setup.board
    tiled = art_of(setup)
    layers, showing = split_off(tiled, CLASSES, PIECES) if tiled else ([], set())
    art = BoardArt(tiled, dict.fromkeys(board.areas, _FLOOR))
    art.layers = layers
    art.light = partial(_light, board, showing, scenery_of(setup, art).palette)
    return art


def _tint(board: Board, light: _Light, canvas: Canvas, frame: Frame) -> None:
    surface = canvas.surface
    surface.fill(light.gain, special_flags=pygame.BLEND_RGB_MULT)
    surface.blit(surface, (0, 0), special_flags=pygame.BLEND_RGB_ADD)
    surface.fill(light.haze, special_flags=pygame.BLEND_RGB_ADD)
    for cell in board.areas[:: max(7, len(board.areas) // 40)]:
        canvas.glow(frame.centre(cell), frame.size * 1.8, light.pools, 0.1)


def _light(
    board: Board, showing: Container[str | None], palette: Palette, canvas: Canvas, frame: Frame
) -> None:
    """Draw the lava's glow, the Small Caves, and each class that the map is not `showing`."""
    if light := _PALETTES.get(palette):
        _tint(board, light, canvas, frame)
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
