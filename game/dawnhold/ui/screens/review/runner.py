"""A review at work: one slice after another, in the other process."""

from concurrent.futures import BrokenExecutor, Future

from dawnhold.engine.recording import Recording
from dawnhold.simulation.review import Review
from dawnhold.ui.toolkit.workers import Workers


class ReviewRunner:
    def __init__(self, workers: Workers, recording: Recording, seat: int) -> None:
        self.review = Review(recording, seat)
        self._workers = workers
        self._slice: Future[Review] | None = None

    def update(self) -> bool:
        """Keep the work going, and return whether there is something new to show."""
        if not self._slice:
            if not self.review.done:
                self._slice = self._workers.submit(self.review.advanced)
            return False
        if not self._slice.done():
            return False
        done, self._slice = self._slice, None
        if not isinstance(done.exception(), BrokenExecutor):
            self.review = done.result()
        return True

    def drop(self) -> None:
        """Forget the slice in hand. The next `update` takes the work up again."""
        if self._slice:
            self._slice.cancel()
            self._slice = None
