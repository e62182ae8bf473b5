"""The tables that have a board: for any game, and for a party with computer partners."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic

from dawnhold.engine.contract import Action
from dawnhold.ui.table.base import View
from dawnhold.ui.table.table import Table
from dawnhold.ui.toolkit.board_view import Camera


@dataclass(frozen=True, kw_only=True)
class BasePreview:
    """What a click would do where the player is pointing. Each game adds its consequences."""

    action: Action | None = None
    """The action that the click would play, which is always legal."""
    refusal: str | None = None


class BoardTable(Table[View]):
    """A table with a board, on which Tab selects figures and another key steps through targets."""

    first_focus = "board"
    target_key = "w"
    camera: Camera

    @abstractmethod
    def select_next(self, way: int) -> None:
        """Select the next figure, or with -1 the previous one."""

    @abstractmethod
    def point_at_next_target(self) -> None:
        """Move the cursor to the next thing that can be aimed at."""

    @abstractmethod
    def order(self, action: Action) -> None:
        """Play a person's action, asking first if it looks like a mistake."""

    def on_key(self, key: str) -> bool:
        if key in ("tab", "shift+tab"):
            self.select_next(1 if key == "tab" else -1)
        elif key in (self.target_key, "target"):
            self.point_at_next_target()
        else:
            return super().on_key(key)
        self.hint = None
        self.steer_by_keys()
        return True


@dataclass
class BasePartners(ABC, Generic[View]):
    """The heroes whom the computer plays. They act when told to, or else last."""

    heroes: frozenset[str]
    told: str | None = None
    """The hero who has been told to go now."""

    @abstractmethod
    def choices(self, view: View) -> Sequence[Action]:
        """Return the actions among which the computer should choose now, if any."""

    @abstractmethod
    def hint_choices(self, view: View) -> Sequence[Action]:
        """Return the actions that a hint may suggest to the people."""


class PartyTable(BoardTable[View]):
    """A table at which people and the computer play heroes on one side."""

    partners: BasePartners[View]

    def computer_choices(self) -> Sequence[Action]:
        return self.partners.choices(self.view)

    def own_choices(self) -> Sequence[Action]:
        return () if self.computer_choices() else self.partners.hint_choices(self.view)

    def tell_to_act(self, hero: str) -> None:
        self.partners.told = hero
        self.wake_computer()
