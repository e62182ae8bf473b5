"""Dims the table, all but what the present step speaks of, and points at the thing to click."""

from functools import lru_cache

import pygame
from pygame import FRect

from dawnhold.board.grid import Cell
from dawnhold.ui.screens.lessons import Mark
from dawnhold.ui.table.tutorial.mode import TutorialMode
from dawnhold.ui.table.tutorial.strip import STRIP
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.board_view import BoardView
from dawnhold.ui.toolkit.focus import Spot
from dawnhold.ui.toolkit.paint import vector
from dawnhold.ui.toolkit.paint.canvas import Canvas, around
from dawnhold.ui.toolkit.widgets import Panel, Scroll, Widget

_DEEP_SHADE, _LIGHT_SHADE = "#9696a0", "#c4c4cc"
"""While there is something to click, the table's own previews must stay easy to read."""
_ARROW, _ARROW_SIZE = "M35 4H65V44H90L50 96L10 44H35Z", 30


class Spotlight(Widget):
    def __init__(self, tutor: TutorialMode) -> None:
        self.tutor = tutor

    def draw(self, canvas: Canvas) -> None:
        tutor = self.tutor
        if not (cue := tutor.cue()):
            return
        shown = [rect for mark in tutor.step.shows if (rect := locate(tutor, mark))]
        target = None if tutor.reading else locate(tutor, cue.mark)
        if shown or target:
            lit = filter(None, (*shown, target, locate(tutor, STRIP)))
            holes = tuple(tuple(canvas.pixels(rect.inflate(6, 6))) for rect in lit)
            veil = _veil(
                canvas.pixels(canvas.visible).size, _LIGHT_SHADE if target else _DEEP_SHADE, holes
            )
            canvas.blit(veil, (0, 0), pygame.BLEND_RGB_MULT)
        for rect in shown:
            canvas.box(rect.inflate(8, 8), edge=theme.SOUL, radius=8, width=2.5, dashed=True)
        if target:
            canvas.box(target.inflate(11, 11), edge=theme.INK, radius=11, width=7)
            canvas.box(target.inflate(8, 8), edge=theme.GOLD, radius=10, width=4)
            pointer = tutor.table.app.pointer
            if not (pointer and target.collidepoint(pointer)):
                _point_at(canvas, target, [*shown, *filter(None, [locate(tutor, STRIP)])])


def locate(tutor: TutorialMode, mark: Mark) -> FRect | None:
    """Return the visible part of a mark, or None if none of it is on the screen."""
    table = tutor.table
    if isinstance(mark, str):
        spot = find_widget(table.root, mark)
        return (spot.showing or None) if spot else None
    board = table.input.find("board")
    assert board
    assert isinstance(board.widget, BoardView)
    frame = board.widget.frame()
    rect = frame.rect(mark) if isinstance(mark, Cell) else mark(table, frame)
    return rect.clip(frame.view) or None


def find_widget(widget: Widget, id: str, scrolls: tuple[Scroll, ...] = ()) -> Spot | None:
    """Find a widget by its id, even one that takes no input. A panel round it is included."""
    if widget.id == id or (isinstance(widget, Panel) and widget.children[0].id == id):
        return Spot(id, widget, scrolls)
    within = (*scrolls, widget) if isinstance(widget, Scroll) else scrolls
    return next(filter(None, (find_widget(child, id, within) for child in widget.children)), None)


def _point_at(canvas: Canvas, target: FRect, avoided: list[FRect]) -> None:
    """Draw an arrow at the target, from the side on which it hides least of `avoided`."""
    reach, (x, y) = _ARROW_SIZE / 2 + 6, target.center
    sides = {
        0: around((x, target.top - reach), _ARROW_SIZE),
        270: around((target.left - reach, y), _ARROW_SIZE),
        90: around((target.right + reach, y), _ARROW_SIZE),
        180: around((x, target.bottom + reach), _ARROW_SIZE),
    }

    def hidden(turn: int) -> float:
        overlaps = (sides[turn].clip(rect) for rect in avoided)
        return sum(each.width * each.height for each in overlaps)

    turn = min((turn for turn in sides if canvas.visible.contains(sides[turn])), key=hidden)
    arrow = vector.path(_ARROW, theme.GOLD, theme.INK, 7)
    canvas.shape(f'<g transform="rotate({turn} 50 50)">{arrow}</g>', sides[turn], (100, 100))


@lru_cache(maxsize=1)
def _veil(size: tuple[int, int], shade: str, holes: tuple[tuple[int, ...], ...]) -> pygame.Surface:
    veil = pygame.Surface(size)
    veil.fill(shade)
    for hole in holes:
        pygame.draw.rect(veil, theme.WHITE, hole, border_radius=6)
    return veil
