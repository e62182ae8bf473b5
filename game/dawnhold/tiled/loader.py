"""Loading a Tiled map, for games and the preview alike."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

import numpy as np
import pytmx
from numpy.typing import NDArray

from dawnhold.board.sheet import Problem, Properties
from dawnhold.engine.errors import MapError
from dawnhold.tiled import nodes
from dawnhold.tiled.cells import Gids
from dawnhold.tiled.documents import Files
from dawnhold.tiled.limits import Refusal
from dawnhold.tiled.map_files import loose
from dawnhold.tiled.missing_tiles import check_tiles
from dawnhold.tiled.model import Box, ImageLayer, Layer, ObjectLayer, Tile, TiledMap, TileLayer
from dawnhold.tiled.objects import moved
from dawnhold.tiled.prepass import Prepass
from dawnhold.tiled.project import class_defaults
from dawnhold.tiled.zips import is_zip, unpacked


def load(
    path: Path, *, pixels: bool = True, seen: list[Path] | None = None, text: str | None = None
) -> TiledMap:
    """Read a map or a pack of one, or raise `MapError`.

    Without `pixels` its images are only measured, which is enough to play on it with no window.
    `seen` receives each file that is looked for, even if the map then turns out to be broken.
    `text` stands in for the contents of the map's own file.
    """
    seen = [] if seen is None else seen
    seen.append(path)
    inner, files = loose(path), Files(seen, unpacked(path) if is_zip(path) else None)
    try:
        prepared = Prepass(inner, files, text)
        tiled = replace(
            _through_pytmx(inner, prepared, files), pack=path if inner != path else None
        )
    except Refusal as problem:
        raise MapError(path, str(problem)) from None
    except RecursionError:
        raise MapError(path, "its groups or properties are nested too deeply") from None
    try:
        for picture in prepared.pictures.found.values() if pixels else ():
            picture.surface  # noqa: B018 - unpacked now, so that drawing cannot fail
    except MapError as error:
        raise MapError(path, f"its image {error}") from None
    return tiled


def _through_pytmx(path: Path, prepared: Prepass, files: Files) -> TiledMap:
    problems, defaults = check_tiles(prepared), class_defaults(path, files)
    tmx = pytmx.TiledMap(image_loader=_areas, invert_y=False)
    tmx.filename = str(path)
    tmx.parse_xml(prepared.for_pytmx())
    grids = {node: _numbered(tmx, gids) for node, gids in prepared.grids.items()}
    object_gids = {gid for layer in prepared.objects.values() for _, gid in layer}
    index_of = {gid: tmx.register_gid_check_flags(gid) for gid in sorted(object_gids)}
    tiles = _tiles(tmx, prepared)

    left, top, width, height = prepared.box
    shift = -left * prepared.cell[0], -top * prepared.cell[1]
    layers: list[Layer] = []
    for node, look in prepared.looks.items():
        about = _about([node, *prepared.groups_round(node)])
        if node in grids:
            layers.append(TileLayer(*about, look, grids[node]))
        elif node in prepared.images:
            look = replace(look, offset=(look.offset[0] + shift[0], look.offset[1] + shift[1]))
            repeat = nodes.flag(node, "repeatx", False), nodes.flag(node, "repeaty", False)
            layers.append(ImageLayer(*about, look, prepared.images[node], repeat))
        else:
            objects = tuple(
                replace(moved(placed, shift), tile=tiles.get(index_of[gid]))
                for placed, gid in prepared.objects[node]
            )
            layers.append(ObjectLayer(*about, look, objects))
    return TiledMap(
        path,
        width,
        height,
        *prepared.cell,
        (left, top),
        prepared.painted,
        prepared.root.get("renderorder", "right-down"),
        Properties(nodes.properties(prepared.root)),
        tuple(layers),
        tiles,
        files.links,
        nodes.colour(prepared.root, "backgroundcolor"),
        (*problems, *(Problem(each, warning=True) for each in files.warnings)),
        defaults,
    )


def _numbered(tmx: Any, gids: Gids) -> NDArray[np.int32]:
    """Return a layer in pytmx's numbers, asking it only once for each tile that is used."""
    used, first, places = np.unique(gids, return_index=True, return_inverse=True)
    numbers = np.zeros(len(used), np.int32)
    for each in first.argsort().tolist():  # in reading order, as pytmx would meet them
        numbers[each] = tmx.register_gid_check_flags(int(used[each]))
    return numbers[places].reshape(gids.shape)


def _about(lineage: list[Element]) -> tuple[str, tuple[str, ...], Properties]:
    """Return a layer's name, labels and properties, given the layer and the groups round it."""
    kind, name, *outer = (each.get(key, "") for each in lineage for key in ("class", "name"))
    properties = {k: v for each in reversed(lineage) for k, v in nodes.properties(each).items()}
    return name, tuple(filter(None, (kind, *outer))), Properties(properties)


def _tiles(tmx: Any, prepared: Prepass) -> dict[int, Tile]:
    """Return each tile in use, by pytmx's number for it. No save or rule sees those numbers."""
    used = {
        index: (*prepared.tilesets.find(gid, "the map"), flags)
        for gid, numbered in tmx.gidmap.items()
        for index, flags in numbered
    }
    frames = {
        index: tmx.register_gid(tileset.first + tileset.first_frame(tile_id))
        for index, (tileset, tile_id, _) in used.items()
    }
    tmx.reload_images()  # now that it knows of the objects' tiles and the animations' frames
    return {
        index: tileset.tile(
            tile_id,
            tmx.images[frames[index]] if tileset.sheet and tile_id in tileset else None,
            (bool(flags[0]), bool(flags[1]), bool(flags[2])),
            prepared.cell,
        )
        for index, (tileset, tile_id, flags) in used.items()
    }


def _areas(*_: object, **__: object) -> Callable[[Box, object], Box]:
    """Stand in for pytmx's image loader, giving each tile's area so that no display is needed."""
    return lambda area, _flags: area
