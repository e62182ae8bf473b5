"""Everything that can happen, with the values it leaves. None of it is secret."""

from typing import Literal

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Event, IrreversibleEvent, event
from dawnhold.games.lair.actions import Target
from dawnhold.games.lair.cards.dice import Blow
from dawnhold.games.lair.cards.effect_types import Colour, Condition, Hindrance
from dawnhold.games.lair.state import Part, Phase, Shadow, Who

Mark = Literal[Condition, "fire", "break", "shields", "charges", "airborne"]


@event
class TreasureDrawn(IrreversibleEvent):
    """The party drew these items to share out."""

    items: tuple[str, ...]


@event
class Outfitted(Event):
    """Something changed hands before the quest."""

    hero: str
    item: str
    taken: bool


@event
class Repaired(Event):
    armour: str
    left: int


@event
class QuestBegan(IrreversibleEvent):
    pass


@event
class PhaseBegan(Event):
    round: int
    phase: Phase


@event
class TurnBegan(Event):
    hero: str


@event
class Acted(Event):
    """A hero took an Action that has no event of its own."""

    hero: str
    deed: Literal["dash", "stand", "focus", "provoke"]


@event
class Used(Event):
    hero: str
    card: str
    target: Target


@event
class Moved(Event):
    """A figure stepped, leapt or drifted to an area. The dragon's Heads go with her body."""

    who: Who
    origin: Cell
    to: Cell
    how: Literal["walk", "fly", "leap", "drift", "push", "place"]


@event
class AttackRolled(IrreversibleEvent):
    attacker: Who
    source: str
    """The name of the weapon, power or line."""
    origin: Cell
    targets: tuple[Who, ...]
    at: Cell
    blow: Blow
    """The attack, with every bonus to its hits counted in."""
    red: tuple[int, ...]
    blue: tuple[int, ...]
    parting: bool = False
    """Whether the target is a hero who is leaving an engagement."""


@event
class Defended(IrreversibleEvent):
    """What became of an attack's hits on one target, in order."""

    who: Who
    hits: int
    resisted: int
    armor: int
    shielded: int
    blue: tuple[int, ...]
    wounds: int


@event
class SaveRolled(IrreversibleEvent):
    who: Who
    against: str
    face: int
    saved: bool


@event
class HealthChanged(Event):
    who: Who
    by: int
    health: int
    cause: str
    """A card, or such as "attack", "fire", "bleeding", "poison", "break", "trap" or "deadly"."""


@event
class Marked(Event):
    """A token on a figure has this level now. At 0 it is gone."""

    who: Who
    mark: Mark
    level: int


@event
class HeroFell(Event):
    hero: str
    rank: int


@event
class HeroReturned(Event):
    hero: str
    at: Cell
    health: int


@event
class RankGained(Event):
    hero: str
    rank: int


@event
class TalentLearned(Event):
    hero: str
    talent: str


@event
class SoulPointsChanged(Event):
    by: int
    total: int


@event
class EnemyArrived(IrreversibleEvent):
    id: int
    name: str
    rank: Colour
    at: Cell
    health: int
    charges: int
    part: Part | None
    regrown: bool = False


@event
class Assigned(Event):
    enemy: int
    hero: str


@event
class EnemySlain(Event):
    id: int
    name: str
    at: Cell
    part: Part | None
    paid: bool = True
    """Whether the kill pays. A Head that dies with the body does not."""


@event
class EncounterDrawn(IrreversibleEvent):
    card: str
    hero: str
    acting: tuple[int, ...]


@event
class Activated(Event):
    enemy: int
    victim: str | None
    line: str | None
    stunned: bool = False


@event
class MenaceMoved(Event):
    hero: str | None


@event
class StanceChanged(Event):
    enemy: int
    stance: str


@event
class RegrowthRolled(IrreversibleEvent):
    face: int
    head: str | None


@event
class SpellTossed(IrreversibleEvent):
    head: str
    spell: str
    face: str


@event
class SpellEnded(Event):
    head: str
    spell: str


@event
class EventRevealed(IrreversibleEvent):
    number: int
    name: str


@event
class EventDiscarded(Event):
    cards_left: int


@event
class DaylightChanged(Event):
    night: bool


@event
class Told(IrreversibleEvent):
    """A piece of the quest's story was told."""

    title: str
    story: str


@event
class ShadowRevealed(IrreversibleEvent):
    at: Cell
    shadow: Shadow


@event
class LocationRevealed(IrreversibleEvent):
    location: str
    at: Cell
    card: str
    """The token that now lies there, or an Event card such as "event 7"."""


@event
class TokenResolved(Event):
    token: str
    at: Cell


@event
class DoorOpened(Event):
    door: int
    """The door's place in the board's `doors`."""
    hero: str | None


@event
class GateOpened(IrreversibleEvent):
    at: Cell


@event
class ShrineOpened(Event):
    hero: str
    at: Cell


@event
class Searched(IrreversibleEvent):
    hero: str
    at: Cell
    face: int


@event
class ChestForced(IrreversibleEvent):
    hero: str
    at: Cell


@event
class TrapSprung(Event):
    at: Cell


@event
class OverlayPlaced(IrreversibleEvent):
    hindrance: Hindrance
    at: Cell


@event
class CaltropsChanged(Event):
    at: Cell
    there: bool


@event
class TreasureFound(IrreversibleEvent):
    """A Treasure is drawn. It goes to a hero, or else lies in the area."""

    item: str
    at: Cell
    hero: str | None


@event
class ItemMoved(Event):
    """An item or a keepsake changes hands. No giver or no taker means the floor."""

    item: str
    at: Cell
    giver: str | None
    taker: str | None


@event
class Equipped(Event):
    hero: str
    item: str


@event
class CrownsDropped(Event):
    at: Cell
    crowns: int


@event
class CrownsGained(Event):
    hero: str
    at: Cell
    crowns: int


@event
class PerilBegan(Event):
    pass


@event
class PerilStruck(Event):
    areas: tuple[tuple[Cell, Cell], ...]
    """Each area that is struck, with the area from which the blow comes."""
    placed: tuple[tuple[Hindrance, Cell], ...]


@event
class NoiseMade(Event):
    hero: str
    by: int
    total: int


@event
class ClockHurried(Event):
    last_round: int
