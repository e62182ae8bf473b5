"""Everything the players can choose. In a Hero Turn, the active hero is the one who does it."""

from dawnhold.board.grid import Cell
from dawnhold.engine.codec import tagged
from dawnhold.engine.contract import Action

Target = Cell | int | str | None
"""An area, an enemy's id, a hero's name, or nothing to choose."""


@tagged("lair.switch")
class Switch(Action):
    """Let another hero take this turn, before anything is done in it."""

    hero: str

    def __str__(self) -> str:
        return f"{self.hero} goes first"


@tagged("lair.move")
class Move(Action):
    """Make part of the Movement. The move stops early if something comes to light."""

    to: Cell

    def __str__(self) -> str:
        return f"Move to {self.to}"


@tagged("lair.attack")
class Attack(Action):
    """Spend a Combat on an attack with the weapon in hand."""

    enemy: int

    def __str__(self) -> str:
        return f"Attack enemy {self.enemy}"


@tagged("lair.use")
class Use(Action):
    """Use a power or a consumable."""

    card: str
    target: Target = None

    def __str__(self) -> str:
        whom = f"enemy {self.target}" if isinstance(self.target, int) else self.target
        return f"Use {self.card}" + ("" if whom is None else f" on {whom}")

    def card_used(self) -> str:
        return self.card


@tagged("lair.dash")
class Dash(Action):
    def __str__(self) -> str:
        return "Dash"


@tagged("lair.stand-up")
class StandUp(Action):
    def __str__(self) -> str:
        return "Stand up"


@tagged("lair.focus")
class Focus(Action):
    def __str__(self) -> str:
        return "Focus"


@tagged("lair.provoke")
class Provoke(Action):
    def __str__(self) -> str:
        return "Provoke"


@tagged("lair.search")
class Search(Action):
    def __str__(self) -> str:
        return "Search"


@tagged("lair.force-chest")
class ForceChest(Action):
    def __str__(self) -> str:
        return "Force the chest"


@tagged("lair.open-door")
class OpenDoor(Action):
    """Open a door. A locked door takes an Action and springs a trap."""

    toward: Cell

    def __str__(self) -> str:
        return f"Open the door to {self.toward}"


@tagged("lair.open-shrine")
class OpenShrine(Action):
    def __str__(self) -> str:
        return "Open the Shrine"


@tagged("lair.deed")
class Deed(Action):
    """Do what a token of the quest waits for, such as freeing a captive."""

    token: str

    def __str__(self) -> str:
        return f"See to {self.token}"


@tagged("lair.equip")
class Equip(Action):
    item: str

    def __str__(self) -> str:
        return f"Equip {self.item}"

    def card_used(self) -> str:
        return self.item


@tagged("lair.hand-over")
class HandOver(Action):
    item: str
    to: str

    def __str__(self) -> str:
        return f"Hand {self.item} to {self.to}"


@tagged("lair.pick-up")
class PickUp(Action):
    item: str

    def __str__(self) -> str:
        return f"Pick up {self.item}"


@tagged("lair.drop")
class Drop(Action):
    item: str

    def __str__(self) -> str:
        return f"Drop {self.item}"


@tagged("lair.end-turn")
class EndTurn(Action):
    def __str__(self) -> str:
        return "End the turn"


@tagged("lair.spend")
class Spend(Action):
    """Spend a roll's icons, buying each of the attack's extras this many times."""

    bought: tuple[int, ...]

    def __str__(self) -> str:
        return f"Buy extras {self.bought}"


@tagged("lair.victim")
class Victim(Action):
    """The players break a tie between an enemy's victims."""

    hero: str

    def __str__(self) -> str:
        return f"It goes for {self.hero}"


@tagged("lair.jump")
class Jump(Action):
    """Move a Ghost to an open Shrine."""

    to: Cell

    def __str__(self) -> str:
        return f"Jump to the Shrine at {self.to}"


@tagged("lair.resurrect")
class Resurrect(Action):
    hero: str

    def __str__(self) -> str:
        return f"Resurrect {self.hero}"


@tagged("lair.rank-up")
class RankUp(Action):
    hero: str

    def __str__(self) -> str:
        return f"{self.hero} ranks up"


@tagged("lair.learn")
class Learn(Action):
    """Learn the Talent of Soulrank VII or, before a quest, another first Talent."""

    hero: str
    talent: str

    def __str__(self) -> str:
        return f"{self.hero} learns {self.talent}"

    def card_used(self) -> str:
        return self.talent


@tagged("lair.proceed")
class Proceed(Action):
    """Spend nothing more."""

    def __str__(self) -> str:
        return "Go on"


@tagged("lair.take")
class Take(Action):
    """Take an item from what is to be shared out, or else buy it from the Emporium."""

    hero: str
    item: str
    worn: bool = False

    def __str__(self) -> str:
        return f"{self.hero} {'equips' if self.worn else 'takes'} {self.item}"


@tagged("lair.put-back")
class PutBack(Action):
    """Put an item back. The price of one that was just bought is refunded."""

    hero: str
    item: str

    def __str__(self) -> str:
        return f"{self.hero} puts back {self.item}"


@tagged("lair.repair")
class Repair(Action):
    """The Blacksmith takes one Break token off."""

    armour: str

    def __str__(self) -> str:
        return f"Repair {self.armour}"


@tagged("lair.share-out")
class ShareOut(Action):
    """Have the rest of the outfitting done automatically."""

    def __str__(self) -> str:
        return "Share out the rest"


@tagged("lair.start")
class Start(Action):
    """Choose the area where a hero begins."""

    at: Cell

    def __str__(self) -> str:
        return f"Start at {self.at}"
