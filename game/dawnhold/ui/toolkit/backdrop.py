"""What lies beneath the top scene: a backdrop, and under a dialog the scenes that it covers."""

from collections.abc import Sequence

from pygame import Surface

from dawnhold.ui.toolkit.paint import art
from dawnhold.ui.toolkit.paint.canvas import Canvas
from dawnhold.ui.toolkit.scene import Scene


class Backdrop:
    """None of it moves, so it is drawn once and then only copied."""

    def __init__(self) -> None:
        self._backdrop: tuple[object, Surface] | None = None
        self._picture: Surface | None = None

    def forget(self) -> None:
        """The stack of scenes has changed, or the room that they have."""
        self._picture = None

    def draw(self, canvas: Canvas, scenes: Sequence[Scene]) -> None:
        self._picture = self._picture or self._paint(canvas, scenes)
        canvas.surface.blit(self._picture, (0, 0))

    def _paint(self, canvas: Canvas, scenes: Sequence[Scene]) -> Surface:
        first = max((n for n, scene in enumerate(scenes) if scene.backdrop), default=0)
        wanted = name, size = scenes[first].backdrop or "menu", canvas.surface.size
        if not self._backdrop or self._backdrop[0] != wanted:
            self._backdrop = wanted, art.backdrop(name, size)
        if not (covered := scenes[first:-1]):
            return self._backdrop[1]
        canvas.surface.blit(self._backdrop[1], (0, 0))
        for scene in covered:
            scene.draw(canvas, on_top=False)
            canvas.dim(canvas.visible, 0.5)
        return canvas.surface.copy()
