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
from dawnhold.engine.text import listed
from dawnhold.files import read_bytes
from dawnhold.tiled import nodes
from dawnhold.tiled.documents import Files, read_document
from dawnhold.tiled.limits import MAX_PIXELS, Refusal, Unreadable, check_limit

_SVG_UNITS = {"px": 1, "pt": 1.25, "pc": 15, "mm": 3.543307, "cm": 35.43307, "in": 90}
"""The pixels in each unit, as Qt has them."""
_SVG_NOT_DRAWN = {"use", "text", "image", "clipPath", "mask", "pattern", "filter"}
_READABLE = {"BMP", "GIF", "JPEG", "MPO", "PCX", "PNG", "PPM", "QOI", "TGA", "TIFF", "WEBP"}
"""The formats that pygame unpacks, as Pillow names them."""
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
        """Return the image of a tileset, a tile or a layer, or raise `Unreadable`.

        `beside` is the file that names the image.
        """
        node = parent.find("image")
        if node is not None and node.find("data") is not None and not node.get("source"):
            raise Refusal(f"{nodes.called(parent)} embeds its image; save that as a file instead")
        if node is None or not (source := node.get("source")):
            return None
        key = path, transparent = self._files.locate(beside, source), nodes.colour(node, "trans")
        if key not in self.found:
            try:
                size = self._measure_svg(path) if path.suffix.lower() == ".svg" else _measure(path)
            except MapError as error:
                raise Unreadable(path, f"its image {error}") from None
            self._pixels += size[0] * size[1]
            check_limit(self._pixels, MAX_PIXELS, f"pixels in its images, counting {path.name}")
            self.found[key] = Picture(path, size, transparent)
        return self.found[key]

    def if_readable(
        self, parent: Element, beside: Path
    ) -> tuple[Picture | None, Unreadable | None]:
        """Return an image as `of` does, or else the reason that it cannot be read."""
        try:
            return self.of(parent, beside), None
        except Unreadable as error:
            return None, self._files.do_without(error)

    def _measure_svg(self, path: Path) -> tuple[int, int]:
        """Return an SVG's size, and warn of any parts of it that will not be drawn."""
        try:
            root = read_document(path, "{http://www.w3.org/2000/svg}svg")
            box = root.get("viewBox", "").replace(",", " ").split()[2:] or ["", ""]
            width, height = (
                _svg_pixels(root.get(side, "100%"), whole)
                for side, whole in (("width", box[0]), ("height", box[-1]))
            )
        except Refusal:
            raise MapError(path, "this is not an SVG image with a size in pixels") from None
        if tags := sorted(_SVG_NOT_DRAWN & {each.tag.rpartition("}")[2] for each in root.iter()}):
            parts = listed(f"<{tag}>" for tag in tags)
            warning = f"Dawnhold cannot draw the {parts} in {path.name}. Save the image as a PNG."
            self._files.warnings[warning] = None
        return max(1, round(width)), max(1, round(height))


def _measure(path: Path) -> tuple[int, int]:
    data = read_bytes(path, MapError)
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data)) as image:
            kind, size = image.format, image.size
    except Image.DecompressionBombError:
        raise MapError(path, f"it is larger than the limit of {MAX_PIXELS:,} pixels") from None
    except (OSError, ValueError, SyntaxError):
        kind = Image.registered_extensions().get(path.suffix.lower(), path.suffix[1:].upper())
        if not kind or kind in _READABLE:
            raise MapError(path, "this is not an image, or it is damaged") from None
    if kind not in _READABLE:
        raise MapError(path, f"Dawnhold cannot read the {kind} format. Save the image as a PNG")
    return size


def _svg_pixels(length: str, whole: str) -> float:
    """Return a side of an SVG in pixels. Given as a percentage, it is that of the `viewBox`."""
    if length.endswith("%"):
        return nodes.as_number(whole, "size")
    unit = length[-2:] if length[-2:] in _SVG_UNITS else ""
    return nodes.as_number(length.removesuffix(unit), "size") * _SVG_UNITS.get(unit, 1)
