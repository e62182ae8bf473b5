"""Beats are moments that the table adds between the game's events. They change nothing."""

from dawnhold.board.grid import Cell
from dawnhold.engine.cards import Look
from dawnhold.engine.contract import Event, event, value
from dawnhold.games.vanguard import events as ev


@event
class Attack(Event):
    """A weapon or a spell is readied and loosed. It lands during the next event that takes time."""

    look: Look
    hero: str | None
    """This hero attacks. With neither a hero nor a wave in the roll, a card does."""
    aims: tuple[Cell, ...]
    splash: float = 0
    """This is the radius, in fields, of the area that is struck round each aim."""
    roll: ev.AttackRolled | None = None
    origin: Cell | None = None
    """An attack with no roll and no hero comes from here, or else from the church."""

    @property
    def wave(self) -> int | None:
        return self.roll.wave if self.roll else None

    @property
    def targets(self) -> tuple[Cell, ...]:
        return self.roll.targets if self.roll else self.aims


@event
class Spending(Event):
    """The dice that hit fly to the Armor, the Minions and the master that take them."""

    hit: ev.WaveHit


@event
class Settling(Event):
    """An attack lands on a wave, on a ward or on nothing."""

    missed: bool = False


@value
class Track:
    """A track is one wave's way in a march. It walks freely, and then shoves or is shoved."""

    walk: tuple[Cell, ...]
    shove: tuple[Cell, ...]
    """This path begins where the walk ends."""


@event
class Marching(Event):
    """Several waves move at once."""

    tracks: dict[int, Track]
    shoves: tuple[tuple[int, int], ...]
    """Each pair is a wave and the wave that it runs into."""
    attacker: int | None = None
    """This wave attacks when the march is over."""


@event
class Flight(Event):
    """Essence or healing flies to a hero or to the church."""

    origin: Cell | str
    goal: Cell | str
    """Each of these is a field or a hero."""
    label: str = ""


@event
class Portent(Event):
    """The Overlord will enter next round, as this figure."""

    wave: ev.Figure


@event
class Entrance(Event):
    """The Overlord is about to enter."""

    wave: ev.Figure


@event
class Rage(Event):
    """The Overlord is about to change, at half HP."""

    wave: ev.Figure


@event
class Throes(Event):
    """The Overlord is dying."""

    wave: ev.Figure


@event
class Collapse(Event):
    """The church comes down."""
