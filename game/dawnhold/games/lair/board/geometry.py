"""A quest's map as it is set up: areas, what parts them, and where the tokens begin."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from dawnhold.board.grid import Cell, Grid, neighbours
from dawnhold.engine.caching import CacheOwner
from dawnhold.games.lair.board.quest import Quest
from dawnhold.games.lair.cards.effect_types import Hindrance

Edge = tuple[Cell, Cell]
"""The line between two areas, the lesser cell first."""
Lock = Literal["none", "locked", "magic"]


def edge(one: Cell, other: Cell) -> Edge:
    return (one, other) if one < other else (other, one)


def parted(
    exits: dict[Cell, tuple[Cell, ...]], edges: Iterable[Edge]
) -> dict[Cell, tuple[Cell, ...]]:
    """Return the exits without those that cross these edges."""
    left = exits.copy()
    for one, other in edges:
        for at, barred in ((one, other), (other, one)):
            if at in left:
                left[at] = tuple(to for to in left[at] if to != barred)
    return left


class Door(NamedTuple):
    edge: Edge
    lock: Lock = "none"


class Opening(NamedTuple):
    """A gate or a Shrine, and whether it begins open."""

    at: Cell
    open: bool


class ShadowSpot(NamedTuple):
    at: Cell
    heroes: int
    """The fewest heroes with which the spot is used: 2 or 4."""


@dataclass(frozen=True)
class Board(CacheOwner):
    name: str
    width: int
    height: int
    quest: Quest
    areas: tuple[Cell, ...]
    """The areas in reading order. Every other cell is solid rock."""
    starts: tuple[Cell, ...]
    walls: tuple[Edge, ...] = ()
    doors: tuple[Door, ...] = ()
    blind_sides: tuple[tuple[Cell, Cell], ...] = ()
    """An area, and the neighbour that those in it cannot look toward."""
    hindrances: tuple[tuple[Hindrance, Cell], ...] = ()
    gates: tuple[Opening, ...] = ()
    shrines: tuple[Opening, ...] = ()
    searches: tuple[Cell, ...] = ()
    chests: tuple[Cell, ...] = ()
    shadows: tuple[ShadowSpot, ...] = ()
    tokens: tuple[tuple[str, Cell], ...] = ()
    """What the quest calls by name: "waypoint 1", "story event 2", "location a", "post 1"."""

    @cached_property
    def grid(self) -> Grid:
        return Grid(self.width, self.height)

    def __contains__(self, cell: object) -> bool:
        return cell in self.exits

    @cached_property
    def exits(self) -> dict[Cell, tuple[Cell, ...]]:
        """Return the neighbours of each area that no rock or wall parts it from."""
        return parted(neighbours(self.areas), self.walls)

    @cached_property
    def door_at(self) -> dict[Edge, int]:
        """Return each door's place in `doors`."""
        return {door.edge: number for number, door in enumerate(self.doors)}

    @cached_property
    def doors_of(self) -> dict[Cell, tuple[tuple[int, Cell], ...]]:
        """Return the doors of each area, each with the area behind it."""
        doors = self.door_at
        return {
            at: tuple((doors[edge(at, to)], to) for to in at.beside() if edge(at, to) in doors)
            for at in self.areas
        }

    @cached_property
    def shrine_areas(self) -> frozenset[Cell]:
        return frozenset(shrine.at for shrine in self.shrines)

    @cached_property
    def small_caves(self) -> frozenset[Cell]:
        return frozenset(cell for name, cell in self.tokens if name in self.quest.small_caves)
