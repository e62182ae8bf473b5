"""The list of a page's sections, to jump to."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import FRect

from dawnhold.ui.screens.rulebook.passages import Part
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint.canvas import Canvas
from dawnhold.ui.toolkit.widgets import Column, Label, Pad, Row, Text, Widget, heading


def section_id(number: int) -> str:
    return f"section:{number}"


def contents(
    parts: Sequence[Part], present: int, jump: Callable[[int], object], size: float, *, found: bool
) -> Widget:
    """Return the list of sections. Search results are counted, and listed under their chapters."""

    def lines() -> Iterator[Widget]:
        for number, part in enumerate(parts):
            if found and (not number or part.group != parts[number - 1].group):
                yield Pad(heading(part.group), (2, 4))
            line = _Line(part.title, len(part.passages) if found else None, size, number == present)
            yield line.clicks(section_id(number), partial(jump, number))

    return Column(*lines(), gap=0)


class _Line(Pad):
    def __init__(self, title: str, matches: int | None, size: float, present: bool) -> None:
        name = Text(title, size, theme.GOLD if present else theme.TEXT)
        count = Label(str(matches), theme.CAPTION, theme.MUTED) if matches else None
        super().__init__(Row(name.grows(), count), (12, size / 4))
        self.present = present

    def draw(self, canvas: Canvas) -> None:
        if self.present or self.hot:
            canvas.box(self.rect, theme.RAISED, theme.SKY if self.hot else "none", 3)
        if self.present:
            canvas.fill(FRect(self.rect.topleft, (3, self.rect.height)), theme.GOLD)
        super().draw(canvas)
