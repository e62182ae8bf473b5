"""Measuring an infinite map, whose header's size means nothing."""

import math
from collections.abc import Iterable, Mapping, Sequence
from xml.etree.ElementTree import Element

from dawnhold.board import sheet
from dawnhold.tiled.cells import Patch
from dawnhold.tiled.images import Picture
from dawnhold.tiled.limits import MAX_AREA
from dawnhold.tiled.model import Box, Look, MapObject, Point

Corner = tuple[int, int]
_CHUNK = 16
_OVERHANG = 0.3
"""An object that reaches less than this far into a cell was not meant to be there."""


def of_infinite_map(
    cell: tuple[int, int],
    looks: Mapping[Element, Look],
    patches: Mapping[Element, Sequence[Patch]],
    objects: Mapping[Element, Sequence[tuple[MapObject, int]]],
    images: Mapping[Element, Picture | None],
) -> tuple[Box, Box]:
    """Return the box of the cells in use, and the box of the chunks relative to that one."""
    tiles: list[Corner] = []
    shifted: list[Corner] = []
    for layer, parts in patches.items():
        dx, dy = (round(looks[layer].offset[axis] / cell[axis]) for axis in (0, 1))
        corners = [corner for part in parts for corner in part.corners()]
        tiles += corners
        shifted += [(x + dx, y + dy) for x, y in corners]
    outlines = [each.outline for layer in objects.values() for each, _ in layer if not each.text]
    for layer, picture in images.items() if not tiles else ():
        if picture:
            x, y = looks[layer].offset
            outlines.append(((x, y), (x + picture.size[0], y + picture.size[1])))
    others = [corner for outline in outlines for corner in _corners(outline, cell)]

    # A stray object must not make a board too large to play on, or a map too large to show.
    bare, whole = _box(tiles + shifted), _box(tiles + shifted + others)
    is_board = tiles and max(bare[2:]) <= sheet.MAX_SIDE
    fits = max(whole[2:]) <= sheet.MAX_SIDE if is_board else whole[2] * whole[3] <= MAX_AREA
    used = whole if fits else bare
    chunks = _box((x // _CHUNK, y // _CHUNK) for x, y in tiles)
    left, top, width, height = (_CHUNK * side for side in chunks) if tiles else (0, 0, 1, 1)
    return used, (left - used[0], top - used[1], width, height)


def _corners(outline: Sequence[Point], cell: tuple[int, int]) -> list[Corner]:
    """Return the first and the last cell that an outline is on."""
    spans = []
    for axis in (0, 1):
        places = [point[axis] / cell[axis] for point in outline]
        margin = min(_OVERHANG, (max(places) - min(places)) / 2)
        spans.append((math.floor(min(places) + margin), math.floor(max(places) - margin)))
    return list(zip(*spans, strict=True))


def _box(cells: Iterable[Corner]) -> Box:
    xs, ys = zip(*list(cells) or [(0, 0)], strict=True)
    return min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1
