"""The battlefield, and the floor that it has once both citadels stand on it."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

from dawnhold.board.grid import FAR, Cell, Grid, groups, neighbours, steps_from
from dawnhold.engine.caching import CacheOwner, LazyDict, cached, per_item
from dawnhold.games.citadel.board.building import PLOT_DEPTH, PLOT_WIDTH, Rows, rooms_of
from dawnhold.games.citadel.cards.models import RoomKind

ROOM_SIDE = 2
FRONTAGE = PLOT_WIDTH * ROOM_SIDE
DEPTH = PLOT_DEPTH * ROOM_SIDE
Facing = Literal["up", "down", "left", "right"]


@dataclass(frozen=True)
class Plot:
    """The area where one player builds. A plan is turned so that its front faces the courtyard."""

    corner: Cell
    """The plot's top left square."""
    facing: Facing

    def square(self, along: int, back: int) -> Cell:
        """Return the square `along` from the owner's left and `back` from the front edge."""
        dx, dy = {
            "up": (along, back),
            "down": (FRONTAGE - 1 - along, DEPTH - 1 - back),
            "left": (back, FRONTAGE - 1 - along),
            "right": (DEPTH - 1 - back, along),
        }[self.facing]
        return Cell(self.corner.x + dx, self.corner.y + dy)

    def room(self, place: Cell) -> tuple[Cell, ...]:
        """Return the squares of the room at this place in a plan, the top left one first."""
        x, y, sides = place.x * ROOM_SIDE, place.y * ROOM_SIDE, range(ROOM_SIDE)
        return tuple(sorted(self.square(x + dx, y + dy) for dx in sides for dy in sides))

    @property
    def squares(self) -> tuple[Cell, ...]:
        return tuple(self.square(along, back) for back in range(DEPTH) for along in range(FRONTAGE))


@dataclass(frozen=True, slots=True)
class Room:
    kind: RoomKind
    seat: int | None
    """The seat that owns the room, or None for neutral ground."""
    squares: tuple[Cell, ...]


@dataclass(frozen=True, slots=True)
class Banner:
    """A banner, and the patch of courtyard from which it is taken and held."""

    squares: tuple[Cell, ...]
    points: int
    """What it earns its holder in a turn."""

    @property
    def middle(self) -> Cell:
        return sorted(self.squares)[len(self.squares) // 2]


@dataclass(frozen=True)
class Board(CacheOwner):
    name: str
    width: int
    height: int
    plots: tuple[Plot, Plot]
    neutral: tuple[tuple[Cell, RoomKind], ...]
    """The courtyard, which is "standard" unless the map gives it fire, healing or poison."""
    banners: tuple[Banner, ...] = ()

    @cached_property
    def unreached(self) -> dict[Cell, int]:
        """Return `FAR` for every square. All the board's floors share this."""
        return dict.fromkeys(Grid(self.width, self.height).cells, FAR)

    @cached(256, weigh=lambda floor: 900 * len(floor.squares))
    def floor(self, plans: tuple[Rows, Rows]) -> "Floor":
        return Floor(self, plans)


class Floor(CacheOwner):
    """The squares that champions can stand on, once both citadels are built."""

    # See `CacheOwner`.
    __slots__ = ("beside", "entries", "exits", "harmful", "number", "room_at", "squares")

    def __init__(self, board: Board, plans: tuple[Rows, Rows]) -> None:
        self._made_from = board, plans
        self.rooms = [
            Room(kind, seat, plot.room(place))
            for seat, (plot, rows) in enumerate(zip(board.plots, plans, strict=True))
            for place, kind in rooms_of(rows).items()
        ]
        for kind in dict.fromkeys(kind for _, kind in board.neutral):
            patches = groups(square for square, each in board.neutral if each == kind)
            self.rooms += [Room(kind, None, tuple(patch)) for patch in patches]
        self.room_at = {square: room for room in self.rooms for square in room.squares}
        self.beside = neighbours(self.room_at)
        self.squares = tuple(self.room_at)
        self.number = {square: n for n, square in enumerate(self.squares)}
        """Each square's index in `squares`. Searches use these, which are quicker to look up."""
        self.exits = [tuple(self.number[to] for to in self.beside[each]) for each in self.squares]
        """The numbers of the squares beside each square."""
        self.entries = LazyDict(self._entries_from)
        """For each square's number, what `entered` gives for a step to each of its exits."""
        fire, poison = (
            {self.number[each] for each, room in self.room_at.items() if room.kind == kind}
            for kind in ("fire", "poison")
        )
        self.harmful = (set[int](), poison), (fire, fire | poison)
        """The numbers of the squares that harm a walker, by whether Fire does and then Poison."""
        self._unreached = board.unreached

    def __reduce__(self) -> tuple[Any, ...]:
        return Board.floor, self._made_from

    @cached(weigh=per_item(50))
    def steps(self, origin: Cell) -> dict[Cell, int]:
        """Return the steps over floor to every square, as if no champion stood in the way."""
        return self._unreached | steps_from(origin, self.beside)

    @cached(weigh=per_item(80))
    def near(self, origin: Cell, most: int) -> dict[Cell, int]:
        """Return the steps to each square that is `most` steps away or fewer, room by room."""
        steps = steps_from(origin, self.beside, most)
        return {square: steps[square] for square in sorted(steps, key=self.number.__getitem__)}

    def citadel(self, seat: int) -> list[Room]:
        return [room for room in self.rooms if room.seat == seat]

    def command_room(self, seat: int) -> Room:
        return next(room for room in self.citadel(seat) if room.kind == "command")

    def entered(self, origin: Cell, to: Cell) -> RoomKind | None:
        """Return the kind of room that a step enters, or None if it stays within one room."""
        room = self.room_at[to]
        return None if room is self.room_at[origin] else room.kind

    def _entries_from(self, number: int) -> dict[int, RoomKind | None]:
        return {
            to: self.entered(self.squares[number], self.squares[to]) for to in self.exits[number]
        }
