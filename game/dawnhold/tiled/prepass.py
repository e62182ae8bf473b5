"""Any square-grid map, checked and rewritten into the one form that pytmx reads correctly."""

from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element

import numpy as np

from dawnhold.board import sheet
from dawnhold.tiled import extent, nodes
from dawnhold.tiled.cells import Unpacker, stitch
from dawnhold.tiled.documents import Files, read_document
from dawnhold.tiled.images import Picture, Pictures
from dawnhold.tiled.limits import (
    MAX_AREA,
    MAX_CELLS,
    MAX_CHUNKS,
    MAX_LAYERS,
    MAX_OBJECTS,
    MAX_PIXELS,
    MAX_POINTS,
    Refusal,
    check_limit,
)
from dawnhold.tiled.model import Box, Look, MapObject
from dawnhold.tiled.objects import read_objects
from dawnhold.tiled.tilesets import FLAG_BITS, Tilesets

OUR_CELL = 192, 192
"""The size of the tiles in the tilesets that Dawnhold ships."""


class Prepass:
    """All that is known of a map before pytmx sees it. Layers are keyed by their elements."""

    def __init__(self, path: Path, files: Files, text: str | None = None) -> None:
        self.root = root = read_document(path, "map", text)
        _require_square_grid(root)
        self.infinite = nodes.flag(root, "infinite", default=False)
        self.cell = (
            nodes.whole(root, "tilewidth", least=1),
            nodes.whole(root, "tileheight", least=1),
        )
        least = 0 if self.infinite else 1
        declared = nodes.whole(root, "width", None, least), nodes.whole(root, "height", None, least)
        self.looks = dict(_flatten(root, Look()))
        check_limit(len(self.looks), MAX_LAYERS, "layers")
        tile_layers = [node for node in self.looks if node.tag == "layer"]
        if not self.infinite:
            self._check_size(declared, len(tile_layers))

        files.may_be_ours = self.cell == OUR_CELL
        self.pictures = Pictures(files)
        self.tilesets = Tilesets(files, self.pictures)
        for node in root.findall("tileset"):
            self.tilesets.add(node, path)
        check_limit(sum(1 for _ in root.iter("chunk")), MAX_CHUNKS, "chunks")
        unpacker = Unpacker()
        patches = {node: unpacker.patches(node, self.infinite, declared) for node in tile_layers}
        for part in (part for parts in patches.values() for part in parts):
            part.gids[part.gids & ~np.uint32(FLAG_BITS) == 0] = 0  # flips of no tile

        self.objects = self._read_objects(path, files)
        self.images = {n: self._image_of(n, path) for n in self.looks if n.tag == "imagelayer"}

        self.box: Box = (0, 0, *declared)
        self.painted = self.box
        if self.infinite:
            self.box, self.painted = extent.of_infinite_map(
                self.cell, self.looks, patches, self.objects, self.images
            )
        self._check_size(self.box[2:], len(tile_layers))
        self.grids = {node: stitch(each, self.box) for node, each in patches.items()}
        self._parents = {child: group for group in root.iter("group") for child in group}

    def groups_round(self, node: Element) -> Iterator[Element]:
        while node in self._parents:
            yield (node := self._parents[node])

    def for_pytmx(self) -> Element:
        """Return a finite map of embedded sheets. It has no layers, which pytmx reads slowly."""
        size = {"width": str(self.box[2]), "height": str(self.box[3])}
        root = Element("map", size, tilewidth=str(self.cell[0]), tileheight=str(self.cell[1]))
        root.extend(self.tilesets.for_pytmx())
        return root

    def _check_size(self, size: tuple[int, int], tile_layers: int) -> None:
        width, height = size
        if width * height > MAX_AREA:
            raise Refusal(f"it is {width}x{height} cells, and the limit is {MAX_AREA:,} cells")
        check_limit(width * height * tile_layers, MAX_CELLS, "cells over all its layers")
        pixels = width * self.cell[0] * height * self.cell[1]
        if max(size) > sheet.MAX_SIDE and pixels > MAX_PIXELS:  # a board is only drawn to fit
            raise Refusal(
                f"it is {width}x{height} cells of {self.cell[0]}x{self.cell[1]} pixels. A board is"
                f" at most {sheet.MAX_SIDE}x{sheet.MAX_SIDE} cells, and for the pixels of a larger"
                f" map the limit is {MAX_PIXELS:,}"
            )

    def _read_objects(self, path: Path, files: Files) -> dict[Element, list[tuple[MapObject, int]]]:
        layers = [node for node in self.looks if node.tag == "objectgroup"]
        check_limit(sum(len(layer.findall("object")) for layer in layers), MAX_OBJECTS, "objects")
        found: dict[Element, list[tuple[MapObject, int]]] = {layer: [] for layer in layers}
        points = 0
        for layer in layers:
            for placed, gid in read_objects(layer, self.looks[layer], path, files, self.tilesets):
                found[layer].append((placed, gid))
                points += len(placed.outline)
                check_limit(points, MAX_POINTS, "or more points in its objects' outlines")
        return found

    def _image_of(self, layer: Element, path: Path) -> Picture | None:
        if self.looks[layer].visible:
            return self.pictures.of(layer, path)
        return self.pictures.if_readable(layer, path)[0]


def _require_square_grid(root: Element) -> None:
    orientation = root.get("orientation", "orthogonal")
    if orientation.lower() != "orthogonal":
        raise Refusal(
            f"this map is {orientation}, and boards are square grids."
            " In Tiled, set Map > Map Properties > Orientation to Orthogonal"
        )


def _flatten(group: Element, inherited: Look) -> Iterator[tuple[Element, Look]]:
    """Yield the layers in document order, each with the look that its groups pass down."""
    for node in group:
        if node.tag not in ("layer", "objectgroup", "imagelayer", "group"):
            continue
        tint = nodes.colour(node, "tintcolor") or (255, 255, 255, 255)
        red, green, blue, alpha = (a * b / 255 for a, b in zip(inherited.tint, tint, strict=True))
        old = node.tag == "imagelayer"  # before Tiled 0.15 its offset was x and y
        x = nodes.number(node, "offsetx", nodes.number(node, "x", 0) if old else 0)
        y = nodes.number(node, "offsety", nodes.number(node, "y", 0) if old else 0)
        look = Look(
            inherited.visible and nodes.flag(node, "visible", default=True),
            inherited.opacity * nodes.opacity(node),
            (red, green, blue, alpha),
            (inherited.offset[0] + x, inherited.offset[1] + y),
        )
        if node.tag == "group":
            yield from _flatten(node, look)
        else:
            yield node, look
