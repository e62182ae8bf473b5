"""A map as the preview shows it, for `map render`."""

import os

import pygame
from pygame import FRect, Vector2

from dawnhold.custom_maps.report import MapReport
from dawnhold.ui.screens.maps import markup
from dawnhold.ui.toolkit.board_art import BoardArt
from dawnhold.ui.toolkit.board_view import Frame
from dawnhold.ui.toolkit.paint.canvas import Canvas

_LONGEST_SIDE = 1200


def annotated_picture(report: MapReport) -> pygame.Surface:
    """Return a map's picture with its objects, its problems and the game's first overlay."""
    if not pygame.display.get_init():
        os.environ["SDL_VIDEODRIVER"] = "dummy"  # converting surfaces takes a window of some kind
        pygame.display.init()
        pygame.display.set_mode((1, 1))
    tiled = report.tiled
    tile, cells = Vector2(tiled.tile_width, tiled.tile_height), Vector2(tiled.width, tiled.height)
    cell = tile * _LONGEST_SIDE / max(tile.elementwise() * cells)
    size = [max(1, round(side)) for side in cell.elementwise() * cells]
    canvas, frame = Canvas(pygame.Surface(size), 1), Frame(Vector2(), cell, FRect((0, 0), size))
    art = BoardArt(tiled)
    art.draw(canvas, frame)
    markup.draw_objects(canvas, frame, report, art.layers)
    if report.game and report.game.overlays and report.board:
        markup.draw_overlay(canvas, frame, report, report.game.overlays[0], None)
    markup.draw_problems(canvas, frame, report.problems)
    return canvas.surface
