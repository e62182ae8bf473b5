"""A board's picture, from its Tiled layers. Plain tiles stand in for art that is lost."""

import math
from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import replace

import numpy as np
import pygame
from pygame import FRect, Vector2

from dawnhold.board.classes import class_of
from dawnhold.board.grid import Cell
from dawnhold.board.reading import BoardGame, MapClass
from dawnhold.engine.errors import MapError
from dawnhold.engine.game import Setup
from dawnhold.tiled.drawing import Drawing, visible_layers
from dawnhold.tiled.generated import as_map
from dawnhold.tiled.loader import load
from dawnhold.tiled.model import Layer, MapObject, ObjectLayer, Tile, TiledMap, TileLayer
from dawnhold.tiled.sheets import mark_of, sheet_of
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.board_view import Frame
from dawnhold.ui.toolkit.paint import art
from dawnhold.ui.toolkit.paint.canvas import Canvas

_BARE = "#12141b"
_PLAIN_INSET = 0.02
_MANY_CELLS, _LARGEST_WHOLE = 5000, 8_000_000


def art_of(setup: Setup) -> TiledMap | None:
    """Return the map that a game is played on, or None if it has been moved, broken or redrawn."""
    if not isinstance(setup.game, BoardGame) or setup.map is None:
        return None
    if setup.board_seed is not None:
        return as_map(setup.game, setup.board)
    moved_with_dawnhold = setup.game.shipped_maps().get(setup.map.stem)
    for path in filter(None, (setup.map, moved_with_dawnhold)):
        try:
            tiled = load(path)
            sheet = replace(sheet_of(tiled), name=setup.board.name)  # it may have been renamed
            if same_geometry := setup.game.same_geometry:
                if same_geometry(sheet, setup.board):
                    return tiled
            elif setup.game.read_map(sheet, setup.rules).board == setup.board:
                return tiled
        except MapError:
            continue
    return None


def split_off(
    tiled: TiledMap, classes: Sequence[MapClass], pieces: Container[str | None]
) -> tuple[list[Layer], set[str | None]]:
    """Return the visible layers without the classes in `pieces`, and the classes still shown."""
    layers: list[Layer] = []
    showing: set[str | None] = set()

    def stays(layer: Layer, thing: Tile | MapObject) -> bool:
        kind = class_of(mark_of(layer, thing), classes)
        if kind not in pieces and (isinstance(thing, Tile) or (thing.tile and thing.visible)):
            showing.add(kind)
        return kind not in pieces

    for layer in visible_layers(tiled):
        if isinstance(layer, TileLayer):
            kept = [
                n for n in np.unique(layer.cells).tolist() if n and stays(layer, tiled.tiles[n])
            ]
            layer = replace(layer, cells=np.where(np.isin(layer.cells, kept), layer.cells, 0))
        elif isinstance(layer, ObjectLayer):
            layer = replace(layer, objects=tuple(it for it in layer.objects if stays(layer, it)))
        layers.append(layer)
    return layers, showing


class BoardArt:
    """A board's picture. The part in view is drawn once, and cached until the view moves."""

    def __init__(
        self,
        tiled: TiledMap | None,
        plain: Mapping[Cell, str] | None = None,
        light: Callable[[Canvas, Frame], None] | None = None,
    ) -> None:
        """`plain` colours the cells under the art. `light` adds whatever never moves."""
        self.tiled, self.plain, self.light = tiled, plain or {}, light
        self.layers: Sequence[Layer] = visible_layers(tiled) if tiled else ()
        colour = pygame.Color((tiled and tiled.background) or _BARE)
        self._ground = pygame.Color(_BARE).lerp(colour, colour.a / 255)
        self._drawing: Drawing | None = None
        self._picture: tuple[object, pygame.Surface] | None = None
        self._whole: tuple[object, pygame.Surface] | None = None

    def draw(self, canvas: Canvas, frame: Frame) -> None:
        offset = frame.origin - frame.view.topleft
        key = *offset, *frame.cell, *frame.view.size, canvas.scale, *self.layers
        if not self._picture or self._picture[0] != key:
            surface = _opaque(canvas.pixels(frame.view).size)
            local = Frame(offset, frame.cell, FRect((0, 0), frame.view.size))
            self._paint(Canvas(surface, canvas.scale), local)
            self._picture = key, surface
        canvas.blit(self._picture[1], canvas.pixel(frame.view.topleft))

    def _paint(self, canvas: Canvas, frame: Frame) -> None:
        canvas.surface.fill(_BARE)
        if self.tiled and self.tiled.background:
            last = frame.rect(Cell(self.tiled.width - 1, self.tiled.height - 1))
            board = canvas.pixels(frame.rect(Cell(0, 0)).union(last).clip(frame.view))
            canvas.surface.fill(self._ground, board)
        if self.plain:
            self._paint_plain(canvas, frame)
        if self.tiled:
            self._paint_layers(canvas, frame, self.tiled)
        if self.light:
            art.shade(canvas.surface, 0.36)
            self.light(canvas, frame)

    def _paint_plain(self, canvas: Canvas, frame: Frame) -> None:
        """Colour the cells in view. Each is where its column crosses its row, measured once."""
        surface = canvas.surface
        first, last = (
            frame.cell_at(Vector2(at)) for at in (frame.view.topleft, frame.view.bottomright)
        )
        columns, rows = {}, {}
        for x in range(first.x, last.x + 1):
            left, _, width, _ = canvas.pixels(frame.rect(Cell(x, 0), _PLAIN_INSET))
            columns[x] = surface.get_rect().clip(left, 0, max(1, width), surface.height)
        for y in range(first.y, last.y + 1):
            _, top, _, height = canvas.pixels(frame.rect(Cell(0, y), _PLAIN_INSET))
            rows[y] = pygame.Rect(0, top, surface.width, max(1, height))
        shades = {it: pygame.Color(theme.darker(it, 0.35)) for it in set(self.plain.values())}
        for (x, y), colour in self.plain.items():
            if x in columns and y in rows:
                surface.fill(shades[colour], columns[x].clip(rows[y]))

    def _paint_layers(self, canvas: Canvas, frame: Frame, tiled: TiledMap) -> None:
        scale = frame.cell.x * canvas.scale / tiled.tile_width
        if not self._drawing or self._drawing.scale != scale:
            self._drawing = Drawing(tiled, scale, smooth=tiled.tile_width > 48)
        x, y = frame.origin * canvas.scale
        # Oblong tiles are drawn in their own shape, and then squeezed into the frame's cells.
        stretch = tiled.tile_height * scale / (frame.cell.y * canvas.scale)
        if abs(stretch - 1) < 0.001:
            self._draw_from(self._drawing, canvas.surface, x, y)
            return
        width, height = canvas.surface.size
        tall = pygame.transform.scale(
            canvas.surface, (width, max(1, round(height * min(stretch, 8))))
        )
        self._drawing.draw(tall, (x, y * stretch), self.layers)
        pygame.transform.smoothscale(tall, (width, height), canvas.surface)

    def _draw_from(self, drawing: Drawing, surface: pygame.Surface, x: float, y: float) -> None:
        """Draw the layers. With very many cells, panning only moves one picture of them all."""
        tiled = drawing.tiled
        width = math.ceil(tiled.width * tiled.tile_width * drawing.scale)
        height = math.ceil(tiled.height * tiled.tile_height * drawing.scale)
        if tiled.width * tiled.height < _MANY_CELLS or width * height > _LARGEST_WHOLE:
            drawing.draw(surface, (x, y), self.layers)
            return
        if not self._whole or self._whole[0] != (drawing, *self.layers):
            self._whole = (drawing, *self.layers), _opaque((width, height))
            self._whole[1].fill(self._ground)
            drawing.draw(self._whole[1], (0, 0), self.layers)
        surface.blit(self._whole[1], (round(x), round(y)))


def _opaque(size: tuple[int, int]) -> pygame.Surface:
    """Return a new surface in the window's format, without copying a large one to convert it."""
    return pygame.Surface(size, 0, pygame.Surface((1, 1)).convert())


def thumbnail(tiled: TiledMap, longest: int) -> pygame.Surface:
    """Return a picture of a whole map, with this many pixels on its longer side."""
    side = longest / max(tiled.width, tiled.height)
    surface = _opaque((math.ceil(side * tiled.width), math.ceil(side * tiled.height)))
    frame = Frame(Vector2(), Vector2(side, side), FRect(surface.get_rect()))
    BoardArt(tiled).draw(Canvas(surface, 1), frame)
    return surface
