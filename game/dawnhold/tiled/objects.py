"""Objects: merged with their templates and tiles, and placed where Tiled shows them."""

import math
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import get_args
from xml.etree.ElementTree import Element

from dawnhold.board.sheet import Properties
from dawnhold.tiled import nodes
from dawnhold.tiled.documents import Files
from dawnhold.tiled.limits import MAX_POINTS, Refusal, Unreadable, check_limit
from dawnhold.tiled.model import Look, MapObject, Point, Shape
from dawnhold.tiled.tilesets import FLAG_BITS, HEX_ROTATION_BIT, Entry, Tilesets

_ELLIPSE_POINTS = 24


def read_objects(
    layer: Element, look: Look, path: Path, files: Files, tilesets: Tilesets
) -> Iterator[tuple[MapObject, int]]:
    """Yield a layer's objects from the bottom up, still without their tiles, and each one's gid."""
    found = layer.findall("object")
    if layer.get("draworder") != "index":
        found.sort(key=lambda node: nodes.number(node, "y", 0))
    for node in found:
        if source := node.get("template"):
            try:
                node = _over_template(node, files.locate(path, source), files, tilesets)
            except Unreadable as error:
                if look.visible and nodes.flag(node, "visible", default=True):
                    raise
                files.do_without(error)
        yield _read_object(node, look.offset, tilesets)


def _read_object(node: Element, offset: Point, tilesets: Tilesets) -> tuple[MapObject, int]:
    gid = nodes.whole(node, "gid", 0, least=0) & ~HEX_ROTATION_BIT
    size = nodes.number(node, "width", 0), nodes.number(node, "height", 0)
    entry, corner = Entry(), (0.0, 0.0)
    if gid:
        tileset, tile_id = tilesets.find(gid, nodes.called(node))
        entry, natural = tileset.entries.get(tile_id, entry), tileset.size_of(tile_id)
        box = size[0] or natural[0], size[1] or natural[1]
        size, (dx, dy) = tileset.fit(tile_id, box)
        across, down = _anchor(tileset.alignment)
        corner = dx - across * box[0], dy + (1 - down) * box[1] - size[1]
    figure = next((child for child in node if child.tag in get_args(Shape)), None)
    shapes: dict[str, Shape] = {name: name for name in get_args(Shape)}
    shape = shapes["tile" if gid else "rectangle" if figure is None else figure.tag]
    rotation = nodes.number(node, "rotation", 0)
    x, y = nodes.number(node, "x", 0) + offset[0], nodes.number(node, "y", 0) + offset[1]
    cos, sin = math.cos(math.radians(rotation)), math.sin(math.radians(rotation))
    local = [(u + corner[0], v + corner[1]) for u, v in _points(figure, size)]
    placed = MapObject(
        id=nodes.whole(node, "id", 0),
        name=node.get("name", ""),
        kind=nodes.kind(node) or entry.kind,
        properties=Properties({**entry.properties, **nodes.properties(node)}),
        shape=shape,
        outline=tuple((x + u * cos - v * sin, y + u * sin + v * cos) for u, v in local),
        size=size,
        rotation=rotation,
        opacity=nodes.opacity(node),
        visible=nodes.flag(node, "visible", default=True),
        text=(figure.text or "") if figure is not None and shape == "text" else "",
        tile=None,
    )
    return placed, gid


def moved(placed: MapObject, by: Point) -> MapObject:
    return replace(placed, outline=tuple((x + by[0], y + by[1]) for x, y in placed.outline))


def _over_template(node: Element, path: Path, files: Files, tilesets: Tilesets) -> Element:
    """Merge an object with its template. The object's own values win."""
    template = files.read(path, "template")
    base, tileset = template.find("object"), template.find("tileset")
    if base is None:
        raise Refusal(f"its template {path} holds no object")
    merged = Element("object", {**base.attrib, **node.attrib})
    merged.set("type", nodes.kind(node) or nodes.kind(base))
    merged.extend([*base.findall("properties"), *node, *(c for c in base if c.tag != "properties")])
    if base.get("gid") and not node.get("gid") and tileset is not None:
        gid = nodes.whole(base, "gid", least=1)
        tile_id = (gid & ~FLAG_BITS) - nodes.whole(tileset, "firstgid", least=1)
        own = tilesets.for_template(tileset, path).first + tile_id
        merged.set("gid", str(own | gid & FLAG_BITS))
    return merged


def _anchor(alignment: str) -> Point:
    """Return where a tile object's x,y lies on it, in widths and heights from its top left."""
    if alignment in ("", "unspecified"):
        return 0, 1
    across = 0 if "left" in alignment else 1 if "right" in alignment else 0.5
    down = 0 if "top" in alignment else 1 if "bottom" in alignment else 0.5
    return across, down


def _points(figure: Element | None, size: Point) -> list[Point]:
    width, height = size
    match "rectangle" if figure is None else figure.tag:
        case "point":
            return [(0, 0)]
        case "ellipse":
            turns = (math.tau * n / _ELLIPSE_POINTS for n in range(_ELLIPSE_POINTS))
            return [(width * (1 + math.cos(a)) / 2, height * (1 + math.sin(a)) / 2) for a in turns]
        case "polygon" | "polyline" if figure is not None:
            listed = figure.get("points", "")
            check_limit(
                max(listed.count(","), listed.count(" ")), MAX_POINTS, "points in one outline"
            )
            pairs = (pair.partition(",") for pair in listed.split())
            what = f"a point of a {figure.tag}"
            points = [(nodes.as_number(x, what), nodes.as_number(y, what)) for x, _, y in pairs]
            return points or [(0, 0)]
    return [(0, 0), (width, 0), (width, height), (0, height)]
