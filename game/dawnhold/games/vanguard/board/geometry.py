"""The board knows its fields, and how far apart they are by Range and on foot."""

from dataclasses import dataclass
from functools import cached_property

from dawnhold.board.grid import FAR, Cell, Grid
from dawnhold.engine.caching import CacheOwner, cached


@dataclass(frozen=True)
class Board(CacheOwner):
    name: str
    width: int
    height: int
    church_cells: tuple[Cell, ...]
    lanes: tuple[tuple[Cell, ...], ...]
    """Each lane runs from its Spawn Point, step 0, to the field beside the church."""
    ruins: tuple[Cell, ...]

    @cached_property
    def church(self) -> Cell:
        """Return the church's field, which is known by its first cell."""
        return self.church_cells[0]

    @cached_property
    def grid(self) -> Grid:
        return Grid(self.width, self.height)

    @cached_property
    def lane_of(self) -> dict[Cell, int]:
        return {cell: number for number, lane in enumerate(self.lanes) for cell in lane}

    @cached_property
    def standing_room(self) -> frozenset[Cell]:
        """Return the fields where a hero may stop."""
        return frozenset((self.church, *self.ruins))

    @cached_property
    def splashes(self) -> dict[Cell, list[Cell]]:
        """Return, for each lane field, the centres from which a splash reaches that field."""
        return {
            field: [
                centre
                for centre in map(self.field_at, (field, *field.beside()))
                if centre and centre != self.church
            ]
            for field in self.lane_of
        }

    def field_at(self, cell: Cell) -> Cell | None:
        """Return the field that covers a cell, or None for rubble."""
        return self._fields.get(cell)

    @cached()
    def ranges(self, origin: Cell) -> dict[Cell, int]:
        """Return the Range to every cell: orthogonal steps over anything, but round the church."""
        sources = self.church_cells if origin == self.church else (origin,)
        ranges = self.grid.distances(sources, ~self.grid.mask(self.church_cells))
        if origin != self.church:
            ranges[self.church] = self.ranges(self.church)[origin]
        return ranges

    @cached()
    def walks(self, origin: Cell, scuttle: bool) -> dict[Cell, int]:
        """Return the steps on foot to each other field where a hero may stop, nearest first."""
        steps = {origin: 0}
        for field, before in self._trails(origin, scuttle).items():
            steps[field] = steps[before] + 1
        return {field: n for field, n in steps.items() if n and field in self.standing_room}

    @cached()
    def route(self, origin: Cell, goal: Cell, scuttle: bool) -> tuple[Cell, ...]:
        """Return a shortest way on foot to a field in `walks`, with both its ends."""
        trails = self._trails(origin, scuttle)
        route: tuple[Cell, ...] = (goal,)
        while goal != origin:
            goal = trails[goal]
            route = (goal, *route)
        return route

    def steps(self, origin: Cell, goal: Cell, scuttle: bool) -> int:
        return 0 if origin == goal else self.walks(origin, scuttle).get(goal, FAR)

    @cached()
    def _trails(self, origin: Cell, scuttle: bool) -> dict[Cell, Cell]:
        """Return each other reachable field, nearest first, with the field that leads to it."""
        trails: dict[Cell, Cell] = {}
        reached = [origin]
        for before in reached:
            for field in self._exits[before]:
                if (
                    field not in trails
                    and field != origin
                    and (scuttle or field not in self.lane_of)
                ):
                    trails[field] = before
                    reached.append(field)
        return trails

    @cached_property
    def _fields(self) -> dict[Cell, Cell]:
        own = {cell: cell for cell in (*self.ruins, *self.lane_of)}
        return own | dict.fromkeys(self.church_cells, self.church)

    @cached_property
    def _exits(self) -> dict[Cell, list[Cell]]:
        """Return the fields beside each field, leaving out Spawn Points, which no hero enters."""
        spawn_points = {lane[0] for lane in self.lanes}
        exits: dict[Cell, list[Cell]] = {}
        for cell in (*self.church_cells, *self.ruins, *self.lane_of):
            beside = (self.field_at(other) for other in cell.beside())
            exits.setdefault(self.field_at(cell) or cell, []).extend(
                field for field in beside if field is not None and field not in spawn_points
            )
        return exits
