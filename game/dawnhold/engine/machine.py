"""The step stack: how a game runs from one decision to the next.

Phases, and choices inside an effect, are frozen steps on a stack in the state. So a game can be
copied or saved at any decision, and choices nest without flags.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, Self, TypeVar

from dawnhold.engine.codec import Tagged
from dawnhold.engine.contract import Action, Ended, Events, Outcome, Prompt, ends_undo
from dawnhold.engine.copying import Copyable
from dawnhold.engine.errors import OptionError, whole_number
from dawnhold.engine.rng import Rng
from dawnhold.engine.text import count

MachineT = TypeVar("MachineT", bound="Machine")


class Step(Tagged, Generic[MachineT]):
    """Something still to happen in one game: an `Automatic` step or a `Decision`.

    mypy enforces the abstract methods. `ABC` is left out, since it would slow every `isinstance`.
    """

    __slots__ = ()


class Automatic(Step[MachineT]):
    """A step that runs without asking a player."""

    __slots__ = ()

    @abstractmethod
    def run(self, state: MachineT, out: Events) -> None:
        """Change the state, and append what happened to `out`."""


class Decision(Step[MachineT]):
    """A step that waits for a player. It leaves the stack before it is resolved."""

    __slots__ = ()

    @abstractmethod
    def prompt(self, state: MachineT) -> Prompt: ...

    @abstractmethod
    def options(self, state: MachineT) -> Sequence[Action]: ...

    def refusal(self, state: MachineT, action: Action) -> str | None:
        """Return why an action is not among the options, or None to give the general reason."""
        return None

    @abstractmethod
    def resolve(self, state: MachineT, action: Action, out: Events) -> None:
        """Play one of the options, and append what happened to `out`."""


@dataclass(slots=True, kw_only=True)
class Machine(Copyable, ABC):
    """The base of every game's state. A game adds its pieces and `_redeal`.

    Fields named `options`, `rules` and `board` hold what never changes during a game. Copies
    share them, and a snapshot leaves them out.
    """

    _make_view: ClassVar[Callable[[Any, int], Any]]
    """The game's `Game.view`, which `Game` sets, since a state cannot import its own view."""

    rng: Rng
    steps: list[Step[Any]] = field(default_factory=list)
    result: Outcome | None = None

    @property
    @abstractmethod
    def _seats(self) -> int: ...

    def prompt(self) -> Prompt | None:
        return None if self.result else self._decision().prompt(self)

    def legal(self) -> Sequence[Action]:
        if self.result:
            return ()
        # Here and in `apply`, the call of `_decision` would slow random play.
        decision: Decision[Any] = self.steps[-1]  # type: ignore[assignment]
        return decision.options(self)

    def apply(self, action: Action) -> Events:
        out: Events = []
        decision: Decision[Any] = self.steps.pop()  # type: ignore[assignment]
        decision.resolve(self, action, out)
        run_until_decision(self, out)
        return out

    def why_not(self, action: Action) -> str | None:
        return None if action in self.legal() else refusal(self, action)

    def commits(self, action: Action) -> bool:
        # Trying it gives nothing away: whatever depends on a secret comes after undo has ended.
        return ends_undo(self.copy().apply(action))

    def outcome(self) -> Outcome | None:
        return self.result

    def view(self, seat: int) -> Any:
        return type(self)._make_view(self, seat)

    def determinize(self, seat: int, seed: int | Rng) -> Self:
        if seat not in range(self._seats):
            raise OptionError(f"seat: this game has {count(self._seats, 'seat')}, counted from 0.")
        rng = seed if isinstance(seed, Rng) else Rng.stream(whole_number(seed), "guess")
        guess = self.copy()
        guess._redeal(seat, rng)
        return guess

    @abstractmethod
    def _redeal(self, seat: int, rng: Rng) -> None:
        """Deal again all that this seat cannot see, and reseed the dice to come."""

    def _decision(self) -> Decision[Self]:
        step = self.steps[-1]
        assert isinstance(step, Decision), "a game rests only at a decision"
        return step


def refusal(state: Machine, action: Action) -> str:
    """Return why an action is illegal, given that it is."""
    if state.result:
        return "The game is over."
    decision = state._decision()
    return decision.refusal(state, action) or (
        f"That is not one of the choices. {decision.prompt(state).question}"
    )


def push_steps(state: MachineT, *steps: Step[MachineT]) -> None:
    """Put steps on the stack, to run in this order and ahead of those already there."""
    state.steps += steps[::-1]


def run_until_decision(state: Machine, out: Events) -> None:
    """Run steps until somebody has to decide, or the game ends."""
    while not state.result and isinstance(step := state.steps[-1], Automatic):
        state.steps.pop()
        step.run(state, out)
    if state.result:
        state.steps.clear()
        out.append(Ended(state.result))
