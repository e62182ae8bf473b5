"""A style is the set of weights by which a game's greedy player values its choices.

A style's defaults are `greedy`. The expert starts from a stronger one, which tools/fit_chances.py
fits by playing, in a duel against `greedy`.
"""

import tomllib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Generic, TypeVar

from dawnhold.bots import Bot, StateT
from dawnhold.engine.contract import Action
from dawnhold.engine.rng import Rng

StyleT = TypeVar("StyleT")


def weight(default: float, step: float) -> float:
    """Declare greedy's value of a weight, and how far to either side the fitting tries it."""
    return field(default=default, metadata={"step": step})


def positive_weight(default: float) -> float:
    """Declare greedy's value of a weight that the fitting multiplies, so that it stays above 0."""
    return field(default=default, metadata={"step": 0.5, "positive": True})


def style_file(game: str) -> Path:
    return Path(__file__).with_name(game) / "style.toml"


def fitted_style(game: str, kind: Callable[..., StyleT]) -> StyleT:
    return kind(**tomllib.loads(style_file(game).read_text(encoding="utf-8")))


@dataclass(frozen=True)
class Forgetful(Generic[StateT]):
    """A beginner, who plays as `bot` does but overlooks some of its cards at each decision."""

    bot: Bot[StateT]
    overlooks: float
    """The chance that a card is overlooked."""

    def __call__(self, state: StateT, actions: Sequence[Action], rng: Rng) -> Action:
        cards = dict.fromkeys(filter(None, (action.card_used() for action in actions)))
        missed = {card for card in cards if rng.below(100) < 100 * self.overlooks}
        noticed = [action for action in actions if action.card_used() not in missed]
        return self.bot(state, noticed or actions, rng)
