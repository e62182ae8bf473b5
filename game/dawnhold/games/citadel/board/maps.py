"""Reads a Tiled map as a battlefield or as a citadel, and reports its problems."""

from collections.abc import Iterator, Mapping

from dawnhold.board.classes import classify
from dawnhold.board.grid import FAR, Cell, Grid, groups
from dawnhold.board.numbered import by_number
from dawnhold.board.reading import MapClass, Overlay, Reading
from dawnhold.board.sheet import Mark, Problem, Sheet
from dawnhold.engine.text import clipped, count, plain
from dawnhold.games.citadel.board.building import PLOT_DEPTH, PLOT_WIDTH, Plan, rows_of
from dawnhold.games.citadel.board.geometry import (
    DEPTH,
    FRONTAGE,
    ROOM_SIDE,
    Banner,
    Board,
    Facing,
    Plot,
)
from dawnhold.games.citadel.cards.models import MOVE_DIE, ROOM_KINDS, Cards, RoomKind

_BANNER_POINTS, _MOST_POINTS = 10, 100
CLASSES = (
    MapClass("plot", "A player builds here: 10 squares by 6, side 1 or 2.", "#56637a", {"side": 1}),
    MapClass("courtyard", "Neutral ground between the plots.", "#8d8a7c"),
    MapClass(
        "banner",
        "Courtyard round a banner, which earns points for its holder. Each patch has one.",
        "#c9a24a",
        {"points": _BANNER_POINTS},
    ),
    MapClass("wall", "Solid. It stops both moves and range.", "#3a4157"),
    MapClass("command", "The Command room of a citadel.", "#f0c36a"),
    MapClass("standard", "A plain room.", "#c9ccd6"),
    MapClass("fire", "A Fire room, or a burning patch of the courtyard.", "#d9434e"),
    MapClass("healing", "A Healing room, or a healing patch of the courtyard.", "#4fbf7a"),
    MapClass("poison", "A Poison room, or a poisoned patch of the courtyard.", "#a06ad9"),
)
_ROOMS: dict[str, RoomKind] = {kind: kind for kind in ROOM_KINDS}
_NEUTRAL: dict[str, RoomKind] = {
    **_ROOMS,
    "courtyard": "standard",
    "command": "standard",
    "banner": "standard",
}
_LONGEST_NAME = 40


def read_plan(sheet: Sheet) -> Plan:
    """Read a citadel that is drawn with one cell to a room and its front row at the top."""
    if (sheet.width, sheet.height) != (PLOT_WIDTH, PLOT_DEPTH):
        raise ValueError(
            f"a citadel is {PLOT_WIDTH} cells wide and {PLOT_DEPTH} high, one cell to a room,"
            f" and this map is {sheet.width} by {sheet.height}"
        )
    marks, near_misses = classify(sheet, CLASSES)
    if near_misses:
        raise ValueError(" ".join(problem.describe(sheet) for problem in near_misses))
    name = sheet.properties.text("name") or sheet.name
    rows = rows_of({cell: _ROOMS.get(mark.kind) for cell, mark in marks.items()})
    return Plan(
        name=clipped(name, _LONGEST_NAME, ""), about=sheet.properties.text("about"), rows=rows
    )


def read_map(sheet: Sheet, rules: Cards) -> Reading[Board]:
    if plain(sheet.properties.text("design")) == "citadel":
        return Reading(None, [Problem("This is one player's citadel, and not a battlefield.")])
    marks, problems = classify(sheet, CLASSES)
    neutral = {cell: _NEUTRAL[mark.kind] for cell, mark in marks.items() if mark.kind in _NEUTRAL}
    if not neutral:
        problems.append(Problem("There is no courtyard. Paint one between the two plots."))
    if commands := tuple(cell for cell, mark in marks.items() if mark.kind == "command"):
        problems.append(Problem("Only a player's citadel can have a Command room.", commands))
    sides, unnumbered = by_number(marks, "plot", "plot", "side", 2)
    problems += unnumbered
    plots = [
        plot
        for side, other in ((1, 2), (2, 1))
        if (plot := _plot(side, sides[side], sides[other], neutral, problems))
    ]
    board, banners = None, tuple(_banners(marks, problems))
    if len(plots) == 2 and neutral:
        pair = plots[0], plots[1]
        board = Board(sheet.name, sheet.width, sheet.height, pair, tuple(neutral.items()), banners)
        problems += _crossing_problems(board, rules)
    return Reading.of(board, problems)


def _banners(marks: Mapping[Cell, Mark], problems: list[Problem]) -> Iterator[Banner]:
    """Yield a banner for each patch of banner ground, and note any whose points are unusable."""
    for patch in groups(cell for cell, mark in marks.items() if mark.kind == "banner"):
        squares = tuple(sorted(patch))
        points, *others = {marks[square].properties.number("points") for square in squares}
        if others or points is None or not 1 <= points <= _MOST_POINTS:
            message = (
                f'A banner needs the same "points" on all its squares, from 1 to {_MOST_POINTS}.'
            )
            problems.append(Problem(message, squares))
        else:
            yield Banner(squares, points)


def _plot(
    side: int,
    cells: list[Cell],
    opposite: list[Cell],
    neutral: Mapping[Cell, RoomKind],
    problems: list[Problem],
) -> Plot | None:
    if not cells:
        advice = f"Paint one {FRONTAGE} squares by {DEPTH}, with a long side on the courtyard."
        problems.append(Problem(f'There is no plot whose "side" is {side}. {advice}'))
        return None
    whole, *pieces = sorted(groups(cells), key=len, reverse=True)
    problems += [
        Problem(f"This piece lies apart from the rest of plot {side}.", tuple(piece))
        for piece in pieces
    ]
    corner = Cell(min(cell.x for cell in whole), min(cell.y for cell in whole))
    size = max(x for x, _ in whole) - corner.x + 1, max(y for _, y in whole) - corner.y + 1
    if sorted(size) != [DEPTH, FRONTAGE]:
        message = f"Plot {side} spans {size[0]} by {size[1]}, and must be {FRONTAGE} by {DEPTH}."
        problems.append(Problem(message, (corner,)))
        return None
    facings: tuple[Facing, ...] = ("up", "down") if size[0] == FRONTAGE else ("left", "right")

    def fitness(plot: Plot) -> tuple[int, int]:
        (x, y), (x2, y2) = plot.square(FRONTAGE // 2, 0), (opposite or whole)[len(opposite) // 2]
        return -len(_shut_doors(plot, neutral)), -abs(x - x2) - abs(y - y2)

    plot = max((Plot(corner, facing) for facing in facings), key=fitness)
    if holes := tuple(square for square in plot.squares if square not in whole):
        problems.append(Problem(f"Plot {side} has a gap here. It must be all plot.", holes))
    if neutral and (shut := _shut_doors(plot, neutral)):
        message = f"Each front room of plot {side} must open on the courtyard, and here one cannot."
        problems.append(Problem(message, shut))
    outside = dict.fromkeys(cell for square in plot.squares for cell in square.beside())
    if flanks := tuple(cell for cell in outside if cell in neutral and cell not in _doorstep(plot)):
        message = f"The courtyard touches plot {side} away from its front, so rooms open here too."
        problems.append(Problem(message, flanks, warning=True))
    return plot


def _doorstep(plot: Plot) -> list[Cell]:
    """Return the squares just outside a plot's front edge."""
    return [plot.square(along, -1) for along in range(FRONTAGE)]


def _shut_doors(plot: Plot, neutral: Mapping[Cell, RoomKind]) -> tuple[Cell, ...]:
    step = _doorstep(plot)
    doors = (step[n : n + ROOM_SIDE] for n in range(0, FRONTAGE, ROOM_SIDE))
    return tuple(cell for door in doors if neutral.keys().isdisjoint(door) for cell in door)


def _crossing_problems(board: Board, rules: Cards) -> Iterator[Problem]:
    ground = dict(board.neutral)
    steps = [[cell for cell in _doorstep(plot) if cell in ground] for plot in board.plots]
    doors = {*steps[0], *steps[1]}
    main, *others = sorted(groups(ground), key=lambda g: len(doors.intersection(g)), reverse=True)
    for group in others:
        if doors.isdisjoint(group):
            yield Problem("No front door leads to this ground.", tuple(group), warning=True)
        else:
            message = "This part of the courtyard is cut off, so a citadel could be out of reach."
            yield Problem(message, tuple(group))
    if all(steps) and doors.issubset(main):
        grid = Grid(board.width, board.height)
        distances = grid.distances(steps[0], grid.mask(ground))
        gap = min(distances[cell] for cell in steps[1]) + 1
        slowest = min(card.speed for card in rules.champion) + (MOVE_DIE + 1) / 2
        if gap > 4 * slowest:
            message = f"The plots are {count(gap, 'square')} apart: a long march before any fight."
            yield Problem(message, warning=True)
        elif gap < ROOM_SIDE:
            yield Problem("The plots almost touch, which favours the first player.", warning=True)


def _distances(board: Board, sources: list[Cell]) -> dict[Cell, int]:
    grid = Grid(board.width, board.height)
    floor = [*dict(board.neutral), *board.plots[0].squares, *board.plots[1].squares]
    steps = grid.distances([cell for cell in sources if cell in floor], grid.mask(floor))
    return {cell: steps[cell] for cell in floor if steps[cell] < FAR}


def _steps(board: Board, cell: Cell | None) -> dict[Cell, int]:
    return (_distances(board, [cell]) if cell else {}) or _distances(
        board, _doorstep(board.plots[0])
    )


def _rows(board: Board, _: Cell | None) -> dict[Cell, int]:
    return {
        square: n // FRONTAGE // ROOM_SIDE + 1
        for plot in board.plots
        for n, square in enumerate(plot.squares)
    }


OVERLAYS = (
    Overlay("Steps", "Steps and range from the square under the pointer, plots built over", _steps),
    Overlay("Rows", "Each plot's rows of rooms, 1 being the front", _rows),
)
