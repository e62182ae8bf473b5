"""The search, which compares choices by greedy play through the same imagined deals and dice."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import inf, sqrt
from statistics import fmean
from typing import Generic, NamedTuple

from dawnhold.bots import Bot, deciding_seat
from dawnhold.bots.search_config import Dice, SearchConfig
from dawnhold.engine.contract import Action
from dawnhold.engine.game import StateT
from dawnhold.engine.rng import Rng

_LONGEST_LINE = 120


class Edge(NamedTuple):
    """How much one choice adds to the chance of winning, over another."""

    mean: float
    error: float
    """The standard error of that mean."""

    def at_least(self, errors: float) -> float:
        """Return the mean, less that many standard errors."""
        return self.mean - errors * self.error


@dataclass
class Line:
    """A choice, and how it turned out in each world so far."""

    action: Action
    chances: list[float] = field(default_factory=list)

    def over(self, other: "Line") -> Edge:
        """Return this line's edge over another, in the worlds that both have been through."""
        gains = [a - b for a, b in zip(self.chances, other.chances, strict=False)]
        if len(gains) < 2:
            return Edge(fmean(gains or [0]), inf)
        mean = fmean(gains)
        variance = sum((gain - mean) ** 2 for gain in gains) / (len(gains) - 1)
        return Edge(mean, sqrt(variance / len(gains)))


class Search(Generic[StateT]):
    """The search for one decision. It counts steps, not time, so a budget gives one answer."""

    def __init__(self, config: SearchConfig[StateT], state: StateT, rng: Rng) -> None:
        self.config, self.state, self.rng = config, state, rng
        self.seat = deciding_seat(state)
        self.own_play = config.own_play or config.greedy
        self.steps = 0

    def ask(self, bot: Bot[StateT], among: Sequence[Action]) -> Action:
        """Return a quick player's choice at the searched position, which counts as one step."""
        self.steps += 1
        return bot(self.state.copy(), among, self.rng)

    def lines(self, actions: Sequence[Action]) -> list[Line]:
        """Return a line for the choice to beat, and then for a pick of each alternative kind."""
        first = self.ask(self.own_play, actions)
        picks = [first]
        for kind in self.config.alternatives(self.state, actions, first):
            if first not in kind:
                pick = self.ask(self.own_play, kind) if len(kind) > 1 else kind[0]
                picks.append(pick if pick in kind else kind[0])
        return [Line(action) for action in dict.fromkeys(picks)]

    def sample(self, lines: Sequence[Line]) -> None:
        """Imagine one more world, and follow each line through it."""
        world, seed = self.state.determinize(self.seat, self.rng), self.rng.next()
        at_once = all(isinstance(line.action, self.config.lasting) for line in lines)
        for line in lines:
            end = self._follow(world, line.action, Dice(self.config, seed), at_once)
            line.chances.append(self.config.judge(end, self.seat))

    def _follow(self, world: StateT, action: Action, dice: Dice[StateT], at_once: bool) -> StateT:
        config, state = self.config, world.copy()
        for _ in range(_LONGEST_LINE):
            self.steps += 1
            if dice.play(state, action) or at_once:
                break
            legal = state.legal()
            bot = self.own_play if deciding_seat(state) == self.seat else config.greedy
            action = bot(state.copy(), legal, self.rng) if legal[1:] else legal[0]
        return state
