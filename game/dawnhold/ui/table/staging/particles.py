"""Particles, bursts and things that fly. Each follows from its progress alone."""

from dataclasses import dataclass
from typing import Literal

from pygame import Surface, Vector2
from pygame.typing import Point

from dawnhold.ui.table.staging import brush
from dawnhold.ui.table.staging.brush import Colours, heading
from dawnhold.ui.table.staging.motion import arc, ease_out, scatter, span
from dawnhold.ui.table.timeline import ease
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.paint.canvas import Canvas

_SMOKE = "#57505e"


@dataclass(frozen=True)
class Spray:
    """A handful of particles thrown from one point. Lengths are in figures' widths."""

    shape: Literal["spark", "shard", "drop", "ember", "glint", "smoke"]
    count: int = 12
    reach: float = 1
    width: float = 0.07
    fall: float = 0
    """How far they sink by the end. Embers and smoke rise, with a negative number."""
    spread: float = 360
    """The angle over which they fan out, in degrees."""

    def draw(
        self,
        canvas: Canvas,
        centre: Point,
        size: float,
        colours: Colours,
        progress: float,
        degrees: float = -90,
    ) -> None:
        """Draw the particles, which fan out about the direction `degrees`."""
        for n in range(self.count if progress > 0 else 0):
            if (age := progress / (0.6 + 0.4 * scatter(n, 1))) >= 1:
                continue
            angle = degrees + self.spread * ((n + scatter(n, 2)) / self.count - 0.5)
            thrown = heading(angle, self.reach * size * (0.45 + 0.55 * scatter(n, 3)))
            here = thrown * (0.15 + 0.85 * ease_out(age)) + centre
            here.y += self.fall * size * age * age
            width = self.width * size * (0.6 + 0.7 * scatter(n, 4))
            self._draw_one(canvas, here, angle, width, colours, n, age)

    def _draw_one(
        self, canvas: Canvas, at: Vector2, angle: float, width: float, colours: Colours, n: int,
        age: float,
    ) -> None:  # fmt: skip
        left = width * (1 - age**3)
        match self.shape:
            case "spark":
                tail = at - heading(angle, width * 8 * (1 - age))
                brush.streak(canvas, tail, at, left, colours[n % 2])
            case "shard":
                turn = angle + age * (300 if n % 2 else -300)
                corners = [at + heading(turn + a, left * r) for a, r in _SHARD]
                brush.polygon(canvas, corners, colours[n % 3], colours.deep)
            case "drop":
                brush.dot(canvas, at, left, colours[1 + n % 2])
                brush.dot(canvas, at - Vector2(left * 0.3), left * 0.35, colours.core)
            case "ember":
                brush.glow(canvas, at, left * 5, colours.main)
                brush.dot(canvas, at, left * 0.7, colours[n % 2])
            case "glint":
                brush.glow(canvas, at, left * 3, colours.main, 0.7)
                brush.star(canvas, at, left * 2, colours.core)
            case "smoke":
                brush.puff(canvas, at, width * (0.6 + age), _SMOKE, 0.8 * (1 - age))


_SHARD = (0, 1.5), (100, 0.7), (190, 1.1), (270, 0.8)
SPARKS = Spray("spark", 12, 1.15)
SHARDS = Spray("shard", 12, 1.3, 0.11, fall=0.6)
EMBERS = Spray("ember", 10, 0.9, 0.05, fall=-0.7)
GLINTS = Spray("glint", 8, 0.9, 0.07, fall=-0.5)
SMOKE = Spray("smoke", 6, 0.6, 0.36, fall=-0.5)


def draw_shockwave(
    canvas: Canvas, centre: Point, radius: float, colours: Colours, progress: float
) -> None:
    """Draw a ring that races out to `radius` and thins away."""
    if 0 < progress < 1:
        now, width = radius * (0.25 + 0.75 * ease_out(progress)), (1 - progress) ** 2
        brush.ring(canvas, centre, now, 9 * width, colours.main)
        brush.ring(canvas, centre, now, 3.5 * width, colours.core)


def draw_burst(canvas: Canvas, centre: Point, size: float, colour: str, progress: float) -> None:
    """Draw a figure of this size and colour flying to pieces."""
    if 0 < progress < 1:
        colours, left = Colours.of(colour), 1 - span(progress, 0, 0.4)
        SMOKE.draw(canvas, centre, size, colours, progress)
        draw_shockwave(canvas, centre, size * 1.2, colours, progress * 1.4)
        brush.star(canvas, Vector2(centre), size * left, colours.main, 10, 12)
        brush.star(canvas, Vector2(centre), size * left * 0.7, colours.core, 10, 12)
        SHARDS.draw(canvas, centre, size, colours, progress)
        EMBERS.draw(canvas, centre, size, colours, progress)


def draw_flight(
    canvas: Canvas,
    start: Point,
    end: Point,
    size: float,
    colour: str,
    progress: float,
    image: Surface | None = None,
    bow: float = 0.3,
) -> None:
    """Draw an image, or else a mote of light `size` across, flying with a tail behind it.

    `bow` is the height of its arc, as a share of the distance.
    """
    if not 0 < progress < 1:
        return
    colours, height = Colours.of(colour), bow * Vector2(start).distance_to(end)
    tail = [arc(start, end, ease(progress - 0.035 * n), height) for n in range(8, -1, -1)]
    brush.blaze(canvas, tail, size * 0.45, colours, 0.8)
    brush.glow(canvas, tail[-1], size * 1.7, colour)
    if image:
        canvas.put(image, tail[-1])
    else:
        brush.dot(canvas, tail[-1], size * 0.4, colour)
        brush.star(canvas, tail[-1], size * 0.8, theme.WHITE, turn=progress * 180)
