"""Defines everything that can happen, with the values it leaves. Only `Drew` is secret."""

from dataclasses import replace
from typing import Literal, NamedTuple

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Event, IrreversibleEvent, event
from dawnhold.games.zones.board.geometry import Path
from dawnhold.games.zones.cards.effect_types import Stat, Status
from dawnhold.games.zones.pieces import Stack, Unit


class Piles(NamedTuple):
    """Counts the cards that a seat has in each place."""

    seat: int
    deck: int
    hand: int
    discards: int
    removed: int


class UnitEvent(Event):
    """Carries the whole unit as it now stands."""

    __slots__ = ()
    unit: Unit


class PileEvent(Event):
    """Carries the sizes of one seat's piles as they now stand."""

    __slots__ = ()
    piles: Piles


@event
class FirstChosen(IrreversibleEvent):
    seat: int


@event
class ControlPassed(IrreversibleEvent):
    """The next decision is the other player's."""

    seat: int


@event
class TurnBegan(IrreversibleEvent):
    seat: int
    turn: int
    units: tuple[Unit, ...]
    """These are all the units in play, refreshed."""


@event
class Drew(PileEvent, IrreversibleEvent):
    piles: Piles
    count: int
    cards: tuple[str, ...]
    """The opponent sees no cards here."""

    def seen_by(self, seat: int) -> Event:
        return self if seat == self.piles.seat else replace(self, cards=())


@event
class ShuffledBack(PileEvent, IrreversibleEvent):
    """The opening hand went back into the Deck."""

    piles: Piles


@event
class Milled(PileEvent, IrreversibleEvent):
    """Cards went face up from the top of the Deck to the Discard Pile."""

    piles: Piles
    cards: tuple[str, ...]
    cause: str
    """The cause is "Cost", "Poison", "Luck" or a card's name."""


@event
class Discarded(PileEvent):
    piles: Piles
    cards: tuple[str, ...]
    origin: Literal["hand", "play"]


@event
class Removed(PileEvent):
    """Cards left the game: discards for a Hex, or an Angel or a Demon from play."""

    piles: Piles
    cards: tuple[str, ...]
    origin: Literal["discards", "play"]


@event
class Played(UnitEvent, PileEvent):
    unit: Unit
    piles: Piles
    card: str
    target: Cell | None
    origin: Literal["hand", "discards"]
    by_effect: bool


@event
class Attached(PileEvent):
    """A card left the hand to be worn, without being played. `Equipped` follows."""

    piles: Piles
    card: str


@event
class PowerUsed(UnitEvent):
    unit: Unit
    card: str
    target: Cell | None


@event
class Triggered(Event):
    """The text of a unit or its equipment went off. The unit may just have fallen."""

    by: Unit
    card: str


@event
class Arrived(UnitEvent):
    unit: Unit


@event
class Moved(UnitEvent):
    unit: Unit
    path: Path
    how: Literal["move", "push", "swap"]


@event
class Attacked(UnitEvent):
    unit: Unit
    target: Cell
    foe: Unit | None
    """The foe is None when the zone holds a Fortification and no unit."""


@event
class Rolled(IrreversibleEvent):
    by: Unit
    face: int
    luck: int
    critical: bool


@event
class Damaged(UnitEvent):
    unit: Unit
    amount: int
    """This much damage got through, and it may be 0."""
    resisted: int
    cause: str
    """The cause is "attack", "empty Deck", a status or a card's name."""


@event
class Healed(UnitEvent):
    unit: Unit
    amount: int


@event
class StatusChanged(UnitEvent):
    unit: Unit
    status: Status
    change: Literal["gained", "renewed", "shrugged off", "aged", "ended"]


@event
class Boosted(UnitEvent):
    unit: Unit
    stat: Stat
    amount: int


@event
class Readied(UnitEvent):
    unit: Unit
    what: Literal["move", "attack"]


@event
class Equipped(UnitEvent):
    unit: Unit
    card: str


@event
class EquipmentBroke(UnitEvent):
    unit: Unit
    card: str


@event
class TotalsChanged(UnitEvent):
    """A unit's totals changed, because of equipment, a status, a boost or an aura."""

    unit: Unit


@event
class Fell(Event):
    """A Supporter, an Angel or a Demon left the board. A beaten Character stays on it."""

    fallen: Unit


@event
class Fortified(Event):
    seat: int
    card: str
    stack: Stack


@event
class FortificationBroke(Event):
    seat: int
    card: str
    at: Cell
    stack: Stack | None
