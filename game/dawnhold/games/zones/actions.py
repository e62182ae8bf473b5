"""Defines all that a player can choose. Units go by their ids, and targets by their zones."""

from dawnhold.board.grid import Cell
from dawnhold.engine.codec import tagged
from dawnhold.engine.contract import Action


class UnitAction(Action):
    __slots__ = ()
    unit: str


@tagged("zones.place-angel")
class PlaceAngel(Action):
    """Starts the Angel in one outer Start Zone, and the Demon in the other."""

    at: Cell

    def __str__(self) -> str:
        return f"Start the Angel at {self.at}"


@tagged("zones.keep-hand")
class KeepHand(Action):
    def __str__(self) -> str:
        return "Keep this hand"


@tagged("zones.redraw")
class Redraw(Action):
    def __str__(self) -> str:
        return "Shuffle back and draw a new hand"


@tagged("zones.move")
class Move(UnitAction):
    unit: str
    to: Cell

    def __str__(self) -> str:
        return f"{self.unit} moves to {self.to}"


@tagged("zones.attack")
class Attack(UnitAction):
    unit: str
    target: Cell

    def __str__(self) -> str:
        return f"{self.unit} attacks {self.target}"


@tagged("zones.play")
class Play(UnitAction):
    unit: str
    card: str
    target: Cell | None = None

    def __str__(self) -> str:
        return f"{self.unit} plays {self.card}{_on(self.target)}"

    def card_used(self) -> str:
        return self.card


@tagged("zones.use")
class Use(UnitAction):
    """Uses the power on a unit's own card or its equipment, in place of its attack."""

    unit: str
    card: str
    target: Cell | None = None

    def __str__(self) -> str:
        return f"{self.unit} uses the power of {self.card}{_on(self.target)}"

    def card_used(self) -> str:
        return f"{self.card} (power)"


@tagged("zones.end-turn")
class EndTurn(Action):
    def __str__(self) -> str:
        return "End the turn"


@tagged("zones.discard")
class Discard(Action):
    card: str

    def __str__(self) -> str:
        return f"Discard {self.card}"


@tagged("zones.equip")
class Equip(Action):
    """Wear a card from hand that is no equipment, as an effect allows."""

    card: str

    def __str__(self) -> str:
        return f"Equip {self.card}"


@tagged("zones.break")
class Break(Action):
    """Breaks one of several Fortifications or equipped cards."""

    card: str

    def __str__(self) -> str:
        return f"Break {self.card}"


@tagged("zones.spare")
class Spare(Action):
    def __str__(self) -> str:
        return "Break nothing"


@tagged("zones.remove")
class Remove(Action):
    """Gives up a discard to a Hex."""

    card: str

    def __str__(self) -> str:
        return f"Remove {self.card} from the game"


def _on(target: Cell | None) -> str:
    return "" if target is None else f" on {target}"
