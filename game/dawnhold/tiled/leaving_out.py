"""A map's layers without the marks that a table draws for itself."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

import numpy as np

from dawnhold.board.classes import class_of
from dawnhold.board.reading import MapClass
from dawnhold.tiled.drawing import visible_layers
from dawnhold.tiled.model import Layer, MapObject, ObjectLayer, Tile, TiledMap, TileLayer
from dawnhold.tiled.sheets import mark_of


def layers_without(
    tiled: TiledMap, classes: Iterable[MapClass], kinds: Collection[str]
) -> Sequence[Layer]:
    """The visible layers, less each tile and object of those kinds, however it was marked."""
    classes = tuple(classes)

    def goes(layer: Layer, thing: Tile | MapObject) -> bool:
        return class_of(mark_of(layer, thing), classes) in kinds

    def emptied(layer: Layer) -> Layer:
        if isinstance(layer, ObjectLayer):
            return replace(layer, objects=tuple(o for o in layer.objects if not goes(layer, o)))
        if isinstance(layer, TileLayer):
            used = np.unique(layer.cells[layer.cells > 0]).tolist()
            gone = [index for index in used if goes(layer, tiled.tiles[index])]
            return replace(layer, cells=np.where(np.isin(layer.cells, gone), 0, layer.cells))
        return layer

    return [emptied(layer) for layer in visible_layers(tiled)]
