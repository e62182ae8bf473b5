"""Scrolling columns. A scene holds the position, since its widgets are built anew."""

from dataclasses import dataclass

from pygame import FRect, Vector2

from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint.canvas import Canvas
from dawnhold.ui.toolkit.widgets.base import Widget


@dataclass
class ScrollPosition:
    offset: float = 0
    follows_end: bool = False
    """It stays at the end as the content grows, until the player scrolls away."""


class Scroll(Widget):
    """A column that scrolls if it must, by the wheel, its bar, or the arrow and page keys."""

    BAR = 10
    BLEED = 5
    """Room at the sides for the glows and shadows of what is inside."""

    def __init__(self, child: Widget, position: ScrollPosition, *, log: bool = False) -> None:
        self.children, self.position, self.log = (child,), position, log
        self.beyond = 0.0

    def natural_width(self) -> float:
        return self.children[0].width()

    def natural_height(self, width: float) -> float:
        return self.children[0].height(width)

    def arrange(self) -> None:
        child, (x, y, width, height) = self.children[0], self.rect
        if self.log or child.height(width) > height + 0.5:
            width -= self.BAR
        child.place(FRect(x, y, width, max(height, child.height(width))))
        self.beyond = max(0.0, child.rect.height - height - 0.5)
        self.on_drag = self._drag_bar if self.beyond else None
        self.scroll_to(self.beyond if self.position.follows_end else self.position.offset)

    def scroll_to(self, offset: float) -> bool:
        """Scroll to an offset, and return whether the column moved."""
        before = self.position.offset
        self.position.offset = min(max(offset, 0), self.beyond)
        self.position.follows_end = self.log and self.position.offset == self.beyond
        return self.position.offset != before

    def reveal(self, rect: FRect) -> None:
        offset = max(self.position.offset, rect.bottom + 8 - self.rect.bottom)
        self.scroll_to(min(offset, rect.top - 8 - self.rect.top))

    def draw(self, canvas: Canvas) -> None:
        if not self.beyond:
            super().draw(canvas)
            return
        with canvas.clipped(self.rect.inflate(2 * self.BLEED, 0), self.position.offset):
            super().draw(canvas)
        track = FRect(self.rect.right - 4, self.rect.y, 4, self.rect.height)
        length = max(24.0, track.height**2 / (track.height + self.beyond))
        top = track.y + (track.height - length) * self.position.offset / self.beyond
        canvas.fill(track, theme.RAISED)
        canvas.fill(
            FRect(track.x, top, track.width, length), theme.GOLD if self.hot else theme.BRASS
        )

    def on_wheel(self, notches: float, point: Vector2) -> bool:
        return self.scroll_to(self.position.offset - 48 * notches)

    def on_key(self, key: str) -> bool:
        page = self.rect.height * 0.9
        steps = {"up": -40, "down": 40, "page up": -page, "page down": page}
        steps |= {"home": -self.beyond, "end": self.beyond}
        return key in steps and self.scroll_to(self.position.offset + steps[key])

    def _drag_bar(self, point: Vector2, moved: Vector2) -> None:
        on_bar = point.x > self.rect.right - 3 * self.BAR
        ratio = 1 + self.beyond / self.rect.height if on_bar else -1
        self.scroll_to(self.position.offset + moved.y * ratio)
