"""The events of Citadel, each with the values that it leaves.

Show a seat only `event.seen_by(seat)`.
"""

from dataclasses import replace
from typing import Literal

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Event, IrreversibleEvent, event
from dawnhold.games.citadel.board.geometry import Banner, Room
from dawnhold.games.citadel.state import Who


@event
class DeploymentBegan(IrreversibleEvent):
    seat: int


@event
class Deployed(Event):
    who: Who
    at: Cell | None
    """The square, or None in the opponent's copy of the event."""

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
    """Each champion's move die was rolled for this turn."""

    faces: tuple[tuple[Who, int], ...]


@event
class Moved(Event):
    """A champion walked one leg of a move. A path is split wherever something happens on it."""

    who: Who
    path: tuple[Cell, ...]
    """The squares from the one that the champion left to the one that it reached."""
    blinked: bool = False


@event
class AttackRolled(IrreversibleEvent):
    attacker: Who
    target: Who
    at: Cell
    d20s: tuple[int, ...]
    """The attack dice, of which there are two with advantage."""
    ac: int
    d4: int | None
    """The damage die, or None on a miss."""
    damage: int
    boons: tuple[tuple[Who, str], ...] = ()
    """The cards whose boons bear on the attack, each with the champion who is under it."""

    @property
    def hit(self) -> bool:
        return self.d4 is not None


@event
class Hurt(Event):
    who: Who
    amount: int
    hp: int
    cause: str
    """The cause is "Attack", "Fire", "Poison" or a card's name."""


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
    """The Weapon that is discarded with the champion."""


@event
class Scored(Event):
    seat: int
    points: int
    total: int
    cause: Who | Banner
    """The enemy who fell, the player's own Sage, or a banner."""


@event
class BannersRaised(Event):
    """The player who lost the toss begins with every banner."""

    banners: tuple[Banner, ...]
    seat: int


@event
class BannerTaken(Event):
    banner: Banner
    seat: int


@event
class BannerContested(Event):
    """A banner earned nothing for this seat, since an enemy stands on its ground."""

    banner: Banner
    seat: int


@event
class HoldChanged(Event):
    who: Who
    held: int | None
    """The turns held so far: 0 on entering the enemy's Command room, and None on leaving it."""


@event
class Used(Event):
    """A champion used a card. This comes before its effects, and a hand card has left the hand."""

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
    """The square, or None for the opponent, who knows only that it is one of `among`."""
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
