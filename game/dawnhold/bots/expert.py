"""The expert bot, which takes a quick player's choice unless looking ahead shows a better one."""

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
"""How many worlds every line is followed through before any line is dropped."""
_SURE = 1.0
"""The standard errors by which an alternative must beat the first choice."""
_LEAST_GAIN = 0.002
"""A gain in the chance of winning that is no greater than this is ignored."""
_SETTLED = 0.01
"""The search stops once every line's result is this near to certain."""


@dataclass(frozen=True)
class Expert(Generic[StateT]):
    """A bot that simulates up to `budget` steps, in worlds that it imagines from its state."""

    config: SearchConfig[StateT]
    budget: int

    def __call__(self, state: StateT, actions: Sequence[Action], rng: Rng) -> Action:
        search = Search(self.config, state, rng)
        first, *alternatives = search.lines(actions)
        return race(search, first, alternatives, self.budget).action


def race(search: Search, first: Line, alternatives: list[Line], budget: int) -> Line:
    """Return the best line, by sampling more worlds and dropping the lines that fall behind."""
    entrants, cost = len(alternatives), 0
    while alternatives and search.steps + cost <= budget:
        before = search.steps
        search.sample([first, *alternatives])
        cost = (search.steps - before) // (len(alternatives) + 1)
        if len(first.chances) >= _FIRST_CUT:
            if all(_settled(line) for line in (first, *alternatives)):
                break
            room = max(1, round(entrants * (1 - search.steps / budget) ** 2))
            alternatives = _still_close(first, alternatives)[:room]
        cost *= len(alternatives) + 1
    sure = [line for line in alternatives if line.over(first).at_least(_SURE) > _LEAST_GAIN]
    return max(sure, key=lambda line: line.over(first).mean, default=first)


def _settled(line: Line) -> bool:
    return not _SETTLED < fmean(line.chances) < 1 - _SETTLED and max(line.chances) < 1


def _still_close(first: Line, alternatives: list[Line]) -> list[Line]:
    """Return the lines that may yet beat the first choice, the most promising first."""
    close = [line for line in alternatives if line.over(first).at_least(-1) > _LEAST_GAIN]
    return sorted(close, key=lambda line: line.over(first).at_least(-0.5), reverse=True)
