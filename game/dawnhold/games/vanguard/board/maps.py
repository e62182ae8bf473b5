"""This module reads a Tiled map as a Vanguard board, and reports the map's problems."""

from collections.abc import Iterator, Mapping

from dawnhold.board.classes import classify
from dawnhold.board.grid import FAR, Cell, groups, neighbours, steps_from
from dawnhold.board.numbered import by_number
from dawnhold.board.reading import MapClass, Overlay, Reading
from dawnhold.board.sheet import Mark, Problem, Sheet
from dawnhold.engine.text import count
from dawnhold.games.vanguard.board.geometry import Board
from dawnhold.games.vanguard.cards.demon_cards import LANES
from dawnhold.games.vanguard.cards.models import Cards

CLASSES = (
    MapClass("ruin", "Heroes walk and explore here.", "#56637a"),
    MapClass("lane", "Demons march here, from a Spawn Point to the church.", "#d9434e"),
    MapClass(
        "spawn", "A Spawn Point, numbered 1 to 4.", "#ff7a45", {"number": 1}, ("spawn point",)
    ),
    MapClass("church", "The church: one field, two cells by two.", "#f0c36a"),
    MapClass("rubble", "Nobody stands here. Range counts across it.", "#3a4157"),
)


def read_map(sheet: Sheet, rules: Cards) -> Reading[Board]:
    marks, problems = classify(sheet, CLASSES)
    cells = {each.name: [c for c in marks if marks[c].kind == each.name] for each in CLASSES}
    church = cells["church"]
    problems += _church_problems(church)
    points = _spawn_points(marks, sheet, problems)
    lanes = _lanes(cells["spawn"], cells["lane"], points, church, sheet, problems)
    if not cells["ruin"]:
        problems.append(Problem("There is no Ruin. Paint some for the heroes to stand on."))
    board = None
    if church:
        ruins = tuple(cells["ruin"])
        board = Board(
            sheet.name, sheet.width, sheet.height, tuple(church), (*lanes.values(),), ruins
        )
        problems += _ruin_problems(board)
        for number, lane in lanes.items():
            problems += _lane_warnings(board, rules, number, lane)
    return Reading.of(board, problems)


def _church_problems(church: list[Cell]) -> Iterator[Problem]:
    if not church:
        yield Problem("There is no church. Stamp its four tiles, two by two.")
        return
    whole, *pieces = sorted(groups(church), key=len, reverse=True)
    for piece in pieces:
        yield Problem("This is a second church, and there can be only one.", tuple(piece))
    x, y = whole[0]
    if set(whole) != {Cell(x + dx, y + dy) for dx in (0, 1) for dy in (0, 1)}:
        message = "The church is not two cells by two. It still counts as one field."
        yield Problem(message, tuple(whole), warning=True)


def _spawn_points(
    marks: Mapping[Cell, Mark], sheet: Sheet, problems: list[Problem]
) -> dict[Cell, int]:
    """Return the number of each Spawn Point that has a valid one."""
    numbered, unnumbered = by_number(marks, "spawn", "Spawn Point", "number", LANES)
    problems += unnumbered
    for number, cells in numbered.items():
        if not cells:
            advice = "Stamp it where its lane is to begin."
            problems.append(Problem(f"Spawn Point {number} is missing. {advice}"))
        for twin in cells[1:]:
            message = f"Spawn Point {number} is already at {sheet.in_tiled(cells[0])}."
            problems.append(Problem(message, (twin,)))
    return {cells[0]: number for number, cells in numbered.items() if cells}


def _lanes(
    spawns: list[Cell],
    fields: list[Cell],
    points: Mapping[Cell, int],
    church: list[Cell],
    sheet: Sheet,
    problems: list[Problem],
) -> dict[int, tuple[Cell, ...]]:
    """Return each sound lane, by the number of the Spawn Point that it touches."""
    doorstep = {cell for part in max(groups(church), key=len, default=[]) for cell in part.beside()}
    lanes = {}
    for group in groups([*spawns, *fields]):
        starts = [cell for cell in group if cell in spawns]
        if not starts:
            problems.append(Problem("This piece of lane touches no Spawn Point.", tuple(group)))
            continue
        number = points.get(starts[0])
        name = f"Lane {number}" if number and len(starts) == 1 else "This lane"
        faults = list(_lane_problems(name, group, starts, doorstep, sheet))
        problems += faults
        if number and not faults:
            lanes[number] = _follow(starts[0], set(group))
    return dict(sorted(lanes.items()))


def _lane_problems(
    name: str, group: list[Cell], starts: list[Cell], doorstep: set[Cell], sheet: Sheet
) -> Iterator[Problem]:
    cells = set(group)
    ways = {cell: sum(other in cells for other in cell.beside()) for cell in group}
    forks = [cell for cell in group if ways[cell] > 2]
    if len(starts) > 1:
        message = "Lanes from several Spawn Points meet. Lanes must not touch each other."
        yield Problem(message, (*forks, *starts))
        return
    if len(group) == 1:
        message = "No lane leads from this Spawn Point. Paint one from here to the church."
        yield Problem(message, tuple(group))
        return
    if ways[starts[0]] == 2:
        yield Problem(
            f"{name} runs both ways from its Spawn Point, which must be its end.", (starts[0],)
        )
    if route := _shortest_route(starts[0], cells, doorstep):
        for spare in groups(cell for cell in group if cell not in route):
            join = next(cell for cell in reversed(route) if not {*cell.beside()}.isdisjoint(spare))
            if join != starts[0] or ways[join] > 2:
                fault = "has already reached the church" if join == route[-1] else "forks"
                advice = "A lane is one field wide and ends at the church, so erase this part."
                yield Problem(f"{name} {fault} at {sheet.in_tiled(join)}. {advice}", tuple(spare))
        return
    for fork in groups(forks):
        yield Problem(f"{name} forks here. A lane is one field wide.", tuple(fork))
    if doorstep:
        ends = tuple(cell for cell in group if ways[cell] == 1 and cell not in starts)
        yield Problem(f"{name} breaks off here and misses the church. Corners do not join.", ends)


def _shortest_route(start: Cell, group: set[Cell], goals: set[Cell]) -> list[Cell]:
    """Return the shortest way through a group to any of the goals, or nothing if there is none."""
    steps = steps_from(start, neighbours(group))
    route = [cell for cell in steps if cell in goals][:1]
    while route and route[-1] != start:
        route.append(min(route[-1].beside(), key=lambda cell: steps.get(cell, FAR)))
    return route[::-1]


def _follow(start: Cell, group: set[Cell]) -> tuple[Cell, ...]:
    """Walk a lane as far as its end or its first fork."""
    route = [start]
    while len(onward := [c for c in route[-1].beside() if c in group and c not in route]) == 1:
        route += onward
    return tuple(route)


def _ruin_problems(board: Board) -> Iterator[Problem]:
    walkable = board.walks(board.church, scuttle=False)
    if board.ruins and not walkable:
        yield Problem("No Ruin touches the church, so nobody can walk out.", board.church_cells)
        return
    for island in groups(ruin for ruin in board.ruins if ruin not in walkable):
        these = "this Ruin" if len(island) == 1 else f"these {len(island)} Ruins"
        message = f"Nobody can reach {these} from the church without crossing a lane or rubble."
        yield Problem(message, tuple(island), warning=True)


def _lane_warnings(
    board: Board, rules: Cards, number: int, lane: tuple[Cell, ...]
) -> Iterator[Problem]:
    to_church = board.ranges(board.church)
    demons = rules.without_mode.demon  # the Crusade has one that shells the church from afar
    for card in sorted(demons, key=lambda card: -card.tiers[0].speed - card.tiers[0].range):
        first = card.tiers[0]
        stop = lane[min(first.speed, len(lane) - 1)]
        if to_church[stop] <= first.range:
            message = (
                f"Lane {number} is only {count(len(lane), 'field')} long or passes too close:"
                f" a {card.name} would hit the church from here on the turn of spawning."
            )
            yield Problem(message, (stop,), warning=True)
            break
    walkable = board.walks(board.church, scuttle=False)
    if not any(cell in walkable for field in lane for cell in field.beside()):
        message = f"No Ruin that heroes can walk to touches lane {number}."
        yield Problem(message, lane, warning=True)


def _lane_order(board: Board, _: Cell | None) -> dict[Cell, int]:
    return {cell: step for lane in board.lanes for step, cell in enumerate(lane)}


def _range(board: Board, cell: Cell | None) -> dict[Cell, int]:
    ranges = board.ranges((cell and board.field_at(cell)) or cell or board.church)
    fields = (board.church, *board.ruins, *board.lane_of)
    return {field: ranges[field] for field in fields if ranges[field] < FAR}


def _reach(board: Board, cell: Cell | None) -> dict[Cell, int]:
    field = board.field_at(cell) if cell else None
    origin = field if field and field in board.standing_room else board.church
    return {origin: 0, **board.walks(origin, scuttle=False)}


OVERLAYS = (
    Overlay("Lane order", "Steps from each Spawn Point", _lane_order),
    Overlay("Range", "Range from the cell under the pointer, or from the church", _range),
    Overlay("Reach", "Steps on foot from the Ruin under the pointer, or from the church", _reach),
)
