"""Small marks on figures and sheets."""

from pygame.typing import Point

from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint.canvas import Canvas, around
from dawnhold.ui.toolkit.widgets import Widget


def draw_badge(
    canvas: Canvas, centre: Point, size: float, colour: str, *, text: str = "", icon: str = ""
) -> None:
    """Draw a disc with a letter, a number or an icon, for a figure of this size."""
    canvas.disc(centre, size * (0.155 if icon else 0.14), colour, theme.INK)
    if icon:
        canvas.icon(icon, centre, size * 0.22, theme.INK)
    else:
        canvas.text(text, centre, size * 0.2, theme.INK, "bold", 0.5)


def draw_selected(canvas: Canvas, centre: Point, size: float) -> None:
    """Draw the gold square under the selected figure, in a cell of this size."""
    canvas.glow(centre, size * 1.05, theme.GOLD, 0.5)
    canvas.box(around(centre, size * 0.97), theme.darker(theme.GOLD, 0.45), theme.GLINT, 8, 0.85, 3)


class Slot(Widget):
    """A place for one card, showing its icon if it is filled."""

    def __init__(self, icon: str | None, side: float, colour: str = theme.PAPER) -> None:
        self.icon, self.colour = icon, colour
        self.sized(side, side)

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.rect, theme.INK, theme.BRASS if self.icon else theme.TRACK)
        if self.icon:
            canvas.icon(self.icon, self.rect.center, self.rect.width * 0.68, self.colour)
