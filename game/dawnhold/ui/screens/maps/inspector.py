"""The panel that lists all that is on one cell of a previewed map."""

from collections.abc import Iterator

from dawnhold.board.grid import Cell
from dawnhold.board.sheet import Properties
from dawnhold.custom_maps.report import MapReport
from dawnhold.engine.text import clipped
from dawnhold.tiled.footprints import covers
from dawnhold.tiled.model import ObjectLayer, TiledMap, TileLayer
from dawnhold.ui.screens.maps.markup import problem_colour
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.rich_text import Span, strong
from dawnhold.ui.toolkit.widgets import Column, Label, Widget, caption

_MOST_LINES = 24


def of_cell(report: MapReport, cell: Cell | None) -> Widget:
    tiled = report.tiled
    if cell is None:
        hint = caption("Point at a cell to see its tiles, objects and properties.")
        return Column(_title("The map"), hint, *_properties(tiled.properties), gap=3)
    where = f"Cell {cell.x + tiled.origin[0]},{cell.y + tiled.origin[1]}"
    problems = [caption(p.message, problem_colour(p)) for p in report.problems if cell in p.cells]
    lines = [*problems, *_contents(tiled, cell)][:_MOST_LINES]
    return Column(_title(where), *lines or [caption("Nothing is on it.")], gap=3)


def _contents(tiled: TiledMap, cell: Cell) -> Iterator[Widget]:
    """Yield a line for each tile, object and property on a cell, from the top layer down."""
    for layer in reversed(tiled.layers):
        lead = strong(f"{clipped(layer.name, 40)}{'' if layer.look.visible else ' (hidden)'}: ")
        if isinstance(layer, TileLayer) and (
            tile := tiled.tiles.get(int(layer.cells[cell.y, cell.x]))
        ):
            flipped = ", flipped" if any(tile.flips) else ""
            yield caption((lead, *_class(tile.kind), f"tile {tile.id} of {tile.tileset}{flipped}"))
            yield from _properties(tile.properties)
        elif isinstance(layer, ObjectLayer):
            for placed in layer.objects:
                if covers(placed, tiled, cell):
                    name = f' "{clipped(placed.name, 40)}"' if placed.name else ""
                    yield caption((lead, *_class(placed.kind), f"{placed.shape} {placed.id}{name}"))
                    yield from _properties(placed.properties)


def _title(text: str) -> Widget:
    return Label(text, theme.LARGE, theme.GOLD, "semibold")


def _class(kind: str) -> tuple[str | Span, ...]:
    return (strong(kind[:40], theme.SKY), ", ") if kind else ()


def _properties(properties: Properties) -> list[Widget]:
    listed = list(properties.items())[:_MOST_LINES]
    return [
        caption((f"{clipped(name, 40)} = ", strong(str(value)[:120], theme.PAPER)))
        for name, value in listed
    ]
