"""An event records something that happened, with the values that it leaves. None is secret."""

from typing import Literal

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Event, IrreversibleEvent, event, value

Phase = Literal["Spawning", "Onslaught", "Defense"]


@value
class Figure:
    """A figure is a wave as it stands at one moment."""

    id: int
    demon: str
    at: Cell
    minions: tuple[str, ...]
    health: int
    armor: int
    held: bool
    exposed: int
    wounded: bool = False
    """It has lost half its HP, and a power has come into force for that."""


@value
class Device:
    """A device is a turret on a Ruin or a trap on a lane, named for the card that made it."""

    name: str
    hero: str
    """This hero is paid for its kills."""
    at: Cell
    dice: int
    """A trap's dice are sure hits."""
    accuracy: int = 1
    range: int = 0
    """A trap has no Range."""


@value
class Site:
    """A site is a Ruin that can be explored in the Crusade."""

    at: Cell
    prize: str | None = None
    """This prize or relic lies there in plain sight. If there is none, a card is drawn."""


@event
class TierBegan(IrreversibleEvent):
    tier: int


@event
class TierWon(Event):
    """Everyone is back in the church, which is whole again, and the board is clear."""

    tier: int
    health: tuple[tuple[str, int], ...]


@event
class PhaseBegan(Event):
    round: int
    phase: Phase


@event
class OmenDrawn(IrreversibleEvent):
    card: str
    hopeful: bool


@event
class OmensChanged(Event):
    in_force: tuple[str, ...]
    armor: tuple[tuple[int, int], ...]
    """This pairs each wave's id with its master's Armor, which Events may change."""


@event
class MinionsRolled(IrreversibleEvent):
    demon: str
    faces: tuple[int, ...]
    minions: tuple[str, ...]


@event
class WaveSpawned(Event):
    wave: Figure
    point: int


@event
class WaveQueued(Event):
    demon: str


@event
class WavesMoved(Event):
    """One wave moved, and pushed the others. Each path starts where its wave stood."""

    mover: Figure
    paths: tuple[tuple[int, tuple[Cell, ...]], ...]
    how: Literal["advances", "flees", "is driven on", "is driven back", "crosses"]


@event
class WaveChanged(Event):
    wave: Figure
    how: Literal["held", "released", "exposed", "recovered", "reinforced", "wounded"]


@event
class WaveHit(Event):
    wave: Figure
    by: str | None
    minions_slain: tuple[str, ...]
    damage: int
    hits: int = 0
    defences: tuple[tuple[str, int], ...] = ()
    """These are its demons in the order in which they take hits, with the Armor that counts."""

    @property
    def harmed(self) -> bool:
        return bool(self.minions_slain or self.damage)


@event
class WaveLeft(Event):
    wave: Figure
    how: Literal["slain", "fled", "routed"]
    by: str | None = None


@event
class AttackRolled(IrreversibleEvent):
    attacker: str
    """The attacker is a hero, a demon or a card."""
    origin: Cell | None
    targets: tuple[Cell, ...]
    faces: tuple[int, ...]
    accuracy: int
    wave: int | None = None
    """This is the attacker's id, if the attacker is a wave."""
    victim: str | None = None
    """This hero is attacked, if any is."""
    extra: int = 0
    """This many of the last faces are dice that sixes brought."""


@event
class HeroMoved(Event):
    hero: str
    path: tuple[Cell, ...]
    how: Literal["moves", "leaps", "is recalled"]


@event
class HeroHealth(Event):
    """A hero's health changed. At 0 the hero is slain."""

    hero: str
    change: int
    health: int
    cause: str


@event
class ChurchHealth(Event):
    change: int
    health: int
    cause: str


@event
class WardChanged(Event):
    change: int
    ward: int
    lapsed: bool = False


@event
class Taunted(Event):
    hero: str


@event
class PowerUsed(Event):
    hero: str
    power: str
    target: Cell | str | None = None


@event
class Explored(IrreversibleEvent):
    hero: str
    ruin: Cell


@event
class CardFound(Event):
    hero: str
    card: str
    passed_over: tuple[str, ...] = ()
    """These were drawn with it, and are discarded."""


@event
class Gained(Event):
    hero: str | None
    what: Literal["essence", "ascension", "ap"]
    change: int
    total: int


@event
class ItemDiscarded(Event):
    hero: str
    card: str


@event
class Traded(Event):
    giver: str
    receiver: str
    card: str


@event
class Revived(Event):
    hero: str
    by: str
    health: int


@event
class Upgraded(Event):
    hero: str
    card: Literal["stat", "skill"]
    health: int
    skill: str | None = None


@event
class ActivationEnded(Event):
    hero: str


@event
class Fired(Event):
    """A relic, a hardship, a passive or a demon's power has done what the next events tell."""

    card: str
    wave: Figure | None = None
    """A demon's power belongs to this wave."""


@event
class NumbersChanged(Event):
    """A relic, a wall or a demon's power has changed some numbers. These are all of them now."""

    church: int
    church_most: int
    health: tuple[tuple[str, int], ...]
    waves: tuple[Figure, ...]


@event
class GuardChanged(Event):
    """A hero was guarded, or their guard lapsed. Their health counts the guard."""

    hero: str
    change: int
    health: int


@event
class DeviceChanged(Event):
    device: Device
    how: Literal["built", "removed", "sprung"]
    """A trap that is sprung is gone."""


@event
class MarksChanged(Event):
    marks: tuple[tuple[Cell, int], ...]
    """These Ruins are now marked, each with its damage."""
    shelled: tuple[Cell, ...] = ()
    """The shells have just fallen on these."""


@event
class SitesChanged(Event):
    sites: tuple[Site, ...]


@event
class PrizeTaken(Event):
    hero: str
    ruin: Cell
    prize: str


@event
class CampMade(IrreversibleEvent):
    tier: int
    """This Tier comes next."""
    relics: tuple[str, ...]
    wares: tuple[str, ...]


@event
class RelicTaken(Event):
    relic: str


@event
class Bought(Event):
    hero: str
    card: str | None
    """With no card, the hero has fortified the church."""
