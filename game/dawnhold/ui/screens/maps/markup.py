"""Drawing over a previewed map: its objects, its problems, an overlay's numbers and heat."""

from collections.abc import Iterable, Mapping
from itertools import pairwise

from pygame import Vector2

from dawnhold.board.grid import Cell, Grid
from dawnhold.board.reading import Overlay
from dawnhold.board.sheet import Problem
from dawnhold.custom_maps.report import MapReport
from dawnhold.tiled.model import Layer, MapObject, ObjectLayer
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.board_view import Frame
from dawnhold.ui.toolkit.paint.canvas import Canvas
from dawnhold.ui.toolkit.widgets import Chip

_MOST_OUTLINES, _MOST_NAMES = 2000, 150
_SMALLEST_LABELLED_CELL = 16
_COOL, _HOT = "#b0301c", "#f0a040"


def problem_colour(problem: Problem) -> str:
    return theme.GOLD if problem.warning else theme.EMBER


def draw_objects(canvas: Canvas, frame: Frame, report: MapReport, layers: Iterable[Layer]) -> None:
    """Outline and name the objects. On a game's map, a plain tile is left to its picture."""
    tiled = report.tiled
    scale = Vector2(frame.cell.x / tiled.tile_width, frame.cell.y / tiled.tile_height)
    near = frame.view.inflate(40, 40)
    in_view: list[tuple[MapObject, list[Vector2]]] = []
    for layer in layers:
        for placed in layer.objects if isinstance(layer, ObjectLayer) else ():
            if report.game and placed.tile and _words(placed) == placed.tile.kind:
                continue
            points = [frame.origin + scale.elementwise() * Vector2(p) for p in placed.outline]
            if placed.visible and any(near.clipline(a, b) for a, b in pairwise(points * 2)):
                in_view.append((placed, points))
    for placed, points in in_view[:_MOST_OUTLINES]:
        closed = points if placed.shape == "polyline" else [*points, points[0]]
        for start, end in pairwise(closed):
            if part := near.clipline(start, end):
                canvas.line(*part, theme.SKY, 1 if placed.tile else 2)
        if placed.shape == "point" or len({tuple(point) for point in points}) == 1:
            canvas.disc(points[0], 5, theme.SKY, theme.INK)
    for placed, points in in_view if len(in_view) <= _MOST_NAMES else ():
        words = _words(placed)[:32]
        xs, ys = [point.x for point in points], [point.y for point in points]
        spot = (min(xs) + max(xs)) / 2, max(min(ys) - 9, frame.view.top + 9)
        canvas.text(words, spot, theme.BADGE, theme.WHITE, "semibold", 0.5, outlined=True)


def _words(placed: MapObject) -> str:
    if label := placed.properties.text("label"):
        return f"{placed.kind or placed.name} {label}"
    return placed.text or placed.name or placed.kind


def draw_problems(canvas: Canvas, frame: Frame, problems: Iterable[Problem]) -> None:
    """Frame and number the problems' cells: solid for an error, and dashed for a warning."""
    for number, problem in reversed(list(enumerate(problems, start=1))):
        colour = problem_colour(problem)
        for cell in problem.cells:
            rect = frame.rect(cell, 0.03)
            canvas.box(rect, colour, colour, 4, 0.28, 3, dashed=problem.warning)
        for cell in problem.cells[:1]:
            corner = frame.rect(cell).move(9, 10).topleft
            Chip(str(number), colour, size=theme.BADGE, solid=True).draw_at(canvas, corner)


def draw_overlay(
    canvas: Canvas, frame: Frame, report: MapReport, overlay: Overlay, pointed: Cell | None
) -> None:
    numbers = overlay.numbers(report.board, pointed)
    if not overlay.aside:
        draw_numbers(canvas, frame, numbers)
        return
    for cell in Grid(report.tiled.width, report.tiled.height).cells:
        if not frame.view.colliderect(rect := frame.rect(cell)):
            continue
        if cell not in numbers:
            canvas.dim(rect.clip(frame.view), 0.45)
        elif frame.size >= 2 * _SMALLEST_LABELLED_CELL:
            chip = Chip(str(numbers[cell]), theme.PAPER, size=theme.BADGE, solid=True)
            chip.draw_at(canvas, rect.move(15, -13).bottomleft)


def draw_numbers(canvas: Canvas, frame: Frame, numbers: Mapping[Cell, object]) -> None:
    if frame.size < _SMALLEST_LABELLED_CELL:
        return
    size = min(24.0, frame.size * 0.42)
    for cell, number in numbers.items():
        if frame.view.colliderect(rect := frame.rect(cell)):
            canvas.text(str(number), rect.center, size, theme.WHITE, "bold", 0.5, outlined=True)


def draw_heat(canvas: Canvas, frame: Frame, attacks: Mapping[Cell, int]) -> None:
    """Draw each cell's share of the attacks, brighter where more of them land."""
    canvas.dim(frame.view, 0.55)
    most, total = max(attacks.values(), default=1), sum(attacks.values())
    for cell, number in attacks.items():
        heat = round(number / most, 1)
        colour = theme.mix(_COOL, _HOT, heat**2)
        canvas.box(frame.rect(cell, 0.03), colour, opacity=0.25 + 0.65 * heat)
    shares = {cell: round(100 * number / total) for cell, number in attacks.items()}
    draw_numbers(canvas, frame, {cell: f"{share}%" for cell, share in shares.items() if share})
