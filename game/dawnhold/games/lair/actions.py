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
    """Part of the Movement. It stops early if something comes to light on the way."""

    to: Cell

    def __str__(self) -> str:
        return f"Move to {self.to}"


@tagged("lair.attack")
class Attack(Action):
    """A Combat with the weapon in hand."""

    enemy: int

    def __str__(self) -> str:
        return f"Attack enemy {self.enemy}"


@tagged("lair.use")
class Use(Action):
    """A power or a consumable."""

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
    """Free, or an Action and a trap if it is locked."""

    toward: Cell

    def __str__(self) -> str:
        return f"Open the door to {self.toward}"


@tagged("lair.open-shrine")
class OpenShrine(Action):
    def __str__(self) -> str:
        return "Open the Shrine"


@tagged("lair.deed")
class Deed(Action):
    """What a token of the quest waits for, such as freeing a captive."""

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
    """How many times each of the attack's extras is bought."""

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
    """A Ghost's turn."""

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
    """The Talent of Soulrank VII; or, before a quest, another first Talent."""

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
    """From what is to be shared out, or else from the Emporium at its price."""

    hero: str
    item: str
    worn: bool = False

    def __str__(self) -> str:
        return f"{self.hero} {'equips' if self.worn else 'takes'} {self.item}"


@tagged("lair.put-back")
class PutBack(Action):
    """What has just been bought is paid back."""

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
    """Leave the rest of the outfitting to the quartermaster."""

    def __str__(self) -> str:
        return "Share out the rest"


@tagged("lair.start")
class Start(Action):
    """Where a hero begins."""

    at: Cell

    def __str__(self) -> str:
        return f"Start at {self.at}"
