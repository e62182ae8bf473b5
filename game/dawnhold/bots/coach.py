"""What a game tells the one search: its greedy player, its clock, and how to judge a position."""

import math
import tomllib
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from dawnhold.bots import Bot
from dawnhold.engine.contract import Action, State

Signs = dict[str, float]
"""Measures of a position, each named "topic: detail", for the seat that is to decide."""


@dataclass(frozen=True, kw_only=True)
class Coach:
    game: str
    greedy: Bot
    beat: Callable[[Any], Hashable]
    """It changes as a round or a turn begins. A line is followed that far, and then judged."""
    signs: Callable[[Any], Signs]
    topics: Mapping[str, str]
    """For each topic of the signs, what doing better at it means: "keeps your Commander safer"."""
    rivals: Callable[[Any, Sequence[Action], Action], Sequence[Sequence[Action]]]
    """Given greedy's choice, other kinds of choice worth trying. Greedy picks one of each kind."""
    dice_of: Callable[[Any, Action], Hashable]
    """Actions that are alike in this get the same dice in lines that are compared."""
    budget: int
    """Steps a decision that take under a second."""
    opposed: bool = False
    lasting: Callable[[Action], bool] = lambda action: False
    """A choice that pays over the whole game. Its rivals are judged as soon as they are made,
    since a beat's dice would only hide the difference."""

    def __reduce__(self) -> tuple[Any, ...]:
        """Sent to another process, a coach is that process's own."""
        return _coach_of, (self.game,)

    def chance(self, state: State, seat: int) -> float:
        """The estimated chance that a seat wins, at a beat or at the end."""
        return self.judge(state, seat)[0]

    def judge(self, state: State, seat: int) -> tuple[float, Signs]:
        """The chance, and what each topic adds to its log-odds."""
        prompt, outcome = state.prompt(), state.outcome()
        if not prompt:
            assert outcome
            drawn = self.opposed and not outcome.winners
            return 0.5 if drawn else float(seat in outcome.winners), {}
        side = -1 if self.opposed and prompt.seat != seat else 1
        known = weights(self.game)
        topics: Signs = {}
        for name, value in self.signs(state).items():
            topic = name.partition(":")[0]
            topics[topic] = topics.get(topic, 0) + side * value * known.get(name, 0)
        return logistic(sum(topics.values())), topics


def _coach_of(game: str) -> Coach:
    coach: Coach = import_module(f"{__package__}.{game}.coaching").COACH
    return coach


def logistic(log_odds: float) -> float:
    return 1 / (1 + math.exp(-max(-30, min(30, log_odds))))


def weights_file(game: str) -> Path:
    return Path(__file__).with_name(game) / "chances.toml"


@cache
def weights(game: str) -> dict[str, float]:
    """Fitted by tools/fit_chances.py. A sign that it never met, from a house card, weighs 0."""
    return tomllib.loads(weights_file(game).read_text(encoding="utf-8"))


def by_kind(actions: Sequence[Action], kind: Callable[[Any], Hashable]) -> list[list[Action]]:
    """Group actions, leaving out those whose kind is None."""
    groups: dict[Hashable, list[Action]] = {}
    for action in actions:
        if (key := kind(action)) is not None:
            groups.setdefault(key, []).append(action)
    return list(groups.values())
