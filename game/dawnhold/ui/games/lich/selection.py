"""The selection is what the player has picked up or set aside, and decides what a click does."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from dawnhold.games.lich.actions import EndRound, Strike, UseItem
from dawnhold.games.lich.cards.gear import Aim
from dawnhold.games.lich.cards.pieces import Armour, Die, Held, Monster, PlayingCard
from dawnhold.games.lich.view.forecast import Preview
from dawnhold.games.lich.view.view import ItemView, View
from dawnhold.ui.games.lich.hint_plan import HintPlan

Move = Strike | UseItem
RESERVE = "reserve"
"""This is the hover value of the reserve's well. Every other hover value is the piece itself."""
ARMOUR_KEYS = ("qwasx", "etfgv", "yujbn", "ioklm")
"""The keys of armour go by column and slot, left to right across the keyboard."""
ITEM_KEYS = "7890p-+"
"""The keys of items go by the order in which they were gained."""


@dataclass
class Selection:
    """A selection lasts for one decision. Nothing in it has been played, so it is not saved."""

    view: View
    reserved: list[Die] = field(default_factory=list)
    die: Die | None = None
    carried: bool = False
    """The die is being dragged."""
    item: ItemView | None = None
    chosen: list[Die] = field(default_factory=list)
    """The item is to change these dice."""
    turned_down: set[str] = field(default_factory=set)
    plan: HintPlan = field(default_factory=HintPlan)
    _previews: dict[Move, Preview | None] = field(default_factory=dict)

    @property
    def holding(self) -> bool:
        return bool(self.die or self.item)

    @property
    def aim(self) -> Aim | None:
        return self.item.card.aim if self.item else None

    @property
    def kept(self) -> Sequence[Die]:
        """Return the dice set aside, or else those that the plan's only remaining step keeps."""
        match self.plan.steps:
            case [(_, EndRound(keep))] if not self.reserved and self.view.stage == "attack":
                return keep
        return self.reserved

    @cached_property
    def within_reach(self) -> set[PlayingCard]:
        """Return the armour that some die can be spent on."""
        return {action.armour for action in self.view.legal if isinstance(action, Strike)}

    def empty(self) -> bool:
        """Put down the die or the item, and return whether there was one."""
        held = self.holding
        self.die, self.item, self.chosen, self.carried = None, None, [], False
        return held

    def clear_plans(self) -> bool:
        """Drop a hint's plan and all that is set aside. Return whether there was any of it."""
        planned = bool(self.plan.steps or self.reserved or self.turned_down)
        self.plan, self.reserved, self.turned_down = HintPlan(), [], set()
        return planned

    def take_die(self, die: Die) -> None:
        self.empty()
        self.die = die
        self.reserved = [each for each in self.reserved if each != die]

    def take_item(self, name: str) -> None:
        self.empty()
        self.item = self.item_named(name)

    def reserve(self, die: Die) -> None:
        """Set a die aside. A full reserve gives back the die that has lain there longest."""
        self.empty()
        dice = [*(each for each in self.reserved if each != die), die]
        self.reserved = dice[max(0, len(dice) - self.view.reserve_size) :]

    def item_named(self, name: str) -> ItemView | None:
        return next((item for item in self.view.items if item.held.name == name), None)

    def would_keep(self) -> tuple[Die, ...] | None:
        """Return the reserve if the round ended now, or None if the player would be asked."""
        if not self.kept:
            return self.view.auto_reserve
        return self.view.end_round(self.kept).keep or self.view.dice

    @property
    def verb(self) -> str | None:
        return self.item.card.verb if self.item else None

    def takes(self, die: Die) -> bool:
        """Return whether the item in hand can be used on this die."""
        return any(die in use.dice for use in (self.item.uses if self.item else ()))

    def twins(self, face: int) -> list[Die]:
        """Return one die of each kind that shows this face, such as a kept one and a new one."""
        dice = sorted(self.view.dice, key=self.reserved.__contains__)
        kinds = {self.view.marks[die]: die for die in dice[::-1] if die.face == face}
        return sorted(kinds.values(), key=dice.index)

    def uses_of_chosen(self) -> list[UseItem]:
        uses = self.item.uses if self.item else ()
        return [use for use in uses if use.dice and set(use.dice) == set(self.chosen)]

    def preview(self, move: Move | None) -> Preview | None:
        """Return what the move would do, or None if it is not legal."""
        if move and move not in self._previews:
            self._previews[move] = self.view.preview(move)
        return self._previews[move] if move else None

    def preview_on(self, piece: Hashable) -> Preview | None:
        return self.preview(self.move_for(piece))

    def move_for(self, hovered: Hashable) -> Move | None:
        """Return the move that a click on this piece would attempt."""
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
        """Return why a click on this armour would do nothing."""
        if (move := self.move_for(armour)) and (reason := self.view.why_not(move)):
            return reason
        if self.item:
            return f"{self.item.held.name} is not used on armour."
        if lock := self.view.lock(armour):
            return lock.reason
        if self.view.stage != "attack":
            return self.view.prompt.question if self.view.prompt else "The game is over."
        hunt = self.view.rules.hunt
        heavy = f", and no die that deals {hunt.crush} or more" if hunt else ""
        return (
            f"You have no {armour.card.rank}{heavy}."
            if self.view.dice
            else "You have no dice left."
        )

    def _use_on(self, item: str, hovered: Hashable) -> UseItem | None:
        match self.aim, hovered:
            case "armour", Armour() as armour:
                return UseItem(item, armour=armour.card)
            case "monster", Monster() as monster:
                return UseItem(item, column=monster.column)
            case "die", Die() as die:
                return UseItem(item, (die,))
            case "dice", Die() as die if self.verb == "join" and self.chosen not in ([], [die]):
                return UseItem(item, tuple(sorted((*self.chosen, die))))
            case "face", Die() as die if self.item:
                uses = [use for use in self.item.uses if die in use.dice]
                return uses[0] if len(uses) == 1 else None
        return None

    def _best_strike(self, armour: Armour) -> Strike | None:
        """Return the planned strike, or the weakest die that destroys, or else the strongest."""
        if (planned := self.plan.strikes().get(armour.card)) and self.preview(planned):
            return planned
        loose = [die for die in self.view.dice if die not in self.reserved]
        readings = self.view.readings
        for dice in (loose, self.reserved):
            # Among dice of equal force, the one that is worth least elsewhere goes first.
            ranked = sorted(dice, key=lambda d: (readings[d].pierces, readings[d].damage))
            strikes = (Strike(die, armour.card) for die in ranked)
            results = {strike: result for strike in strikes if (result := self.preview(strike))}
            destroying = [strike for strike, result in results.items() if result.left == 0]
            if destroying:
                return min(destroying, key=lambda strike: readings[strike.die].force(armour))
            if results:
                return max(results, key=lambda strike: readings[strike.die].force(armour))
        return None
