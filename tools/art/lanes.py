"""Lanes: sunken trenches of scorched earth, with fire showing in the cracks."""

from enum import Flag
from math import dist
from random import Random

from art.colour import darken, lighten, mix
from art.svg import CELL, Point, box, glow, line, oval, path, place, polygon

CHAR, CLAY, CRACK = "#401b1c", "#632c24", "#1c0b0e"
EMBER, SPARK = "#ff5a1e", "#ffb060"
KERB, KERB_OUTLINE = "#7f818f", "#14121a"
KERB_WIDTH = 6.5
PLATES_ACROSS = 4


class Side(Flag):
    """The sides on which a lane carries on into the next cell, in Tiled's clockwise order."""

    NORTH = 1
    EAST = 2
    SOUTH = 4
    WEST = 8


def trench(rng: Random, exits: Side) -> str:
    closed = [index for index, side in enumerate(Side) if side not in exits]
    # Players count fields along a lane, so the joins between them must show.
    parts = [_scorched_earth(rng), line(box(0, 0, CELL, CELL), "#0e0508", 3.6)]
    parts += [_on_side(_shade(), index) for index in closed]
    if Side.NORTH not in exits:
        parts.append(_far_wall())
    parts += [_on_side(_kerb(rng), index) for index in closed]
    # Every corner gets a stone, so that kerbs also meet round the inside of a bend.
    corner = path(box(0.4, 0.4, KERB_WIDTH, KERB_WIDTH, 1), darken(KERB, 0.2), KERB_OUTLINE, 0.9)
    return "".join(parts + [_on_side(corner, index) for index in range(4)])


def _on_side(markup: str, quarter_turns: int) -> str:
    """Move something drawn along the north side round to another."""
    middle = CELL / 2
    return place(place(markup, -middle, -middle), middle, middle, turn=90 * quarter_turns)


def _scorched_earth(rng: Random) -> str:
    pitch = CELL / PLATES_ACROSS
    centres = [
        ((column + rng.uniform(0.1, 0.9)) * pitch, (row + rng.uniform(0.1, 0.9)) * pitch)
        for row in range(PLATES_ACROSS)
        for column in range(PLATES_ACROSS)
    ]
    fires = [(rng.uniform(30, 66), rng.uniform(30, 66)) for _ in range(2)]
    parts = [path(box(0, 0, CELL, CELL), CRACK)]
    parts += [glow(x, y, 30, EMBER, 0.85) for x, y in fires]
    for centre in centres:
        plate = _plate(centre, centres)
        colour = mix(CHAR, CLAY, rng.random())
        parts.append(path(polygon(plate), darken(colour, 0.25)))
        face = [(x + (centre[0] - x) * 0.1, y + (centre[1] - y) * 0.1 - 0.4) for x, y in plate]
        parts.append(path(polygon(face), colour))
    parts += [glow(x, y, 30, EMBER, 0.12) for x, y in fires]
    for _ in range(2):
        x, y = rng.uniform(18, 78), rng.uniform(22, 78)
        parts += [glow(x, y, 4, EMBER, 0.6), path(oval(x, y, 0.8), SPARK)]
    return "".join(parts)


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


def _shade() -> str:
    return "".join(path(box(0, 0, CELL, depth), "#08040a", opacity=0.16) for depth in (9, 12, 15))


def _far_wall() -> str:
    """The one face of the trench that the viewer sees."""
    joints = "".join(f"M{x} 6v8" for x in range(12, CELL, 24))
    return (
        path(box(0, 0, CELL, 20), "#08040a", opacity=0.3)
        + path(box(0, 0, CELL, 14), "#33292f")
        + line(f"{joints}M0 14H{CELL}", KERB_OUTLINE, 0.9)
    )


def _kerb(rng: Random) -> str:
    length = (CELL - 2 * KERB_WIDTH) / 4
    parts = [path(box(0, 0, CELL, KERB_WIDTH), KERB_OUTLINE)]
    for index in range(4):
        x, colour = KERB_WIDTH + index * length, darken(KERB, rng.uniform(0.1, 0.32))
        parts.append(path(box(x, 0.4, length, KERB_WIDTH, 1.2), colour, KERB_OUTLINE, 0.9))
        parts.append(line(f"M{x + 2} 2h{length - 4}", lighten(colour, 0.18), 0.9))
    return "".join(parts)
