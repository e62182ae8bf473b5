"""A review at work: one slice after another in the other process, for a minute at most."""

from concurrent.futures import BrokenExecutor, Future

from dawnhold.engine.match import Match
from dawnhold.simulation.review import Review
from dawnhold.ui.workers import Workers

SECONDS = 55.0


class Reviewing:
    def __init__(self, workers: Workers, match: Match, seat: int) -> None:
        self.review = Review(match.setup, match.seed, match.actions, seat)
        self.seconds = 0.0
        self._workers = workers
        self._slice: Future[Review] | None = None

    @property
    def complete(self) -> bool:
        return self.review.stage == "done"

    @property
    def over(self) -> bool:
        """Complete, or out of time."""
        return self.complete or self.seconds >= SECONDS

    def update(self, seconds: float) -> bool:
        """Returns whether there is something new to show."""
        if self.over:
            return False
        self.seconds += seconds
        done = self._slice if self._slice and self._slice.done() else None
        if done:
            self._slice = None
            if not isinstance(done.exception(), BrokenExecutor):
                self.review = done.result()
        if self.over:
            self.drop()
        elif not self._slice and not done:
            self._slice = self._workers.submit(self.review.advanced)
        return bool(done) or self.over

    def drop(self) -> None:
        """Forget the slice in hand. The next `update` takes the work up again."""
        if self._slice:
            self._slice.cancel()
            self._slice = None
