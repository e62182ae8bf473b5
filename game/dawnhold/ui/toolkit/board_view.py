"""A grid on the screen, which pans and zooms, with a cursor for the keyboard."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from pygame import FRect, Vector2

from dawnhold.board.grid import Cell, Grid
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.focus import ARROWS
from dawnhold.ui.toolkit.paint import vector
from dawnhold.ui.toolkit.paint.canvas import Canvas
from dawnhold.ui.toolkit.widgets import Widget

_TOO_SMALL, _PLAYABLE, _LARGEST_CELL = 26, 52, 170
_ZOOM_STEP = 1.25
_BRACKET = "M3 22V3H22"


@dataclass
class Camera:
    """The zoom, pan and cursor of a board, which outlive its widget. Zoom 1 shows it all."""

    grid: Grid
    aspect: float = 1
    """A cell's height for a width of 1."""
    zoom: float = 1
    pan: Vector2 = field(default_factory=Vector2)
    """How far the view's centre is from the grid's, in cells."""
    reach: Vector2 = field(default_factory=Vector2)
    """How many cells showed on each side of the view's centre, when it was last drawn."""
    cursor: Cell = field(default_factory=lambda: Cell(0, 0))
    follow: Cell | None = None
    """A cell to bring into view."""
    closes_in: bool = True
    """If the whole grid would be too small to play on, start zoomed in on the cursor."""

    def look_at(self, cell: Cell) -> None:
        self.cursor = self.follow = cell


@dataclass(frozen=True)
class Frame:
    """The position of the cells on the screen, for one frame."""

    origin: Vector2
    cell: Vector2
    view: FRect

    @property
    def size(self) -> float:
        return self.cell.x

    def rect(self, cell: Cell, inset: float = 0) -> FRect:
        """Return a cell's rectangle, made smaller by `inset`, which is a share of the cell."""
        corner = self.origin + self.cell.elementwise() * Vector2(cell)
        return FRect(corner, self.cell).inflate(self.cell * -2 * inset)

    def area(self, cells: Iterable[Cell]) -> FRect:
        first, *others = map(self.rect, cells)
        return first.unionall(others)

    def centre(self, cell: Cell) -> Vector2:
        return Vector2(self.rect(cell).center)

    def cell_at(self, point: Vector2) -> Cell:
        x, y = (point - self.origin).elementwise() / self.cell
        return Cell(math.floor(x), math.floor(y))


class BoardView(Widget):
    """A board as a widget. Its hover value is the cell under the pointer or the cursor."""

    BORDER = 11
    shows_focus = True

    def __init__(
        self,
        camera: Camera,
        scale: float,
        paint: Callable[[Canvas, Frame], None],
        click: Callable[[Cell], object],
    ) -> None:
        """`scale` is the app's, so that cells are whole pixels."""
        self.camera, self.scale, self.paint, self.click = camera, scale, paint, click
        self.clicks("board", lambda: None)
        self.on_drag = self._pan

    def frame(self) -> Frame:
        camera, room = self.camera, self.rect.inflate(-2 * self.BORDER, -2 * self.BORDER)
        across = Vector2(camera.grid.width, camera.grid.height)
        if camera.closes_in and self._fitting() < _TOO_SMALL:
            camera.zoom, camera.follow = _PLAYABLE / self._fitting(), camera.cursor
        camera.closes_in = False
        pixels = self._fitting() * camera.zoom * self.scale
        width = (math.floor(pixels) if pixels > 8 else pixels) / self.scale
        cell = Vector2(width, width * camera.aspect)
        whole = cell.elementwise() * across
        view = FRect(0, 0, min(room.width, whole.x), min(room.height, whole.y))
        view.center = room.center
        view.topleft = (
            round(view.x * self.scale) / self.scale,
            round(view.y * self.scale) / self.scale,
        )
        half = camera.reach = Vector2(view.size).elementwise() / cell / 2
        for axis in (0, 1):
            if camera.follow:
                wanted, near = (
                    camera.follow[axis] + 0.5 - across[axis] / 2,
                    max(0, half[axis] - 1.5),
                )
                camera.pan[axis] = min(max(camera.pan[axis], wanted - near), wanted + near)
            slack = across[axis] / 2 - half[axis]
            camera.pan[axis] = min(max(camera.pan[axis], -slack), slack)
        camera.follow = None
        origin = Vector2(view.center) - whole / 2 - camera.pan.elementwise() * cell
        return Frame(round(origin * self.scale) / self.scale, cell, view)

    def draw(self, canvas: Canvas) -> None:
        frame = self.frame()
        canvas.panel(frame.view.inflate(2 * self.BORDER, 2 * self.BORDER), theme.FRAME)
        with canvas.clipped(frame.view):
            self.paint(canvas, frame)

    def hover_value_at(self, point: Vector2 | None) -> Cell | None:
        if point is None:
            return self.camera.cursor
        frame = self.frame()
        cell = frame.cell_at(point)
        return cell if frame.view.collidepoint(point) and cell in self.camera.grid else None

    def press(self, point: Vector2 | None) -> None:
        if cell := self.hover_value_at(point):
            self.camera.cursor = cell
            self.click(cell)

    def on_key(self, key: str) -> bool:
        """Zoom, or move the cursor. Past the grid's edge, an arrow is left to move the focus."""
        if key in ("+", "-"):
            self._zoom(1 if key == "+" else -1)
            self.camera.look_at(self.camera.cursor)
            return True
        if key not in ARROWS:
            return False
        (x, y), (dx, dy) = self.camera.cursor, ARROWS[key]
        if inside := (cell := Cell(x + dx, y + dy)) in self.camera.grid:
            self.camera.look_at(cell)
        return inside

    def on_wheel(self, notches: float, point: Vector2) -> bool:
        """Zoom about the pointer."""
        before = self.frame()
        self._zoom(notches)
        after = self.frame()
        held = (point - before.origin).elementwise() / before.cell
        self.camera.pan += held - (point - after.origin).elementwise() / after.cell
        return True

    def _fitting(self) -> float:
        grid, edge = self.camera.grid, 2 * self.BORDER
        down = (self.rect.height - edge) / grid.height / self.camera.aspect
        return max(0.05, min((self.rect.width - edge) / grid.width, down, _LARGEST_CELL))

    def _zoom(self, steps: float) -> None:
        most = max(1.0, _LARGEST_CELL / max(1, self.camera.aspect) / self._fitting())
        self.camera.zoom = min(max(self.camera.zoom * _ZOOM_STEP**steps, 1), most)

    def _pan(self, point: Vector2, moved: Vector2) -> None:
        self.camera.pan -= moved.elementwise() / self.frame().cell


def draw_brackets(canvas: Canvas, rect: FRect, colour: str = theme.WHITE) -> None:
    """Draw the four corners that mark the cell pointed at."""
    corner = vector.path(_BRACKET, stroke=theme.INK, width=8) + vector.path(
        _BRACKET, stroke=colour, width=4
    )
    corners = ((0, 0), (100, 0), (100, 100), (0, 100))
    body = "".join(vector.placed(corner, x, y, 90 * n) for n, (x, y) in enumerate(corners))
    canvas.shape(body, rect, (100, 100 * rect.height / rect.width))


def bearing(start: Cell, end: Cell) -> str:
    """Return the way from one cell to another in words, such as "2 up and 1 left"."""
    down, across = end.y - start.y, end.x - start.x
    legs = (down, "down" if down > 0 else "up"), (across, "right" if across > 0 else "left")
    return " and ".join(f"{abs(steps)} {way}" for steps, way in legs if steps) or "on the spot"
