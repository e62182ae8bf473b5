"""The actions that a player can choose. Each names a champion by its role, on the acting side."""

from dawnhold.board.grid import Cell
from dawnhold.engine.codec import tagged
from dawnhold.engine.contract import Action
from dawnhold.games.citadel.cards.models import Role


@tagged("citadel.deploy")
class Deploy(Action):
    champion: Role
    to: Cell

    def __str__(self) -> str:
        return f"{self.champion} starts on {self.to}"


@tagged("citadel.ready")
class Ready(Action):
    """The player ends their deployment, which until then can be undone."""

    def __str__(self) -> str:
        return "Ready for battle"


@tagged("citadel.move")
class Move(Action):
    champion: Role
    to: Cell
    way: int = 0
    """The index among the distinct paths to the square. Path 0 is the least harmful."""

    def __str__(self) -> str:
        way = f" by path {self.way + 1}" if self.way else ""
        return f"{self.champion} moves to {self.to}{way}"


@tagged("citadel.attack")
class Attack(Action):
    champion: Role
    target: Role

    def __str__(self) -> str:
        return f"{self.champion} attacks the enemy {self.target}"


@tagged("citadel.use")
class Use(Action):
    """A champion uses its effect for the turn: its trait, its ability, or a card from hand."""

    champion: Role
    card: str
    target: Cell | None = None

    def __str__(self) -> str:
        return f"{self.champion} uses {self.card}{f' on {self.target}' if self.target else ''}"

    def card_used(self) -> str:
        return self.card


@tagged("citadel.end-turn")
class EndTurn(Action):
    def __str__(self) -> str:
        return "End the turn"
