"""Playing events back one after another, at a pace that the eye can follow."""

from bisect import insort
from collections import deque
from collections.abc import Callable, Iterable
from operator import itemgetter

from dawnhold.engine.contract import Event


class Timeline:
    """A queue of timed events. A table animates from the present `event` and its `progress`."""

    longest = 5.7
    """However much one action sets off, it is shown within this many seconds at normal speed."""

    def __init__(self, begin: Callable[[Event], None], end: Callable[[Event], None]) -> None:
        self.event: Event | None = None
        self.still = False
        """Whether motion is reduced: each event keeps its time, but is drawn as it ends."""
        self._begin, self._end = begin, end
        self._queue: deque[tuple[Event, float]] = deque()
        self._length = self._elapsed = 0.0
        self._cues: list[tuple[float, Callable[[], object]]] = []

    @property
    def busy(self) -> bool:
        return self.event is not None

    @property
    def left(self) -> float:
        """The seconds until the present event's next cue, or else its end."""
        return self._length * (self._cues[0][0] if self._cues else 1) - self._elapsed

    @property
    def progress(self) -> float:
        """How far the present event has got, from 0 to 1."""
        return 1.0 if self.still or not self._length else min(1.0, self._elapsed / self._length)

    @property
    def passing(self) -> float:
        """The progress of what comes and goes, as a banner does. When still, it is held midway."""
        return 0.5 if self.still else self.progress

    def play(self, timed: Iterable[tuple[Event, float]], speed: float) -> float:
        """Queue events, and return their seconds at normal speed. Speed 0 is instant."""
        timed = list(timed)
        natural = sum(seconds for _, seconds in timed)
        pace = min(1.0, self.longest / max(natural, 0.01)) / speed if speed else 0.0
        self._queue.extend((event, seconds * pace) for event, seconds in timed)
        self.advance(0)
        return min(natural, self.longest)

    def at(self, share: float, cue: Callable[[], object]) -> None:
        """Call `cue` when the present event has had this share of its time, or is skipped."""
        insort(self._cues, (share, cue), key=itemgetter(0))

    def advance(self, seconds: float) -> None:
        self._elapsed += seconds
        self._call_cues()
        while self._elapsed >= self._length:
            self._elapsed -= self._length
            if self.event is not None:
                self._end(self.event)
            if not self._queue:
                self.event, self._length, self._elapsed = None, 0, 0
                return
            self.event, self._length = self._queue.popleft()
            self._begin(self.event)
            self._call_cues()

    def finish(self) -> None:
        self.advance(float("inf"))

    def _call_cues(self) -> None:
        while self._cues and (self.still or self._elapsed >= self._cues[0][0] * self._length):
            self._cues.pop(0)[1]()


def ease(progress: float) -> float:
    """Return a progress from 0 to 1, smoothed so that it is slow at both ends."""
    progress = min(max(progress, 0), 1)
    return progress * progress * (3 - 2 * progress)
