"""Draws the ground: the map's art, auras, threats, and the zones where a click would act."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import Vector2

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Action
from dawnhold.engine.game import Setup
from dawnhold.engine.text import percent
from dawnhold.games.zones.actions import Attack, Move, PlaceAngel, Play, Use
from dawnhold.games.zones.board.geometry import Board
from dawnhold.games.zones.board.maps import CLASSES
from dawnhold.games.zones.cards.effect_types import Swap
from dawnhold.games.zones.view.view import View
from dawnhold.ui.games.zones.board import tokens
from dawnhold.ui.games.zones.style import SEAT_COLOURS
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.board_art import BoardArt, art_of
from dawnhold.ui.toolkit.board_view import Frame
from dawnhold.ui.toolkit.paint import vector
from dawnhold.ui.toolkit.paint.canvas import Canvas
from dawnhold.ui.toolkit.widgets import Chip

_ZONE_LABEL = "#b9bdd0"
_HATCHING = vector.path(
    "".join(f"M6 {n}L{n} 6M94 {100 - n}L{100 - n} 94" for n in (22, 46, 70)) + "M6 94L94 6",
    stroke=theme.lighter(theme.EMBER, 0.25),
    width=3.5,
    opacity=0.6,
)


@dataclass(frozen=True)
class Mark:
    """Describes how a lit zone is drawn."""

    colour: str
    icon: str = ""
    label: Chip | None = None


def mark_for(action: Action, zone: Cell, view: View, size: float) -> Mark:
    """Return the mark of an action's zone, which shows a target's damage or a deadly step."""
    if isinstance(action, PlaceAngel):
        return Mark(theme.SKY, "angel-wings", Chip("Angel", theme.SKY, size=size - 2, solid=True))
    if isinstance(action, Move):
        deadly = view.warning(action)
        return Mark(theme.EMBER, "skull") if deadly else Mark(theme.SKY, "shoe-prints")
    victim, odds = view.unit_at(zone), view.forecast(action)
    if not victim:
        return Mark(theme.EMBER if isinstance(action, Attack) else theme.SKY, "archery-target")
    if victim.seat == view.seat:
        return target_mark(theme.SKY, size)
    amounts = list(odds.damage(victim.id))
    if amounts == [0] and not isinstance(action, Attack):
        return target_mark(theme.EMBER, size)
    text = str(amounts[0]) if len(amounts) == 1 else f"{amounts[0]}–{amounts[-1]}"
    icon = "crossed-swords"
    if falls := odds.falls(victim.id):
        text, icon = percent(falls), "skull"
    return Mark(theme.EMBER, label=Chip(text, theme.EMBER, icon, size, solid=True))


def danger_label(chance: float, size: float) -> Chip:
    """Return the mark on a unit of the player's that could fall next turn."""
    return Chip(percent(chance), theme.BLOOD, "skull", size, solid=True)


def target_mark(colour: str, size: float) -> Mark:
    return Mark(colour, label=Chip("Target", colour, size=size - 2, solid=True))


def draw_mark(canvas: Canvas, frame: Frame, zone: Cell, mark: Mark) -> None:
    canvas.box(frame.rect(zone, 0.035), mark.colour, mark.colour, 7, 0.24, 2.5)
    if mark.icon:
        centre = frame.centre(zone)
        canvas.disc(centre, frame.size * 0.23, theme.darker(mark.colour, 0.7))
        canvas.icon(mark.icon, centre, frame.size * 0.3, theme.lighter(mark.colour, 0.5))


def draw_aura(canvas: Canvas, frame: Frame, zones: Iterable[Cell], seat: int) -> None:
    """Draw an aura. Each side uses its own corner, so that both can show in one zone."""
    colour, size = SEAT_COLOURS[seat], frame.size
    for zone in zones:
        canvas.box(frame.rect(zone, 0.06), colour, theme.darker(colour, 0.25), 6, 0.13, dashed=True)
        corner = frame.centre(zone) + Vector2(0.32 if seat else -0.32, -0.31) * size
        canvas.icon("tower", corner, size * 0.15, colour)


def draw_threats(canvas: Canvas, frame: Frame, zones: Iterable[Cell]) -> None:
    for zone in zones:
        canvas.shape(_HATCHING, frame.rect(zone), (100, 100))


def draw_labels(canvas: Canvas, frame: Frame, board: Board) -> None:
    """Draw the names of the zones that the chronicle uses, such as "c1"."""
    size = frame.size
    for zone in board.zones if size > 50 else ():
        if frame.view.colliderect(frame.rect(zone)):
            foot = frame.centre(zone) + Vector2(0, 0.345) * size
            canvas.text(board.label(zone), foot, round(size * 0.115), _ZONE_LABEL, "semibold", 0.5)


def draw_intent(canvas: Canvas, frame: Frame, action: Action, view: View) -> None:
    """Draw the path of a move or a blow, and a ghost of any unit that would arrive."""

    def ghost(card: str, seat: int, zone: Cell, opacity: float = 0.7) -> None:
        face = view.rules.faces[card]
        tokens.draw_figure(canvas, face, seat, frame.centre(zone), frame.size, opacity)

    match action:
        case PlaceAngel():
            deck = view.options.deck[view.seat]
            for zone in view.board.starts[view.seat][::2]:
                ghost(deck.angel if zone == action.at else deck.demon, view.seat, zone, 0.75)
        case Move():
            ghost(view.units[action.unit].card, view.seat, action.to)
            _draw_way(canvas, frame, view.route(action), theme.SKY)
        case Attack() | Play() | Use() if action.target:
            for unit in view.forecast(action).results[0].arrivals:
                ghost(unit.card, unit.seat, unit.at)
            there = view.unit_at(action.target)
            hostile = isinstance(action, Attack) or (there and there.seat != view.seat)
            way = view.reach(action.unit).get(action.target, ())
            _draw_way(canvas, frame, way, theme.EMBER if hostile else theme.SKY)


def plan_steps(plan: Sequence[Action], view: View) -> list[tuple[Cell, Cell]]:
    """Return where each action of a hint starts, and where it is aimed."""
    stands = {unit.id: unit.at for unit in view.units.values()}
    steps = []
    for action in plan:
        if isinstance(action, Move):
            steps.append((stands[action.unit], action.to))
            stands[action.unit] = action.to
        elif isinstance(action, Attack | Play | Use):
            start = stands[action.unit]
            steps.append((start, action.target or start))
            effects = () if isinstance(action, Attack) else view.rules.faces[action.card].effects
            if action.target and any(isinstance(effect, Swap) for effect in effects):
                stands[action.unit] = action.target
    return steps


def draw_plan(canvas: Canvas, frame: Frame, steps: Sequence[tuple[Cell, Cell]]) -> None:
    """Draw an arrow for each later step of a hint, and number them all."""
    for start, end in steps[1:]:
        if start != end:
            _draw_way(canvas, frame, (start, end), theme.SOUL)
    ends, radius = [end for _, end in steps], max(9, frame.size * 0.125)
    for number, end in enumerate(ends if len(ends) > 1 else ()):
        place = ends[:number].count(end) - (ends.count(end) - 1) / 2
        spot = frame.centre(end) + Vector2(2.1 * radius * place, frame.size * 0.02)
        canvas.disc(spot, radius, theme.SOUL, theme.INK)
        canvas.text(str(number + 1), spot, round(radius * 1.5), theme.INK, "bold", 0.5)


def _draw_way(canvas: Canvas, frame: Frame, way: Iterable[Cell], colour: str) -> None:
    points = [frame.centre(zone) for zone in way]
    if len(points) > 1:
        tail = points[0].move_towards(points[1], frame.size * 0.3)
        tip = points[-1].move_towards(points[-2], frame.size * 0.27)
        canvas.arrow([tail, *points[1:-1], tip], colour, frame.size * 0.065)


_LIGHT = "#ffc070"


def board_art(setup: Setup) -> BoardArt:
    board: Board = setup.board
    plain = dict.fromkeys(board.zones, CLASSES[0].colour)
    for starts, colour in zip(board.starts, SEAT_COLOURS, strict=True):
        plain |= dict.fromkeys(starts, theme.darker(colour, 0.3))
    return BoardArt(art_of(setup), plain, partial(_light, board))


def _light(board: Board, canvas: Canvas, frame: Frame) -> None:
    canvas.glow(frame.view.center, min(frame.view.size) * 0.75, _LIGHT, 0.2)
    draw_labels(canvas, frame, board)
