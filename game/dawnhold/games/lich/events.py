"""These events record all that can happen, with the values that result. None is secret.

A `monster` in an event is that monster as the event leaves it, armour included.
"""

from dawnhold.engine.contract import Event, IrreversibleEvent, event
from dawnhold.games.lich.cards.pieces import Armour, Die, Held, Monster, PlayingCard


@event
class WaveSummoned(IrreversibleEvent):
    wave: int
    monsters: tuple[Monster, ...]


@event
class RoundBegan(IrreversibleEvent):
    """A round began with a roll. Last round's guard and pins are gone."""

    round: int
    reserved: tuple[Die, ...]
    rolled: tuple[Die, ...]


@event
class ArmourHit(Event):
    """A die or an item hit armour. If nothing is `left`, `monster` no longer wears the armour."""

    monster: Monster
    armour: Armour
    by: Die | str
    """The hit came from this die, which is now spent, or from the item of this name."""
    damage: int
    wasted: int
    boosts: tuple[str, ...] = ()
    """The powers of these cards changed what the die did."""


@event
class ArmourDisenchanted(Event):
    """Armour lost its enchantment, which may destroy the armour as a hit would."""

    monster: Monster
    armour: Armour


@event
class ArmourEnchanted(Event):
    monster: Monster
    armour: Armour


@event
class MonsterDefeated(Event):
    monster: Monster


@event
class MonsterRevived(IrreversibleEvent):
    monster: Monster


@event
class ServantRaised(IrreversibleEvent):
    """A servant rose in the column of a phylactery, whose fall is an earlier event."""

    monster: Monster
    phylactery: Monster


@event
class CursesTurned(IrreversibleEvent):
    """Before a roll against the Lich, the curse that was shown came in, and the next was shown."""

    curse: str | None
    next_curse: str | None


@event
class CurseLifted(Event):
    """The curse of this `name` fell with its phylactery."""

    name: str
    curse: str | None
    next_curse: str | None


@event
class ItemUsed(Event):
    item: Held


@event
class Triggered(Event):
    """An item, a hunter, a curse or a hardship acted by itself. The next events are its doing."""

    source: str
    """This is the card's name."""
    die: Die | None
    """This die set it off, if any did."""


@event
class DiceRolled(IrreversibleEvent):
    """An item rolled dice. A die with a known id was rolled again; any other is new."""

    dice: tuple[Die, ...]


@event
class DieTurned(Event):
    die: Die
    was: int


@event
class DieCopied(Event):
    """A die was added without a roll: a copy, a gift, or the second part of a split die."""

    die: Die


@event
class DieDiscarded(Event):
    die: Die


@event
class Guarded(Event):
    guard: int


@event
class MonsterPinned(Event):
    monster: Monster


@event
class Healed(Event):
    by: str | None
    """This names the item that healed, and is None at a rest."""
    gained: int
    health: int
    max_health: int


@event
class Hurt(Event):
    """The player lost health to the card named in `by`. That never takes the last point."""

    by: str
    lost: int
    health: int


@event
class DiceReserved(Event):
    kept: tuple[Die, ...]
    discarded: tuple[Die, ...]


@event
class MonsterAttacked(Event):
    monster: Monster
    damage: int
    """This much damage got through the guard."""
    blocked: int
    health: int


@event
class ArmourRepaired(Event):
    monster: Monster
    damage: int


@event
class ArmourRegenerated(IrreversibleEvent):
    monster: Monster
    armour: Armour


@event
class Overrun(Event):
    monster: Monster


@event
class ItemsRecharged(Event):
    items: tuple[Held, ...]
    """These are all the items that the player holds."""


@event
class WaveCleared(Event):
    wave: int


@event
class LootDrawn(IrreversibleEvent):
    cards: tuple[PlayingCard, ...]
    items: tuple[str | None, ...]


@event
class ItemsOffered(IrreversibleEvent):
    """The Hunt offered these items, in place of loot."""

    items: tuple[str, ...]


@event
class LootTaken(Event):
    card: PlayingCard | None
    """This monster carried the item. The Hunt's items have no such card."""
    item: Held


@event
class HealingRolled(IrreversibleEvent):
    faces: tuple[int, ...]
    turned_down: tuple[str, ...]
    items: tuple[Held, ...]
    """These are all the items that the player holds."""


@event
class LootReturned(Event):
    cards: tuple[PlayingCard, ...]
