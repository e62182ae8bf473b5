"""The window that the cases drive, and the places at which they begin."""

import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import psutil
import pygame

import dawnhold
from benchmarks.bench import Bench
from driver import AtOnce, Driver


class Window(Driver):
    """The window on its main menu. It notes what its frames cost while a player waits."""

    def __init__(self, bench: Bench) -> None:
        self.bench, self._watching = bench, False
        super().__init__((1920, 1080))
        self.app.workers = AtOnce.__bases__[0]()
        self.send()

    def send(self, *events: pygame.Event, seconds: float = 1 / 60) -> None:
        started = time.thread_time()
        super().send(*events, seconds=seconds)
        if self._watching:
            self.bench.note("frame", time.thread_time() - started)
        time.sleep(1 / 60)

    @contextmanager
    def watched(self) -> Iterator[None]:
        """Note the worst frame, and the bytes that are written to the bots' process."""
        before, self._watching = _written(), True
        yield
        self._watching = False
        self.bench.note("sent", (_written() - before) / 2**20)

    def uncover(self, table: Any) -> None:
        """Let a table come to rest, and close any curtain or choice over it."""
        self.settle()
        while self.scene is not table:
            self.app.pop()
        self.send()

    def back_to(self, depth: int) -> None:
        while self.app.scenes[depth:]:
            self.app.pop()
        self.send()

    def visit(self, *keys: str) -> None:
        """Time the keys that open a screen, and leave it after each lap."""
        depth = len(self.app.scenes)
        for _ in self.bench.laps():
            with self.bench.timed():
                self.press(*keys)
            assert self.app.scenes[depth:], "no screen has opened"
            self.back_to(depth)

    def drop(self, path: Path) -> None:
        self.send(pygame.Event(pygame.DROPFILE, file=str(path)))


def _written() -> int:
    """Return the bytes that this process has written to files and pipes. Only Linux counts them."""
    return int(psutil.Process().io_counters().write_chars) if psutil.LINUX else 0


def at_table(bench: Bench, save: Path | None = None) -> tuple[Window, Any]:
    bench.store(save or bench.midway, "saves")
    window = Window(bench)
    window.press("return")
    table = window.app.scenes[1]
    window.uncover(table)
    return window, table


def before_action(
    bench: Bench, match: dawnhold.Match, turn: int
) -> tuple[Window, Any, tuple[Any, ...]]:
    """Open a game's table before one of its actions. Also returns the actions from that one on."""
    actions = match.actions[turn:]
    match.rewind(len(match.actions) - len(actions))
    match.save("earlier.json")
    return *at_table(bench, Path("earlier.json")), actions


def at_finished(bench: Bench) -> Window:
    bench.store(bench.finished, "finished")
    window = Window(bench)
    window.press("g")
    return window


def add_own_maps(bench: Bench) -> None:
    """Give the player twenty maps that differ in their names, and in any picture of their own."""
    for number in range(20 * bench.map.exists()):
        path = shutil.copytree(bench.map.parent, Path("maps", str(number))) / bench.map.name
        path.write_text(path.read_text().replace('value="Board"', f'value="Board {number}"'))
        for picture in path.parent.glob("art.png"):
            picture.write_bytes(picture.read_bytes() + bytes(number))
