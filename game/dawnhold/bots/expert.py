"""The expert: greedy's choice, unless looking ahead shows a better one."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any

from dawnhold.bots.search import Line, Search
from dawnhold.bots.search_config import Coach
from dawnhold.engine.contract import Action
from dawnhold.engine.rng import Rng

_FIRST_CUT = 2
"""Worlds that every line gets before any is dropped."""
_SURE = 1.0
"""Standard errors by which a rival must beat greedy's choice."""
_TRIFLE = 0.002
_SETTLED = 0.01
"""This near to certain, no choice is close."""


@dataclass(frozen=True)
class Expert:
    """A bot. It is given a determinized state, and imagines others from it."""

    coach: Coach
    budget: int

    def __call__(self, state: Any, actions: Sequence[Action], rng: Rng) -> Action:
        search = Search(self.coach, state, rng)
        first, *rivals = search.lines(actions)
        return race(search, first, rivals, self.budget).action


def race(search: Search, first: Line, rivals: list[Line], budget: int) -> Line:
    """Follow the lines through more and more worlds, dropping those that fall behind."""
    field, cost = len(rivals), 0
    while rivals and search.steps + cost <= budget:
        before = search.steps
        search.sample([first, *rivals])
        cost = (search.steps - before) // (len(rivals) + 1)
        if len(first.chances) >= _FIRST_CUT:
            if all(_settled(line) for line in (first, *rivals)):
                break
            room = max(1, round(field * (1 - search.steps / budget) ** 2))
            rivals = _still_close(first, rivals)[:room]
        cost *= len(rivals) + 1
    sure = [line for line in rivals if line.over(first).at_least(_SURE) > _TRIFLE]
    return max(sure, key=lambda line: line.over(first).mean, default=first)


def _settled(line: Line) -> bool:
    return not _SETTLED < fmean(line.chances) < 1 - _SETTLED and max(line.chances) < 1


def _still_close(first: Line, rivals: list[Line]) -> list[Line]:
    """Those that may yet prove better than greedy's choice, the most promising first."""
    close = [line for line in rivals if line.over(first).at_least(-1) > _TRIFLE]
    return sorted(close, key=lambda line: line.over(first).at_least(-0.5), reverse=True)
