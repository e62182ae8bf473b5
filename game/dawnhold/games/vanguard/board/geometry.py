"""The board knows its fields, and how far apart they are by Range and on foot.

A hero acts on a few fields nearby, so no lookup keeps a table of the whole board for each field.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import takewhile

from dawnhold.board.grid import FAR, Cell, Grid
from dawnhold.engine.caching import CacheOwner, LazyDict, cached, per_item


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
    def standing_room(self) -> dict[Cell, int]:
        """Return the fields where a hero may stop, numbered from the church."""
        return {field: number for number, field in enumerate((self.church, *self.ruins))}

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

    @cached_property
    def lane_steps(self) -> dict[Cell, list[tuple[int, int]]]:
        """Return the lane and the step of each lane field, in the form of `under_splash`."""
        return {
            field: [(number, step)]
            for number, lane in enumerate(self.lanes)
            for step, field in reversed([*enumerate(lane)])
        }

    @cached_property
    def under_splash(self) -> dict[Cell, list[tuple[int, int]]]:
        """Return the lanes and steps that a splash on each centre reaches, in Onslaught order."""
        under: dict[Cell, list[tuple[int, int]]] = {}
        for field, places in self.lane_steps.items():
            for centre in self.splashes[field]:
                under.setdefault(centre, []).extend(places)
        return under

    def field_at(self, cell: Cell) -> Cell | None:
        """Return the field that covers a cell, or None for rubble."""
        return self._fields.get(cell)

    @cached(256)
    def ranges(self, origin: Cell) -> dict[Cell, int]:
        """Return a lookup of the Range to any cell. It fills as it is read: never iterate it."""
        return (
            self._from_church if origin == self.church else LazyDict(partial(self._range, origin))
        )

    @cached(weigh=lambda lanes: sum(map(per_item(8), lanes)))
    def lane_ranges(self, origin: Cell) -> tuple[tuple[int, ...], ...]:
        """Return the Range to each lane field, by lane and step."""
        at_church = origin == self.church
        range_to = self._from_church.__getitem__ if at_church else partial(self._range, origin)
        return tuple(tuple(map(range_to, lane)) for lane in self.lanes)

    def within(self, origin: Cell, fields: Sequence[Cell], reach: int) -> list[int]:
        """Return the indexes of those fields outside the church that are within some Range."""
        ranges, (x, y) = self.ranges(origin), origin
        # No Range is less than the steps across and down, which are much quicker to count.
        limit = FAR if origin == self.church else reach
        return [
            n
            for n, field in enumerate(fields)
            if abs(field.x - x) + abs(field.y - y) <= limit and ranges[field] <= reach
        ]

    def ground_within(self, origin: Cell, reach: int) -> list[Cell]:
        """Return the fields of `standing_room` that are within some Range, in their order."""
        near: Iterable[Cell] = self.standing_room
        if origin != self.church and (2 * reach) ** 2 < len(self.ruins):
            span = range(-reach, reach + 1)
            square = {self.church, *(Cell(origin.x + x, origin.y + y) for x in span for y in span)}
            near = sorted(self.standing_room.keys() & square, key=self.standing_room.__getitem__)
        ranges = self.ranges(origin)
        return [field for field in near if ranges[field] <= reach]

    def walks(self, origin: Cell, scuttle: bool, furthest: int = FAR) -> dict[Cell, int]:
        """Return the steps on foot to each other field where a hero may stop, nearest first."""
        near = takewhile(lambda found: found[1] <= furthest, self.spread([origin], scuttle))
        return {field: steps for field, steps, _ in near if steps and field in self.standing_room}

    @cached()
    def route(self, origin: Cell, goal: Cell, scuttle: bool) -> tuple[Cell, ...]:
        """Return a shortest way on foot, with both its ends. It is empty if there is no way."""
        trails = {}
        for field, _, before in self.spread([origin], scuttle):
            trails[field] = before
            if field == goal:
                route = [goal]
                while route[-1] != origin:
                    route.append(trails[route[-1]])
                return tuple(reversed(route))
        return ()

    def steps(self, origin: Cell, goal: Cell, scuttle: bool) -> int:
        route = self.route(origin, goal, scuttle) if goal in self.standing_room else ()
        return len(route) - 1 if route else FAR

    def spread(self, origins: list[Cell], scuttle: bool) -> Iterator[tuple[Cell, int, Cell]]:
        """Yield each field reached on foot, nearest first, with its steps and the field before."""
        seen = {*origins} if scuttle else {*origins, *self.lane_of}
        reached, exits = [(origin, 0, origin) for origin in origins], self._exits
        for found in reached:
            yield found
            before, steps, _ = found
            for field in exits[before]:
                if field not in seen:
                    seen.add(field)
                    reached.append((field, steps + 1, before))

    def _range(self, origin: Cell, cell: Cell) -> int:
        """Return the orthogonal steps between two cells, over anything but round the church."""
        if cell == self.church:
            return self._from_church[origin]
        (ax, ay), (bx, by) = origin, cell
        for x, y in self.church_cells:
            if (x - ax) * (x - bx) <= 0 and (y - ay) * (y - by) <= 0:
                # The church lies between them, so one of the shortest ways passes right beside it.
                return min(FAR, *[steps[origin] + steps[cell] for steps in self._from_doorsteps])
        return abs(ax - bx) + abs(ay - by)

    @cached_property
    def _from_church(self) -> dict[Cell, int]:
        return self._ranges_from(self.church_cells)

    @cached_property
    def _from_doorsteps(self) -> list[dict[Cell, int]]:
        """Return the Ranges from each cell that is beside the church."""
        beside = {cell for part in self.church_cells for cell in part.beside() if cell in self.grid}
        return [self._ranges_from([cell]) for cell in beside.difference(self.church_cells)]

    def _ranges_from(self, sources: Iterable[Cell]) -> dict[Cell, int]:
        return self.grid.distances(sources, ~self.grid.mask(self.church_cells))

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
