"""The expert: greedy's choice, unless looking ahead shows a better one."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Generic

from dawnhold.bots.search import Line, Search
from dawnhold.bots.search_config import SearchConfig
from dawnhold.engine.contract import Action
from dawnhold.engine.game import StateT
from dawnhold.engine.rng import Rng

_FIRST_CUT = 2
"""Worlds that every line gets before any is dropped."""
_SURE = 1.0
"""Standard errors by which a rival must beat greedy's choice."""
_TRIFLE = 0.002
_SETTLED = 0.01
"""This near to certain, no choice is close."""


@dataclass(frozen=True)
class Expert(Generic[StateT]):
    """A bot. It is given a determinized state, and imagines others from it."""

    config: SearchConfig[StateT]
    budget: int

    def __call__(self, state: StateT, actions: Sequence[Action], rng: Rng) -> Action:
        search = Search(self.config, state, rng)
        first, *alternatives = search.lines(actions)
        return race(search, first, alternatives, self.budget).action


def race(search: Search, first: Line, alternatives: list[Line], budget: int) -> Line:
    """Follow the lines through more and more worlds, dropping those that fall behind."""
    field, cost = len(alternatives), 0
    while alternatives and search.steps + cost <= budget:
        before = search.steps
        search.sample([first, *alternatives])
        cost = (search.steps - before) // (len(alternatives) + 1)
        if len(first.chances) >= _FIRST_CUT:
            if all(_settled(line) for line in (first, *alternatives)):
                break
            room = max(1, round(field * (1 - search.steps / budget) ** 2))
            alternatives = _still_close(first, alternatives)[:room]
        cost *= len(alternatives) + 1
    sure = [line for line in alternatives if line.over(first).at_least(_SURE) > _TRIFLE]
    return max(sure, key=lambda line: line.over(first).mean, default=first)


def _settled(line: Line) -> bool:
    return not _SETTLED < fmean(line.chances) < 1 - _SETTLED and max(line.chances) < 1


def _still_close(first: Line, alternatives: list[Line]) -> list[Line]:
    """Those that may yet prove better than greedy's choice, the most promising first."""
    close = [line for line in alternatives if line.over(first).at_least(-1) > _TRIFLE]
    return sorted(close, key=lambda line: line.over(first).at_least(-0.5), reverse=True)
