"""Breaks a cell into irregular plates, for cracked earth, cobbles and bedrock."""

from math import dist
from random import Random

from art.svg import CELL, Point


def plates(rng: Random, across: int) -> list[tuple[Point, list[Point]]]:
    """The centre and the corners of each plate."""
    pitch = CELL / across
    centres = [
        ((column + rng.uniform(0.1, 0.9)) * pitch, (row + rng.uniform(0.1, 0.9)) * pitch)
        for row in range(across)
        for column in range(across)
    ]
    return [(centre, _plate(centre, centres)) for centre in centres]


def shrink(corners: list[Point], centre: Point, share: float) -> list[Point]:
    return [(x + (centre[0] - x) * share, y + (centre[1] - y) * share) for x, y in corners]


def _plate(centre: Point, centres: list[Point]) -> list[Point]:
    """The ground nearer to this centre than to any other, less a crack's width all round."""
    near, far = 1.0, CELL - 1.0
    corners = [(near, near), (far, near), (far, far), (near, far)]
    for other in centres:
        if other != centre:
            corners = _cut_away(corners, centre, other)
    return corners


def _cut_away(corners: list[Point], centre: Point, other: Point) -> list[Point]:
    def overshoot(point: Point) -> float:
        squares = dist(point, centre) ** 2 - dist(point, other) ** 2
        return squares / (2 * dist(centre, other)) + 0.7

    kept = []
    for start, end in zip(corners, corners[1:] + corners[:1], strict=True):
        before, after = overshoot(start), overshoot(end)
        if before <= 0:
            kept.append(start)
        if before * after < 0:
            share = before / (before - after)
            (x, y), (end_x, end_y) = start, end
            kept.append((x + (end_x - x) * share, y + (end_y - y) * share))
    return kept
