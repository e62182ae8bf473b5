"""A hint's plan marks each die with the number of the card that the die is meant for."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from dawnhold.engine.contract import Action
from dawnhold.games.lich.actions import EndRound, Strike, UseItem
from dawnhold.games.lich.cards.pieces import Die, PlayingCard
from dawnhold.games.lich.cards.powers import Marks
from dawnhold.games.lich.view.view import View
from dawnhold.ui.games.lich import widget_ids

KEEP = "Keep"


@dataclass(frozen=True)
class HintPlan:
    """A plan holds the steps left of a hint, and lasts as long as the player follows them."""

    steps: tuple[tuple[int, Action], ...] = ()
    """Each step is a number and an action. Dice that go on one card share a number."""
    turn: int = 0
    """This many actions of the match come before the first step."""

    @classmethod
    def of(cls, actions: Sequence[Action], turn: int) -> "HintPlan":
        runs = groupby(actions, lambda each: each.armour if isinstance(each, Strike) else each)
        steps = ((number, each) for number, (_, run) in enumerate(runs, 1) for each in run)
        return cls(tuple(steps), turn=turn)

    def after(self, played: Sequence[Action], marks: Mapping[Die, Marks] = {}) -> "HintPlan":
        """Return what is left, after the match's actions: nothing, if they depart from it.

        Two dice of one face can stand in for each other, unless their `marks` differ.
        """
        if len(played) == self.turn:
            return self
        if len(played) != self.turn + 1:
            return HintPlan()
        action, steps = played[-1], list(self.steps)
        for step in steps:
            _, meant = step
            if meant == action or (isinstance(action, Strike) and _same_blow(meant, action, marks)):
                steps.remove(step)
                if isinstance(meant, Strike) and isinstance(action, Strike):
                    steps = [(n, _with_die(each, action.die, meant.die)) for n, each in steps]
                return HintPlan(
                    () if isinstance(action, EndRound) else tuple(steps), turn=len(played)
                )
        return HintPlan()

    def strikes(self) -> dict[PlayingCard, Strike]:
        """Return the next strike that is planned on each card."""
        return {each.armour: each for _, each in self.steps[::-1] if isinstance(each, Strike)}

    def marks(self, view: View) -> dict[str, str]:
        """Return what to write on each die, card, monster and item, by its place."""
        found: dict[str, dict[str, None]] = {}
        for number, action in self.steps:
            mark = f"#{number}"
            if isinstance(action, EndRound):
                mark, action = KEEP, EndRound(action.keep or self._left_over(view))
            for place in _places(view, action):
                found.setdefault(place, {})[mark] = None
        return {place: " ".join(marks) for place, marks in found.items()}

    def _left_over(self, view: View) -> tuple[Die, ...]:
        """Return the dice that the game will keep unasked, once the others are spent."""
        if len(self.steps) == 1:
            return view.auto_reserve or ()
        spent = set()
        for _, action in self.steps:
            if isinstance(action, Strike):
                spent.add(action.die.id)
            elif isinstance(action, UseItem) and view.rules.items[action.item].verb == "heal":
                spent.update(die.id for die in action.dice)
        left = tuple(die for die in view.dice if die.id not in spent)
        return left if len(left) <= view.reserve_size else ()


def _same_blow(meant: Action, played: Strike, marks: Mapping[Die, Marks]) -> bool:
    def blow(strike: Strike) -> object:
        return strike.die.face, marks.get(strike.die), strike.armour

    return isinstance(meant, Strike) and blow(meant) == blow(played)


def _with_die(action: Action, spent: Die, spare: Die) -> Action:
    """Return the action with `spare` in place of its twin, which the player spent instead."""

    def swapped(dice: tuple[Die, ...]) -> tuple[Die, ...]:
        return tuple(sorted(Die(spare.id, d.face) if d.id == spent.id else d for d in dice))

    match action:
        case Strike():
            return replace(action, die=swapped((action.die,))[0])
        case UseItem():
            return replace(action, dice=swapped(action.dice))
        case EndRound():
            return replace(action, keep=swapped(action.keep))
    return action


def _places(view: View, action: Action) -> list[str]:
    worn = {a.card: widget_ids.armour(m.column, a.slot) for m in view.monsters for a in m.armour}
    match action:
        case Strike():
            return [widget_ids.die(action.die.id), worn.get(action.armour, "")]
        case UseItem():
            found = [widget_ids.item(action.item), *(widget_ids.die(die.id) for die in action.dice)]
            if action.column is not None:
                found.append(widget_ids.monster(action.column))
            return [*found, worn.get(action.armour, "")] if action.armour else found
        case EndRound():
            return [widget_ids.die(die.id) for die in action.keep]
    return []
