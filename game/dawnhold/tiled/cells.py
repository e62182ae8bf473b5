"""The cells of tile layers: every encoding unpacked, and the chunks of infinite maps stitched."""

import base64
import io
import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from xml.etree.ElementTree import Element

import numpy as np
import zstandard
from numpy.typing import NDArray

from dawnhold.tiled import nodes
from dawnhold.tiled.limits import MAX_CELLS, Refusal, check_limit
from dawnhold.tiled.model import Box
from dawnhold.tiled.tilesets import HEX_ROTATION_BIT

Gids = NDArray[np.uint32]


@dataclass(frozen=True)
class Patch:
    """A rectangle of gids, placed in Tiled's own cell coordinates."""

    x: int
    y: int
    gids: Gids

    def corners(self) -> list[tuple[int, int]]:
        """Return the first and last cell of the part that holds tiles, if any does."""
        rows, columns = np.nonzero(self.gids)
        if not rows.size:
            return []
        ends = (np.min, np.max)
        return [(self.x + int(end(columns)), self.y + int(end(rows))) for end in ends]


class Unpacker:
    """Unpacks a map's layers, never beyond what they declare or the limit allows."""

    def __init__(self) -> None:
        self._cells = 0

    def patches(self, layer: Element, infinite: bool, size: tuple[int, int]) -> list[Patch]:
        data = layer.find("data")
        if data is None:
            return []
        if chunks := data.findall("chunk"):
            return [self._patch(layer, data, chunk, chunk, (0, 0)) for chunk in chunks]
        if infinite and not (data.text or "").strip():
            return []
        return [self._patch(layer, data, data, layer, size)]

    def _patch(
        self, layer: Element, data: Element, holder: Element, frame: Element, size: tuple[int, int]
    ) -> Patch:
        width = nodes.whole(frame, "width", size[0], least=1)
        height = nodes.whole(frame, "height", size[1], least=1)
        self._cells += width * height
        check_limit(self._cells, 2 * MAX_CELLS, "cells over all its layers")  # chunks overhang
        try:
            gids = _gids(data, holder, width * height)
        except (ValueError, OverflowError, zlib.error, zstandard.ZstdError) as error:
            raise Refusal(f"the data of {nodes.called(layer)} is damaged ({error})") from None
        gids = (gids & ~np.uint32(HEX_ROTATION_BIT)).reshape(height, width)
        return Patch(nodes.whole(frame, "x", 0), nodes.whole(frame, "y", 0), gids)


def stitch(patches: Iterable[Patch], box: Box) -> Gids:
    """Join patches into one grid over `box`, leaving out whatever lies outside the box."""
    left, top, width, height = box
    grid = np.zeros((height, width), dtype=np.uint32)
    for patch in patches:
        x, y = patch.x - left, patch.y - top
        part = patch.gids[max(0, -y) : max(0, height - y), max(0, -x) : max(0, width - x)]
        x, y = max(0, x), max(0, y)
        if part.size:
            grid[y : y + part.shape[0], x : x + part.shape[1]] = part
    return grid


def _gids(data: Element, holder: Element, cells: int) -> Gids:
    encoding = data.get("encoding") or "csv"
    if encoding == "base64":
        packed = base64.b64decode(holder.text or "")
        raw = _decompress(packed, data.get("compression", ""), 4 * cells + 4)
        _expect(len(raw) // 4, cells, more_unread=True)
        return np.frombuffer(raw, dtype="<u4", count=cells)
    if encoding != "csv":
        raise ValueError(f'the encoding "{encoding}" is unknown')
    tiles = (f"{tile.get('gid', 0)},{tile.tail or ''}" for tile in holder.findall("tile"))
    text = "".join([holder.text or "", *tiles]).strip().removesuffix(",")
    _expect(text.count(",") + bool(text), cells)
    return np.array(list(map(int, text.split(","))), dtype=np.uint32)


def _expect(found: int, cells: int, *, more_unread: bool = False) -> None:
    if found != cells:
        amount = "more" if more_unread and found > cells else f"{found:,}"
        raise ValueError(f"it should hold {cells:,} tiles, but holds {amount}")


def _decompress(packed: bytes, compression: str, most: int) -> bytes:
    if compression in ("zlib", "gzip"):
        stream = zlib.decompressobj(zlib.MAX_WBITS | 32)
        raw = stream.decompress(packed, most)
        if len(raw) < most and not stream.eof:
            raise ValueError("it is cut short")
        return raw
    if compression == "zstd":
        return zstandard.ZstdDecompressor().stream_reader(io.BytesIO(packed)).read(most)
    if compression:
        raise ValueError(f'the compression "{compression}" is unknown')
    return packed
