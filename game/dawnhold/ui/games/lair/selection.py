"""What a click on the board would do."""

from dataclasses import dataclass
from functools import cached_property

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Action
from dawnhold.games.lair import actions as do
from dawnhold.games.lair.actions import Target
from dawnhold.games.lair.state import Who
from dawnhold.games.lair.view.summaries import Ability
from dawnhold.games.lair.view.view import View


@dataclass(frozen=True, slots=True)
class Figure:
    who: Who
    listed: bool = False
    """Whether the figure is pointed at in a panel, which must then stay in place."""


def is_asked(view: View) -> bool:
    return view.asking in ("extras", "victim", "shrine", "start", "rites")


def target_of(action: Action | None) -> Target:
    """Return the area or the figure that an action points at."""
    match action:
        case do.Move(to=at) | do.Jump(to=at) | do.Start(at=at) | do.OpenDoor(toward=at):
            return at
        case do.Attack():
            return action.enemy
        case do.Use():
            return action.target
        case do.Victim() | do.Switch():
            return action.hero
    return None


@dataclass(frozen=True)
class Selection:
    view: View
    armed: str | None = None
    """The card that is being aimed. With none, a click moves or attacks with the weapon."""

    @property
    def ability(self) -> Ability:
        abilities = self.view.abilities(self.view.active)
        return next((each for each in abilities if each.name == self.armed), abilities[0])

    @cached_property
    def aims(self) -> dict[Target, Action]:
        """Return the figures and areas to be picked among, for the card or for the question."""
        if self.view.asking == "turn":
            return {at: action for at, action in self.ability.aims.items() if at is not None}
        return {at: action for action in self.view.legal if (at := target_of(action)) is not None}

    def area_of(self, target: Cell | Who) -> Cell:
        if isinstance(target, Cell):
            return target
        view = self.view
        return (view.heroes[target] if isinstance(target, str) else view.enemies[target]).piece.at

    def meaning(self, hovered: Cell | Figure) -> Action | None:
        """Return what a click there asks for, which may be illegal."""
        target = hovered if isinstance(hovered, Cell) else hovered.who
        cell = self.area_of(target)
        if action := self.aims.get(target) or self.aims.get(cell):
            return action
        within = [action for at, action in self.aims.items() if at and self.area_of(at) == cell]
        only = within[0] if isinstance(hovered, Cell) and len(within) == 1 else None
        if self.view.asking != "turn":
            return only
        if self.armed:
            return only or self._aimed_at(target)
        if isinstance(target, str) and do.Switch(target) in self.view.legal:
            return do.Switch(target)
        if cell in self.view.journeys and not (isinstance(hovered, Figure) and hovered.listed):
            return do.Move(cell)
        if isinstance(target, int):
            return do.Attack(target)
        if do.OpenDoor(cell) in self.view.other_actions:
            return do.OpenDoor(cell)
        if within and not only and isinstance(hovered, Cell):
            return None
        here = cell == self.area_of(self.view.active)
        return only or (None if here or isinstance(target, str) else do.Move(cell))

    @cached_property
    def lit(self) -> set[Cell]:
        """Return the areas that the board offers to a click."""
        moves = () if self.armed else self.view.journeys
        return {*moves, *(at for at in self.aims if isinstance(at, Cell))}

    def _aimed_at(self, target: Cell | Who) -> Action | None:
        if card := self.ability.card:
            return do.Use(card, target)
        return do.Attack(target) if isinstance(target, int) else None
