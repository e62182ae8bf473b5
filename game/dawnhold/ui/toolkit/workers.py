"""Running bots in another process. A thread would hold the interpreter, and stutter frames."""

import ctypes
import multiprocessing
import os
import pickle
import subprocess
import sys
import traceback
from collections import deque
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection, wait
from typing import Any, ParamSpec, TypeVar

from dawnhold.simulation.running import ctrl_c_ignored, prepare_worker
from dawnhold.ui.toolkit.parcels import pack

P = ParamSpec("P")
T = TypeVar("T")
_NICENESS = 5
_JOBS_KEPT = 2
"""The latest jobs keep their cards and boards warm. A playtest takes turns on two boards."""


class Workers:
    """One spare process, started when it is first needed and ended without waiting for its job.

    Jobs wait in the window, where they can be cancelled. So however many are dropped, the next
    waits only for the one that has begun.
    """

    budget: int | None = None
    """The expert's steps a decision, if not each game's own."""

    def __init__(self, *, yielding: bool = False) -> None:
        self._queue = ThreadPoolExecutor(1)
        self._worker: _Worker | None = None
        self._yielding = yielding

    def background(self) -> "Workers":
        """Return another process for long jobs, which gives way to this one and to the window.

        The caller must close it.
        """
        return Workers(yielding=True)

    def submit(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        """Queue a job. It fails with `BrokenExecutor` if somebody ends the process meanwhile."""
        if not self._worker or self._worker.broken or not self._worker.process.is_alive():
            self._worker = _Worker()
            if self._yielding:
                self._worker.give_way()
        # Packed here and now, since the window goes on to change what the job refers to.
        return self._queue.submit(self._worker.run, pack(partial(job, *args, **kwargs)))

    def close(self) -> None:
        self._queue.shutdown(wait=False, cancel_futures=True)
        if self._worker:
            self._worker.process.kill()
            self._worker.process.join()


class _Worker:
    """A process and a pipe to it. A pool could not be stopped in the middle of a job."""

    def __init__(self) -> None:
        spawn = multiprocessing.get_context("spawn")  # a forked copy of a window is not safe
        self.broken = self._greeted = False
        self._pipe, far_end = spawn.Pipe()
        self.process = spawn.Process(target=_serve, args=(far_end,), daemon=True)
        with far_end, ctrl_c_ignored():
            self.process.start()

    def give_way(self) -> None:
        """Lower the process's priority."""
        if sys.platform == "win32":
            handle = ctypes.c_void_p(self.process.sentinel)
            ctypes.windll.kernel32.SetPriorityClass(handle, subprocess.BELOW_NORMAL_PRIORITY_CLASS)
        elif self.process.pid:
            with suppress(OSError):  # the window may run at a lower one already
                os.setpriority(os.PRIO_PROCESS, self.process.pid, _NICENESS)

    def run(self, parcel: bytes) -> Any:
        try:
            self._await_greeting()
            self._pipe.send_bytes(parcel)
            result, error = self._pipe.recv()
        except (EOFError, OSError):
            self.broken = True
            raise BrokenExecutor("The process that plays the games was ended.") from None
        if error:
            raise error
        return result

    def _await_greeting(self) -> None:
        """Wait until the process holds its end of the pipe. Raises `EOFError` if it ends first.

        On Windows that end stays open in our own process until then, so a read or a write would
        wait for ever, and keep Dawnhold from exiting.
        """
        if not self._greeted:
            if self._pipe not in wait([self._pipe, self.process.sentinel]):
                raise EOFError
            self._greeted = self._pipe.recv()


def _serve(pipe: Connection) -> None:
    """Answer each job with its result or its error, until the window has gone."""
    prepare_worker()
    jobs: deque[Callable[[], object]] = deque(maxlen=_JOBS_KEPT)
    with suppress(EOFError, OSError):
        pipe.send(True)
        while parcel := pipe.recv_bytes():
            try:
                jobs.append(pickle.loads(parcel))
                answer = pack((jobs[-1](), None))
            except Exception as error:
                error.add_note(traceback.format_exc())  # a pickle leaves the traceback behind
                answer = pack((None, error))
            pipe.send_bytes(answer)
