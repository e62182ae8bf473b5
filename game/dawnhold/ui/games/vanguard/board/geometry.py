"""The geometry says where fields and figures are on the screen."""

from dataclasses import dataclass

from pygame import FRect, Vector2

from dawnhold.board.grid import Cell
from dawnhold.games.vanguard.board.geometry import Board
from dawnhold.ui.toolkit.board_view import Frame

_CHURCH_SEATS = ((0.17, 0.19), (0.83, 0.19), (0.17, 0.63), (0.83, 0.63))


def church_seat(board: Board, number: int) -> tuple[float, float]:
    """Return where a hero stands inside the church, in cells from the board's corner."""
    xs, ys = zip(*board.church_cells, strict=True)
    across, down = _CHURCH_SEATS[number]
    return min(xs) + across * (max(xs) + 1 - min(xs)), min(ys) + down * (max(ys) + 1 - min(ys))


@dataclass(frozen=True)
class Geometry:
    board: Board
    frame: Frame
    heroes: tuple[str, ...] = ()

    @property
    def size(self) -> float:
        return self.frame.size

    def rect(self, field: Cell) -> FRect:
        if field == self.board.church:
            return self.frame.area(self.board.church_cells)
        return self.frame.rect(field)

    def centre(self, field: Cell) -> Vector2:
        return Vector2(self.rect(field).center)

    def stand(self, hero: str, field: Cell) -> Vector2:
        """Return where a hero's token is on a field."""
        if field != self.board.church:
            return self.centre(field)
        seat = church_seat(self.board, self.heroes.index(hero))
        return self.frame.origin + Vector2(seat) * self.size
