"""The bar across the top of a table and of the map preview."""

from pygame import FRect

from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint.canvas import Canvas
from dawnhold.ui.toolkit.widgets.base import Widget
from dawnhold.ui.toolkit.widgets.layout import Column, Drawn, Layers, Pad


def under_bar(bar: Widget, body: Widget, compact: bool) -> Widget:
    """Return a whole screen, with `bar` across its top and `body` filling the rest."""
    metrics = theme.metrics(compact)
    top = Layers(Drawn(_draw_bar), Pad(bar, (metrics.margin + 4, 0)))
    below = Pad(body, (metrics.margin, min(metrics.margin, theme.GAP))).grows()
    return Column(top.sized(height=metrics.top_bar), below, gap=0)


def _draw_bar(canvas: Canvas, rect: FRect) -> None:
    canvas.panel(FRect(-12, -12, rect.width + 24, rect.height + 12), theme.BAR)
