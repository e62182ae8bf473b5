"""The markings on the board: goals, moves, sight, hints, and where the enemies would go."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import product

from pygame import Vector2

from dawnhold.board.grid import Cell
from dawnhold.bots import Advice
from dawnhold.engine.text import percent
from dawnhold.games.lair.actions import Move
from dawnhold.games.lair.state import Who
from dawnhold.games.lair.view.forecast import Intent, Journey
from dawnhold.games.lair.view.summaries import GoalView
from dawnhold.games.lair.view.view import View
from dawnhold.ui.games.lair.board.figure_positions import FigurePositions, Position
from dawnhold.ui.games.lair.selection import target_of
from dawnhold.ui.table.badges import draw_badge
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.board_view import Frame, draw_brackets
from dawnhold.ui.toolkit.paint import vector
from dawnhold.ui.toolkit.paint.canvas import Canvas, around
from dawnhold.ui.toolkit.widgets import Chip

_PENNANT = vector.path("M8 0H92V96L50 74L8 96Z", theme.GOLD, theme.INK, 7)
_SIGHTS = vector.circle(50, 50, 43) + "M50 2V16M98 50H84M2 50H16"
_CROSSHAIRS = vector.path(_SIGHTS, stroke=theme.INK, width=8) + vector.path(
    _SIGHTS, stroke=theme.EMBER, width=4.5
)
_AIM = "#ffd0a0"
_HANDS = {"Heroes": theme.SOUL, "Enemies": theme.EMBER, "Nobody": theme.PAPER}


def draw_pennant(canvas: Canvas, centre: Vector2, size: float, number: int) -> None:
    canvas.shape(_PENNANT, around(centre, size * 0.86, size), (100, 116))
    canvas.text(str(number), centre - (0, size * 0.16), size * 0.62, theme.INK, "bold", 0.5)


def draw_goals(canvas: Canvas, frame: Frame, view: View, lit: GoalView | None) -> None:
    """Draw a pennant with the goal's number on each of its places."""
    hung: dict[Cell, int] = {}
    for number, goal in enumerate(view.goals, start=1):
        for cell in goal.places:
            place, size = hung.get(cell, 0), max(15, frame.size * 0.24)
            hung[cell] = place + 1
            if goal == lit:
                canvas.box(frame.rect(cell, 0.03), theme.GOLD, theme.GOLD, 6, 0.25, 3)
            corner = Vector2(frame.rect(cell).bottomleft)
            draw_pennant(canvas, corner + Vector2(0.55 + place * 0.8, -0.55) * size, size, number)


def draw_destinations(canvas: Canvas, frame: Frame, journeys: Mapping[Cell, Journey]) -> None:
    """Draw each area in reach with the move that it takes, dashed if the way there hurts."""
    size = max(12, frame.size * 0.17)
    for cell, journey in journeys.items():
        rect, hurts = frame.rect(cell, 0.045), journey.hurts
        colour = theme.EMBER if hurts else theme.SKY
        canvas.box(rect, colour, colour, 6, 0.07 if hurts else 0.14, 1.6, dashed=hurts)
        corner = Vector2(rect.bottomright) - (4, size * 0.62)
        canvas.text(f"{journey.route.cost}{'!' * hurts}", corner, size, colour, "bold", 1, True)


def draw_footprints(
    canvas: Canvas, frame: Frame, positions: FigurePositions, cells: Iterable[Cell]
) -> None:
    """Draw footprints in each area, where a click is clearest of every figure."""
    for cell in cells:
        spots = (Vector2(cell) + offset for offset in product((0.22, 0.5, 0.78), repeat=2))
        spot = max(spots, key=positions.clearance)
        if positions.figure_at(spot) is None:
            centre = frame.origin + spot * frame.size
            canvas.disc(centre, frame.size * 0.16, theme.INK, theme.SKY)
            canvas.icon("shoe-prints", centre, frame.size * 0.2, theme.SKY)


def draw_deaths(canvas: Canvas, frame: Frame, positions: FigurePositions, view: View) -> None:
    """Draw a skull over each hero who may die if the turn ends now.

    In each area the likeliest death is drawn last, and only it has room for its chance.
    """
    chances = {**view.danger.deaths, **{hero: it.chance for hero, it in view.doomed.items()}}
    heroes = sorted(chances, key=chances.__getitem__)
    worst = {view.heroes[hero].piece.at: hero for hero in heroes}.values()
    for hero in heroes:
        position = positions.figures[hero]
        size = max(10, frame.size * 0.13)
        x, y = position.centre(frame) - (0, position.size * frame.size * 0.5 + size * 0.4)
        if hero in worst:
            text = percent(chances[hero])
            if hero in view.doomed:
                text = "Doomed" if chances[hero] == 1 else f"Doomed {text}"
            Chip(text, theme.BLOOD, "skull", size, solid=True).draw_at(canvas, (x, y))
        else:
            draw_badge(canvas, (x, y), size * 4.5, theme.BLOOD, icon="skull")


def draw_choices(canvas: Canvas, frame: Frame, cells: Sequence[Cell], numbered: bool) -> None:
    """Draw the areas to pick among. The answers to a question are numbered as their keys are."""
    for number, cell in enumerate(cells, start=1):
        rect = frame.rect(cell, 0.045)
        canvas.box(rect, theme.SKY, theme.SKY, 6, 0.25, 2.5)
        if numbered:
            corner = rect.right - 4, rect.bottom - frame.size * 0.16
            canvas.text(str(number), corner, frame.size * 0.28, theme.WHITE, "bold", 1, True)


def draw_crowd_plate(
    canvas: Canvas, frame: Frame, figures: Sequence[Position], colour: str, opacity: float = 0.7
) -> None:
    """Draw a plate under figures that spill out of their area, to show that they are all in it."""
    first, *rest = (around(it.centre(frame), it.size * frame.size + 8) for it in figures)
    canvas.box(first.unionall(rest) if rest else first, theme.INK, colour, 12, opacity, 2)


def draw_sight(canvas: Canvas, frame: Frame, view: View, origin: Cell) -> None:
    seen = view.sight_from(origin)
    for cell in view.board.areas:
        rect = frame.rect(cell)
        if not frame.view.colliderect(rect):
            continue
        if cell not in seen:
            canvas.dim(rect, 0.68)
            continue
        canvas.box(frame.rect(cell, 0.03), theme.GLEAM, theme.GLEAM, 6, 0.12, 1)
        chip = Chip(str(seen[cell]), theme.PAPER, "eyeball", max(10, frame.size * 0.14))
        chip.draw_at(canvas, (rect.right - chip.width() / 2 - 3, rect.bottom - chip.size - 1))


def draw_upper_hands(canvas: Canvas, frame: Frame, view: View) -> None:
    """Draw what each side counts for wherever they meet, in a solid chip where one dominates."""
    lair = {it.piece.at for it in view.enemies.values() if it.piece.part}
    for cell in dict.fromkeys(hero.piece.at for hero in view.heroes.values()):
        if hand := view.upper_hand(cell):
            side, verb = hand.split()
            text, size = "{} v {}".format(*view.presence(cell)), max(10, frame.size * 0.125)
            chip = Chip(text, _HANDS[side], size=size, solid=verb == "dominate")
            rect = frame.rect(cell)
            beside, above = (2.4, 1) if cell in lair else (1.7, 0.4)
            at = rect.right + size * beside, rect.centery - size * above
            spot = around(at, chip.width(), size * 1.6)
            chip.draw_at(canvas, spot.clamp(frame.view).center)


def draw_route(
    canvas: Canvas, frame: Frame, start: Position, cells: Sequence[Cell], colour: str
) -> None:
    points = [start.centre(frame), *map(frame.centre, cells)]
    points[0].move_towards_ip(points[1], start.size * frame.size * 0.45)
    canvas.arrow(points, colour, frame.size * 0.06, dotted=colour == theme.SKY)


def draw_intent(
    canvas: Canvas, frame: Frame, positions: FigurePositions, enemy: int, it: Intent
) -> None:
    """Draw an arrow to where an enemy would stop, and a dotted one on to each of its victims."""
    position = positions.figures[enemy]
    if it.route:
        draw_route(canvas, frame, position, it.route, theme.EMBER)
    start = frame.centre(it.route[-1]) if it.route else position.centre(frame)
    for hero, _ in it.odds:
        victim = positions.figures[hero]
        end, size = victim.centre(frame), victim.size * frame.size
        if start.distance_to(end) > frame.size * 0.7:
            ends = start.move_towards(end, frame.size * 0.2), end.move_towards(start, size * 0.5)
            canvas.arrow(ends, _AIM, frame.size * 0.05, dotted=True)


def draw_victim(canvas: Canvas, frame: Frame, position: Position) -> None:
    side = round(position.size * frame.size * 1.42)
    canvas.shape(_CROSSHAIRS, around(position.centre(frame), side), (100, 100))


def hint_numbers(hint: Advice) -> dict[Cell | Who, list[int]]:
    """Return each area and figure that the plan points at, with its places in the order."""
    marks = defaultdict(list)
    targets = filter(None, map(target_of, hint.plan))
    for number, target in enumerate(targets, start=1):
        marks[target].append(number)
    return marks


def draw_hint(
    canvas: Canvas, frame: Frame, positions: FigurePositions, view: View, hint: Advice
) -> None:
    for route in _hint_routes(view, hint):
        canvas.arrow([*map(frame.centre, route)], theme.SOUL, frame.size * 0.05, dotted=True)
    for target, numbers in hint_numbers(hint).items():
        if isinstance(target, Cell):
            rect = frame.rect(target)
            spot = rect.x + frame.size * 0.16, rect.y + frame.size * 0.16
        elif position := positions.figures.get(target):
            rect = around(position.centre(frame), round(position.size * frame.size * 1.2))
            spot = rect.x + rect.width * 0.3, rect.y + rect.height * 0.22
        else:
            continue
        draw_brackets(canvas, rect, theme.SOUL)
        text, size = ", ".join(map(str, numbers)), max(12, frame.size * 0.17)
        Chip(text, theme.SOUL, size=size, solid=True).draw_at(canvas, spot)


def _hint_routes(view: View, hint: Advice) -> list[tuple[Cell, ...]]:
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
