"""Two questions about a deal of Lich's Horde: what is its par, and could it have been won?"""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from functools import partial

from dawnhold.bots import ask
from dawnhold.bots.lich.foresight import Line, find_win
from dawnhold.catalog import bot_named
from dawnhold.engine.game import Setup
from dawnhold.engine.match import Match, start
from dawnhold.engine.recording import Recording
from dawnhold.engine.rng import Rng
from dawnhold.games.lich.rules.score import score
from dawnhold.games.lich.state import Lich

SECONDS = 20
"""The search for a winning line is given up after this long."""
LONGEST_GAME = 2000
"""The expert stops after this many actions, since under house rules a game might never end."""
_WIDEST = 512
_QUICK, _CAREFUL = 3, 12
"""Once a win is known, beams of these widths look for one that begins later."""

_Plan = Generator[tuple[int, int], bool, None]
"""A plan yields each turn to search from and the beam's width, and is told if that won."""


@dataclass(frozen=True)
class Par:
    """This is how the expert's game of a deal ended."""

    score: int
    won: bool
    wave: int


def par_of(setup: Setup, seed: int) -> Par | None:
    """Return the expert's result, or None if its game does not end. It sees what a player sees."""
    state, _ = start(setup, seed)
    assert isinstance(state, Lich)
    expert, rng = bot_named("expert", setup.game), Rng.stream(seed, "bots")
    for _ in range(LONGEST_GAME):
        state.apply(ask(expert, state, rng))
        if state.result:
            return Par(score(state).total, state.result.won, state.wave)
    return None


class WinSearch:
    """The search of a lost game for the latest point from which it can be won.

    It hands out one `job` at a time, to be run in any process, and is told each answer.
    """

    def __init__(self, lost: Match) -> None:
        self.lost = lost
        self.positions = [it for it in Recording(lost).positions if isinstance(it, Lich)]
        self.fork = 0
        """The best line so far shares this many actions with the lost game."""
        self.line: Line = ()
        """These actions win from the fork. There are none until a win has been found."""
        self._plan = self._tries()
        self.trying: tuple[int, int] | None = next(self._plan, None)
        """The turn and the width of the next job, or None once the search is complete."""

    def job(self, seconds: float) -> Callable[[], Line | None]:
        assert self.trying
        turn, width = self.trying
        return partial(find_win, self.positions[turn], width, seconds)

    def take(self, line: Line | None) -> None:
        """Take the answer to the last job, and choose the next."""
        assert self.trying
        if line:
            turn, turns = self.trying[0], self.lost.turns
            while line[0] == turns[turn].action and not turns[turn].gap:
                turn, line = turn + 1, line[1:]
            self.fork, self.line = turn, line
        try:
            self.trying = self._plan.send(bool(line))
        except StopIteration:
            self.trying = None

    def winning_match(self) -> Match:
        """Return the lost game as far as the fork, and then the line, checked move by move."""
        match = self.lost.copy()
        match.rewind(self.fork)
        for action in self.line:
            match.apply(action)
        return match

    def _tries(self) -> _Plan:
        """Work back from the end with ever wider beams. After a win, move the fork later."""
        width = _QUICK
        while not self.line and width <= _WIDEST:
            for turn in self._starts():
                if (yield turn, width):
                    break
            width *= 3
        if self.line:
            yield from self._halve(len(self.lost.turns), _QUICK)
        step = 1
        while self.line and (turn := self.fork + step) < len(self.lost.turns):
            if (yield turn, _CAREFUL):
                step *= 2
            else:
                yield from self._halve(turn, _CAREFUL)
                return

    def _halve(self, too_late: int, width: int) -> _Plan:
        while too_late > self.fork + 1:
            middle = (self.fork + too_late + 1) // 2
            if not (yield middle, width):
                too_late = middle

    def _starts(self) -> list[int]:
        """Return where the last two rounds began, then each rest, and then the game."""
        places = [(state.wave, state.round) for state in self.positions[:-1]]
        rounds = [n for n in range(1, len(places)) if places[n] != places[n - 1]]
        fights = [bool(state.monsters) for state in self.positions[:-1]]
        rests = [n for n in range(1, len(fights)) if fights[n - 1] and not fights[n]]
        return sorted({0, *rounds[-2:], *rests}, reverse=True) if places else []
