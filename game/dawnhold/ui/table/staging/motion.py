"""The arithmetic of movement: paths, arcs, stages of a progress, a freeze and a shake."""

import math
from collections.abc import Sequence
from contextlib import AbstractContextManager
from itertools import pairwise

from pygame import FRect, Vector2
from pygame.typing import Point

from dawnhold.ui.table.timeline import ease
from dawnhold.ui.toolkit.paint.canvas import Canvas


def span(progress: float, begin: float, end: float) -> float:
    """Return the progress, from 0 to 1, of a stage that runs from `begin` to `end`."""
    return min(max((progress - begin) / (end - begin), 0.0), 1.0)


def ease_out(progress: float) -> float:
    """Return a progress that starts fast and slows, as debris does."""
    return 1 - (1 - span(progress, 0, 1)) ** 3


def swell(progress: float) -> float:
    """Return a share that rises from 0 to 1 and falls back."""
    return math.sin(math.pi * progress) if 0 < progress < 1 else 0.0


def freeze(progress: float, at: float, hold: float = 0.08) -> float:
    """Return a progress that stops for `hold` when it reaches `at`, and still ends at 1."""
    return progress if progress < at else at + (1 - at) * span(progress, at + hold, 1)


def scatter(*numbers: float) -> float:
    """Return a share from 0 to 1 that looks random, and follows from the numbers alone."""
    mixed = sum(each * (12.9898 + 65.2431 * place) for place, each in enumerate(numbers))
    return math.sin(mixed + 1) * 43758.5453 % 1


def along(points: Sequence[Point], progress: float) -> Vector2:
    """Return the point that lies a share of the way along a path."""
    legs = list(pairwise(points)) or [(points[0], points[0])]
    distance = ease(progress) * len(legs)
    leg = min(int(distance), len(legs) - 1)
    return Vector2(legs[leg][0]).lerp(legs[leg][1], min(1.0, distance - leg))


def arc(start: Point, end: Point, progress: float, height: float) -> Vector2:
    """Return where a thing is that is thrown from `start` to `end`, `height` high."""
    here = Vector2(start) + (Vector2(end) - start) * progress
    return here - Vector2(0, 4 * height * progress * (1 - progress))


def shake(progress: float, size: float) -> Vector2:
    """Return how far a figure of this size is knocked aside by a hit."""
    return Vector2(math.sin(progress * 22) * (1 - progress) * size * 0.09, 0)


def shaken(
    canvas: Canvas, room: FRect, progress: float, strength: float = 6
) -> AbstractContextManager[None]:
    """Return a context in which all that is drawn in `room` jolts by up to `strength` units."""
    jolt = math.cos(progress * 14) * (1 - progress) ** 2 if 0 < progress < 1 else 0
    return canvas.clipped(room, round(-jolt * strength))
