"""A citadel's plan: which room stands where, what it costs, and whether it is legal."""

from collections.abc import Mapping
from typing import Annotated, Self

from pydantic import Field

from dawnhold.board.grid import Cell, groups
from dawnhold.engine.loadouts import Loadout
from dawnhold.games.citadel.cards.models import ROOM_KINDS, Cards, RoomKind, room_cost

PLOT_WIDTH = 5
PLOT_DEPTH = 3
FEWEST_ROOMS = 2
_KINDS: dict[str, RoomKind] = {kind[0].upper(): kind for kind in ROOM_KINDS}

Row = Annotated[str, Field(pattern=r"^[CSFHP.]{5}$")]
Rows = tuple[Row, Row, Row]
"""A plan's rows, front first as the owner sees it. A room is its initial, and "." is unbuilt."""


class Plan(Loadout):
    rows: Rows = (".....", ".....", ".....")

    @property
    def rooms(self) -> dict[Cell, RoomKind]:
        return rooms_of(self.rows)

    def with_room(self, place: Cell, kind: RoomKind | None) -> Self:
        """Return a copy of the plan with one room built, changed or removed."""
        return self.model_copy(update={"rows": rows_of({**self.rooms, place: kind})})


def rooms_of(rows: Rows) -> dict[Cell, RoomKind]:
    return {
        Cell(x, y): _KINDS[letter]
        for y, row in enumerate(rows)
        for x, letter in enumerate(row)
        if letter in _KINDS
    }


def rows_of(rooms: Mapping[Cell, RoomKind | None]) -> Rows:
    front, middle, back = (
        "".join((rooms.get(Cell(x, y)) or ".")[0].upper() for x in range(PLOT_WIDTH))
        for y in range(PLOT_DEPTH)
    )
    return front, middle, back


def cost(plan: Plan, rules: Cards) -> int:
    """Return the Tile Points that a plan's rooms cost."""
    return sum(room_cost(kind, rules) for kind in plan.rooms.values())


def plan_problems(plan: Plan, rules: Cards) -> list[str]:
    """Return every reason why a citadel is illegal."""
    rooms, problems = plan.rooms, []
    commands = sum(kind == "command" for kind in rooms.values())
    if not commands:
        problems.append("It needs a Command room.")
    if commands > 1:
        problems.append(f"It has {commands} Command rooms, and can have only one.")
    if (spent := cost(plan, rules)) > (budget := rules.numbers.tile_points):
        problems.append(f"It costs {spent} Tile Points, and there are only {budget}.")
    if len(rooms) < FEWEST_ROOMS:
        problems.append(f"It needs at least {FEWEST_ROOMS} rooms, to hold six champions.")
    if len(groups(rooms)) > 1:
        problems.append("Its rooms must all join edge to edge. Corners do not join.")
    if rooms and not any(place.y == 0 for place in rooms):
        problems.append("It needs a room in the front row, to open on the courtyard.")
    return problems
