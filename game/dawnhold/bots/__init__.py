"""Computer players. A bot is a function of a position, so it can take over at any decision."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from typing_extensions import TypeVar

from dawnhold.engine.contract import Action, State
from dawnhold.engine.rng import Rng

StateT = TypeVar("StateT", bound=State, default=Any)


@dataclass(frozen=True, slots=True)
class Advice:
    """A hint: what to do now, the plan that it begins, and why."""

    action: Action
    reason: str
    """The plan and what it achieves in this position, in the game's own words."""
    then: tuple[Action, ...] = ()
    """The actions that follow `action` in the same activation or roll, for the table to mark."""

    @property
    def plan(self) -> tuple[Action, ...]:
        """The advised action, and those that are to follow it."""
        return self.action, *self.then


Bot = Callable[[StateT, Sequence[Action], Rng], Action]
"""A bot picks one of the actions offered. It is given a determinized state, which it may change."""


def random_bot(state: State, actions: Sequence[Action], rng: Rng) -> Action:
    return rng.choice(actions)


def ask(bot: Bot[StateT], state: StateT, rng: Rng, among: Sequence[Action] | None = None) -> Action:
    """Return a bot's action, from `among` if that is given. The bot never gets the real state."""
    return bot(as_seen(state, rng), among or state.legal(), rng)


def as_seen(state: StateT, rng: Rng) -> StateT:
    """Return a copy in which all that the deciding seat cannot see is dealt again."""
    return state.determinize(deciding_seat(state), rng)


def deciding_seat(state: State) -> int:
    prompt = state.prompt()
    assert prompt, "the game is over"
    return prompt.seat
