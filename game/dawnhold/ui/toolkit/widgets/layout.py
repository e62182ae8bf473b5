"""Widgets that arrange other widgets. A child may be None or False, and is then left out."""

from collections.abc import Callable, Sequence
from typing import Literal

from pygame import FRect

from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint.canvas import Canvas
from dawnhold.ui.toolkit.theme import Skin
from dawnhold.ui.toolkit.widgets.base import Widget

Child = Widget | Literal[False] | None
Padding = float | tuple[float, float]


def _present(children: Sequence[Child]) -> list[Widget]:
    return [child for child in children if child]


def _share(sizes: list[float], children: Sequence[Widget], room: float) -> list[float]:
    """Return the children's sizes, once those that grow, given as 0, divide what is left."""
    if not any(weights := [child.grow for child in children]):
        return sizes
    rest, whole = max(0.0, room - sum(sizes)), sum(weights)
    return [size + rest * weight / whole for size, weight in zip(sizes, weights, strict=True)]


class Space(Widget):
    """An empty widget that takes up the spare room in a row or a column."""

    grow = 1.0


class Row(Widget):
    _shared: tuple[float, list[float]] = (-1, [])

    def __init__(self, *children: Child, gap: float = 8, align: float | None = 0.5) -> None:
        """`align` is 0 for the top and 1 for the bottom. None stretches the children."""
        self.children, self.gap, self.align = _present(children), gap, align

    def natural_width(self) -> float:
        return sum(child.width() for child in self.children) + self._gaps()

    def natural_height(self, width: float) -> float:
        sized = zip(self.children, self._widths(width), strict=True)
        return max((child.height(each) for child, each in sized), default=0)

    def arrange(self) -> None:
        x, y, _, full = self.rect
        for child, width in zip(self.children, self._widths(self.rect.width), strict=True):
            height = full if self.align is None else child.height(width)
            child.place(FRect(x, y + (full - height) * (self.align or 0), width, height))
            x += width + self.gap

    def _gaps(self) -> float:
        return self.gap * max(0, len(self.children) - 1)

    def _widths(self, width: float) -> list[float]:
        if self._shared[0] != (width := round(width, 2)):
            self._shared = width, self._share_out(width - self._gaps())
        return self._shared[1]

    def _share_out(self, room: float) -> list[float]:
        widths = _share([0 if c.grow else c.width() for c in self.children], self.children, room)
        if (excess := sum(widths) - room) > 0.02:
            soft = [w * child.shrinks for w, child in zip(widths, self.children, strict=True)]
            cut = min(1.0, excess / (sum(soft) or 1))
            return [w - give * cut for w, give in zip(widths, soft, strict=True)]
        return widths


class Column(Widget):
    shrinks = True

    def __init__(self, *children: Child, gap: float = 6) -> None:
        self.children, self.gap = _present(children), gap

    def natural_width(self) -> float:
        return max((child.width() for child in self.children), default=0)

    def natural_height(self, width: float) -> float:
        return sum(child.height(width) for child in self.children) + self._gaps()

    def arrange(self) -> None:
        x, y, width, full = self.rect
        wanted = [0 if child.grow else child.height(width) for child in self.children]
        heights = _share(wanted, self.children, full - self._gaps())
        for child, height in zip(self.children, heights, strict=True):
            child.place(FRect(x, y, width, height))
            y += height + self.gap

    def _gaps(self) -> float:
        return self.gap * max(0, len(self.children) - 1)


class Flow(Widget):
    """A row that wraps. `align` is 0 for the left and 1 for the right."""

    shrinks = True

    def __init__(self, *children: Child, gap: float = 8, align: float = 0) -> None:
        self.children, self.gap, self.align = _present(children), gap, align

    def natural_width(self) -> float:
        return Row(*self.children, gap=self.gap).width()

    def natural_height(self, width: float) -> float:
        return self._rows(width).height(width)

    def arrange(self) -> None:
        y = self.rect.y
        for row in self._rows(self.rect.width).children:
            width = min(row.width(), self.rect.width)
            x = self.rect.x + (self.rect.width - width) * self.align
            row.place(FRect(x, y, width, row.height(width)))
            y = row.rect.bottom + self.gap

    def _rows(self, width: float) -> Column:
        rows: list[list[Widget]] = []
        used = width
        for child in self.children:
            used += self.gap + child.width()
            if used > width + 0.01:
                rows.append([])
                used = child.width()
            rows[-1].append(child)
        return Column(*(Row(*row, gap=self.gap, align=None) for row in rows), gap=self.gap)


class Pad(Widget):
    shrinks = True

    def __init__(self, child: Widget, padding: Padding) -> None:
        self.children = (child,)
        self.across, self.down = padding if isinstance(padding, tuple) else (padding, padding)

    def natural_width(self) -> float:
        return self.children[0].width() + 2 * self.across

    def natural_height(self, width: float) -> float:
        return self.children[0].height(width - 2 * self.across) + 2 * self.down

    def arrange(self) -> None:
        self.children[0].place(self.rect.inflate(-2 * self.across, -2 * self.down))


class Panel(Pad):
    steady = True

    def __init__(
        self, child: Widget, skin: Skin = theme.PANEL, padding: Padding = (16, 12)
    ) -> None:
        super().__init__(child, padding)
        self.skin = skin

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(self.rect, self.skin)
        super().draw(canvas)
        if self.hot and self.action and not self.why_not:
            canvas.box(self.rect.inflate(-5, -5), edge=theme.SKY, radius=7)


class Centre(Widget):
    """A widget that aligns its child, at the child's own size or as much of it as fits."""

    def __init__(self, child: Widget, across: float = 0.5, down: float = 0.5) -> None:
        self.children, self.across, self.down = (child,), across, down

    def natural_width(self) -> float:
        return self.children[0].width()

    def natural_height(self, width: float) -> float:
        return self.children[0].height(min(width, self.children[0].width()))

    def arrange(self) -> None:
        child, (x, y, full_width, full_height) = self.children[0], self.rect
        width = min(child.width(), full_width)
        height = min(child.height(width), full_height)
        x, y = x + (full_width - width) * self.across, y + (full_height - height) * self.down
        child.place(FRect(x, y, width, height))


class Layers(Widget):
    """Children on top of each other. The first sets the size."""

    def __init__(self, *children: Child) -> None:
        self.children = _present(children)

    def natural_width(self) -> float:
        return self.children[0].width()

    def natural_height(self, width: float) -> float:
        return self.children[0].height(width)

    def arrange(self) -> None:
        for child in self.children:
            child.place(self.rect)


class Drawn(Widget):
    """A widget that calls a function every frame to draw in its rectangle."""

    def __init__(self, paint: Callable[[Canvas, FRect], object]) -> None:
        self.paint = paint

    def draw(self, canvas: Canvas) -> None:
        self.paint(canvas, self.rect)


def rows_of(tiles: Sequence[Widget], abreast: int, gap: float = 8) -> list[Widget]:
    """Return the tiles in rows of so many. Those of a row are stretched to one height."""
    starts = range(0, len(tiles), abreast)
    return [Row(*tiles[n : n + abreast], gap=gap, align=None) for n in starts]
