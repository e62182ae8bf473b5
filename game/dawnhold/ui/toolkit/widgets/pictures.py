"""Widgets that show a thing or an amount."""

from collections.abc import Sequence
from functools import lru_cache

from pygame import FRect

from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint import art, vector
from dawnhold.ui.toolkit.paint.canvas import Canvas
from dawnhold.ui.toolkit.widgets.base import Widget

MISS = "#6f7488"


class Icon(Widget):
    steady = True

    def __init__(self, name: str, size: float = 20, colour: str = theme.TEXT) -> None:
        self.name, self.size, self.colour = name, size, colour
        self.sized(size, size)

    def draw(self, canvas: Canvas) -> None:
        canvas.icon(self.name, self.rect.center, self.size, self.colour)


class Portrait(Widget):
    steady = True

    def __init__(
        self, name: str, colour: str, size: float, outline: str = art.CIRCLE, *, faded: bool = False
    ) -> None:
        self.name, self.colour, self.size, self.outline = name, colour, size, outline
        self.opacity = 0.45 if faded else 1
        self.sized(size, size)

    def draw(self, canvas: Canvas) -> None:
        canvas.token(
            self.name, self.colour, self.outline, self.rect.center, self.size, self.opacity
        )


class Illustration(Widget):
    """An SVG from assets/, filling its rectangle."""

    steady = True

    def __init__(self, name: str, aspect: float) -> None:
        self.name, self.aspect = name, aspect

    def natural_height(self, width: float) -> float:
        return width / self.aspect

    def draw(self, canvas: Canvas) -> None:
        canvas.put(art.illustration(self.name, *canvas.pixels(self.rect).size), self.rect.center)


class Segments(Widget):
    """A health bar with a segment for each point. The last `at_risk` of them are hatched."""

    steady = True
    fixed_height = 12.0

    def __init__(self, value: int, most: int, colour: str = theme.BLOOD, at_risk: int = 0) -> None:
        self.value, self.most, self.colour, self.at_risk = value, most, colour, at_risk

    def draw(self, canvas: Canvas) -> None:
        draw_segments(canvas, self.rect, self.value, self.most, self.colour, self.at_risk)


class Meter(Widget):
    """A bar that shows a share from 0 to 1."""

    steady = True
    fixed_height = 10.0

    def __init__(self, share: float, colour: str) -> None:
        self.share, self.colour = share, colour

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.rect, theme.INK)
        if self.share > 0:
            width = max(3, round(self.rect.width * self.share))
            canvas.box(FRect(self.rect.topleft, (width, self.rect.height)), self.colour)


class Diamonds(Widget):
    """A row of points to spend, which are full while they last and then hollow."""

    steady = True

    def __init__(self, value: int, most: int, colour: str = theme.GOLD) -> None:
        self.value, self.most, self.colour = value, most, colour
        self.pitch = 17 if most <= 4 else 51 / (most - 1)  # never wider than four
        self.sized(self.pitch * max(0, most - 1) + 16, 20)

    def draw(self, canvas: Canvas) -> None:
        body = "".join(
            vector.path(
                f"M{8 + n * self.pitch} 1l7 9l-7 9l-7 -9z",
                self.colour if n < self.value else theme.INK,
                theme.INK if n < self.value else theme.LINE,
                1.2,
            )
            for n in range(self.most)
        )
        canvas.shape(body, self.rect)


class Dice(Widget):
    """A row of rolled dice. Those that reach `accuracy` are bright, and misses grey and smaller."""

    steady = True

    def __init__(self, faces: Sequence[int], accuracy: int = 0, size: float = 19) -> None:
        self.faces, self.accuracy, self.size = faces, accuracy, size
        self.sized(len(faces) * (size + 2), size)

    def draw(self, canvas: Canvas) -> None:
        for n, face in enumerate(self.faces):
            centre = self.rect.x + (n + 0.5) * (self.size + 2), self.rect.centery
            draw_rolled(canvas, face, self.accuracy, centre, self.size)


def draw_rolled(
    canvas: Canvas, face: int, accuracy: int, centre: tuple[float, float], size: float
) -> None:
    if face >= accuracy:
        canvas.die(face, centre, size, theme.GOLD if accuracy else theme.PAPER)
    else:
        canvas.die(face, centre, size * 0.82, MISS)


def draw_segments(
    canvas: Canvas, rect: FRect, value: int, most: int, colour: str, at_risk: int = 0
) -> None:
    size = round(rect.width, 1), round(rect.height, 1)
    canvas.shape(_segments(size, value, most, colour, at_risk), rect)


@lru_cache(maxsize=500)
def _segments(size: tuple[float, float], value: int, most: int, colour: str, at_risk: int) -> str:
    width, height = size
    gap = min(2.0, width / max(1, most) / 5) if width > 4 * most else -0.3
    pitch = (width + gap) / max(1, most)
    body = vector.gradient("g", theme.lighter(colour, 0.25), theme.darker(colour, 0.2))
    for n in range(most):
        x, radius = n * pitch, 2 if gap > 1 else 0
        if value - at_risk <= n < value:
            frame = vector.box(x + 0.6, 0.6, pitch - gap - 1.2, height - 1.2, radius)
            slash = f"M{x + 2} {height - 2}L{x + pitch - gap - 2} 2"
            body += vector.path(frame + slash, theme.darker(theme.EMBER, 0.7), theme.EMBER, 1.2)
        else:
            outline = vector.box(x, 0, pitch - gap, height, radius)
            body += vector.path(outline, "url(#g)" if n < value else theme.TRACK)
    return body
