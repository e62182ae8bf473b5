"""Defines the state of a game of Zones, and ways of finding its pieces."""

from dataclasses import dataclass, field

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Action, Events
from dawnhold.engine.copying import Copyable
from dawnhold.engine.deck import Deck
from dawnhold.engine.machine import Decision, Machine
from dawnhold.engine.rng import Rng
from dawnhold.games.zones.board.geometry import Board, Spread
from dawnhold.games.zones.cards.models import Cards, Face
from dawnhold.games.zones.events import ControlPassed
from dawnhold.games.zones.options import ZonesOptions
from dawnhold.games.zones.pieces import Stack, Unit


@dataclass(slots=True)
class Side(Copyable):
    """Holds one player's cards, apart from their units."""

    deck: Deck[str]
    hand: list[str] = field(default_factory=list)
    removed: tuple[str, ...] = ()
    resolving: tuple[str, ...] = ()
    """These Actions and Items have left the hand and not yet reached the Discard Pile."""
    stack: Stack | None = None
    item_played: bool = False


@dataclass(slots=True, kw_only=True)
class Zones(Machine):
    options: ZonesOptions
    rules: Cards
    board: Board

    sides: list[Side]
    first: int
    active: int
    """This seat is the turn player."""
    turn: int = 0
    """The turn number counts both players' turns, and is 0 during set-up."""
    units: list[Unit] = field(default_factory=list)
    """The units are in the order of their arrival."""
    ids: tuple[str, ...] = ()
    """Every id that was given out stays here, so that none comes twice."""

    def apply(self, action: Action) -> Events:
        step, active = self._decision(), self.active
        seat = step.prompt(self).seat
        out = Machine.apply(self, action)
        if self.result or (self.steps[-1] is step and self.active == active):
            return out
        if (after := self._decision().prompt(self)).seat != seat:
            out.append(ControlPassed(after.seat))
        return out

    @property
    def _seats(self) -> int:
        return len(self.sides)

    def _redeal(self, seat: int, rng: Rng) -> None:
        self.rng = Rng(rng.next())
        self._deal_unseen(seat)
        while self.active != seat and self._is_stuck():
            self._deal_unseen(seat)

    def _is_stuck(self) -> bool:
        """Return whether the turn player is being asked for a card that this hand does not hold."""
        step = self.steps[-1] if self.steps and not self.result else None
        return isinstance(step, Decision) and not step.options(self)

    def _deal_unseen(self, seat: int) -> None:
        theirs = self.sides[1 - seat]
        theirs.deck.cards += theirs.hand
        for side in self.sides:
            side.deck.redeal(self.rng)
        theirs.hand = [theirs.deck.cards.pop() for _ in theirs.hand]


def find(state: Zones, unit_id: str | None) -> Unit | None:
    """Return a unit as it is now, if it is still in play."""
    for unit in state.units:
        if unit.id == unit_id:
            return unit
    return None


def called(state: Zones, unit_id: str) -> str:
    """Return what a player calls a unit."""
    unit = find(state, unit_id)
    return unit.card if unit else unit_id


def unit_at(state: Zones, zone: Cell | None) -> Unit | None:
    for unit in state.units:
        if unit.at == zone:
            return unit
    return None


def put(state: Zones, changed: Unit) -> Unit:
    """Replace the unit that has the same id, and return the new one."""
    state.units = [changed if unit.id == changed.id else unit for unit in state.units]
    return changed


def units_of(state: Zones, seat: int) -> list[Unit]:
    return [unit for unit in state.units if unit.seat == seat]


def character_of(state: Zones, seat: int) -> Unit:
    return next(unit for unit in state.units if unit.seat == seat and unit.kind == "Character")


def filled(state: Zones) -> set[Cell]:
    """Return the zones that hold a unit or Fortifications."""
    zones = {unit.at for unit in state.units}
    for side in state.sides:
        if side.stack:
            zones.add(side.stack.at)
    return zones


def in_reach(state: Zones, unit: Unit, taken: set[Cell] | None = None) -> Spread:
    """Return the zones that a unit reaches, its own among them.

    `taken` is `filled(state)`, for a caller that has it already.
    """
    diagonal = "diagonal reach" in unit.traits
    return state.board.within(unit.at, unit.totals.reach, taken or filled(state), diagonal)


def texts_of(state: Zones, unit: Unit) -> list[Face]:
    return state.rules.texts(unit.card, unit.equipment)
