"""Drawing a map's layers at any scale, as Tiled does. No display is needed."""

import math
from collections.abc import Iterable
from dataclasses import replace

import numpy as np
import pygame

from dawnhold.engine.errors import MapError
from dawnhold.tiled.limits import MAX_PIXELS
from dawnhold.tiled.model import (
    NO_TINT,
    ImageLayer,
    Layer,
    Look,
    ObjectLayer,
    Point,
    Tile,
    TiledMap,
    TileLayer,
)

_SMALLEST_REPEAT = 32


def visible_layers(tiled: TiledMap) -> list[Layer]:
    return [layer for layer in tiled.layers if layer.look.visible]


def bounds(tiled: TiledMap) -> pygame.Rect:
    """Return the area that tmxrasterizer draws: whole chunks if infinite, grown by offsets."""
    left, top, columns, rows = tiled.painted
    right, bottom = left + columns, top + rows
    shift = tiled.origin[0] * tiled.tile_width, tiled.origin[1] * tiled.tile_height
    offsets = [(0.0, 0.0)]
    for layer in tiled.layers:
        x_offset, y_offset = layer.look.offset
        moved = isinstance(layer, ImageLayer)
        offsets.append((x_offset + shift[0] * moved, y_offset + shift[1] * moved))
    xs, ys = zip(*offsets, strict=True)
    left, right = left * tiled.tile_width + min(xs), right * tiled.tile_width + max(xs)
    top, bottom = top * tiled.tile_height + min(ys), bottom * tiled.tile_height + max(ys)
    width, height = math.ceil(right) - math.floor(left), math.ceil(bottom) - math.floor(top)
    if width * height > MAX_PIXELS:
        cause = f"its picture would have {width * height:,} pixels, and the limit is {MAX_PIXELS:,}"
        raise MapError(tiled.path, cause)
    return pygame.Rect(math.floor(left), math.floor(top), width, height)


def plain_picture(tiled: TiledMap, *, objects: bool = False) -> pygame.Surface:
    """Draw the layers at 1:1 on black, where pygame and Qt blend alike."""
    box = bounds(tiled)
    surface = pygame.Surface(box.size, depth=32)
    layers = [
        each for each in visible_layers(tiled) if objects or not isinstance(each, ObjectLayer)
    ]
    Drawing(tiled, 1, smooth=False).draw(surface, (-box.x, -box.y), layers)
    return surface


class Drawing:
    """A painter of one map at one scale, which caches the tiles that it has scaled."""

    def __init__(self, tiled: TiledMap, scale: float, *, smooth: bool = True) -> None:
        self.tiled = tiled
        self.scale = scale
        self._smooth = smooth or scale < 1
        self._sprites: dict[tuple[Tile, Look], pygame.Surface | None] = {}

    def draw(self, target: pygame.Surface, at: Point, layers: Iterable[Layer]) -> None:
        """Draw with the map's top left corner `at` that pixel. Of objects, only tiles are drawn."""
        for layer in layers:
            x, y = layer.look.offset
            corner = at[0] + x * self.scale, at[1] + y * self.scale
            if isinstance(layer, TileLayer):
                self._tile_layer(target, corner, layer)
            elif isinstance(layer, ImageLayer):
                self._image_layer(target, corner, layer)
            elif isinstance(layer, ObjectLayer):
                self._tile_objects(target, at, layer)

    def _tile_layer(self, target: pygame.Surface, corner: Point, layer: TileLayer) -> None:
        tiled, scale = self.tiled, self.scale
        width, height = tiled.tile_width * scale, tiled.tile_height * scale
        used = {n: tiled.tiles[n] for n in np.unique(layer.cells).tolist() if n}
        spill = max((max(t.size) + max(map(abs, t.offset)) for t in used.values()), default=0)
        columns = _in_view(corner[0], width, spill * scale, target.width)
        rows = _in_view(corner[1], height, spill * scale, target.height)
        window = layer.cells[rows, columns]
        sprites = {
            n: (sprite, used[n].offset[0] * scale, used[n].offset[1] * scale)
            for n in np.unique(window).tolist()
            if n and (sprite := self._sprite(used[n], layer.look))
        }
        ys, xs = np.nonzero(np.isin(window, list(sprites)))
        order = np.lexsort(
            (-xs if "left" in tiled.render_order else xs, -ys if "up" in tiled.render_order else ys)
        )
        ys, xs = ys[order], xs[order]
        lefts = (corner[0] + (xs + columns.start) * width + 0.5).tolist()
        bottoms = (corner[1] + (ys + rows.start + 1) * height + 0.5).tolist()
        placed = zip(map(sprites.__getitem__, window[ys, xs].tolist()), lefts, bottoms, strict=True)
        target.fblits(
            (sprite, ((left + dx) // 1, (bottom + dy) // 1 - sprite.height))
            for (sprite, dx, dy), left, bottom in placed
        )

    def _image_layer(self, target: pygame.Surface, corner: Point, layer: ImageLayer) -> None:
        if layer.picture is None:
            return
        image, scale = _repeated(layer.picture.surface, layer.repeat, self.scale), self.scale
        width, height = image.width * scale, image.height * scale
        pieces: dict[tuple[int, ...], pygame.Surface] = {}
        for left in _repeats(corner[0], width, target.width, layer.repeat[0]):
            for top in _repeats(corner[1], height, target.height, layer.repeat[1]):
                # Only the part in view is scaled, since a zoomed image can be huge.
                view = pygame.Rect(-left // scale, -top // scale, 0, 0)
                view.size = int(target.width / scale) + 2, int(target.height / scale) + 2
                if not (part := image.get_rect().clip(view)):
                    continue
                if tuple(part) not in pieces:
                    size = math.ceil(part.width * scale), math.ceil(part.height * scale)
                    pieces[tuple(part)] = self._finish(image.subsurface(part), size, layer.look)
                position = (left + part.x * scale + 0.5) // 1, (top + part.y * scale + 0.5) // 1
                target.blit(pieces[tuple(part)], position)

    def _tile_objects(self, target: pygame.Surface, at: Point, layer: ObjectLayer) -> None:
        for placed in layer.objects:
            width, height = (math.ceil(abs(side) * self.scale) for side in placed.size)
            x, y = at[0] + placed.centre[0] * self.scale, at[1] + placed.centre[1] * self.scale
            reach = width + height
            in_view = -reach < x < target.width + reach and -reach < y < target.height + reach
            if placed.visible and placed.tile and in_view and reach**2 <= MAX_PIXELS:
                if not (image := _cut(placed.tile)):
                    continue
                look = replace(layer.look, opacity=layer.look.opacity * placed.opacity)
                sprite = self._finish(image, (width, height), look)
                if placed.rotation:
                    sprite = pygame.transform.rotate(sprite, -placed.rotation % 360)
                target.blit(
                    sprite, ((x - sprite.width / 2 + 0.5) // 1, (y - sprite.height / 2 + 0.5) // 1)
                )

    def _sprite(self, tile: Tile, look: Look) -> pygame.Surface | None:
        if (tile, look) not in self._sprites:
            # Rounded up, so that no seam opens between tiles.
            width, height = (math.ceil(side * self.scale - 1e-6) for side in tile.size)
            size = (height, width) if tile.flips[2] else (width, height)
            image = _cut(tile) if width * height <= MAX_PIXELS else None
            self._sprites[tile, look] = self._finish(image, size, look) if image else None
        return self._sprites[tile, look]

    def _finish(self, image: pygame.Surface, size: tuple[int, int], look: Look) -> pygame.Surface:
        """Scale, tint and fade an image."""
        if size != image.size:
            resize = pygame.transform.smoothscale if self._smooth else _scale_unsmoothed
            image = resize(image, (max(1, size[0]), max(1, size[1])))
        if look.tint != NO_TINT or look.opacity < 1:
            *colour, alpha = look.tint
            image = image.copy()
            factors = [round(255 * part) for part in (*colour, alpha * look.opacity)]
            image.fill(factors, special_flags=pygame.BLEND_RGBA_MULT)
        return image


def _cut(tile: Tile) -> pygame.Surface | None:
    if tile.picture is None or not all(tile.area[2:]):
        return None
    image = tile.picture.surface.subsurface(tile.area)
    horizontal, vertical, diagonal = tile.flips
    if diagonal:
        image = pygame.transform.flip(pygame.transform.rotate(image, 90), False, True)
    return pygame.transform.flip(image, horizontal, vertical) if horizontal or vertical else image


def _scale_unsmoothed(image: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    """Scale by the nearest pixel. Of two as near, SDL takes the later and Tiled the earlier."""
    turned = pygame.transform.flip(image, True, True)
    return pygame.transform.flip(pygame.transform.scale(turned, size), True, True)


def _in_view(corner: float, cell: float, spill: float, extent: int) -> slice:
    """Return the rows or columns whose tiles may show."""
    first, last = (-corner - spill) // cell, (extent - corner + spill) // cell + 1
    return slice(int(max(0, first)), int(max(0, last)))


def _repeated(image: pygame.Surface, repeat: tuple[bool, bool], scale: float) -> pygame.Surface:
    """Tile a tiny repeating image into one that takes fewer copies to fill a screen."""
    across, down = (
        math.ceil(min(_SMALLEST_REPEAT / scale, 1024) / side) if repeats else 1
        for side, repeats in zip(image.size, repeat, strict=True)
    )
    if across == down == 1:
        return image
    pixels = np.frombuffer(pygame.image.tobytes(image, "BGRA"), np.uint32).reshape(image.size[::-1])
    size = image.width * across, image.height * down
    return pygame.image.frombytes(np.tile(pixels, (down, across)).tobytes(), size, "BGRA")


def _repeats(corner: float, size: float, extent: int, repeat: bool) -> list[float]:
    if not repeat:
        return [corner] if -size < corner < extent else []
    size = max(size, 1)
    first = corner % size - size
    return [first + n * size for n in range(int(extent / size) + 2)]
