"""This module draws a hint's plan on the board: each destination and target, numbered in order."""

from collections import defaultdict
from dataclasses import dataclass

from pygame import Vector2

from dawnhold.board.grid import Cell
from dawnhold.bots import Advice
from dawnhold.games.vanguard.actions import Explore, Move, Use
from dawnhold.games.vanguard.view.view import View
from dawnhold.ui.games.vanguard.board.geometry import Geometry
from dawnhold.ui.games.vanguard.board.markings import draw_path
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.board_view import draw_brackets
from dawnhold.ui.toolkit.paint.canvas import Canvas, around
from dawnhold.ui.toolkit.widgets import Chip


@dataclass(frozen=True)
class Mark:
    """A mark is where one action of a plan takes effect."""

    number: int
    field: Cell
    route: tuple[Cell, ...] = ()
    """The hero takes this way there, if the action is a move."""


def marks(view: View, hint: Advice) -> list[Mark]:
    """Return a plan's marks. An action with no target is marked where its hero will then stand."""
    positions = {name: hero.at or view.board.church for name, hero in view.heroes.items()}
    found = []
    for number, action in enumerate(hint.plan, start=1):
        match action:
            case Move(hero=hero, to=to):
                scuttle = view.heroes[hero].scuttles
                found.append(Mark(number, to, view.board.route(positions[hero], to, scuttle)))
                positions[hero] = to
            case Use(hero=hero, target=Cell() as to) if _leaps(view, action):
                found.append(Mark(number, to, (positions[hero], to)))
                positions[hero] = to
            case Use(target=Cell() as target):
                found.append(Mark(number, target))
            case Use(target=str(name)) | Use(hero=name) | Explore(hero=name):
                found.append(Mark(number, positions[name]))
    return found


def draw_routes(canvas: Canvas, geometry: Geometry, plan: list[Mark]) -> None:
    for mark in plan:
        if len(points := [geometry.centre(field) for field in mark.route]) > 1:
            draw_path(canvas, points, theme.SOUL, geometry.size)


def draw_marks(canvas: Canvas, geometry: Geometry, plan: list[Mark]) -> None:
    """Bracket each field. If the plan has several steps, say which of them happen there."""
    numbers: dict[Cell, list[int]] = defaultdict(list)
    for mark in plan:
        numbers[mark.field].append(mark.number)
    for field, steps in numbers.items():
        draw_brackets(canvas, geometry.rect(field), theme.SOUL)
        if plan[-1].number > 1:
            chip = Chip(_in_short(steps), theme.SOUL, size=geometry.size * 0.21, solid=True)
            spot = geometry.rect(field).midleft + Vector2(0.08, -0.12) * geometry.size
            place = around(spot, chip.natural_width(), 0).clamp(geometry.frame.view)
            chip.draw_at(canvas, place.center)


def _in_short(steps: list[int]) -> str:
    """Return the steps' numbers, with an unbroken run of three or more as "2–5"."""
    unbroken = len(steps) > 2 and steps[-1] - steps[0] == len(steps) - 1
    return f"{steps[0]}–{steps[-1]}" if unbroken else ",".join(map(str, steps))


def _leaps(view: View, use: Use) -> bool:
    power = view.rules.powers.get(use.power)
    return bool(power and power.aim == "ground")
