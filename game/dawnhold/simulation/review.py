"""Looking back on a game: the chance of winning as it went, and the decisions that cost most.

The work comes in slices of a second or two, so that a window can show each as it ends.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

from dawnhold.bots import Advice
from dawnhold.bots.coach import Coach
from dawnhold.bots.expert import race
from dawnhold.bots.search import Edge, Line, Search
from dawnhold.catalog import coach_of
from dawnhold.engine.contract import Action
from dawnhold.engine.game import Setup
from dawnhold.engine.match import start
from dawnhold.engine.rng import Rng

SHOWN = 3
SUSPECTS = 8
"""The decisions that get a full search."""
SURE = 2.5
"""Standard errors by which a cost must clear nothing, on worlds that did not single it out."""
NOTICEABLE = 0.02
"""A smaller cost is within the error of the estimates themselves."""
_FEWEST_WORLDS = 8
_SLICE, _SIFTING, _CONFIRMING = 2, 14, 2
"""In the expert's budgets for one decision."""


@dataclass(frozen=True, slots=True)
class Regret:
    turn: int
    """The number of actions played before it."""
    played: Action
    better: Advice
    cost: Edge


@dataclass
class Review:
    setup: Setup
    seed: int
    actions: tuple[Action, ...]
    seat: int = 0
    """Whose chances and decisions. Partners' decisions all count."""
    stage: Literal["chances", "sifting", "searching", "done"] = "chances"
    chances: list[tuple[int, float]] = field(default_factory=list)
    """After so many actions, the estimated chance of winning."""
    regrets: list[Regret] = field(default_factory=list)
    """The costliest first."""
    steps: int = 0
    _doubts: dict[int, tuple[Line, Line]] = field(default_factory=dict)
    """For each decision still in question, the line played and greedy's."""
    _waiting: list[int] = field(default_factory=list)
    _spares: list[int] = field(default_factory=list)
    """Decisions where greedy agreed, those before the steepest falls first."""

    @property
    def progress(self) -> float:
        if self.stage == "sifting":
            return 0.4 * min(1, self.steps / (_SIFTING * coach_of(self.setup.game).budget))
        done = {"chances": 0.0, "searching": 1 - 0.6 * len(self._waiting) / SUSPECTS, "done": 1.0}
        return done[self.stage]

    def advanced(self) -> "Review":
        """With one more slice of the work done. It returns itself, for another process to send."""
        coach, positions = coach_of(self.setup.game), list(self._positions())
        limit = self.steps + _SLICE * coach.budget
        if self.stage == "chances":
            self._plot(coach, positions)
            return self
        while self.steps < limit and self._waiting:
            turn = self._waiting.pop(0)
            rng = Rng.stream(self.seed, "review", self.steps)
            seen = positions[turn].determinize(positions[turn].prompt().seat, rng)
            search = Search(coach, seen, rng)
            (self._sift if self.stage == "sifting" else self._search)(search, turn)
            self.steps += search.steps
        if not self._waiting:
            self._next_pass(coach)
        return self

    def _positions(self) -> Iterator[Any]:
        state, _ = start(self.setup, self.seed)
        for action in self.actions:
            yield state.copy()
            state.apply(action)
        yield state

    def _plot(self, coach: Coach, positions: list[Any]) -> None:
        beat, rng = None, Rng.stream(self.seed, "review")
        for turn, state in enumerate(positions):
            if state.result or coach.beat(state) != beat:
                beat = coach.beat(state)
                self.chances.append(
                    (turn, coach.judge(state.determinize(self.seat, rng), self.seat))
                )
        for turn, state in enumerate(positions[:-1]):
            own = not coach.opposed or state.prompt().seat == self.seat
            if own and coach.beat(state) and len(state.legal()) > 1:
                self._waiting.append(turn)
        self._waiting.sort(key=self._fall, reverse=True)
        self.stage = "sifting"

    def _fall(self, turn: int) -> float:
        """Of the chance, over the beat in which this decision came."""
        before = [chance for at, chance in self.chances if at <= turn]
        after = [chance for at, chance in self.chances if at > turn]
        return before[-1] - after[0] if after else 0

    def _sift(self, search: Search, turn: int) -> None:
        if turn not in self._doubts:
            greedy = search.ask_greedy(search.state.legal())
            if greedy == self.actions[turn]:
                self._spares.append(turn)
                return
            self._doubts[turn] = Line(self.actions[turn]), Line(greedy)
        search.sample(self._doubts[turn])

    def _next_pass(self, coach: Coach) -> None:
        """Each pass of sifting keeps the worse half, until few enough are left to search."""
        if self.stage == "searching":
            self.stage = "done"
            return
        costs = {turn: greedy.over(played).mean for turn, (played, greedy) in self._doubts.items()}
        worst = sorted(costs, key=costs.__getitem__, reverse=True)
        if len(worst) > SUSPECTS and self.steps < _SIFTING * coach.budget:
            self._waiting = worst[: max(SUSPECTS, len(worst) // 2)]
            self._doubts = {turn: self._doubts[turn] for turn in self._waiting}
        else:
            self.stage, self._doubts = "searching", {}
            self._waiting = [*worst, *self._spares][:SUSPECTS]

    def _search(self, search: Search, turn: int) -> None:
        coach, action = search.coach, self.actions[turn]
        first, *rivals = search.lines(search.state.legal())
        best = race(search, first, rivals, coach.budget).action
        if best == action:
            return
        played, better, limit = Line(action), Line(best), search.steps
        while (
            search.steps < limit + _CONFIRMING * coach.budget
            or len(played.chances) < _FEWEST_WORLDS
        ):
            search.sample([played, better])
        cost = better.over(played)
        if cost.mean >= NOTICEABLE and cost.at_least(SURE) > 0:
            advice = coach.explain(search.state.copy(), best, search.state.legal())
            found = [*self.regrets, Regret(turn, action, advice, cost)]
            self.regrets = sorted(found, key=lambda regret: -regret.cost.mean)[:SHOWN]
