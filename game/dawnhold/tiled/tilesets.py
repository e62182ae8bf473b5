"""A map's tilesets, whether embedded or in files of their own."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from dawnhold.board.sheet import Properties
from dawnhold.tiled import nodes
from dawnhold.tiled.documents import Files
from dawnhold.tiled.images import Picture, Pictures
from dawnhold.tiled.limits import (
    MAX_TILE_ENTRIES,
    MAX_TILES,
    MAX_TILESETS,
    Refusal,
    Unreadable,
    check_limit,
)
from dawnhold.tiled.model import Box, Point, Tile

FLAG_BITS = 0xF000_0000
HEX_ROTATION_BIT = 0x1000_0000
"""A flag of hex maps, which pytmx would take for part of the tile's number."""


@dataclass(frozen=True)
class Entry:
    """What a tileset says about one of its tiles."""

    kind: str = ""
    properties: Properties = field(default_factory=Properties)
    picture: Picture | None = None
    area: Box = (0, 0, 0, 0)
    shown_as: int | None = None
    """The first frame of its animation."""
    lost: Unreadable | None = None
    """Why its own image cannot be shown."""


class Tileset:
    """Either one sheet cut into tiles, or a collection of images."""

    def __init__(
        self,
        node: Element,
        path: Path,
        first: int,
        pictures: Pictures,
        lost: Unreadable | None = None,
    ) -> None:
        """`lost` is given for a stand-in, and is why the real tileset could not be read."""
        self.name = node.get("name", "")
        self.first = first
        self.alignment = node.get("objectalignment", "")
        self.fills_cell = node.get("tilerendersize") == "grid"
        self.keeps_shape = node.get("fillmode") == "preserve-aspect-fit"
        self.sheet, self.lost = (None, lost) if lost else pictures.if_readable(node, path)
        """`lost` is why none of its tiles can be shown."""
        least = 1 if self.sheet else 0
        width, height = (nodes.whole(node, side, 0, least) for side in ("tilewidth", "tileheight"))
        self.tile_size = width, height
        self.margin = nodes.whole(node, "margin", 0, least=0)
        self.spacing = nodes.whole(node, "spacing", 0, least=0)
        offset = node.find("tileoffset")
        self.offset: Point = (0, 0)
        if offset is not None:
            self.offset = nodes.number(offset, "x", 0), nodes.number(offset, "y", 0)
        check_limit(len(node.findall("tile")), MAX_TILE_ENTRIES, "described tiles in one tileset")
        self.entries = {
            nodes.whole(tile, "id", least=0): _entry(tile, path, pictures)
            for tile in node.findall("tile")
        }
        # From the image's real size, since the declared one goes stale when it is resized.
        columns, rows = (
            max(0, (side - self.margin + self.spacing) // (tile + self.spacing))
            for side, tile in zip(self.sheet.size, self.tile_size, strict=True)
        ) if self.sheet else (0, 0)  # fmt: skip
        self.count = columns * rows

    def __contains__(self, tile_id: int) -> bool:
        if self.lost:
            return True
        return tile_id < self.count if self.sheet else tile_id in self.entries

    def require_art(self, tile_id: int) -> None:
        """Raise `Unreadable` if a file that this tile's picture needs could not be read."""
        if lost := self.lost or self.entries.get(self.first_frame(tile_id), Entry()).lost:
            raise lost

    def size_of(self, tile_id: int) -> tuple[int, int]:
        entry = self.entries.get(tile_id, Entry())
        return entry.area[2:] if entry.picture else self.tile_size

    def fit(self, tile_id: int, box: Point) -> tuple[Point, Point]:
        """Return the size of a tile that is drawn in a box, and its offset from the bottom left."""
        width, height = self.size_of(self.first_frame(tile_id))
        across, down = box[0] / (width or 1), box[1] / (height or 1)
        size = box
        if self.keeps_shape:
            across = down = min(across, down)
            size = width * across, height * down
        x, y = self.offset[0] * across, self.offset[1] * down
        return size, (x + (box[0] - size[0]) / 2, y - (box[1] - size[1]) / 2)

    @property
    def end(self) -> int:
        """The first gid after this tileset's."""
        return self.first + max(self.count, max(self.entries, default=0) + 1)

    def first_frame(self, tile_id: int) -> int:
        frame = self.entries.get(tile_id, Entry()).shown_as
        return frame if frame is not None and frame in self else tile_id

    def tile(
        self, tile_id: int, cut: Box | None, flips: tuple[bool, bool, bool], cell: tuple[int, int]
    ) -> Tile:
        """Make a tile. `cut` is where pytmx found the tile's first frame on the sheet."""
        entry, shown = (self.entries.get(n, Entry()) for n in (tile_id, self.first_frame(tile_id)))
        picture, area = (self.sheet, cut) if cut else (shown.picture, shown.area)
        (width, height), offset = self.fit(
            tile_id, cell if self.fills_cell else self.size_of(tile_id)
        )
        size = round(width), round(height)
        return Tile(
            self.name, tile_id, entry.kind, entry.properties, picture, area, size, offset, flips
        )


class Tilesets:
    def __init__(self, files: Files, pictures: Pictures) -> None:
        self._files = files
        self._pictures = pictures
        self._all: list[Tileset] = []
        self._external: dict[Path, Tileset] = {}

    def add(self, node: Element, beside: Path, first: int | None = None) -> Tileset:
        """Add a tileset that the file `beside` embeds or refers to."""
        first = nodes.whole(node, "firstgid", least=1) if first is None else first
        if source := node.get("source"):
            path = self._files.locate(beside, source)
            try:
                tileset = Tileset(self._files.read(path, "tileset"), path, first, self._pictures)
            except Unreadable as error:
                stand_in, lost = Element("tileset", name=path.stem), self._files.do_without(error)
                tileset = Tileset(stand_in, path, first, self._pictures, lost)
            self._external.setdefault(path, tileset)
        else:
            tileset = Tileset(node, beside, first, self._pictures)
        self._all = sorted([*self._all, tileset], key=lambda each: each.first)
        check_limit(len(self._all), MAX_TILESETS, "tilesets")
        check_limit(
            sum(s.count + len(s.entries) for s in self._all), MAX_TILES, "tiles in its tilesets"
        )
        return tileset

    def for_template(self, node: Element, template: Path) -> Tileset:
        """Return the map's copy of a template's tileset, adding one if the map lacks it."""
        known = self._external.get(self._files.locate(template, node.get("source", "")))
        return known or self.add(node, template, max((s.end for s in self._all), default=1))

    def find(self, gid: int, user: str) -> tuple[Tileset, int]:
        """Return a gid's tileset and the tile's id there, which the tileset may not have."""
        gid &= ~FLAG_BITS
        for tileset in reversed(self._all):
            if tileset.first <= gid:
                return tileset, gid - tileset.first
        raise Refusal(f"{user} uses tile {gid}, which none of the map's tilesets has")

    def for_pytmx(self) -> Iterator[Element]:
        """Yield an element for each sheet, for pytmx to cut."""
        for tileset in self._all:
            if tileset.sheet and tileset.count:
                numbers = {
                    "firstgid": tileset.first,
                    "tilewidth": tileset.tile_size[0],
                    "tileheight": tileset.tile_size[1],
                    "margin": tileset.margin,
                    "spacing": tileset.spacing,
                }
                node = Element("tileset", {name: str(n) for name, n in numbers.items()})
                # pytmx adds the margin to the size, and would cut one tile too many.
                width, height = (str(side - tileset.margin) for side in tileset.sheet.size)
                SubElement(node, "image", source="sheet", width=width, height=height)
                yield node


def _entry(node: Element, path: Path, pictures: Pictures) -> Entry:
    picture, lost = pictures.if_readable(node, path)
    area = (0, 0, 0, 0)
    if picture:
        x, y = nodes.whole(node, "x", 0, least=0), nodes.whole(node, "y", 0, least=0)
        width = min(nodes.whole(node, "width", picture.size[0], least=0), picture.size[0] - x)
        height = min(nodes.whole(node, "height", picture.size[1], least=0), picture.size[1] - y)
        area = (x, y, max(0, width), max(0, height))
    frame = node.find("animation/frame")
    shown_as = None if frame is None else nodes.whole(frame, "tileid", least=0)
    return Entry(
        nodes.kind(node), Properties(nodes.properties(node)), picture, area, shown_as, lost
    )
