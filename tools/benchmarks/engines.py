"""Random play beside python-chess's, the cost of a copy, and what a second core is worth."""

import importlib
import subprocess
import sys
import tempfile
import time
import timeit
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from random import Random
from typing import Any

import dawnhold
from benchmarks.cases import GAMES
from positions import greedy_move

_CHESS = "chess==2.0.0"
_SECONDS = 1
_TURN_SECONDS = 0.05
_ROUNDS = 3
_SIMULATE = "simulate", "zones", "--games", "400", "--json"

Playout = Callable[[int], int]
"""Plays a whole game from its seed, and returns the number of decisions."""


def measure(*names: str) -> None:
    """Measure the games named, or `cores`, or everything."""
    games = [name for name in names or GAMES if name != "cores"]
    if games:
        _engines(games)
    if not names or "cores" in names:
        _two_cores()


def _engines(games: list[str]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        playouts: dict[str, Playout] = {"chess": partial(_play_chess, _borrow_chess(folder))}
        playouts |= {name: partial(_play, name, checked=True) for name in games}
        playouts |= {f"{name} state": partial(_play, name, checked=False) for name in games}
        seeds = count()  # none twice, so that a cache gains only what it would in a simulation
        rounds = [_rates(playouts, seeds) for _ in range(_ROUNDS)]
    best = {name: max(rates[name] for rates in rounds) for name in playouts}
    print(f"{_CHESS}: {best['chess']:,.0f} decisions a second")
    for name in games:
        print(
            f"{name}: {best[name]:,.0f} decisions a second, {best[name] / best['chess']:.2f} times"
            f" python-chess, and {best[f'{name} state'] / best['chess']:.2f} times on a bare state;"
            f" a mid-game copy takes {_copy_microseconds(name):.1f} µs",
            flush=True,
        )


def _borrow_chess(folder: str) -> Any:
    subprocess.run(
        [sys.executable, "-m", "pip", "install", "-q", "--target", folder, _CHESS], check=True
    )
    sys.path.append(folder)
    return importlib.import_module("chess")


def _play_chess(chess: Any, seed: int) -> int:
    board, rng, decisions = chess.Board(), Random(seed), 0
    while not board.outcome():
        board.push(rng.choice(list(board.legal_moves)))
        decisions += 1
    return decisions


def _play(game: str, seed: int, *, checked: bool) -> int:
    """Play on the match, which checks each action and keeps a history, or on its bare state."""
    match, rng, decisions = dawnhold.new_match(game, seed=seed), Random(seed), 0
    played = match if checked else match.state.copy()
    while not played.outcome():
        played.apply(rng.choice(played.legal()))
        decisions += 1
    return decisions


def _rates(playouts: dict[str, Playout], seeds: Iterator[int]) -> dict[str, float]:
    """Decisions a second of CPU time. They take turns, so that a busy spell slows them all."""
    seconds, decisions = dict.fromkeys(playouts, 0.0), dict.fromkeys(playouts, 0)
    while seconds[name := min(seconds, key=seconds.__getitem__)] < _SECONDS:
        started = time.process_time()
        while (took := time.process_time() - started) < _TURN_SECONDS:
            decisions[name] += playouts[name](next(seeds))
        seconds[name] += took
    return {name: decisions[name] / seconds[name] for name in playouts}


def _copy_microseconds(game: str) -> float:
    """Time a copy halfway through a greedy game, which fills the table as people do."""
    match, positions = dawnhold.new_match(game, seed=1), []
    while not match.outcome():
        positions.append(match.state)
        match.apply(greedy_move(match))
    middle = positions[len(positions) // 2]
    return min(timeit.repeat(middle.copy, timer=time.process_time, number=5000, repeat=3)) * 200


def _two_cores() -> None:
    """By the clock, for the whole command, so only a quiet machine gives a true figure."""
    one, two = (min(_simulate(jobs) for _ in range(_ROUNDS)) for jobs in (1, 2))
    print(f"{' '.join(_SIMULATE)}: {one:.1f} s on one core, {two:.1f} s on two, {one / two:.2f}x")


def _simulate(jobs: int) -> float:
    started = time.perf_counter()
    command = [sys.executable, "-m", "dawnhold", *_SIMULATE, "--jobs", str(jobs)]
    subprocess.run(command, check=True, capture_output=True)
    return time.perf_counter() - started
