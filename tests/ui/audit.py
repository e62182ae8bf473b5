"""Finds whatever is cut off or overlaps in a scene's layout."""

from itertools import combinations

from pygame import FRect

from dawnhold.ui.toolkit import rich_text
from dawnhold.ui.toolkit.widgets import Label, Layers, Scroll, Text

SIZES = [
    ((1280, 720), 1),
    ((1280, 720), 1.5),
    ((1920, 1080), 1.25),
    ((1280, 1024), 1.5),
    ((1900, 720), 1.5),
    ((1280, 720), 1.15),
]
"""Window sizes with text scales. The layout at 1920x1080 and at 4K is that of 1280x720."""


def faults(scene, *, may_shorten=()):
    """`may_shorten` lists texts, such as very long names, that may end in an ellipsis."""
    scene.lay_out()
    return list(_faults(scene.root, FRect((0, 0), scene.size), may_shorten))


def words(widget):
    """All the text in a widget."""
    own = [rich_text.as_plain(widget.spans)] if isinstance(widget, Text) else []
    chip = [widget.text] if isinstance(getattr(widget, "text", None), str) else []
    return " ".join([*own, *chip, *map(words, widget.children)])


def _name(widget):
    return f"{type(widget).__name__} {words(widget)[:50]!r}"


def _faults(widget, room, may_shorten):
    if not room.inflate(1.5, 1.5).contains(widget.rect) and all(widget.rect.size):
        yield f"{_name(widget)} at {widget.rect} sticks out of {room}"
    if isinstance(widget, Label):
        if widget.shown != widget.spans and not any(each in words(widget) for each in may_shorten):
            yield f"{_name(widget)} is shortened to {rich_text.as_plain(widget.shown)!r}"
    elif isinstance(widget, Text) and (
        widget.natural_height(widget.rect.width) > widget.rect.height + 1
    ):
        yield f"{_name(widget)} has too little height"
    if isinstance(widget, Scroll) and widget.beyond and widget.rect.height < 18:
        yield f"{_name(widget)} has no room to scroll in"
    if not isinstance(widget, Layers) and len(widget.children) < 30:
        for one, other in combinations(widget.children, 2):
            if min(one.rect.clip(other.rect).size) > 6.5:  # lines of text may be set close
                yield f"{words(one)[:30]!r} overlaps {words(other)[:30]!r} in {_name(widget)}"
    for child in widget.children:
        inside = child.rect if isinstance(widget, Scroll) else widget.rect
        yield from _faults(child, inside, may_shorten)
