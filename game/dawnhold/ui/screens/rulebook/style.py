"""The page's colours, and the small things that are printed or marked on it."""

from collections.abc import Callable, Iterable, Iterator

from pygame import FRect

from dawnhold.ui.toolkit import rich_text, theme
from dawnhold.ui.toolkit.paint.canvas import Canvas
from dawnhold.ui.toolkit.paint.fonts import em_width
from dawnhold.ui.toolkit.widgets import Label, Pad, Text, Widget
from dawnhold.ui.toolkit.widgets.text import LEADING

PAPER = "#eee3c6"
BLACK = "#2b2118"
FADED = "#65543c"
RUBRIC = "#85261c"
BLUE = "#1f4a78"
HAIRLINE = "#cbb98f"
BAND = "#ddcca2"
_HIGHLIGHT, _UNDERLINE = "#ffc400", "#d9620a"
_PAGE_EDGES = theme.BRASS, "#d5c398", "#e2d4b0", PAPER
_KEY_CAP = "#fbf5e4"

Marks = Callable[[str], Iterable[tuple[int, int]]]


class Paper(Pad):
    """The page's background. Plain fills cost far less than a large panel as the page scrolls."""

    def draw(self, canvas: Canvas) -> None:
        for inset, colour in enumerate(_PAGE_EDGES):
            canvas.fill(self.rect.inflate(-3 * inset, -3 * inset), colour)
        super().draw(canvas)


class Boxed(Pad):
    shrinks = False

    def __init__(
        self, child: Widget, fill: str, edge: str, radius: float, padding: tuple[float, float]
    ) -> None:
        super().__init__(child, padding)
        self.fill, self.edge, self.radius = fill, edge, radius

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.rect, self.fill, self.edge, self.radius, width=1)
        super().draw(canvas)


def tag(whose: str, colour: str = BLUE) -> Widget:
    """Return the pill that says whose a rule or a card is."""
    return Boxed(Label(whose, theme.BADGE, colour, "semibold"), "none", colour, 99, (8, 1.5))


def key_cap(key: str) -> Widget:
    label = Label(key, theme.CAPTION, BLACK, "bold", 0.5)
    return Boxed(label.sized(max(12, label.width())), _KEY_CAP, FADED, 4, (6, 2))


class Link(Boxed):
    def __init__(self, id: str, text: str, action: Callable[[], object]) -> None:
        super().__init__(
            Label(f"{text} ›", theme.CAPTION, BLACK, "semibold"), BAND, BAND, 4, (9, 3)
        )
        self.clicks(id, action)

    def draw(self, canvas: Canvas) -> None:
        self.edge = BLACK if self.hot else BAND
        super().draw(canvas)


def texts_in(widget: Widget) -> Iterator[Text]:
    if isinstance(widget, Text):
        yield widget
    for child in widget.children:
        if not isinstance(child, Link):
            yield from texts_in(child)


class Highlighted(Pad):
    """A wrapper that tints and underlines the matches in all the text within it."""

    def __init__(self, child: Widget, marks: Marks) -> None:
        super().__init__(child, 0)
        self._marks = marks

    def arrange(self) -> None:
        super().arrange()
        self.boxes = [box for text in texts_in(self) for box in self._boxes(text)]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for box in self.boxes:
            canvas.box(box, _HIGHLIGHT, radius=2, opacity=0.3)
            canvas.fill(FRect(box.x, box.bottom - 2, box.width, 2), _UNDERLINE)

    def _boxes(self, text: Text) -> Iterator[FRect]:
        rect, pitch = text.rect, text.size * LEADING
        lines = (text.shown,) if isinstance(text, Label) else text.lines(rect.width)
        for number, line in enumerate(lines):
            if not (marks := list(self._marks(rich_text.as_plain(line)))):
                continue
            widths = [em_width(letter, span.face) for span in line for letter in span.text]
            size = min(text.size, rect.width / sum(widths))  # a label shrinks to fit
            left = rect.x + (rect.width - size * sum(widths)) * text.align
            for start, end in marks:
                x, width = left + size * sum(widths[:start]), size * sum(widths[start:end])
                yield FRect(x - 1, rect.y + number * pitch, round(width) + 2, pitch)
