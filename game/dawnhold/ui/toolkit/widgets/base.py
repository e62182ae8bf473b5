"""The base class of widgets.

A widget measures itself, is given a rectangle, and draws. It keeps no state of its own.

A scene builds its widgets afresh whenever something changes. What must outlive that, such as a
scroll position or a text being typed, lives in an object that the scene hands to the widget.
"""

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import ClassVar, Self

from pygame import FRect, Vector2

from dawnhold.ui.toolkit.paint.canvas import Canvas
from dawnhold.ui.toolkit.paint.repaint import Recorder, Recording

Tip = Callable[[], "Widget"] | str


class Widget:
    children: Sequence["Widget"] = ()
    rect = FRect(0, 0, 0, 0)
    shrinks = False
    """Whether a row that is short of room may take it from this widget."""
    grow = 0.0
    fixed_width: float | None = None
    fixed_height: float | None = None

    id: str | None = None
    """A name that holds the focus from one build to the next, and lets tests find it."""
    key: str | None = None
    action: Callable[[], object] | None = None
    why_not: str | None = None
    """Why the action is refused, which is shown in its place."""
    tip: Tip | None = None
    tip_clear_of: "Widget | None" = None
    """A widget round this one, all of which the tooltip must leave in view."""
    hover_value: Hashable = None
    """Becomes the scene's `hovered` while the pointer or the focus is on this widget."""
    on_drag: Callable[[Vector2, Vector2], object] | None = None
    """Called with where the pointer is, and how far it has just moved."""
    on_drop: Callable[[Vector2], object] | None = None
    shows_focus = False
    """Whether it marks the focus itself, so the scene draws no ring round it."""
    hot = False
    """Whether the pointer or the focus is on it."""
    steady: ClassVar[bool] = True
    """Whether its own drawing changes only with `rect` and `hot`, and so can be repeated."""
    recording: Recording | None = None
    _width: float | None = None
    _heights: Mapping[float, float] = {}

    def __init_subclass__(cls) -> None:
        """Take a class with its own `draw` to be moving, unless it says that it is steady."""
        if "draw" in vars(cls):
            cls.steady = vars(cls).get("steady", False)

    # Describing

    def grows(self, weight: float = 1) -> Self:
        """Share the room that is left in a row or a column."""
        self.grow = weight
        return self

    def sized(self, width: float | None = None, height: float | None = None) -> Self:
        self.fixed_width, self.fixed_height = width, height
        return self

    def explains(self, tip: Tip | None) -> Self:
        self.tip = tip
        return self

    def about(self, hover_value: Hashable) -> Self:
        self.hover_value = hover_value
        return self

    def clicks(self, id: str, action: Callable[[], object], why_not: str | None = None) -> Self:
        self.id, self.action, self.why_not = id, action, why_not
        return self

    # Layout

    def width(self) -> float:
        if self._width is None and self.fixed_width is None:
            self._width = self.natural_width()
        return self.fixed_width or self._width or 0

    def height(self, width: float) -> float:
        if self.fixed_height is not None:
            return self.fixed_height
        if (height := self._heights.get(width)) is None:
            height = self.natural_height(width)
            self._heights = {**self._heights, width: height}
        return height

    def place(self, rect: FRect) -> None:
        if rect != self.rect:
            self.rect, self.recording = rect, None
            self.arrange()

    def natural_width(self) -> float:
        return 0

    def natural_height(self, width: float) -> float:
        return 0

    def arrange(self) -> None:
        """Place the children within `rect`."""

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        top, bottom = canvas.visible.top, canvas.visible.bottom
        recorder = canvas if isinstance(canvas, Recorder) and canvas.repeats else None
        for child in self.children:
            if child.rect.bottom >= top and child.rect.top <= bottom:
                if recorder:
                    child.record(recorder)
                else:
                    child.draw(canvas)

    def record(self, canvas: Recorder) -> None:
        """Draw, or repeat the strokes of last time if nothing in the widget can have changed."""
        state = canvas.state
        if self.recording and self.recording[0] == state:
            canvas.repeat(self.recording[1])
            return
        start, before = len(canvas.strokes), (canvas.moving, canvas.exposed)
        self.draw(canvas)
        canvas.moving += not self.steady
        if before == (canvas.moving, canvas.exposed):
            self.recording = state, canvas.strokes[start:]

    # Input. A point is None when the keyboard is at work.

    @property
    def interactive(self) -> bool:
        return bool(self.action or self.tip or self.on_drag) or self.hover_value is not None

    def press(self, point: Vector2 | None) -> None:
        if self.action:
            self.action()

    def hover_value_at(self, point: Vector2 | None) -> Hashable:
        return self.hover_value

    def on_key(self, key: str) -> bool:
        """Handle a key while the widget has the focus, and return whether it was used."""
        return False

    def on_text(self, text: str) -> None:
        """Take typed characters while the widget has the focus."""

    def on_wheel(self, notches: float, point: Vector2) -> bool:
        return False
