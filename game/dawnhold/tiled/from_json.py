"""Tiled's JSON formats, rewritten as the elements of its XML formats."""

from collections.abc import Iterable, Iterator
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from dawnhold.tiled.limits import Refusal

Json = dict[str, Any]
_LAYER_TAGS = {"tilelayer": "layer", "objectgroup": "objectgroup", "imagelayer": "imagelayer"}


def as_element(document: Json) -> Element:
    kind = document.get("type")
    if kind == "map" or (kind is None and "layers" in document and "tilewidth" in document):
        root = _element("map", document)
        _add(root, map(_tileset, _each(document, "tilesets")))
        _add(root, map(_layer, _each(document, "layers")))
        return root
    if kind == "tileset" or (kind is None and "tilewidth" in document):
        return _tileset(document)
    if kind == "template":
        root = Element("template")
        _add(root, map(_tileset, _one(document, "tileset")))
        _add(root, map(_object, _one(document, "object")))
        return root
    return Element("unknown")


def _add(parent: Element, children: Iterable[Element]) -> None:
    """Append children. `Element.extend` would hide their errors behind a `TypeError`."""
    for child in children:
        parent.append(child)


def _each(parent: Json, key: str) -> list[Json]:
    children = parent.get(key) or []
    if not isinstance(children, list) or not all(isinstance(each, dict) for each in children):
        raise Refusal(f'"{key}" must be a list of JSON objects')
    return children


def _one(parent: Json, key: str) -> Iterator[Json]:
    if isinstance(child := parent.get(key), dict):
        yield child


def _text(value: object) -> str:
    text = str(int(value)) if isinstance(value, bool) else str(value)
    return text if text.isascii() else text.encode(errors="replace").decode()  # lone surrogates


def _element(tag: str, source: Json) -> Element:
    """Make an element whose attributes are an object's plain values, with its properties."""
    plain = {k: _text(v) for k, v in source.items() if isinstance(v, str | int | float)}
    node = Element(tag, plain)
    if isinstance(source.get("properties"), dict):  # before Tiled 1.2
        listed = [{"name": name, "value": value} for name, value in source["properties"].items()]
    else:
        listed = _each(source, "properties")
    _add(SubElement(node, "properties"), (_property("property", each) for each in listed))
    return node


def _property(tag: str, source: Json) -> Element:
    value = source.get("value", "")
    node = Element(tag, name=_text(source.get("name", "")))
    if isinstance(value, dict):
        node.set("type", "class")
        members = (_property("property", {"name": k, "value": v}) for k, v in value.items())
        _add(SubElement(node, "properties"), members)
    elif isinstance(value, list):
        node.set("type", "list")
        _add(node, (_property("item", v if isinstance(v, dict) else {"value": v}) for v in value))
    else:
        node.set("type", _text(source.get("type", type(value).__name__)))
        node.set("value", _text(value))
    return node


def _add_image(node: Element, source: Json) -> None:
    if source.get("image"):
        trans = _text(source.get("transparentcolor", ""))
        SubElement(node, "image", source=_text(source["image"]), trans=trans)


def _tileset(source: Json) -> Element:
    node = _element("tileset", source)
    _add_image(node, source)
    _add(node, (_element("tileoffset", offset) for offset in _one(source, "tileoffset")))
    by_id = isinstance(source.get("tiles"), dict) or "tileproperties" in source
    for tile in _tiles_before_1_2(source) if by_id else _each(source, "tiles"):
        node.append(child := _element("tile", tile))
        _add_image(child, tile)
        frames = (_element("frame", frame) for frame in _each(tile, "animation"))
        _add(SubElement(child, "animation"), frames)
    return node


def _tiles_before_1_2(tileset: Json) -> Iterator[Json]:
    """Yield the tiles of an old tileset, which keys them and their properties by their ids."""
    tiles, properties = (next(_one(tileset, key), {}) for key in ("tiles", "tileproperties"))
    for number in tiles | properties:
        yield {**next(_one(tiles, number), {}), "id": number, "properties": properties.get(number)}


def _layer(source: Json) -> Element:
    kind = _text(source.get("type"))
    node = _element(_LAYER_TAGS.get(kind, kind), source)
    node.attrib.pop("type", None)
    _add(node, map(_layer, _each(source, "layers")))
    _add(node, map(_object, _each(source, "objects")))
    _add_image(node, source)
    if kind == "tilelayer":
        data = SubElement(node, "data", {k: node.get(k, "") for k in ("encoding", "compression")})
        data.text = _cells(source)
        for chunk in _each(source, "chunks"):
            data.append(child := _element("chunk", chunk))
            child.text = _cells(chunk)
    return node


def _cells(source: Json) -> str:
    data = source.get("data", "")
    return str(data)[1:-1] if isinstance(data, list) else _text(data)


def _object(source: Json) -> Element:
    node = _element("object", source)
    for shape in ("ellipse", "capsule", "point"):
        if source.get(shape):
            SubElement(node, shape)
    for shape in ("polygon", "polyline"):
        if shape in source:
            points = (f"{point.get('x')},{point.get('y')}" for point in _each(source, shape))
            SubElement(node, shape, points=" ".join(points))
    for text in _one(source, "text"):
        SubElement(node, "text").text = _text(text.get("text", ""))
    return node
