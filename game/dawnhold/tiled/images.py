"""A map's images: measured when the map is read, and unpacked only when they are drawn."""

import hashlib
import io
import warnings
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from weakref import WeakValueDictionary
from xml.etree.ElementTree import Element

import pygame
from PIL import Image

from dawnhold.engine.errors import MapError
from dawnhold.files import read_bytes
from dawnhold.tiled import nodes
from dawnhold.tiled.documents import Files, read_document
from dawnhold.tiled.limits import MAX_PIXELS, Problem, check_limit

_SVG_UNITS = {"px": 1, "pt": 1.25, "pc": 15, "mm": 3.543307, "cm": 35.43307, "in": 90}
"""The pixels in each unit, as Qt has them."""
_UNPACKED: WeakValueDictionary[object, pygame.Surface] = WeakValueDictionary()
"""The pixels in use, by their file's contents, since each new map has a copy of its tileset."""


@dataclass(frozen=True)
class Picture:
    path: Path
    size: tuple[int, int]
    transparent: tuple[int, int, int, int] | None

    @cached_property
    def surface(self) -> pygame.Surface:
        """The image's pixels. Raises `MapError` if the file turns out to be damaged."""
        data = read_bytes(self.path, MapError)
        key = hashlib.sha256(data).digest(), self.size, self.transparent
        if (surface := _UNPACKED.get(key)) is None:
            surface = _UNPACKED[key] = self._unpack(io.BytesIO(data))
        return surface

    def _unpack(self, data: io.BytesIO) -> pygame.Surface:
        svg = self.path.suffix.lower() == ".svg"
        try:
            image = (
                pygame.image.load_sized_svg(data, self.size)
                if svg
                else pygame.image.load(data, self.path.name)
            )
        except pygame.error as error:
            raise MapError(self.path, f"the image is damaged ({error})") from None
        surface = pygame.Surface(self.size, pygame.SRCALPHA)
        surface.blit(image, (0, 0))
        if self.transparent:
            keyed = (pygame.surfarray.pixels3d(surface) == self.transparent[:3]).all(axis=2)
            pygame.surfarray.pixels_alpha(surface)[keyed] = 0
        return surface


class Pictures:
    """The images of one map."""

    def __init__(self, files: Files) -> None:
        self._files = files
        self._pixels = 0
        self.found: dict[tuple[Path, object], Picture] = {}

    def of(self, parent: Element, beside: Path) -> Picture | None:
        """Return the image of a tileset, a tile or a layer, which the file `beside` names."""
        node = parent.find("image")
        if node is not None and node.find("data") is not None and not node.get("source"):
            raise Problem(f"{nodes.called(parent)} embeds its image; save that as a file instead")
        if node is None or not (source := node.get("source")):
            return None
        key = path, transparent = self._files.locate(beside, source), nodes.colour(node, "trans")
        if key not in self.found:
            try:
                size = _measure(path)
            except MapError as error:
                raise Problem(f"its image {error}") from None
            self._pixels += size[0] * size[1]
            check_limit(self._pixels, MAX_PIXELS, f"pixels in its images, counting {path.name}")
            self.found[key] = Picture(path, size, transparent)
        return self.found[key]


def _measure(path: Path) -> tuple[int, int]:
    data = read_bytes(path, MapError)
    if path.suffix.lower() == ".svg":
        return _measure_svg(path)
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data)) as image:
            return image.size
    except Image.DecompressionBombError:
        raise MapError(path, f"it is larger than the limit of {MAX_PIXELS:,} pixels") from None
    except (OSError, ValueError, SyntaxError):
        raise MapError(path, "this is not an image, or it is damaged") from None


def _measure_svg(path: Path) -> tuple[int, int]:
    try:
        root = read_document(path, "{http://www.w3.org/2000/svg}svg")
        box = root.get("viewBox", "").replace(",", " ").split()[2:] or ["", ""]
        sides = root.get("width", box[0]), root.get("height", box[-1])
        width, height = (round(_svg_pixels(side)) for side in sides)
    except Problem:
        raise MapError(path, "this is not an SVG image with a size in pixels") from None
    return max(1, width), max(1, height)


def _svg_pixels(length: str) -> float:
    unit = length[-2:] if length[-2:] in _SVG_UNITS else ""
    return nodes.as_number(length.removesuffix(unit), "size") * _SVG_UNITS.get(unit, 1)
