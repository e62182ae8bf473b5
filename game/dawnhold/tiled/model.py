"""A loaded map. Positions are in the map's own pixels, from the top left of its first cell."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from dawnhold.board.sheet import Problem, Properties
from dawnhold.tiled.images import Picture

Point = tuple[float, float]
Box = tuple[int, int, int, int]
Tint = tuple[float, float, float, float]
NO_TINT: Tint = (1.0, 1.0, 1.0, 1.0)
Shape = Literal["rectangle", "ellipse", "capsule", "point", "polygon", "polyline", "text", "tile"]


@dataclass(frozen=True, eq=False)
class Tile:
    """One tile of a tileset, flipped one way."""

    tileset: str
    id: int
    kind: str
    properties: Properties
    picture: Picture | None
    area: Box
    size: tuple[int, int]
    """The size at which it is drawn, before any flip."""
    offset: Point
    flips: tuple[bool, bool, bool]
    """Whether it is flipped horizontally, vertically and diagonally."""


@dataclass(frozen=True)
class MapObject:
    id: int
    name: str
    kind: str
    properties: Properties
    shape: Shape
    outline: tuple[Point, ...]
    """The points, rotated and offset. A box starts at its top left. A tile is where it shows."""
    size: Point
    rotation: float
    opacity: float
    visible: bool
    text: str
    tile: Tile | None

    @property
    def centre(self) -> Point:
        xs, ys = zip(*self.outline, strict=True)
        return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2


@dataclass(frozen=True)
class Look:
    """How a layer is shown, with all that its groups pass down."""

    visible: bool = True
    opacity: float = 1.0
    tint: Tint = NO_TINT
    offset: Point = (0.0, 0.0)


@dataclass(frozen=True, eq=False)
class Layer:
    name: str
    labels: tuple[str, ...]
    """Its class, and the classes and names of the groups round it, innermost first."""
    properties: Properties
    look: Look


@dataclass(frozen=True, eq=False)
class TileLayer(Layer):
    cells: NDArray[np.int32]
    """Indexes into `TiledMap.tiles`, by row and column. 0 is empty."""


@dataclass(frozen=True, eq=False)
class ImageLayer(Layer):
    picture: Picture | None
    repeat: tuple[bool, bool]


@dataclass(frozen=True, eq=False)
class ObjectLayer(Layer):
    objects: tuple[MapObject, ...]
    """The objects from the bottom up, as Tiled stacks them."""


@dataclass(frozen=True, eq=False)
class TiledMap:
    path: Path
    width: int
    height: int
    tile_width: int
    tile_height: int
    origin: tuple[int, int]
    """Tiled's x,y for the first cell."""
    painted: Box
    """The cells that Tiled draws: all of a finite map, and the chunks of an infinite one."""
    render_order: str
    properties: Properties
    layers: tuple[Layer, ...]
    """The layers from the bottom up, with groups flattened."""
    tiles: dict[int, Tile]
    links: dict[tuple[Path, str], Path]
    """Each file that it draws on, by the file that names it and the name used there."""
    background: tuple[int, int, int, int] | None
    problems: tuple[Problem, ...]
    """Errors for tiles that their tilesets lack, and warnings about files that are not needed."""
    class_defaults: dict[str, Properties]
    """The members of each class, by its plain name, in the Tiled project beside the map."""

    pack: Path | None = None
    """The zip that the map came out of."""

    @property
    def files(self) -> tuple[Path, ...]:
        """The map and every file that it draws on."""
        return tuple(dict.fromkeys([self.path, *self.links.values()]))

    @property
    def name(self) -> str:
        return self.properties.text("name") or self.path.stem
