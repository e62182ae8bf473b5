"""Spreading a trial's games over processes, or over any other executor."""

import ctypes
import gc
import math
import multiprocessing
import os
import pickle
import signal
import sys
import threading
import time
from collections.abc import Iterator
from concurrent.futures import (
    FIRST_COMPLETED,
    BrokenExecutor,
    CancelledError,
    Executor,
    Future,
    ProcessPoolExecutor,
    wait,
)
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from dawnhold.engine.errors import DawnholdError
from dawnhold.simulation.playing import Tally, Trial, play_games

_BATCH_SECONDS = 0.5
"""Long enough to hide the cost of sending a batch, and short enough that Ctrl-C loses little."""
_MOST_ON_WINDOWS = 61
"""Python refuses to make a larger pool there."""
_QUOTA = Path("/sys/fs/cgroup/cpu.max")
"""A Linux container's share of the CPU: microseconds, or "max", in a period of microseconds."""


class Workers(NamedTuple):
    """An executor and its number of workers. With none, games are played in this process."""

    executor: Executor | None = None
    number: int = 1


class _Last(threading.local):
    pickled = b""
    trial: Trial


_last = _Last()


def usable_cores() -> int:
    """Return how many cores this process may use, which `taskset` or a container may limit."""
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    with suppress(OSError, ValueError):
        quota, period = map(int, _QUOTA.read_text().split())
        cores = min(cores, math.ceil(quota / period))
    return cores


@cache
def tune_garbage_collector(every: int = 5000) -> None:
    """Keep the garbage collector off imported objects, and run it less often.

    By default it stalls a frame now and then, and takes a fifth of a large board's simulation.
    """
    gc.freeze()
    # Short passes over the middle generation, and few over the oldest.
    gc.set_threshold(every, 1, 250_000 // every)


def process_pool(workers: int) -> ProcessPoolExecutor:
    """Start a pool of spawned processes, since a forked copy of a window is not safe."""
    return ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), prepare_worker)


@contextmanager
def local_workers(workers: int) -> Iterator[Workers]:
    """Start workers on this machine. Leaving does not wait for the games that they are playing."""
    if workers == 1:
        yield Workers()
        return
    workers = min(workers, _MOST_ON_WINDOWS) if sys.platform == "win32" else workers
    others = multiprocessing.active_children()
    with process_pool(workers) as pool:
        try:
            with ctrl_c_ignored():
                for _ in range(workers):
                    pool.submit(os.getpid)
            yield Workers(pool, workers)
        except BaseException:
            for child in multiprocessing.active_children():
                if child not in others:
                    child.terminate()
            raise


def run(trial: Trial, games: int, executor: Executor | None, workers: int = 1) -> Iterator[Tally]:
    """Yield each batch's tally as it ends. Only two batches a worker exist at any time."""
    if executor is None:
        yield from (play_games(trial, range(number, number + 1)) for number in range(games))
        return
    pickled = pickle.dumps(trial)
    running: set[Future[tuple[Tally, float]]] = set()
    sent, size = 0, 1
    try:
        while running or sent < games:
            while len(running) < 2 * workers and sent < games:
                share = max(1, (games - sent) // (2 * workers))  # so that all finish together
                batch = range(sent, sent + min(size, share))
                running.add(executor.submit(_play_batch, pickled, batch))
                sent = batch.stop
            # On Windows, Ctrl-C is only heard between waits.
            done, running = wait(running, _BATCH_SECONDS, FIRST_COMPLETED)
            for future in done:
                tally, seconds = future.result()
                fitting = int(tally.games * _BATCH_SECONDS / max(seconds, 1e-3))
                size = max(1, min(fitting, 2 * tally.games))
                yield tally
    except (BrokenExecutor, CancelledError) as error:
        raise DawnholdError("A worker was stopped before its games were over.") from error


def _play_batch(pickled: bytes, numbers: range) -> tuple[Tally, float]:
    started = time.perf_counter()
    return play_games(_unpacked(pickled), numbers), time.perf_counter() - started


def _unpacked(pickled: bytes) -> Trial:
    """Unpickle a trial once a thread, so that its board's caches last and are never shared."""
    if pickled != _last.pickled:
        _last.trial, _last.pickled = pickle.loads(pickled), pickled
    return _last.trial


@contextmanager
def ctrl_c_ignored() -> Iterator[None]:
    """Ignore Ctrl-C while workers are started, so that it cannot interrupt their imports."""
    heard = signal.signal(signal.SIGINT, signal.SIG_IGN)
    _ignore_on_console(True)
    try:
        yield
    finally:
        _ignore_on_console(False)
        signal.signal(signal.SIGINT, heard)


def _ignore_on_console(ignored: bool) -> None:
    """Set the flag that a child inherits on Windows, where it inherits no signal handler."""
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetConsoleCtrlHandler(None, ignored)


def prepare_worker() -> None:
    """Make a worker ignore Ctrl-C, which the parent answers, and exit with the parent."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    tune_garbage_collector()
    threading.Thread(target=_exit_with_the_parent, daemon=True).start()


def _exit_with_the_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
