"""A hint's whole plan on the board: its routes, and its places and targets numbered in order."""

from collections import defaultdict

from dawnhold.board.grid import Cell
from dawnhold.bots import Advice
from dawnhold.games.lair.actions import Move
from dawnhold.games.lair.state import Who
from dawnhold.games.lair.view.view import View
from dawnhold.ui.games.lair.board.figure_positions import Seating
from dawnhold.ui.games.lair.selection import target_of
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.board_view import Frame, draw_brackets
from dawnhold.ui.toolkit.paint.canvas import Canvas, around
from dawnhold.ui.toolkit.widgets import Chip


def numbered(hint: Advice) -> dict[Cell | Who, list[int]]:
    """Return each area and figure that the plan points at, with its places in the order."""
    marks = defaultdict(list)
    targets = filter(None, map(target_of, hint.plan))
    for number, target in enumerate(targets, start=1):
        marks[target].append(number)
    return marks


def draw(canvas: Canvas, frame: Frame, seating: Seating, view: View, hint: Advice) -> None:
    for route in _routes(view, hint):
        canvas.arrow([*map(frame.centre, route)], theme.SOUL, frame.size * 0.05, dotted=True)
    for target, numbers in numbered(hint).items():
        if isinstance(target, Cell):
            rect = frame.rect(target)
            spot = rect.x + frame.size * 0.16, rect.y + frame.size * 0.16
        elif seat := seating.seats.get(target):
            rect = around(seat.centre(frame), round(seat.size * frame.size * 1.2))
            spot = rect.x + rect.width * 0.3, rect.y + rect.height * 0.22
        else:
            continue
        draw_brackets(canvas, rect, theme.SOUL)
        text, size = ", ".join(map(str, numbers)), max(12, frame.size * 0.17)
        Chip(text, theme.SOUL, size=size, solid=True).draw_at(canvas, spot)


def _routes(view: View, hint: Advice) -> list[tuple[Cell, ...]]:
    """Return the routes of the plan's moves, as far as they can be known before its dice."""
    routes = []
    for action in hint.plan:
        after = view.after(action)
        if isinstance(action, Move):
            if journey := view.journeys.get(action.to):
                routes.append((view.heroes[view.active].piece.at, *journey.route.cells))
            if not after:
                break
        view = after or view
    return routes
