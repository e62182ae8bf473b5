"""Carries out a unit's own move, and the pushes and swaps of card effects."""

from collections.abc import Iterator
from itertools import filterfalse

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Events
from dawnhold.engine.text import count
from dawnhold.games.zones.board.geometry import Path, Spread, path_to
from dawnhold.games.zones.events import Moved
from dawnhold.games.zones.pieces import Unit
from dawnhold.games.zones.rules import statuses
from dawnhold.games.zones.state import Zones, filled, put


def just_arrived(unit: Unit) -> str:
    return f"{unit.card} has only just arrived."


def why_cannot_move(state: Zones, unit: Unit) -> str | None:
    """Return why a unit cannot move at all."""
    if unit.moved:
        return f"{unit.card} has already moved this turn."
    if unit.waiting:
        return just_arrived(unit)
    return statuses.why_not_pay(state, unit) if unit.statuses else None  # only Poison costs


def _spread(state: Zones, unit: Unit, taken: set[Cell]) -> Spread:
    return state.board.within(unit.at, unit.totals.movement, taken, "diagonal move" in unit.traits)


def open_zones(state: Zones, unit: Unit, taken: set[Cell]) -> Iterator[Cell]:
    """Return the zones where a unit could end a move, given the zones that are taken."""
    return filterfalse(taken.__contains__, _spread(state, unit, taken))


def destinations(state: Zones, unit: Unit) -> dict[Cell, Path]:
    taken = filled(state)
    spread = _spread(state, unit, taken)
    return {zone: path_to(spread, zone) for zone in spread if zone not in taken}


def why_not_move(state: Zones, unit: Unit, zone: Cell) -> str | None:
    if reason := why_cannot_move(state, unit):
        return reason
    if zone in destinations(state, unit):
        return None
    if zone not in state.board:
        return "There is no zone there."
    if zone in filled(state):
        return "That zone is taken."
    return f"{unit.card} has no clear path there within {count(unit.totals.movement, 'step')}."


def move(state: Zones, unit: Unit, zone: Cell, out: Events) -> None:
    path = path_to(_spread(state, unit, filled(state)), zone)
    statuses.pay_poison(state, unit, out)
    out.append(Moved(put(state, unit.but(at=zone, moved=True)), path, "move"))


def pushed_along(state: Zones, origin: Cell, unit: Unit, zones: int) -> Path:
    """Return the path of a push: away from `origin` along the longer axis, vertical on a tie."""
    dx, dy = unit.at.x - origin.x, unit.at.y - origin.y
    dx, dy = (1 if dx > 0 else -1, 0) if abs(dx) > abs(dy) else (0, 1 if dy > 0 else -1)
    path, taken = [unit.at], filled(state)
    for _ in range(0 if "steadfast" in unit.traits else zones):
        onward = Cell(path[-1].x + dx, path[-1].y + dy)
        if onward not in state.board or onward in taken:
            break
        path.append(onward)
    return tuple(path)


def push(state: Zones, origin: Cell, unit: Unit, zones: int, out: Events) -> None:
    if len(path := pushed_along(state, origin, unit, zones)) > 1:
        out.append(Moved(put(state, unit.but(at=path[-1])), path, "push"))


def swap(state: Zones, user: Unit, other: Unit, out: Events) -> None:
    if other.seat == user.seat or "steadfast" not in other.traits:
        for unit, zone in ((user, other.at), (other, user.at)):
            out.append(Moved(put(state, unit.but(at=zone)), (unit.at, zone), "swap"))
