"""Defines the pieces on the board. They never change, so states, events and views share them."""

from collections.abc import Iterable
from dataclasses import dataclass, fields
from operator import attrgetter
from typing import NamedTuple

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import value
from dawnhold.games.zones.board.geometry import Board
from dawnhold.games.zones.cards.effect_types import Kind, Status, Trait
from dawnhold.games.zones.cards.models import Bonus, Stats


class Affliction(NamedTuple):
    status: Status
    turns: int
    """The status ends after this many more of its controller's End steps."""


@value
class Unit:
    id: str
    """The id is the card's name, with a number after the first: "Hound", "Hound #2"."""
    card: str
    kind: Kind
    seat: int
    at: Cell
    totals: Stats
    traits: tuple[Trait, ...] = ()
    damage: int = 0
    equipment: tuple[str, ...] = ()
    statuses: tuple[Affliction, ...] = ()
    boosts: tuple[Bonus, ...] = ()
    """Boosts last until the end of the turn."""
    moved: bool = False
    attacked: bool = False
    played: bool = False
    waiting: bool = False
    """A Supporter waits in the turn in which it was paid for."""

    @property
    def health(self) -> int:
        """This is the Health that the unit has left."""
        return max(0, self.totals.health - self.damage)

    def has(self, status: Status) -> bool:
        return bool(self.statuses) and any(each.status == status for each in self.statuses)

    def but(self, **changes: object) -> "Unit":
        """Return a changed copy. With `dataclasses.replace`, random play would be 7% slower."""
        changed = Unit(*_fields_of(self))
        for name, new in changes.items():
            setattr(changed, name, new)
        return changed


_fields_of = attrgetter(*(each.name for each in fields(Unit)))


@dataclass(frozen=True, slots=True)
class Stack:
    """Holds a player's Fortifications, which all share one zone."""

    at: Cell
    cards: tuple[str, ...]


def unit_name(unit: Unit, units: Iterable[Unit], board: Board, seat: int) -> str:
    """Return a name that tells a unit from its namesakes, such as "their Golem at c4"."""
    seats = [other.seat for other in units if other.card == unit.card and other.id != unit.id]
    whose = ("your " if unit.seat == seat else "their ") * (1 - unit.seat in seats)
    return whose + unit.card + f" at {board.label(unit.at)}" * (unit.seat in seats)
