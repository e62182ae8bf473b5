"""Spreading a trial's games over processes."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, ProcessPoolExecutor, wait
from itertools import islice

from dawnhold.simulation.playing import Trial, play_games
from dawnhold.simulation.tally import Tally

_LARGEST_BATCH = 50


def process_pool(workers: int) -> ProcessPoolExecutor:
    """Spawned on every system: a forked copy of a window is not safe."""
    return ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _serve_the_parent)


def run(trial: Trial, games: int, executor: Executor | None, workers: int = 1) -> Iterator[Tally]:
    """Yield each batch's tally as it ends. With no executor the games are played right here."""
    size = max(1, min(_LARGEST_BATCH, games // (40 * workers)))
    batches = (range(first, min(first + size, games)) for first in range(0, games, size))
    if executor is None:
        yield from (play_games(trial, batch) for batch in batches)
        return
    running: set[Future[Tally]] = set()
    try:
        while True:
            for batch in islice(batches, 2 * workers - len(running)):
                running.add(executor.submit(play_games, trial, batch))
            if not running:
                return
            done, running = wait(running, return_when=FIRST_COMPLETED)
            yield from (future.result() for future in done)
    finally:
        for future in running:
            future.cancel()


def _serve_the_parent() -> None:
    """Ctrl-C is for the parent to answer, and a worker must not outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_the_parent, daemon=True).start()


def _exit_with_the_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
