"""Reads a Tiled map as a Zones board, and finds everything that is wrong with it."""

from collections.abc import Iterator

from dawnhold.board.classes import classify
from dawnhold.board.grid import Cell, groups
from dawnhold.board.numbered import by_number
from dawnhold.board.reading import MapClass, Overlay, Reading
from dawnhold.board.sheet import Problem, Sheet
from dawnhold.engine.text import count
from dawnhold.games.zones.board.geometry import Board
from dawnhold.games.zones.cards.models import LEADERS, Cards

CLASSES = (
    MapClass("zone", "Holds one unit, or one stack of Fortifications.", "#56637a"),
    MapClass(
        "start",
        "A Start Zone: three in a row for each side.",
        "#f0c36a",
        {"side": 1},
        ("start zone",),
    ),
    MapClass("chasm", "No zone. It blocks movement and reach.", "#1b1f2e"),
)


def read_map(sheet: Sheet, rules: Cards) -> Reading[Board]:
    marks, problems = classify(sheet, CLASSES)
    zones = tuple(cell for cell, mark in marks.items() if mark.kind != "chasm")
    sides, unnumbered = by_number(marks, "start", "Start Zone", "side", 2)
    problems += unnumbered
    starts = tuple(map(tuple, sides.values()))
    for side, cells in zip(sides, starts, strict=True):
        problems += _start_problems(side, cells)
    if all(mark.kind != "zone" for mark in marks.values()):
        problems.append(Problem("There is no plain zone. Paint some to join the two sides."))
    board = Board(sheet.name, sheet.width, sheet.height, zones, starts)
    if all(starts):
        problems += _ground_problems(board, rules)
    return Reading.of(board, problems)


def _start_problems(side: int, cells: tuple[Cell, ...]) -> Iterator[Problem]:
    straight = len({cell.x for cell in cells}) == 1 or len({cell.y for cell in cells}) == 1
    if not cells:
        yield Problem(f"Side {side} has no Start Zones. Stamp three in a row.")
    elif len(cells) != len(LEADERS):
        has = count(len(cells), "Start Zone")
        yield Problem(f"Side {side} has {has}; it needs three in a row.", cells)
    elif not straight or len(groups(cells)) > 1:
        yield Problem(f"The Start Zones of side {side} must touch, in a straight row.", cells)


def _ground_problems(board: Board, rules: Cards) -> Iterator[Problem]:
    homes = [cells[len(cells) // 2] for cells in board.starts]
    ours, theirs = (board.distances(home) for home in homes)
    if homes[1] not in ours:
        yield Problem("No path of zones joins the two sides. Corners do not join.", tuple(homes))
    for island in groups(zone for zone in board.zones if zone not in ours and zone not in theirs):
        these = "this zone" if len(island) == 1 else f"these {len(island)} zones"
        yield Problem(f"Nobody can walk to {these}.", tuple(island), warning=True)
    if homes[1] not in ours:
        return
    if close := tuple(cell for cell in board.starts[0] if {*cell.beside()} & {*board.starts[1]}):
        yield Problem("The sides start face to face, with no time to arm.", close, warning=True)
    turns = (rules.numbers.deck - rules.numbers.opening_hand) // rules.numbers.draw
    if (apart := ours[homes[1]]) > turns:
        message = f"The sides start {apart} steps apart, so the Decks may run out before a fight."
        yield Problem(message, tuple(homes), warning=True)
    if sorted(ours.values()) != sorted(theirs.values()):
        message = "The ground is not the same from both sides, which may favour one of them."
        yield Problem(message, tuple(homes), warning=True)


def _steps(board: Board, cell: Cell | None) -> dict[Cell, int]:
    return board.distances(cell if cell and cell in board else board.starts[0][1])


def _lead(board: Board, _: Cell | None) -> dict[Cell, int]:
    ours, theirs = (board.distances(cells[1]) for cells in board.starts)
    return {zone: abs(ours[zone] - theirs[zone]) for zone in ours}


def _exposure(board: Board, _: Cell | None) -> dict[Cell, int]:
    return {zone: len(board.within(zone, 1)) - 1 for zone in board.zones}


OVERLAYS = (
    Overlay("Steps", "Steps from the zone under the pointer, or from side 1's Character", _steps),
    Overlay("Head start", "How many steps sooner the nearer Character arrives", _lead),
    Overlay("Open sides", "How many zones touch each zone", _exposure),
)
