"""Lanes: sunken trenches of scorched earth, with fire showing in the cracks."""

from enum import Flag
from random import Random

from art.colour import darken, lighten, mix
from art.plates import plates, shrink
from art.svg import CELL, box, glow, line, on_side, oval, path, polygon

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
    parts += [on_side(_shade(), index) for index in closed]
    if Side.NORTH not in exits:
        parts.append(_far_wall())
    parts += [on_side(_kerb(rng), index) for index in closed]
    # Every corner gets a stone, so that kerbs also meet round the inside of a bend.
    corner = path(box(0.4, 0.4, KERB_WIDTH, KERB_WIDTH, 1), darken(KERB, 0.2), KERB_OUTLINE, 0.9)
    return "".join(parts + [on_side(corner, index) for index in range(4)])


def _scorched_earth(rng: Random) -> str:
    ground = plates(rng, PLATES_ACROSS)
    fires = [(rng.uniform(30, 66), rng.uniform(30, 66)) for _ in range(2)]
    parts = [path(box(0, 0, CELL, CELL), CRACK)]
    parts += [glow(x, y, 30, EMBER, 0.85) for x, y in fires]
    for centre, plate in ground:
        colour = mix(CHAR, CLAY, rng.random())
        parts.append(path(polygon(plate), darken(colour, 0.25)))
        face = [(x, y - 0.4) for x, y in shrink(plate, centre, 0.1)]
        parts.append(path(polygon(face), colour))
    parts += [glow(x, y, 30, EMBER, 0.12) for x, y in fires]
    for _ in range(2):
        x, y = rng.uniform(18, 78), rng.uniform(22, 78)
        parts += [glow(x, y, 4, EMBER, 0.6), path(oval(x, y, 0.8), SPARK)]
    return "".join(parts)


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
