"""Everything that can happen, with the values it leaves. Show a seat only `event.seen_by(seat)`."""

from dataclasses import replace
from typing import Literal

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Event, IrreversibleEvent, event
from dawnhold.games.citadel.board.geometry import Room
from dawnhold.games.citadel.state import Who


@event
class DeploymentBegan(IrreversibleEvent):
    seat: int


@event
class Deployed(Event):
    who: Who
    at: Cell | None
    """None for the opponent."""

    def seen_by(self, seat: int) -> Event:
        return self if seat == self.who.seat else replace(self, at=None)


@event
class Revealed(IrreversibleEvent):
    rooms: tuple[Room, ...]
    champions: tuple[tuple[Who, Cell], ...]


@event
class CoinTossed(IrreversibleEvent):
    first: int


@event
class TurnBegan(IrreversibleEvent):
    seat: int
    round: int


@event
class StridesRolled(IrreversibleEvent):
    """The move die of each champion, for this turn."""

    faces: tuple[tuple[Who, int], ...]


@event
class Moved(Event):
    """One leg of a move. A path is told in legs, broken wherever something happens on it."""

    who: Who
    path: tuple[Cell, ...]
    """From the square it left to the square it reached."""
    blinked: bool = False


@event
class AttackRolled(IrreversibleEvent):
    attacker: Who
    target: Who
    at: Cell
    d20s: tuple[int, ...]
    """Two with advantage."""
    ac: int
    d4: int | None
    """None on a miss."""
    damage: int

    @property
    def hit(self) -> bool:
        return self.d4 is not None


@event
class Hurt(Event):
    who: Who
    amount: int
    hp: int
    cause: str
    """"Attack", "Fire", "Poison" or a card's name."""


@event
class Healed(Event):
    who: Who
    amount: int
    hp: int
    cause: str


@event
class PoisonChanged(Event):
    who: Who
    poisoned: bool


@event
class Fell(Event):
    who: Who
    at: Cell
    weapon: str | None
    """Discarded with it."""


@event
class Scored(Event):
    seat: int
    points: int
    total: int
    cause: Who
    """The enemy who fell, or the player's own Sage."""


@event
class HoldChanged(Event):
    who: Who
    held: int | None
    """0 on entering the enemy's Command room, then each turn counted; None on leaving it."""


@event
class Used(Event):
    """Comes before whatever the card does. A card from hand has now left it."""

    who: Who
    card: str
    target: Cell | None
    secret: bool = False

    def seen_by(self, seat: int) -> Event:
        return replace(self, target=None) if self.secret and seat != self.who.seat else self


@event
class Equipped(Event):
    who: Who
    weapon: str


@event
class Bestowed(Event):
    who: Who
    ability: str
    lost: str


@event
class SpiritCalled(IrreversibleEvent):
    who: Who
    spirit: str


@event
class BoonChanged(Event):
    who: Who
    card: str
    change: Literal["began", "ended"]


@event
class SummonChanged(Event):
    seat: int
    card: str
    change: Literal["began", "ended"]


@event
class TrapSet(Event):
    seat: int
    card: str
    at: Cell | None
    """None for the opponent, who knows only that it is on one of `among`."""
    among: tuple[Cell, ...]

    def seen_by(self, seat: int) -> Event:
        return self if seat == self.seat else replace(self, at=None)


@event
class TrapMissed(IrreversibleEvent):
    """An enemy has crossed squares where the trap might have been, and these are left."""

    seat: int
    card: str
    among: tuple[Cell, ...]


@event
class TrapSprung(IrreversibleEvent):
    seat: int
    card: str
    at: Cell
    victim: Who
    harmless: bool
