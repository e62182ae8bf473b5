"""Looking back on a game: the chance of winning as it went, and the decisions that cost most.

The work comes in slices of about a second, so that a window can show each as it ends. Where the
slices fall makes no difference to the result.
"""

import time
from collections.abc import Sequence

from dawnhold.bots.chances import Chances, Estimate
from dawnhold.catalog import search_config_of
from dawnhold.engine.recording import Recording
from dawnhold.simulation.history import History
from dawnhold.simulation.regrets import Regret, RegretSearch

SLICE = 1.0
"""Seconds of work between two results."""


class Review:
    """The review of a finished game, for one seat. Partners' decisions all count."""

    def __init__(self, recording: Recording, seat: int = 0) -> None:
        self.seat = seat
        self._config = search_config_of(recording.setup.game)
        self._history = History(self._config, recording)
        outcome = recording.original.outcome()
        assert outcome, "only a finished game is reviewed"
        self._end = len(recording.script), Estimate(*[float(seat in outcome.winners)] * 3)
        self._chances = Chances(self._config, list(self._history.starts.values()), seat)
        self._search: RegretSearch | None = None

    @property
    def chances(self) -> list[tuple[int, Estimate]]:
        """The chance of winning after so many actions. It is empty until play-outs arrive."""
        if not self._chances.play_outs.any():
            return []
        return [*zip(self._history.starts, self._chances.estimates(), strict=True), self._end]

    @property
    def regrets(self) -> Sequence[Regret]:
        """The decisions found so far that cost most, the costliest first."""
        return self._search.regrets if self._search else ()

    @property
    def settled(self) -> bool:
        """Whether the chances are final."""
        return self._chances.settled

    @property
    def done(self) -> bool:
        return self._search is not None and self._search.done

    @property
    def progress(self) -> float:
        """The share of the work done, from 0 to 1 for the chances and again for the decisions."""
        return self._search.progress if self._search else self._chances.progress

    def advanced(self) -> "Review":
        """Do one more slice of the work, and return the review for a worker to send back."""
        until = time.monotonic() + SLICE
        while not self.done and time.monotonic() < until:
            if self._search:
                self._search.step()
                continue
            self._chances.sharpen()
            if self.settled:
                plot = [(turn, estimate.chance) for turn, estimate in self.chances]
                self._search = RegretSearch(self._config, self._history, self.seat, plot)
        return self
