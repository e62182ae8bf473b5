"""Turning a Tiled map into the plain sheet that a game reads."""

from collections import defaultdict
from dataclasses import replace

import numpy as np

from dawnhold.board.grid import Cell, Grid
from dawnhold.board.sheet import MAX_SIDE, Mark, Properties, Sheet
from dawnhold.board.sides import Pose
from dawnhold.engine.errors import MapError
from dawnhold.tiled.footprints import cells_of, grid_lines, span
from dawnhold.tiled.limits import MAX_COVERED
from dawnhold.tiled.model import Layer, MapObject, ObjectLayer, Tile, TiledMap, TileLayer


def sheet_of(tiled: TiledMap) -> Sheet:
    """Return a map's sheet. Hidden layers count, since authors hide marks under their art."""
    _require_board_size(tiled)
    grid = Grid(tiled.width, tiled.height)
    marks: dict[Cell, list[Mark]] = defaultdict(list)
    strays = []
    for layer in tiled.layers:
        if isinstance(layer, TileLayer):
            dx = round(layer.look.offset[0] / tiled.tile_width)
            dy = round(layer.look.offset[1] / tiled.tile_height)
            for index in np.unique(layer.cells[layer.cells > 0]).tolist():
                mark = mark_of(layer, tiled.tiles[index])
                for y, x in np.argwhere(layer.cells == index).tolist():
                    if (cell := Cell(x + dx, y + dy)) in grid:
                        marks[cell].append(mark)
        elif isinstance(layer, ObjectLayer):
            for placed in layer.objects:
                mark = replace(mark_of(layer, placed), along=grid_lines(placed, tiled))
                cells = cells_of(placed, tiled)
                if cells[0] not in grid:
                    strays.append((cells.pop(), mark))
                for cell in cells:
                    marks[cell].append(mark)
    return Sheet(
        tiled.name,
        tiled.width,
        tiled.height,
        {cell: tuple(stack) for cell, stack in marks.items()},
        tiled.properties,
        tiled.origin,
        tuple(strays),
        tiled.path,
        tiled.problems,
        tiled.class_defaults,
    )


def mark_of(layer: Layer, thing: Tile | MapObject) -> Mark:
    is_object = isinstance(thing, MapObject)
    tile, turn = (thing.tile, thing.rotation) if isinstance(thing, MapObject) else (thing, 0)
    return Mark(
        thing.kind,
        Properties({**layer.properties, **thing.properties}),
        layer.name,
        thing.name if isinstance(thing, MapObject) else "",
        is_object,
        layer.labels,
        hidden=not layer.look.visible,
        pose=Pose(*tile.flips, round(turn / 90)) if tile else Pose(),
    )


def _require_board_size(tiled: TiledMap) -> None:
    if max(tiled.width, tiled.height) > MAX_SIDE:
        size, limit = f"{tiled.width}x{tiled.height}", f"{MAX_SIDE}x{MAX_SIDE}"
        raise MapError(tiled.path, f"it is {size} cells, and the limit for a board is {limit}")
    layers = (layer for layer in tiled.layers if isinstance(layer, ObjectLayer))
    if sum(span(placed, tiled) for layer in layers for placed in layer.objects) > MAX_COVERED:
        cause = f"its objects together span more cells than a board's limit of {MAX_COVERED:,}"
        raise MapError(tiled.path, cause)
