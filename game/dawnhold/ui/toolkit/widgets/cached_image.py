"""Drawing a part of the screen only once, and checking that a cached part is not stale."""

from functools import partial

from dawnhold.ui.toolkit.paint.canvas import Canvas
from dawnhold.ui.toolkit.paint.repaint import Recorder
from dawnhold.ui.toolkit.theme import Skin
from dawnhold.ui.toolkit.widgets.base import Widget
from dawnhold.ui.toolkit.widgets.layout import Pad

_SET_LATER = ("rect", "shown", "hot", "recording")
"""What layout, drawing and the pointer write on a widget, which two builds may share."""


class CachedImage(Pad):
    """A promise that nothing in a widget moves or glows, except while it is pointed at."""

    steady = True

    def __init__(self, child: Widget) -> None:
        super().__init__(child, 0)
        self._live = [each for each in _descendants(child) if each.interactive]

    def draw(self, canvas: Canvas) -> None:
        if isinstance(canvas, Recorder) and not any(each.hot for each in self._live):
            moving = canvas.moving
            super().draw(canvas)
            canvas.moving = moving
        else:
            super().draw(canvas)


def fingerprint(value: object) -> object:
    """Return the plain data in a widget, which is equal if two builds are alike."""
    match value:
        case str() | int() | float() | None:
            return value
        case tuple() | list():
            return [fingerprint(each) for each in value]
        case partial():
            return fingerprint(value.args)
        case Widget():
            names = (name for name in vars(value) if name[0] != "_" and name not in _SET_LATER)
            return type(value), {name: fingerprint(getattr(value, name)) for name in names}
    return value if isinstance(value, Skin) else type(value)


def _descendants(widget: Widget) -> list[Widget]:
    return [widget, *(each for child in widget.children for each in _descendants(child))]
