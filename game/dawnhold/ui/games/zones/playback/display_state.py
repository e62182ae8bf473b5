"""Holds what is on the screen: the game as far as its events have been played back."""

from dataclasses import dataclass, field
from typing import Self

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Event
from dawnhold.games.zones import events as ev
from dawnhold.games.zones.pieces import Stack, Unit
from dawnhold.games.zones.view.view import View
from dawnhold.ui.table.duel.act import Part
from dawnhold.ui.table.duel.blows import Blow


@dataclass
class DisplayState:
    seat: int | None
    """This seat's hand is on the screen. It is None while both hands are hidden."""
    hand: list[str]
    units: dict[str, Unit]
    stacks: list[Stack | None]
    piles: list[ev.Piles]
    turn: int
    active: int
    roll: ev.Rolled | None = field(default=None, compare=False)
    """The last roll stays in view while its damage is dealt."""
    actor: str | None = field(default=None, compare=False)
    """This is the id of the unit whose action is being shown."""
    aim: Cell | None = field(default=None, compare=False)
    """This is the zone at which it aims."""

    @classmethod
    def of(cls, view: View) -> Self:
        stacks, piles = [side.stack for side in view.sides], [side.piles for side in view.sides]
        units = dict(view.units)
        return cls(view.seat, list(view.hand), units, stacks, piles, view.turn, view.active)

    def unit_at(self, zone: Cell | None) -> Unit | None:
        return next((unit for unit in self.units.values() if unit.at == zone), None)

    def units_of(self, seat: int) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.seat == seat]

    def advance(self, event: Event) -> None:
        if isinstance(event, ev.UnitEvent):
            self.units[event.unit.id] = event.unit
        if isinstance(event, ev.PileEvent):
            self.piles[event.piles.seat] = event.piles
            if event.piles.seat == self.seat:
                self._change_hand(event)
        striking = isinstance(event, Part) and isinstance(event.act, Blow)
        if not (striking or isinstance(event, ev.Damaged)):
            self.roll = event if isinstance(event, ev.Rolled) else None
        match event:
            case ev.Attacked() | ev.Played() | ev.PowerUsed():
                self.actor, self.aim = event.unit.id, event.target
            case ev.Moved(how="move"):
                self.actor, self.aim = event.unit.id, None
            case ev.Triggered():
                self.actor, self.aim = event.by.id, None
            case ev.TurnBegan():
                self.turn, self.active = event.turn, event.seat
                self.units = {unit.id: unit for unit in event.units}
            case ev.Fell():
                del self.units[event.fallen.id]
            case ev.Fortified() | ev.FortificationBroke():
                self.stacks[event.seat] = event.stack

    def _change_hand(self, event: Event) -> None:
        match event:
            case ev.Drew():
                self.hand += event.cards
            case ev.ShuffledBack():
                self.hand.clear()
            case ev.Played(origin="hand") | ev.Attached():
                self.hand.remove(event.card)
            case ev.Discarded(origin="hand"):
                for name in event.cards:
                    self.hand.remove(name)
