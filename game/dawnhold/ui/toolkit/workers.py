"""Running bots in another process. A thread would hold the interpreter, and stutter frames."""

import pickle
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future, ThreadPoolExecutor
from functools import partial
from typing import Any, ParamSpec, TypeVar

from dawnhold.simulation.running import process_pool

P = ParamSpec("P")
T = TypeVar("T")


class Workers:
    """One spare process, started when it is first needed.

    Jobs wait in a queue of our own, since the pool's would take in several that could then not be
    cancelled. So however many are dropped, the next waits only for the one that has begun.
    """

    budget: int | None = None
    """The expert's steps a decision, if not each game's own."""

    def __init__(self) -> None:
        self._queue = ThreadPoolExecutor(1)
        self._pool: Executor | None = None

    def submit(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        # Packed here and now: the pool would do it on a thread, while the window changes caches.
        return self._queue.submit(self._send, pickle.dumps(partial(job, *args, **kwargs)))

    def close(self) -> None:
        self._queue.shutdown(wait=False, cancel_futures=True)
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)

    def _send(self, parcel: bytes) -> Any:
        try:
            self._pool = self._pool or process_pool(1)
            sent = self._pool.submit(_run, parcel)
        except BrokenExecutor:  # somebody ended the process
            self._pool = process_pool(1)
            sent = self._pool.submit(_run, parcel)
        return sent.result()


def _run(parcel: bytes) -> Any:
    return pickle.loads(parcel)()
