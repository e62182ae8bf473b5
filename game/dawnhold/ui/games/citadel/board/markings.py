"""Draws the marks on the floor: a champion's destinations, its path, traps and targets."""

from collections.abc import Iterable, Mapping, Sequence

from pygame import FRect, Vector2

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Action
from dawnhold.games.citadel.actions import Move
from dawnhold.games.citadel.view.summaries import ChampionView, Mark, TrapView, Way
from dawnhold.games.citadel.view.view import View
from dawnhold.ui.games.citadel.board import tokens
from dawnhold.ui.games.citadel.style import SEAT_COLOURS, VENOM
from dawnhold.ui.table.badges import draw_badge
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.board_view import Frame, draw_brackets
from dawnhold.ui.toolkit.paint import vector
from dawnhold.ui.toolkit.paint.canvas import Canvas, around

_SAFE_FILL, _SAFE_SHADOW, _SAFE_EDGE, _RISKY_EDGE = "#2f9fe0", "#12304a", "#8fd6f8", "#9fdcfa"
_HATCHING = "M4 40L40 4M4 76L76 4M24 96L96 24M60 96L96 60"


def draw_destinations(
    canvas: Canvas, frame: Frame, squares: Iterable[Cell], ways: Mapping[Cell, Way]
) -> None:
    """Draw the squares in reach. A square with a harmful path is dashed and shows its hazards."""
    for square in squares:
        rect, way = frame.rect(square, 0.07), ways.get(square)
        if not way or way.harmless:
            canvas.box(rect.inflate(2, 2), _SAFE_FILL, _SAFE_SHADOW, 6, 0.26, 3.5)
            canvas.box(rect, edge=_SAFE_EDGE, width=1.5)
            continue
        canvas.box(rect, theme.INK, _RISKY_EDGE, 5, 0.25, 2, dashed=True)
        spot = Vector2(rect.topleft) + Vector2(frame.size * 0.16)
        for met, colour, icon in _hazards(way):
            if met:
                draw_badge(canvas, spot, frame.size * 0.9, colour, icon=icon)
                spot.x += frame.size * 0.27


def draw_aims(canvas: Canvas, frame: Frame, squares: Iterable[Cell]) -> None:
    for square in squares:
        canvas.box(frame.rect(square, 0.03), theme.ARCANE, theme.WHITE, 12, 0.4, 2)


def draw_way(canvas: Canvas, frame: Frame, way: Way, champion: ChampionView) -> None:
    """Draw a path, with a badge on each hazard that it meets and a ghost at its end."""
    points, size = [frame.centre(square) for square in way.path], frame.size
    tokens.draw_figure(canvas, champion, around(points[-1], size * 0.78), 0.8)
    points[0].move_towards_ip(points[1], size * 0.3)
    points[-1].move_towards_ip(points[-2], size * 0.25)
    canvas.arrow(points, theme.SKY if way.harmless else theme.EMBER, size * 0.075)
    for n, (squares, colour, icon) in enumerate(_hazards(way)):
        for square in squares:
            corner = frame.centre(square) + Vector2(0.26 if n == 2 else -0.26, -0.26) * size
            draw_badge(canvas, corner, size * 1.35, colour, icon=icon)


def draw_plan(canvas: Canvas, frame: Frame, plan: Sequence[Mark], drawn: Action | None) -> None:
    """Draw a hint's path and targets. `drawn` is a move whose path is drawn already."""
    for mark in plan:
        points = [frame.centre(square) for square in mark.path]
        draw_brackets(canvas, frame.rect(mark.path[-1]), theme.SOUL)
        if mark.action != drawn and mark.path[0] != mark.path[-1]:
            points[0].move_towards_ip(points[1], frame.size * 0.25)
            points[-1].move_towards_ip(points[-2], frame.size * 0.25)
            canvas.arrow(points, theme.SOUL, frame.size * 0.07, not isinstance(mark.action, Move))


def draw_numbers(canvas: Canvas, frame: Frame, plan: Sequence[Mark]) -> None:
    """Number a hint's actions in order, each on its square, if it has several."""
    squares = [mark.path[-1] for mark in plan]
    for n, square in enumerate(squares if len(squares) > 1 else ()):
        offset = Vector2(0.38, -0.38 + 0.4 * squares[:n].count(square))
        spot = frame.centre(square) + offset * frame.size
        draw_badge(canvas, spot, frame.size * 1.45, theme.SOUL, text=str(n + 1))


def draw_trap(canvas: Canvas, frame: Frame, trap: TrapView, view: View, *, known: bool) -> None:
    """Draw a trap if it is known, or else every square where it may be."""
    colour = SEAT_COLOURS[trap.seat]
    if known and trap.at:
        centre = frame.centre(trap.at)
        canvas.disc(centre, frame.size * 0.33, theme.darker(colour, 0.75), colour)
        canvas.icon(view.rules.support[trap.card].icon, centre, frame.size * 0.46, colour)
        return
    hatching = vector.path(_HATCHING, stroke=colour, width=3, opacity=0.45)
    for square in trap.among:
        canvas.shape(hatching, frame.rect(square), (100, 100))
        corner = frame.centre(square) + Vector2(0.3 - 0.6 * trap.seat, 0.28) * frame.size
        canvas.text("?", corner, frame.size * 0.3, colour, "bold", 0.5, outlined=True)


def draw_unseen(canvas: Canvas, plot: FRect, seat: int, size: float) -> None:
    """Draw the cover that hides the other plot until the reveal."""
    canvas.dim(plot, 0.35)
    colour = theme.darker(SEAT_COLOURS[seat], 0.45)
    canvas.icon("locked-fortress", Vector2(plot.center) - (0, size * 0.6), size * 2.2, colour)
    under = plot.centerx, plot.centery + size * 1.1
    canvas.text("Hidden until the reveal", under, size * 0.34, SEAT_COLOURS[seat], "display", 0.5)


def _hazards(way: Way) -> list[tuple[tuple[Cell, ...], str, str]]:
    return [
        (way.fires, theme.EMBER, "small-fire"),
        ((way.poisoned_at,) if way.poisoned_at else (), VENOM, "skull"),
        (way.suspects, theme.PAPER, "bear-trap"),
    ]
