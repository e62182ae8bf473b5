"""The selected champion's options, and what a click on a square would mean."""

from dataclasses import dataclass
from functools import cached_property

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Action
from dawnhold.games.citadel.actions import Attack, Deploy, Move, Use
from dawnhold.games.citadel.state import Who
from dawnhold.games.citadel.view.summaries import Choice, Strike, Way
from dawnhold.games.citadel.view.view import View


@dataclass(frozen=True)
class Selection:
    """A selected champion. It is reused until the view, champion or aimed effect changes."""

    view: View
    who: Who
    armed: str | None

    @cached_property
    def choices(self) -> list[Choice]:
        return self.view.choices(self.who)

    @cached_property
    def aims(self) -> dict[Cell, Use]:
        """Return the use of the effect being aimed, for each square that it can target."""
        armed = (each for each in self.choices if each.card.name == self.armed)
        return {square: use for each in armed for square, use in each.aims.items() if square}

    @cached_property
    def ways(self) -> dict[Cell, Way]:
        """Return the least harmful way to each square in reach."""
        moving = not self.view.deploying
        return {to: self.view.ways(self.who, to)[0] for to in self.destinations if moving}

    @cached_property
    def destinations(self) -> dict[Cell, Deploy | Move]:
        return {} if self.armed else self.view.destinations(self.who)

    @cached_property
    def strikes(self) -> dict[Who, Strike]:
        return {} if self.armed else self.view.strikes(self.who)

    def targets(self) -> list[Cell]:
        """Return the squares that the target key steps through."""
        if self.view.deploying:
            return list(self.destinations)
        enemies = (self.view.champions[who].at for who in self.strikes)
        return list(self.aims) or [square for square in enemies if square]

    def meaning(self, square: Cell) -> Who | Strike | Action:
        """Return what a click on a square means: an ally to select, or an action, legal or not."""
        role, there = self.who.role, self.view.champion_at(square)
        if self.armed:
            return self.aims.get(square) or Use(role, self.armed, square)
        if there and there.who.seat == self.who.seat:
            return there.who
        if there:
            return self.strikes.get(there.who) or Attack(role, there.who.role)
        return Deploy(role, square) if self.view.deploying else Move(role, square)

    def square_for(self, action: Action) -> Cell | None:
        match action:
            case Deploy() | Move():
                return action.to
            case Attack():
                return self.view.champions[Who(1 - self.who.seat, action.target)].at
            case Use():
                return action.target or self.view.champions[Who(self.who.seat, action.champion)].at
        return None
