"""The plot of the estimated chance of winning, from the deal to the end."""

from collections.abc import Callable, Sequence

import numpy as np
from pygame import FRect, Vector2

from dawnhold.bots.chances import Estimate
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint import vector
from dawnhold.ui.toolkit.paint.canvas import Canvas
from dawnhold.ui.toolkit.widgets import Widget

_BADGE = 11


class Plot(Widget):
    """A line through the estimates, in a band that shows their doubt.

    `flagged` are the turns to number on the line. A click is given the turn beneath it.
    """

    def __init__(
        self,
        chances: Sequence[tuple[int, Estimate]],
        flagged: Sequence[int],
        click: Callable[[int], object],
    ) -> None:
        self.chances, self.flagged, self.click = chances, flagged, click
        self.length = max(1, chances[-1][0])
        self.clicks("plot", lambda: None)

    @property
    def area(self) -> FRect:
        return FRect(self.rect.x + 44, self.rect.y + 12, *(Vector2(self.rect.size) - (58, 36)))

    def press(self, point: Vector2 | None) -> None:
        point = point or Vector2(self.area.topleft)
        badges = zip(self.flagged, self._badges(), strict=True)
        near = (turn for turn, centre in badges if centre.distance_to(point) < _BADGE)
        share = min(max((point.x - self.area.x) / self.area.width, 0), 1)
        self.click(next(near, round(share * self.length)))

    def draw(self, canvas: Canvas) -> None:
        area = self.area
        canvas.box(area, theme.INK, theme.SKY if self.hot else theme.LINE, 2)
        canvas.fill(FRect(area.x, area.centery, area.width, 1), theme.LINE)
        for words, y in (("100%", area.top), ("50%", area.centery), ("0%", area.bottom)):
            canvas.text(words, (area.x - 8, y), theme.BADGE, theme.MUTED, align=1)
        for words, align in (("The deal", 0), (f"The end, after {self.length} actions", 1)):
            at = area.x + align * area.width, area.bottom + 17
            canvas.text(words, at, theme.BADGE, theme.MUTED, align=align)
        middle, low, high = (
            [
                tuple(self._point(turn, each[part]) - self.rect.topleft)
                for turn, each in self.chances
            ]
            for part in range(3)
        )
        band = vector.path(vector.line([*low, *reversed(high)]) + "Z", theme.GOLD, opacity=0.2)
        line = vector.path(vector.line(middle), stroke=theme.GOLD, width=2.2)
        canvas.shape(band + line, self.rect)
        for number, centre in enumerate(self._badges(), start=1):
            draw_number(canvas, centre, number)

    def _badges(self) -> list[Vector2]:
        """Return the numbered badges' centres, each on the line unless another is in the way."""
        centres: list[Vector2] = []
        turns, chances = zip(*((turn, each.chance) for turn, each in self.chances), strict=True)
        for turn in self.flagged:
            centre = self._point(turn, float(np.interp(turn, turns, chances)))
            away = 4 if centre.y < self.area.centery else -4
            while any(centre.distance_to(other) < 2 * _BADGE for other in centres):
                centre.y += away
            centres.append(centre)
        return centres

    def _point(self, turn: int, chance: float) -> Vector2:
        area = self.area
        return Vector2(area.x + area.width * turn / self.length, area.bottom - area.height * chance)


def draw_number(canvas: Canvas, centre: Vector2, number: int) -> None:
    canvas.disc(centre, _BADGE, theme.EMBER, theme.INK)
    canvas.text(str(number), centre, theme.CAPTION, theme.INK, "bold", 0.5)
