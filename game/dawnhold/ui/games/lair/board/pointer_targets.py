"""The board widget, which tells a pointer on a figure from one on its area."""

from collections.abc import Callable

from pygame import Vector2

from dawnhold.board.grid import Cell
from dawnhold.ui.games.lair import dialogs
from dawnhold.ui.games.lair.selection import Figure
from dawnhold.ui.games.lair.table import LairTable
from dawnhold.ui.toolkit.board_view import BoardView, Frame
from dawnhold.ui.toolkit.focus import ARROWS
from dawnhold.ui.toolkit.paint.canvas import Canvas

_DOOR_REACH = 0.2
_MIDDLE = 0.34
"""This near the middle of a lit area, a click on a figure from another area may mean either."""


class LairBoard(BoardView):
    """The board widget. It hovers the figure that the pointer or the keys pick, or the area."""

    def __init__(self, table: LairTable, paint: Callable[[Canvas, Frame], None]) -> None:
        super().__init__(table.camera, table.app.scale, paint, table.click)
        self.table = table

    def hover_value_at(self, point: Vector2 | None) -> Cell | Figure | None:  # type: ignore[override]
        table, cell = self.table, super().hover_value_at(point)
        if point is None:
            piece = None if table.picked is None else table.display.pieces.get(table.picked)
            return Figure(piece.who) if piece and piece.at == cell else cell
        if cell is None:
            return None
        spot = self._spot(point)
        if (who := table.positions.figure_at(spot)) is not None:
            aiming_at_areas = table.armed and cell in table.selection.lit
            return cell if aiming_at_areas else Figure(who)
        return self._behind_door(cell, spot) or cell

    def press(self, point: Vector2 | None) -> None:
        if hovered := self.hover_value_at(point):
            self.table.point_at(hovered)
            behind = self._lit_behind(hovered, point) if point else None
            if behind and isinstance(hovered, Figure):
                self._click_either(hovered, behind)
            else:
                self.table.click(hovered)

    def on_key(self, key: str) -> bool:
        if key in ARROWS:
            self.table.picked = None
        return super().on_key(key)

    def _click_either(self, figure: Figure, area: Cell) -> None:
        """Take a click on a figure that covers a lit area, asking if it could mean both."""
        table = self.table
        first, second = table.selection.meaning(figure), table.selection.meaning(area)
        if first and second and first in table.view.legal:
            name = table.narrator.who(figure.who).text
            dialogs.ask_which(table, {name: first, "The area behind": second})
        else:
            table.click(area)

    def _spot(self, point: Vector2) -> Vector2:
        frame = self.frame()
        return (point - frame.origin) / frame.size

    def _lit_behind(self, hovered: Cell | Figure, point: Vector2) -> Cell | None:
        """Return the lit area whose middle is at this point, if a figure from another covers it."""
        table, cell = self.table, super().hover_value_at(point)
        if not (cell and isinstance(hovered, Figure) and table.takes_input):
            return None
        covered = cell in table.selection.lit and table.selection.area_of(hovered.who) != cell
        middle = self._spot(point).distance_to((cell.x + 0.5, cell.y + 0.5)) < _MIDDLE
        return cell if covered and middle else None

    def _behind_door(self, cell: Cell, spot: Vector2) -> Cell | None:
        """Return the area behind a door of the active hero's area, if the pointer is on it."""
        display = self.table.display
        if cell == display.pieces[display.active].at:
            for door, beyond in self.table.view.board.doors_of[cell]:
                middle = (Vector2(cell) + beyond) / 2 + (0.5, 0.5)
                if door not in display.opened and spot.distance_to(middle) < _DOOR_REACH:
                    return beyond
        return None
