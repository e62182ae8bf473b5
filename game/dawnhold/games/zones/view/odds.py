"""Finds the exact odds of several actions in a row, and the luck of a roll for the review."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from dawnhold.engine.contract import Action, Event
from dawnhold.engine.luck import Luck
from dawnhold.engine.machine import Decision
from dawnhold.games.zones.events import Drew, Rolled
from dawnhold.games.zones.rules.damage import critical_chance
from dawnhold.games.zones.rules.equipment import BreakEquipment
from dawnhold.games.zones.rules.fortifications import BreakFortification
from dawnhold.games.zones.rules.turns import GoOn, Main
from dawnhold.games.zones.state import Zones, find, units_of
from dawnhold.games.zones.view.forecast import branches


class Ending(NamedTuple):
    chance: float
    state: Zones


@dataclass(frozen=True, slots=True)
class Odds:
    """Holds every position that a plan can end in. The chances add up to 1."""

    endings: tuple[Ending, ...]

    def health(self, unit: str) -> list[int]:
        """Return each Health that a unit may be left with, least first."""
        return sorted({health_of(state, unit) for _, state in self.endings})

    def falls(self, unit: str) -> float:
        return sum(chance for chance, state in self.endings if not health_of(state, unit))

    def wins(self, seat: int) -> float:
        return sum(p for p, state in self.endings if state.result and seat in state.result.winners)

    @property
    def likeliest(self) -> Zones:
        return max(self.endings, key=lambda ending: ending.chance).state


def health_of(state: Zones, unit_id: str) -> int:
    unit = find(state, unit_id)
    return unit.health if unit else 0


def options(state: Zones) -> Sequence[Action]:
    """Return what can be done next, which is nothing once the turn or the game is over."""
    step = state.steps[-1]
    return step.options(state) if isinstance(step, Decision) and not state.result else ()


def odds_of(state: Zones, plan: Sequence[Action]) -> Odds:
    """Play a plan with the dice falling every way. A step that they rule out is skipped.

    Where the plan does not say what to break, the chooser breaks what hurts most.
    """
    endings = [Ending(1.0, state)]
    for action in (*plan, None):
        merged: dict[object, Ending] = {}
        for chance, before in endings:
            for share, after in _step(before, action):
                key = _summary(after)
                so_far = merged[key].chance if key in merged else 0
                merged[key] = Ending(so_far + chance * share, after)
        endings = list(merged.values())
    return Odds(tuple(endings))


def endings_of(state: Zones, action: Action) -> Iterator[Ending]:
    """Yield what one legal action can lead to. Cards drawn are unknown, so they are left out."""
    for branch in branches(state, action):
        after = branch.after
        for event in branch.happened:
            if isinstance(event, Drew):
                del after.sides[event.piles.seat].hand[-event.count :]
        if isinstance(after.steps[-1], GoOn):
            after.steps[-1] = Main()
        yield Ending(branch.chance, after)


def _step(state: Zones, action: Action | None) -> Iterator[Ending]:
    step, allowed = state.steps[-1], options(state)
    if action and action in allowed:
        yield from endings_of(state, action)
    elif allowed and isinstance(step, BreakEquipment | BreakFortification):
        answers = (next(endings_of(state, each)).state for each in allowed)
        worst = min(answers, key=lambda it: sum(u.health for u in units_of(it, 1 - step.seat)))
        yield from _step(worst, action)
    else:
        yield Ending(1.0, state)


def _summary(state: Zones) -> object:
    """Return what tells one ending of a plan from another."""
    sides = ((len(s.deck.cards), len(s.deck.discards), s.stack, *s.hand) for s in state.sides)
    return (*state.units, *sides, *state.steps, state.result)


def luck(event: Event) -> Iterator[Luck]:
    """Yield how a Luck roll compared with its chance."""
    if isinstance(event, Rolled):
        chance = critical_chance(event.luck)
        yield Luck.of_try("Critical blows", event.critical, chance, event.by.seat)
