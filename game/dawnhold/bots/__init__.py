"""Computer players. A bot is a function of a position, so it can take over at any decision."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from dawnhold.engine.contract import Action, State
from dawnhold.engine.rng import Rng


@dataclass(frozen=True, slots=True)
class Advice:
    action: Action
    reason: str
    """One line in the game's own words, shown as the hint."""


Bot = Callable[[Any, Sequence[Action], Rng], Advice]
"""Given a determinized state, which it may change, a bot picks one of the actions offered."""


def random_bot(state: State, actions: Sequence[Action], rng: Rng) -> Advice:
    return Advice(rng.choice(actions), "Chosen at random.")


def ask(bot: Bot, state: State, rng: Rng, among: Sequence[Action] | None = None) -> Advice:
    """Put a decision to a bot, which never gets the real state. `among` narrows its choice."""
    prompt = state.prompt()
    assert prompt, "the game is over"
    return bot(state.determinize(prompt.seat, rng), among or state.legal(), rng)
