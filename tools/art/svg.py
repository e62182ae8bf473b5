"""The few SVG shapes that the tiles are made of, all of which SDL's loader draws correctly."""

import re
from collections.abc import Iterable
from math import cos, pi, sin
from zlib import crc32

Point = tuple[float, float]

CELL = 96
"""The side of a board cell in drawing units, whatever its size in pixels."""
_GRADIENT = re.compile("<defs>.*?</defs>")


def path(
    outline: str, fill: str = "none", stroke: str = "none", width: float = 1, opacity: float = 1
) -> str:
    return (
        f'<path d="{outline}" fill="{fill}" stroke="{stroke}" stroke-width="{width}" '
        f'opacity="{opacity:.2f}" stroke-linejoin="round" stroke-linecap="round"/>'
    )


def line(outline: str, colour: str, width: float = 1, opacity: float = 1) -> str:
    return path(outline, "none", colour, width, opacity)


def polyline(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points)


def polygon(points: Iterable[Point]) -> str:
    return polyline(points) + "Z"


def box(x: float, y: float, width: float, height: float, chamfer: float = 0) -> str:
    right, bottom = x + width, y + height
    top_edge = [(x, y + chamfer), (x + chamfer, y), (right - chamfer, y), (right, y + chamfer)]
    bottom_edge = [(across, y + bottom - down) for across, down in reversed(top_edge)]
    return polygon(top_edge + bottom_edge)


def square(inset: float, chamfer: float = 0) -> str:
    """The cell, less a margin all round."""
    return box(inset, inset, CELL - 2 * inset, CELL - 2 * inset, chamfer)


def star(points: int, outer: float, inner: float) -> str:
    """About the origin, with one point straight up."""
    spokes = [(pi * index / points, inner if index % 2 else outer) for index in range(2 * points)]
    return polygon((radius * sin(angle), -radius * cos(angle)) for angle, radius in spokes)


def oval(x: float, y: float, radius: float, radius_y: float | None = None) -> str:
    arc = f"a{radius:.2f} {radius_y or radius:.2f} 0 1 0"
    return f"M{x - radius:.2f} {y:.2f}{arc} {2 * radius:.2f} 0{arc} {-2 * radius:.2f} 0Z"


def place(markup: str, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> str:
    moves = f"translate({x:.2f} {y:.2f}) rotate({turn:.1f}) scale({scale:.2f})"
    return f'<g transform="{moves}">{markup}</g>'


def mirror(markup: str) -> str:
    return f'<g transform="scale(-1 1)">{markup}</g>'


def all_round(markup: str, copies: int) -> str:
    return "".join(place(markup, turn=360 * index / copies) for index in range(copies))


def centred(markup: str) -> str:
    """Move something drawn about the origin to the middle of the cell."""
    return place(markup, CELL / 2, CELL / 2)


def on_side(markup: str, quarter_turns: int) -> str:
    """Move something drawn along the north side round to another."""
    middle = CELL / 2
    return place(place(markup, -middle, -middle), middle, middle, turn=90 * quarter_turns)


def glow(x: float, y: float, radius: float, colour: str, opacity: float) -> str:
    """A round patch of colour that fades to nothing at its rim."""
    name = f"glow{crc32(f'{colour}{opacity:.2f}'.encode())}"
    stops = "".join(
        f'<stop offset="{offset}" stop-color="{colour}" stop-opacity="{opacity * share:.2f}"/>'
        for offset, share in ((0, 1), (0.5, 0.5), (1, 0))
    )
    gradient = f'<radialGradient id="{name}" cx="50%" cy="50%" r="50%">{stops}</radialGradient>'
    return f"<defs>{gradient}</defs>" + path(oval(x, y, radius), f"url(#{name})")


def defined_once(markup: str) -> str:
    """Return the markup with each of its gradients defined once, at its start."""
    return "".join(dict.fromkeys(_GRADIENT.findall(markup))) + _GRADIENT.sub("", markup)


def token_document(markup: str) -> str:
    """A file for something drawn about the origin, with each gradient defined once."""
    gradients = dict.fromkeys(_GRADIENT.findall(markup))
    drawing = place(_GRADIENT.sub("", markup), 50, 50)
    opening = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" width="100" height="100">'
    )
    return f"{opening}{''.join(gradients)}{drawing}</svg>\n"


def document(markup: str, side: float) -> bytes:
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" width="{side}" height="{side}">'
    return f"{opening}{markup}</svg>".encode()
