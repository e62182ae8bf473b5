"""Where each figure stands within its area, however many share it. All is measured in cells."""

import math
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from pygame import FRect, Vector2

from dawnhold.board.grid import Cell, Grid
from dawnhold.games.lair.state import Who
from dawnhold.ui.games.lair.playback.display_state import DisplayState, Piece
from dawnhold.ui.toolkit.board_view import Frame
from dawnhold.ui.toolkit.paint import art
from dawnhold.ui.toolkit.paint.canvas import around

_QUEEN, _WHELP, _CRAMPED = 2.4, 1.7, 1.55
"""The side of the dragon's figure, and the least that it shrinks to at the top of the map."""
_FAN_GAP = 1.14
_ART_BOX = 512
_FACE = (0, 0.19)
"""Her own head, from the middle of the figure, as a share of its side."""


class Position(NamedTuple):
    x: float
    y: float
    size: float

    def toward(self, other: "Position", share: float) -> "Position":
        return Position(*(a + (b - a) * share for a, b in zip(self, other, strict=True)))

    def centre(self, frame: Frame) -> Vector2:
        return frame.origin + Vector2(self.x, self.y) * frame.size

    def part(self, offset: tuple[float, float], share: float) -> "Position":
        x, y = offset
        return Position(self.x + x * self.size, self.y + y * self.size, self.size * share)


@cache
def neck_point(colour: str, name: str) -> tuple[float, float]:
    """Return a neck's "root" or "head", read from its picture and measured as `_FACE` is."""
    drawing = art.asset(f"figures/lair/neck-{colour}").read_text(encoding="utf-8")
    found = re.search(rf'data-{name}="([\d.]+)[ ,]+([\d.]+)"', drawing)
    assert found
    return float(found[1]) / _ART_BOX - 0.5, float(found[2]) / _ART_BOX - 0.5


@dataclass(frozen=True)
class FigurePositions:
    figures: dict[Who, Position]
    """Each figure's spot. A part of the dragon has a patch of her figure."""
    dragon: Position | None = None

    @classmethod
    def of(cls, display: DisplayState, grid: Grid, whelp: bool) -> "FigurePositions":
        crowds: dict[Cell, list[Piece]] = defaultdict(list)
        for piece in display.pieces.values():
            if not piece.part and piece.who not in display.unplaced:
                crowds[piece.at].append(piece)
        body = display.body
        dragon = _dragon(body.at, grid, _WHELP if whelp else _QUEEN) if body else None
        figures: dict[Who, Position] = {}
        for piece in display.enemies:
            if dragon and piece.part == "body":
                figures[piece.who] = dragon.part(_FACE, 0.34)
            elif dragon and piece.part:
                figures[piece.who] = dragon.part(neck_point(str(piece.rank), "head"), 0.23)
        for cell, crowd in crowds.items():
            near = body and abs(cell.x - body.at.x) <= 1 and -1 <= cell.y - body.at.y <= 0
            if body and cell == body.at:
                places = _at_her_feet(cell, len(crowd), grid, figures[body.who])
            else:
                places = _in_rows(cell, len(crowd), 0.56 if near else 0.78)
            figures.update(zip((piece.who for piece in crowd), places, strict=True))
        return cls(figures, dragon)

    def toward(self, later: "FigurePositions", share: float) -> "FigurePositions":
        """Return the positions part of the way to later ones. Figures that leave stay still."""
        moving = {
            who: self.figures.get(who, position).toward(position, share)
            for who, position in later.figures.items()
        }
        both = self.dragon and later.dragon and self.dragon.toward(later.dragon, share)
        return FigurePositions({**self.figures, **moving}, both or later.dragon or self.dragon)

    def fanned(
        self, crowd: Sequence[Who], anchor: Vector2, size: float, room: FRect
    ) -> "FigurePositions":
        """Return the positions with a crowd spread out about a point, and grown toward `size`.

        What lies under the point stays there, unless the crowd has to be moved into the room.
        """
        places = [self.figures[who] for who in crowd]
        first, *rest = (around(it[:2], it.size) for it in places)
        whole = first.unionall(rest)
        fitting = min(room.width / whole.width, room.height / whole.height)
        spread = max(1, min(size / first.width * _FAN_GAP, fitting))
        grown = FRect(anchor + (whole.topleft - anchor) * spread, Vector2(whole.size) * spread)
        corner = Vector2(grown.clamp(room).topleft)
        moved = {}
        for who, place in zip(crowd, places, strict=True):
            x, y = corner + (Vector2(place[:2]) - whole.topleft) * spread
            moved[who] = Position(x, y, place.size * max(1, spread / _FAN_GAP))
        return FigurePositions(self.figures | moved, self.dragon)

    def clearance(self, point: Vector2) -> float:
        """Return how far a point is from the edge of the nearest figure."""
        return min(
            point.distance_to(position[:2]) - position.size / 2
            for position in self.figures.values()
        )

    def figure_at(self, point: Vector2) -> Who | None:
        """Return the figure whose middle is nearest, for its size, if the point is on any."""
        reach = {
            who: point.distance_to(position[:2]) / position.size
            for who, position in self.figures.items()
        }
        nearest = min(reach, key=reach.__getitem__, default=None)
        return nearest if nearest is not None and reach[nearest] <= 0.5 else None


def _dragon(at: Cell, grid: Grid, side: float) -> Position:
    """Return the dragon's spot. She towers over her neighbours, but never leaves the map."""
    side = min(side, max(_CRAMPED, at.y + 0.95), grid.width, grid.height)
    margin = side * 0.46
    x = min(max(at.x + 0.5, margin), grid.width - margin)
    return Position(x, max(at.y + 0.92 - side / 2, margin), side)


def _rows(number: int, across: int) -> list[int]:
    """Return how many stand in each row, as evenly as can be."""
    rows = math.ceil(number / across)
    return [number // rows + (row < number % rows) for row in range(rows)]


def _in_rows(cell: Cell, number: int, largest: float) -> list[Position]:
    if number == 2:
        return [Position(cell.x + at, cell.y + at, min(largest, 0.56)) for at in (0.3, 0.69)]
    across = math.ceil(math.sqrt(number))
    pitch = (0.96 if across < 3 else 1.08 if across == 3 else 1.3) / across
    return _centred_rows(cell.x + 0.5, cell.y + 0.5, _rows(number, across), pitch, largest)


def _at_her_feet(cell: Cell, number: int, grid: Grid, face: Position) -> list[Position]:
    across = number if number <= 5 else math.ceil(number / (2 if number <= 18 else 3))
    pitch, rows = min(0.48, max(0.33, 2.4 / across), 2.95 / across), _rows(number, across)
    half = Vector2(rows[0], len(rows)) * pitch / 2
    x = min(max(cell.x + 0.5, half.x), grid.width - half.x)
    y = min(max(cell.y + 0.62, face.y + 0.15) + half.y, grid.height - half.y)
    return _centred_rows(x, y, rows, pitch, 1)


def _centred_rows(
    x: float, y: float, rows: list[int], pitch: float, largest: float
) -> list[Position]:
    size, top = min(largest, pitch * 1.02), (len(rows) - 1) / 2
    return [
        Position(x + (place - (length - 1) / 2) * pitch, y + (row - top) * pitch, size)
        for row, length in enumerate(rows)
        for place in range(length)
    ]
