"""A camera move, which brings the action into view on a zoomed board."""

from collections.abc import Iterable

from pygame import Vector2

from dawnhold.board.grid import Cell
from dawnhold.ui.table.timeline import ease
from dawnhold.ui.toolkit.board_view import Camera

_SECONDS = 0.3
_MARGIN = 1.2
"""The cells to keep between the action and the edge of the view."""


class CameraMove:
    """Pans as little as shows some cells. If they do not all fit, the last ones are shown."""

    def __init__(self, camera: Camera, cells: Iterable[Cell]) -> None:
        self._camera, self._elapsed = camera, 0.0
        self._start, self._end = camera.pan.copy(), camera.pan.copy()
        middle = Vector2(camera.grid.width - 1, camera.grid.height - 1) / 2
        for cell in cells:
            for axis in (0, 1):
                wanted, near = cell[axis] - middle[axis], max(0, camera.reach[axis] - _MARGIN)
                self._end[axis] = min(max(self._end[axis], wanted - near), wanted + near)

    def update(self, seconds: float) -> None:
        if self._elapsed < _SECONDS and self._start != self._end:
            self._elapsed += seconds
            self._camera.pan = self._start.lerp(self._end, ease(self._elapsed / _SECONDS))
