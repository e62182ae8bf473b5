"""The board: its fields, and how far they are from each other by Range and on foot."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from dawnhold.board.grid import FAR, Cell, Grid
from dawnhold.engine.reuse import Memo


@dataclass(frozen=True)
class Board:
    name: str
    width: int
    height: int
    church_cells: tuple[Cell, ...]
    lanes: tuple[tuple[Cell, ...], ...]
    """Each runs from its Spawn Point, step 0, to the field beside the church."""
    ruins: tuple[Cell, ...]

    @cached_property
    def church(self) -> Cell:
        """The church is one field, known by its first cell."""
        return self.church_cells[0]

    @cached_property
    def grid(self) -> Grid:
        return Grid(self.width, self.height)

    @cached_property
    def lane_of(self) -> dict[Cell, int]:
        return {cell: number for number, lane in enumerate(self.lanes) for cell in lane}

    @cached_property
    def standing_room(self) -> frozenset[Cell]:
        """The fields where a hero may stop."""
        return frozenset((self.church, *self.ruins))

    @cached_property
    def splashes(self) -> dict[Cell, list[Cell]]:
        """For each lane field, the fields on which a splash can be centred so as to reach it."""
        return {
            field: [
                cell
                for cell in (field, *field.beside())
                if self.field_at(cell) not in (None, self.church)
            ]
            for field in self.lane_of
        }

    def field_at(self, cell: Cell) -> Cell | None:
        """The field that covers a cell. Rubble is none."""
        if cell in self.church_cells:
            return self.church
        return cell if cell in self.standing_room or cell in self.lane_of else None

    def ranges(self, origin: Cell) -> dict[Cell, int]:
        """The Range to every cell: orthogonal steps over anything, but round the church."""
        if origin not in self._ranges:
            open_ground = ~self.grid.mask(self.church_cells)
            sources = self.church_cells if origin == self.church else (origin,)
            ranges = self._ranges[origin] = self.grid.distances(sources, open_ground)
            if origin != self.church:
                ranges[self.church] = self.ranges(self.church)[origin]
        return self._ranges[origin]

    def walks(self, origin: Cell, scuttle: bool) -> dict[Cell, int]:
        """The steps on foot to each other field where a hero may stop, nearest first."""
        if (origin, scuttle) not in self._walks:
            self._walks[origin, scuttle] = {
                route[-1]: len(route) - 1
                for route in self._routes(origin, scuttle)
                if route[-1] in self.standing_room
            }
        return self._walks[origin, scuttle]

    def route(self, origin: Cell, goal: Cell, scuttle: bool) -> tuple[Cell, ...]:
        """A shortest way on foot to a field in `walks`, with both its ends."""
        key = origin, goal, scuttle
        return self._known_routes.get(key) or self._known_routes.keep(
            key, next(route for route in self._routes(origin, scuttle) if route[-1] == goal)
        )

    def steps(self, origin: Cell, goal: Cell, scuttle: bool) -> int:
        return 0 if origin == goal else self.walks(origin, scuttle).get(goal, FAR)

    def _routes(self, origin: Cell, scuttle: bool) -> Iterator[tuple[Cell, ...]]:
        routes: list[tuple[Cell, ...]] = [(origin,)]
        seen = {origin}
        for route in routes:
            for field in self._exits[route[-1]]:
                if field not in seen and (scuttle or field not in self.lane_of):
                    seen.add(field)
                    routes.append((*route, field))
                    yield routes[-1]

    @cached_property
    def _exits(self) -> dict[Cell, list[Cell]]:
        """The fields beside each field, leaving out Spawn Points, which no hero enters."""
        spawn_points = {lane[0] for lane in self.lanes}
        exits: dict[Cell, list[Cell]] = {}
        for cell in (*self.church_cells, *self.ruins, *self.lane_of):
            beside = (self.field_at(other) for other in cell.beside())
            exits.setdefault(self.field_at(cell) or cell, []).extend(
                field for field in beside if field is not None and field not in spawn_points
            )
        return exits

    @cached_property
    def _ranges(self) -> dict[Cell, dict[Cell, int]]:
        return {}

    @cached_property
    def _known_routes(self) -> Memo[tuple[Cell, Cell, bool], tuple[Cell, ...]]:
        return Memo()

    @cached_property
    def _walks(self) -> dict[tuple[Cell, bool], dict[Cell, int]]:
        return {}
