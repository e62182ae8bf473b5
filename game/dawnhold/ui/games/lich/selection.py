"""What the player has picked up or set aside, and so what a click would mean."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from dawnhold.games.lich.actions import EndRound, Strike, UseItem
from dawnhold.games.lich.cards.models import Aim
from dawnhold.games.lich.cards.pieces import Armour, Die, Held, Monster, PlayingCard
from dawnhold.games.lich.view.forecast import Preview
from dawnhold.games.lich.view.view import ItemView, View
from dawnhold.ui.games.lich.panels.hint_marks import Plan

Move = Strike | UseItem
RESERVE = "reserve"
"""The hover value of the reserve's well. Every other hover value is the piece itself."""
ARMOUR_KEYS = ("qwasx", "etfgv", "yujbn", "ioklm")
"""By column and slot, left to right across the keyboard."""
ITEM_KEYS = "789"


@dataclass
class Hand:
    """It lasts for one decision. Nothing here has been played, so none of it is saved."""

    view: View
    reserved: list[Die] = field(default_factory=list)
    die: Die | None = None
    carried: bool = False
    """The die is being dragged."""
    item: ItemView | None = None
    chosen: list[Die] = field(default_factory=list)
    """The dice that the item is to change."""
    turned_down: set[str] = field(default_factory=set)
    plan: Plan = field(default_factory=Plan)
    _previews: dict[Move, Preview | None] = field(default_factory=dict)

    @property
    def full(self) -> bool:
        return bool(self.die or self.item)

    @property
    def aim(self) -> Aim | None:
        return self.item.card.aim if self.item else None

    @property
    def kept(self) -> Sequence[Die]:
        """The dice set aside, or else those that the plan keeps, if nothing else is left of it."""
        match self.plan.steps:
            case [(_, EndRound(keep))] if not self.reserved and self.view.stage == "attack":
                return keep
        return self.reserved

    @cached_property
    def within_reach(self) -> set[PlayingCard]:
        """The armour that some die can be spent on."""
        return {action.armour for action in self.view.legal if isinstance(action, Strike)}

    def empty(self) -> bool:
        """Returns whether anything was in it."""
        held = self.full
        self.die, self.item, self.chosen, self.carried = None, None, [], False
        return held

    def forget_plans(self) -> bool:
        """Drop a hint's plan and all that is set aside. Return whether there was any of it."""
        planned = bool(self.plan.steps or self.reserved or self.turned_down)
        self.plan, self.reserved, self.turned_down = Plan(), [], set()
        return planned

    def take_die(self, die: Die) -> None:
        self.empty()
        self.die = die
        self.reserved = [each for each in self.reserved if each != die]

    def take_item(self, name: str) -> None:
        self.empty()
        self.item = self.item_named(name)

    def reserve(self, die: Die) -> None:
        """A full reserve gives back the die that has lain there longest."""
        self.empty()
        dice = [*(each for each in self.reserved if each != die), die]
        self.reserved = dice[max(0, len(dice) - self.view.reserve_size) :]

    def item_named(self, name: str) -> ItemView | None:
        return next((item for item in self.view.items if item.held.name == name), None)

    def would_keep(self) -> tuple[Die, ...] | None:
        """The reserve if the round ended now, or None if the player would be asked."""
        if not self.kept:
            return self.view.auto_reserve
        return self.view.end_round(self.kept).keep or self.view.dice

    def uses_of_chosen(self) -> list[UseItem]:
        uses = self.item.uses if self.item else ()
        return [use for use in uses if use.dice and set(use.dice) == set(self.chosen)]

    def preview(self, move: Move | None) -> Preview | None:
        """None if the move is not legal."""
        if move and move not in self._previews:
            self._previews[move] = self.view.preview(move)
        return self._previews[move] if move else None

    def meaning(self, hovered: Hashable) -> Move | None:
        """The move that a click on this piece would attempt."""
        if self.view.stage != "attack":
            return None
        if self.item and not isinstance(hovered, Held):
            return self._use_on(self.item.held.name, hovered)
        match hovered:
            case Armour():
                return Strike(self.die, hovered.card) if self.die else self._best_strike(hovered)
            case Monster(armour=(only,)) if self.die:
                return Strike(self.die, only.card)
            case Held() if (item := self.item_named(hovered.name)) and item.card.aim == "nothing":
                return UseItem(hovered.name)
        return None

    def refusal(self, armour: Armour) -> str:
        """Why a click on this armour would do nothing."""
        if (move := self.meaning(armour)) and (reason := self.view.why_not(move)):
            return reason
        if self.item:
            return f"{self.item.held.name} is not used on armour."
        if lock := self.view.lock(armour):
            return lock.reason
        if self.view.stage != "attack":
            return self.view.prompt.question if self.view.prompt else "The game is over."
        return f"You have no {armour.card.rank}." if self.view.dice else "You have no dice left."

    def _use_on(self, item: str, hovered: Hashable) -> UseItem | None:
        match self.aim, hovered:
            case "armour", Armour() as armour:
                return UseItem(item, armour=armour.card)
            case "monster", Monster() as monster:
                return UseItem(item, column=monster.column)
            case "die", Die() as die:
                return UseItem(item, (die,))
        return None

    def _best_strike(self, armour: Armour) -> Strike | None:
        """Return the plan's strike, or that of the lowest die that destroys it, or else of the
        highest. The reserve comes last."""
        if (planned := self.plan.strikes().get(armour.card)) and self.preview(planned):
            return planned
        loose = [die for die in self.view.dice if die not in self.reserved]
        for dice in (loose, self.reserved):
            strikes = (Strike(die, armour.card) for die in sorted(dice, key=lambda d: d.face))
            results = {strike: result for strike in strikes if (result := self.preview(strike))}
            destroying = [strike for strike, result in results.items() if result.left == 0]
            if results:
                return destroying[0] if destroying else list(results)[-1]
        return None
