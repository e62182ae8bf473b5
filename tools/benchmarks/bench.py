"""One case's process: its files, its stopwatch and its figures.

A case may be run on another checkout, so it uses only the public API, the command line, and that
checkout's own `driver` and `positions`.
"""

import json
import os
import shutil
import subprocess
import sys
import time
from collections import ChainMap
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from pathlib import Path
from statistics import fmean
from typing import Any

import psutil

import dawnhold
from benchmarks.cases import BOARDS, MODES, Case
from benchmarks.memory import megabytes, peak_megabytes
from positions import greedy_move

_ENOUGH = 2
"""The seconds after which a case that has a cold lap and a warm one takes no more."""
_LONGEST: dict[str, dict[str, Any]] = {"lair": {"quest": 11, "heroes": 5}}
"""The options for a game on a shipped board, where the default ones make a short game."""
_MODULES = {"window": ["window.menus", "window.tables", "window.maps"]}
"""The modules that hold a way's cases, where there are several."""
_QUIT_AT_ONCE = """
import runpy, sys
if {"play", "resume", "replay", "preview"} & {*sys.argv} and "--verify" not in sys.argv:
    import pygame
    pygame.event.get = lambda: [pygame.Event(pygame.QUIT)]
runpy.run_module("dawnhold", run_name="__main__")
"""


class Bench:
    """What a case is given. Its working folder is an empty data folder of its own."""

    def __init__(self, case: Case, files: Path) -> None:
        self.game, self.mode = MODES.get(case.game, (case.game, {}))
        self.size, self.files = case.size, files
        self.map, self.pack = files / "board" / "board.tmx", files / "board.zip"
        self.board = self.map if case.size in BOARDS[1:] else None
        """The map that games are played on, if it is not the default one."""
        self.options = self.mode | (
            {"map": self.map} if self.board else _LONGEST.get(case.game, {})
        )
        self.midway, self.finished = files / "midway.json", files / "finished.json"
        self.times: list[float] = []
        self.figures: dict[str, float] = {}

    def laps(self, most: int = 4) -> Iterator[int]:
        """Count the laps. The first is cold, and the rest are warm."""
        for lap in range(most):
            if lap < 2 or sum(self.times) < _ENOUGH:
                yield lap

    @contextmanager
    def timed(self) -> Iterator[None]:
        """Time a lap by the CPU, in this process and those that it has started."""
        before = _time_of_children() + time.process_time()
        yield
        self.times.append(time.process_time() - before + _time_of_children())
        for child in psutil.Process().children():
            with suppress(psutil.Error):
                self.note("peak", megabytes(child))

    def note(self, name: str, figure: float) -> None:
        """Keep the worst figure of this name."""
        self.figures[name] = max(figure, self.figures.get(name, 0))

    def played(self, seed: int) -> dawnhold.Match:
        """Return the greedy player's whole game of a deal."""
        match = dawnhold.new_match(self.game, seed=seed, **self.options)
        while match.prompt():
            match.apply(greedy_move(match))
        return match

    def store(self, save: Path, folder: str, copies: int = 1) -> None:
        """Put copies of a save among the player's own."""
        Path(folder).mkdir(exist_ok=True)
        for number in range(copies):
            shutil.copy(save, Path(folder, f"{self.game}-1-{number}.json"))

    def fill(self, command: str) -> list[str]:
        """Return a command's arguments, with this case's game and files in them."""
        words: dict[str, list[object]] = {
            "GAME": [self.game],
            "OPTIONS": [f"--{k}" if v is True else f"--{k}={v}" for k, v in self.options.items()],
            "MAP": [self.map],
            "PACK": [self.pack],
            "FOLDER": [self.map.parent],
            "MIDWAY": [self.midway],
            "FINISHED": [self.finished],
            "RULES": [self.files / "rules"],
            "NEW": ["new"],
            "PICTURE": ["picture.png"],
        }
        return [str(each) for word in command.split() for each in words.get(word, [word])]

    def run(self, command: str) -> None:
        """Run `dawnhold`. A window that it opens is closed after its first screen."""
        if code := subprocess.call([sys.executable, "-c", _QUIT_AT_ONCE, *self.fill(command)]):
            sys.exit(code)


def main() -> None:
    """Measure the case that the arguments name, and print its figures as JSON."""
    print(json.dumps(figures_of(Case(*sys.argv[1:5]), Path(sys.argv[5]))))


def figures_of(case: Case, files: Path) -> dict[str, float]:
    bench = Bench(case, files)
    if case.way == "cli":
        bench.run(case.feature.command)
        bench.times.append(_time_of_children())
    else:
        function_of(case.way, case.name)(bench)
    bench.note("peak", peak_megabytes())
    cold = {"cold": bench.times[0]} if bench.times else {}
    warm = {"warm": fmean(bench.times[1:])} if bench.times[1:] else {}
    return cold | warm | bench.figures


def function_of(way: str, name: str) -> Callable[[Bench], None]:
    """Return the function that measures a feature by one way in."""
    modules = [import_module(f"benchmarks.{each}") for each in _MODULES.get(way, [way])]
    functions: dict[str, Callable[[Bench], None]] = dict(ChainMap(*map(vars, modules)))
    return functions[name.replace("-", "_")]


def _time_of_children() -> float:
    """Return the CPU time of the processes that this one has started, ended or not."""
    seconds = os.times().children_user + os.times().children_system
    for child in psutil.Process().children():
        with suppress(psutil.Error):
            seconds += sum(child.cpu_times()[:2])
    return seconds
