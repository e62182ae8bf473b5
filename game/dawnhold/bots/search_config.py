"""What a game tells the one search: its greedy player, and how to judge a position."""

import math
import tomllib
from collections import Counter
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, Generic

from dawnhold.bots import Advice, Bot, as_seen, ask
from dawnhold.engine.contract import Action
from dawnhold.engine.game import Game, StateT
from dawnhold.engine.rng import Rng

Features = dict[str, float]
"""Measures of a position, each named "topic: detail", for the seat that is to decide."""


@dataclass(frozen=True, kw_only=True)
class SearchConfig(Generic[StateT]):
    """What the search needs of one game. It goes to other processes, so it holds no lambda."""

    game: Game[StateT]
    greedy: Bot[StateT]
    explain: Callable[[StateT, Action, Sequence[Action]], Advice]
    """Returns the plan that an action begins, with a reason that is true of the position. It is
    given a determinized state, any legal action, and the actions among which that was chosen."""
    features: Callable[[StateT], Features]
    """Measures a position at the start of a round, for `judge`."""
    alternatives: Callable[[StateT, Sequence[Action], Action], Sequence[Sequence[Action]]]
    """Returns the kinds of choice worth trying besides the first. One of each kind is tried."""
    dice_of: Callable[[StateT, Action], Hashable]
    """Returns a key. Actions with equal keys get the same dice in lines that are compared."""
    budget: int
    """How many steps the search can simulate for one decision in under a second."""
    own_play: Bot[StateT] | None = None
    """A stronger player than greedy, and as quick. It takes greedy's place for the searching seat:
    its choice is the one to beat, and it plays that seat's part in each line."""
    styles: Mapping[str, Bot[StateT]] = field(default_factory=dict, compare=False)
    """A duel's other quick players by name: "easy", and the ways in which its rivals play."""
    lasting: tuple[type[Action], ...] = ()
    """The kinds of choice that pay over the whole game. They are judged as soon as they are made,
    since a round's dice would only hide the difference between them."""

    def advise(
        self, bot: Bot[StateT], state: StateT, rng: Rng, among: Sequence[Action] | None = None
    ) -> Advice:
        """Return a bot's choice as a hint, with its plan and its reason."""
        action = ask(bot, state, rng, among)
        return self.explain(as_seen(state, rng), action, among or state.legal())

    def judge(self, state: StateT, seat: int) -> float:
        """Return a quick guess at a seat's chance of winning, as a round begins or at the end.

        It ranks positions for the search. It is too rough to show to a player.
        """
        prompt, outcome = state.prompt(), state.outcome()
        if not prompt:
            assert outcome
            drawn = self.game.opposed and not outcome.winners
            return 0.5 if drawn else float(seat in outcome.winners)
        side = -1 if self.game.opposed and prompt.seat != seat else 1
        known = weights(self.game.name)
        return logistic(side * sum(x * known.get(it, 0) for it, x in self.features(state).items()))


class Dice(Generic[StateT]):
    """The dice of one imagined line of play. With one seed, like actions get like rolls."""

    def __init__(self, config: SearchConfig[StateT], seed: int) -> None:
        self._config, self._seed = config, seed
        self._rounds = 0
        self._rolled: Counter[Hashable] = Counter()

    def play(self, state: StateT, action: Action) -> bool:
        """Apply an action with these dice, and return whether the round has now ended."""
        round_of = self._config.game.round_of
        before, kind = round_of(state), self._config.dice_of(state, action)
        self._rolled[kind] += 1
        state.rng = Rng.stream(self._seed + self._rounds, str(kind), self._rolled[kind])
        state.apply(action)
        ended = bool(state.result) or round_of(state) != before
        if ended:
            self._rounds += 1
            self._rolled.clear()
        return ended


def logistic(log_odds: float) -> float:
    return 1 / (1 + math.exp(-max(-30, min(30, log_odds))))


def weights_file(game: str) -> Path:
    return Path(__file__).with_name(game) / "chances.toml"


@cache
def weights(game: str) -> dict[str, float]:
    """Return the weight of each feature, as fitted by tools/fit_chances.py.

    A feature that the fitting never met, such as one from house rules, is absent and counts as 0.
    """
    return tomllib.loads(weights_file(game).read_text(encoding="utf-8"))


def leads(own: Features, their: Features) -> Features:
    """Return how far the mover in a duel leads in each feature. One weight serves both sides."""
    return {name: value - their[name] for name, value in own.items()}


def both_sides(own: Features, their: Features) -> Features:
    """Return a duel's features with a name, and so a weight, for each side."""
    sides = {"own": own, "their": their}
    return {f"{name} ({whose})": side[name] for whose, side in sides.items() for name in side}


def by_kind(actions: Sequence[Action], kind: Callable[[Any], Hashable]) -> list[list[Action]]:
    """Group actions, leaving out those whose kind is None."""
    groups: dict[Hashable, list[Action]] = {}
    for action in actions:
        if (key := kind(action)) is not None:
            groups.setdefault(key, []).append(action)
    return list(groups.values())
