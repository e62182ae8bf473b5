"""Widgets that show text."""

from pygame import FRect

from dawnhold.ui.toolkit import rich_text, theme
from dawnhold.ui.toolkit.paint.canvas import Canvas, around
from dawnhold.ui.toolkit.paint.fonts import Face, em_width
from dawnhold.ui.toolkit.prompts import Prompts, prompt
from dawnhold.ui.toolkit.rich_text import Line, Rich
from dawnhold.ui.toolkit.widgets.base import Widget
from dawnhold.ui.toolkit.widgets.layout import Child, Column, Row

LEADING = 1.3
_SMALLEST_FIT = 0.8


def draw_line(canvas: Canvas, line: Line, rect: FRect, size: float, align: float) -> None:
    x = rect.x + (rect.width - rich_text.width_of(line, size)) * align if align else rect.x
    for span in line:
        x = canvas.text(span.text, (x, rect.centery), size, span.colour, span.face)


class Text(Widget):
    """A paragraph that wraps."""

    steady = True
    shrinks = True

    def __init__(
        self,
        text: Rich,
        size: float = theme.BODY,
        colour: str = theme.MUTED,
        face: Face = "regular",
        align: float = 0,
    ) -> None:
        self.spans, self.size, self.align = rich_text.spans(text, colour, face), size, align

    def natural_width(self) -> float:
        return rich_text.width_of(self.spans, self.size) + 0.1

    def natural_height(self, width: float) -> float:
        return len(self.lines(width)) * self.size * LEADING

    def lines(self, width: float) -> tuple[Line, ...]:
        return rich_text.wrapped(self.spans, self.size, max(round(width, 1), self.size))

    def arrange(self) -> None:
        self._lines = self.lines(self.rect.width)

    def draw(self, canvas: Canvas) -> None:
        row = FRect(*self.rect.topleft, self.rect.width, self.size * LEADING)
        for line in self._lines:
            draw_line(canvas, line, row, self.size, self.align)
            row.y += row.height


class Label(Text):
    """One line of text. Short of room it gets a little smaller, and then ends in an ellipsis."""

    steady = True

    def __init__(
        self,
        text: Rich,
        size: float = theme.BODY,
        colour: str = theme.TEXT,
        face: Face = "regular",
        align: float = 0,
    ) -> None:
        super().__init__(text, size, colour, face, align)

    def natural_height(self, width: float) -> float:
        return self.size * LEADING

    def arrange(self) -> None:
        fit = self.rect.width / max(1.0, self.natural_width() - 0.2)
        if fit >= 1:
            self._fitted, self.shown = self.size, self.spans
            return
        self._fitted = int(2 * self.size * max(fit, _SMALLEST_FIT)) / 2
        self.shown = rich_text.shortened(self.spans, self._fitted, round(self.rect.width + 0.2, 1))

    def draw(self, canvas: Canvas) -> None:
        draw_line(canvas, self.shown, self.rect, self._fitted, self.align)


class Rule(Widget):
    """A thin line across."""

    steady = True
    fixed_height = 5.0

    def __init__(self, colour: str = theme.LINE, *, tipped: bool = False) -> None:
        self.colour, self.tipped = colour, tipped

    def draw(self, canvas: Canvas) -> None:
        x, y, width = self.rect.x, self.rect.centery, self.rect.width
        canvas.fill(FRect(x, y - 0.5, width, 1), self.colour)
        if self.tipped and width > 12:
            diamond = f'<path d="M0 4L4 0L8 4L4 8Z" fill="{theme.BRASS}"/>'
            canvas.shape(diamond, around((x + width - 4, y), 8))


class Chip(Widget):
    """A word or two in a pill."""

    steady = True

    def __init__(
        self,
        text: str,
        colour: str,
        icon: str | None = None,
        size: float = theme.CAPTION,
        *,
        solid: bool = False,
    ) -> None:
        self.text, self.colour, self.icon, self.size, self.solid = text, colour, icon, size, solid

    def natural_width(self) -> float:
        return (em_width(self.text, "bold") + (2.3 if self.icon else 1.1)) * self.size

    def natural_height(self, width: float) -> float:
        return self.size * 1.6

    def draw(self, canvas: Canvas) -> None:
        self.draw_at(canvas, self.rect.center)

    def draw_at(self, canvas: Canvas, centre: tuple[float, float]) -> None:
        pill = around(centre, self.natural_width(), self.size * 1.6)
        ink = theme.INK if self.solid else self.colour
        canvas.box(pill, self.colour if self.solid else theme.darker(self.colour, 0.86), ink, 99)
        if self.icon:
            canvas.icon(self.icon, (pill.x + self.size, pill.centery), self.size, ink)
        canvas.text(
            self.text, (pill.right - self.size * 0.55, pill.centery), self.size, ink, "bold", 1
        )


class KeyCap(Widget):
    """Shows what to press for a key. It is empty if the gamepad in use has no button for it."""

    steady = True
    fixed_height = 20.0

    def __init__(self, key: str) -> None:
        self.text, self.is_button = prompt(key), Prompts.gamepad

    def natural_width(self) -> float:
        return max(20.0, em_width(self.text, "semibold") * theme.BADGE + 10) if self.text else 0

    def draw(self, canvas: Canvas) -> None:
        if not self.text:
            return
        cap = around(self.rect.center, self.natural_width(), 20)
        edge, ink = (theme.SKY, theme.TEXT) if self.is_button else (theme.LINE, theme.MUTED)
        canvas.box(cap, theme.INK, edge, 10 if self.is_button else 4)
        canvas.text(self.text, self.rect.center, theme.BADGE, ink, "semibold", 0.5)


def title(text: str, size: float = theme.NAME, colour: str = theme.GOLD, align: float = 0) -> Label:
    return Label(text, size, colour, "display", align)


def caption(text: Rich, colour: str = theme.MUTED, align: float = 0) -> Text:
    return Text(text, theme.CAPTION, colour, align=align)


def heading(text: str, *aside: Child) -> Row:
    """Return a section's name, with a brass rule after it."""
    rule = Rule(theme.darker(theme.BRASS, 0.3), tipped=True).grows()
    return Row(title(text, theme.BODY), rule, *aside, gap=10)


def explanation(name: str, *lines: Rich | Widget | None) -> Column:
    """Return the usual tooltip: a name, and some lines under it."""
    body = (each if isinstance(each, Widget) else caption(each) for each in lines if each)
    return Column(Text(name, theme.BODY, theme.TEXT, "bold"), *body, gap=4)
