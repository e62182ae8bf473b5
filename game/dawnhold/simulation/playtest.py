"""Bot games on a new map and on the default board, a few at a time, for a window to watch."""

from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future
from functools import partial

from dawnhold.catalog import bot_named
from dawnhold.engine.errors import DawnholdError
from dawnhold.engine.game import Setup
from dawnhold.simulation.playing import Tally, Trial, play_games

GAMES = 100


class Playtest:
    """A run of bot games that alternates between two boards, with the same seeds for both."""

    def __init__(
        self, new: Setup, default: Setup, submit: Callable[[Callable[[], Tally]], Future[Tally]]
    ) -> None:
        self.tallies = Tally(), Tally()
        self.error: str | None = None
        self._trials = [Trial(setup, bot_named("greedy", setup.game)) for setup in (new, default)]
        self._submit = submit
        self._playing: Future[Tally] | None = self._next()

    @property
    def running(self) -> bool:
        return self._playing is not None

    def poll(self) -> bool:
        """Count a game that has ended, and start the next. Returns whether there is news."""
        if not self._playing or not self._playing.done():
            return False
        try:
            self.tallies[self._turn].add(self._playing.result())
        except (DawnholdError, BrokenExecutor) as error:
            self.error = str(error)
        self._playing = None if self.error or self.tallies[1].games == GAMES else self._next()
        return True

    def stop(self) -> None:
        self._playing = None

    @property
    def _turn(self) -> int:
        return self.tallies[0].games - self.tallies[1].games

    def _next(self) -> Future[Tally]:
        number = self.tallies[1].games
        return self._submit(
            partial(play_games, self._trials[self._turn], range(number, number + 1))
        )
