"""What a game tells the one search: its greedy player, its clock, and how to judge a position."""

import math
import tomllib
from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from dawnhold.bots import Advice, Bot, as_seen, ask
from dawnhold.engine.contract import Action, State
from dawnhold.engine.rng import Rng

Features = dict[str, float]
"""Measures of a position, each named "topic: detail", for the seat that is to decide."""


@dataclass(frozen=True, kw_only=True)
class SearchConfig:
    game: str
    greedy: Bot
    explain: Callable[[Any, Action, Sequence[Action]], Advice]
    """Given a determinized state, any legal action and those among which it was chosen, returns
    the plan that the action begins, with a reason that is true of the position."""
    beat: Callable[[Any], Hashable]
    """It changes as a round or a turn begins. A line is followed that far, and then judged."""
    features: Callable[[Any], Features]
    alternatives: Callable[[Any, Sequence[Action], Action], Sequence[Sequence[Action]]]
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
        return _search_config_of, (self.game,)

    def advise(
        self, bot: Bot, state: State, rng: Rng, among: Sequence[Action] | None = None
    ) -> Advice:
        """Return a bot's choice as a hint, with its plan and its reason."""
        action = ask(bot, state, rng, among)
        return self.explain(as_seen(state, rng), action, among or state.legal())

    def judge(self, state: State, seat: int) -> float:
        """Return a quick guess at a seat's chance of winning, at a beat or at the end.

        It ranks positions for the search. It is too rough to show to a player.
        """
        prompt, outcome = state.prompt(), state.outcome()
        if not prompt:
            assert outcome
            drawn = self.opposed and not outcome.winners
            return 0.5 if drawn else float(seat in outcome.winners)
        side = -1 if self.opposed and prompt.seat != seat else 1
        known = weights(self.game)
        return logistic(side * sum(x * known.get(it, 0) for it, x in self.features(state).items()))


class Dice:
    """Dice for one imagined line of play. Lines with one seed roll alike for actions alike."""

    def __init__(self, config: SearchConfig, seed: int) -> None:
        self._config, self._seed = config, seed
        self._beats = 0
        self._rolled: Counter[Hashable] = Counter()

    def play(self, state: Any, action: Action) -> bool:
        """Apply an action with these dice, and return whether its beat has now ended."""
        beat, kind = self._config.beat(state), self._config.dice_of(state, action)
        self._rolled[kind] += 1
        state.rng = Rng.stream(self._seed + self._beats, str(kind), self._rolled[kind])
        state.apply(action)
        ended = bool(state.result) or self._config.beat(state) != beat
        if ended:
            self._beats += 1
            self._rolled.clear()
        return ended


def _search_config_of(game: str) -> SearchConfig:
    config: SearchConfig = import_module(f"{__package__}.{game}.search_config").SEARCH_CONFIG
    return config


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
