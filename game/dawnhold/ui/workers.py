"""Thinking away from the window. A thread would hold the interpreter, and frames would stutter."""

import pickle
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future
from functools import partial
from typing import Any, ParamSpec, TypeVar

from dawnhold.simulation.running import process_pool

P = ParamSpec("P")
T = TypeVar("T")


class Workers:
    """One spare process, started when it is first needed."""

    def __init__(self) -> None:
        self._pool: Executor | None = None

    def submit(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        # Packed here and now: the pool would do it on a thread, while the window changes caches.
        parcel = pickle.dumps(partial(job, *args, **kwargs))
        try:
            self._pool = self._pool or process_pool(1)
            return self._pool.submit(_run, parcel)
        except BrokenExecutor:  # somebody ended the process
            self._pool = process_pool(1)
            return self._pool.submit(_run, parcel)

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None


def _run(parcel: bytes) -> Any:
    return pickle.loads(parcel)()
