"""These actions are everything that the player can choose."""

from dawnhold.engine.codec import tagged
from dawnhold.engine.contract import Action
from dawnhold.engine.text import listed
from dawnhold.games.lich.cards.pieces import Die, PlayingCard


@tagged("lich.strike")
class Strike(Action):
    die: Die
    armour: PlayingCard

    def __str__(self) -> str:
        return f"Spend {self.die} on {self.armour}"


@tagged("lich.use-item")
class UseItem(Action):
    """The player uses an item.

    Only the fields that the item's `aim` calls for are set. Dice go in order of id.
    """

    item: str
    dice: tuple[Die, ...] = ()
    face: int | None = None
    armour: PlayingCard | None = None
    column: int | None = None

    def __str__(self) -> str:
        column = None if self.column is None else f"column {self.column + 1}"
        target = listed(map(str, self.dice)) or self.armour or column
        on = f" on {target}" if target else ""
        return f"Use {self.item}{on}" + (f" to make a {self.face}" if self.face else "")

    def card_used(self) -> str:
        return self.item


@tagged("lich.end-round")
class EndRound(Action):
    """The player ends the round and reserves the dice in `keep`.

    With no `keep`, the game reserves the best dice, and asks if there is no plain best.
    """

    keep: tuple[Die, ...] = ()

    def __str__(self) -> str:
        return f"Reserve {listed(map(str, self.keep))}" if self.keep else "End the round"


@tagged("lich.take-loot")
class TakeLoot(Action):
    item: str

    def __str__(self) -> str:
        return f"Take {self.item}"


@tagged("lich.recover")
class Recover(Action):
    """The player rolls for healing, with one more die for each item turned face down."""

    turn_down: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"Turn down {listed(self.turn_down) or 'nothing'} and heal"
