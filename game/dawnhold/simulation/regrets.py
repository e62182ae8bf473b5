"""Finding the decisions of a game that cost most.

Sifting narrows the decisions to a few suspects, and the expert searches each for a better move.
Both rest on the search's quick guess, so a find is then priced by playing both moves to the end.
"""

from dataclasses import dataclass

from dawnhold.bots import Advice, as_seen
from dawnhold.bots.chances import play_out
from dawnhold.bots.expert import race
from dawnhold.bots.search import Edge, Line, Search
from dawnhold.bots.search_config import SearchConfig
from dawnhold.engine.contract import Action
from dawnhold.engine.rng import Rng
from dawnhold.simulation.history import History

SHOWN = 3
SUSPECTS = 8
"""The decisions that get a full search."""
SURE = 2.0
"""Standard errors by which a cost must clear nothing, on worlds that did not single it out."""
_LOOKS = {20: 0.0, 40: 1.0, 80: 1.4, 120: SURE}
"""After so many play-outs of each move, the standard errors by which the better must lead."""
_PLAIN = 4.0
"""A lead of so many standard errors needs no more play-outs."""
_SIFTING, _CONFIRMING = 14, 1
"""The steps allowed to each stage, in the expert's budgets for one decision."""
_FEWEST_WORLDS = 8


@dataclass(frozen=True, slots=True)
class Regret:
    turn: int
    """The number of actions played before it."""
    played: Action
    better: Advice
    cost: Edge


class RegretSearch:
    """The search for one seat's regrets. Each `step` is a small part of it."""

    def __init__(
        self, config: SearchConfig, history: History, seat: int, plot: list[tuple[int, float]]
    ) -> None:
        """Prepare the search. `plot` gives the seat's chance after so many actions."""
        self.config, self.history = config, history
        self.regrets: list[Regret] = []
        """The regrets found so far, the costliest first."""
        self._steps = 0
        own = [
            turn
            for turn, state in history.decisions()
            if (not config.game.opposed or state.prompt().seat == seat)
            and config.game.round_of(state)
            and len(state.legal()) > 1
        ]
        self._stakes = {turn: _stake(plot, turn) for turn in own}
        self._unsifted = sorted(own, key=lambda turn: _fall(plot, turn), reverse=True)
        self._doubts: dict[int, tuple[Line, Line]] = {}
        """For each decision still in question, the line played and greedy's."""
        self._spares: list[int] = []
        """Decisions where greedy agreed, those before the steepest falls first."""
        self._suspects: list[int] = []
        self._pricing: tuple[int, Line, Line] | None = None
        """A decision, the line played and a better one, with their play-outs so far."""

    @property
    def done(self) -> bool:
        return not (self._unsifted or self._suspects or self._pricing)

    @property
    def progress(self) -> float:
        if self._unsifted:
            return 0.2 * min(1, self._steps / (_SIFTING * self.config.budget))
        return 1 - 0.8 * (len(self._suspects) + bool(self._pricing)) / SUSPECTS

    def step(self) -> None:
        if self._pricing:
            self._price(*self._pricing)
            return
        sifting = bool(self._unsifted)
        turn = (self._unsifted or self._suspects).pop(0)
        rng = Rng.stream(self.history.seed, "review", self._steps)
        search = Search(self.config, as_seen(self.history.position(turn), rng), rng)
        (self._sift if sifting else self._search)(search, turn)
        self._steps += search.steps
        if sifting and not self._unsifted:
            self._narrow()

    def _sift(self, search: Search, turn: int) -> None:
        if turn not in self._doubts:
            greedy = search.ask(search.config.greedy, search.state.legal())
            played = self.history.actions[turn]
            if greedy == played:
                self._spares.append(turn)
                return
            self._doubts[turn] = Line(played), Line(greedy)
        search.sample(self._doubts[turn])

    def _narrow(self) -> None:
        """Keep the worse half of the doubts to sift again, until few enough are left to search."""
        costs = {
            turn: greedy.over(played).mean * self._stakes[turn]
            for turn, (played, greedy) in self._doubts.items()
        }
        worst = sorted(costs, key=costs.__getitem__, reverse=True)
        if len(worst) > SUSPECTS and self._steps < _SIFTING * self.config.budget:
            self._unsifted = worst[: max(SUSPECTS, len(worst) // 2)]
            self._doubts = {turn: self._doubts[turn] for turn in self._unsifted}
        else:
            self._suspects, self._doubts = [*worst, *self._spares][:SUSPECTS], {}

    def _search(self, search: Search, turn: int) -> None:
        """Look for a better move, and have it priced if it leads in new worlds as well."""
        budget, action = self.config.budget, self.history.actions[turn]
        first, *alternatives = search.lines(search.state.legal())
        best = race(search, first, alternatives, budget).action
        if best == action:
            return
        played, better, limit = Line(action), Line(best), search.steps + _CONFIRMING * budget
        while search.steps < limit or len(played.chances) < _FEWEST_WORLDS:
            search.sample([played, better])
        if better.over(played).at_least(1) > 0:
            self._pricing = turn, Line(action), Line(best)

    def _price(self, turn: int, played: Line, better: Line) -> None:
        """Play both moves out once more, and give a verdict if the play-outs now allow one."""
        state = self.history.position(turn)
        rng = Rng.stream(self.history.seed, "price", turn, len(played.chances))
        world, seed = as_seen(state, rng), rng.next()
        for line in (played, better):
            won, _ = play_out(self.config, world, state.prompt().seat, seed, line.action)
            line.chances.append(won)
        count, cost = len(played.chances), better.over(played)
        if count not in _LOOKS:
            return
        if cost.at_least(_LOOKS[count]) <= 0:
            self._pricing = None
        elif count == max(_LOOKS) or cost.at_least(_PLAIN) > 0:
            advice = self.config.explain(world, better.action, state.legal())
            found = [*self.regrets, Regret(turn, played.action, advice, cost)]
            self.regrets = sorted(found, key=lambda regret: -regret.cost.mean)[:SHOWN]
            self._pricing = None


def _around(plot: list[tuple[int, float]], turn: int) -> tuple[float, float]:
    """Return the chance at the start and at the end of the round in which a decision came."""
    before = [chance for at, chance in plot if at <= turn]
    return before[-1], plot[len(before)][1]


def _fall(plot: list[tuple[int, float]], turn: int) -> float:
    before, after = _around(plot, turn)
    return before - after


def _stake(plot: list[tuple[int, float]], turn: int) -> float:
    """Return the most that a decision can have cost: in a game already lost, that is nothing."""
    return max(_around(plot, turn))
