"""The cases of the window, at 1920x1080 with animations off and the bots in their own process."""

import json
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

import psutil
import pygame

import dawnhold
from benchmarks.bench import Bench
from benchmarks.cases import GAMES
from driver import AtOnce, Driver
from positions import greedy_move

_RELEASED = Path(__file__).resolve().parents[2] / "tests" / "formats" / "format-1"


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


def _at_table(bench: Bench, save: Path | None = None) -> tuple[Window, Any]:
    bench.store(save or bench.midway, "saves")
    window = Window(bench)
    window.press("return")
    table = window.app.scenes[1]
    window.uncover(table)
    return window, table


def _at_finished(bench: Bench) -> Window:
    bench.store(bench.finished, "finished")
    window = Window(bench)
    window.press("g")
    return window


def _own_maps(bench: Bench) -> None:
    """Give the player twenty maps that differ only in their names."""
    for number in range(20 * bench.map.exists()):
        path = shutil.copytree(bench.map.parent, Path("maps", str(number))) / bench.map.name
        path.write_text(path.read_text().replace('value="Board"', f'value="Board {number}"'))


def start(bench: Bench) -> None:
    Window(bench)
    bench.times.append(time.process_time())


def idle(bench: Bench) -> None:
    """Leave a table alone for a second."""
    window, _ = _at_table(bench)
    window.send(seconds=9)
    for _ in bench.laps(2):
        with bench.timed():
            for _ in range(60):
                window.send()


def menu(bench: Bench) -> None:
    """Return to the menu, with four games in progress."""
    bench.store(bench.midway, "saves", 4)
    window = Window(bench)
    for _ in bench.laps():
        window.press("c")
        with bench.timed():
            window.press("escape")


def saves(bench: Bench) -> None:
    bench.store(bench.finished, "finished", 30)
    Window(bench).visit("g")


def records(bench: Bench) -> None:
    """Open the records of 2,000 games."""
    Path("records").mkdir()
    for sample in (_RELEASED / "records").iterdir():
        record = json.loads(sample.read_bytes())
        for seed in range(400):
            path = Path("records", f"{record['game']}-{seed}-0.json")
            path.write_text(json.dumps(record | {"seed": seed}))
    Window(bench).visit("r")


def set_up(bench: Bench) -> None:
    """Open a game's set-up screen, with twenty maps of the player's own."""
    _own_maps(bench)
    Window(bench).visit(str(GAMES.index(bench.game) + 1))


def new_game(bench: Bench) -> None:
    """Begin a game from its set-up screen, or on a large board from the map's preview."""
    window = Window(bench)
    if bench.board:
        window.drop(bench.board)
        window.visit("p")
        return
    for _ in bench.laps():
        window.click(bench.game)
        with bench.timed():
            window.press("return")
        window.back_to(1)


def load(bench: Bench) -> None:
    bench.store(bench.midway, "saves")
    Window(bench).visit("return")


def hover(bench: Bench) -> None:
    window, _ = _at_table(bench)
    for step in range(40):
        with bench.timed(), window.watched():
            window.hover((500 + 15 * step, 250 + 10 * step))


def zoom(bench: Bench) -> None:
    """Zoom in and out with the wheel, a notch a lap."""
    window, _ = _at_table(bench)
    window.hover("board")
    for notches in [1] * 4 + [-1] * 12:
        with bench.timed(), window.watched():
            window.wheel(notches)


def action(bench: Bench) -> None:
    """Play an action, until the next decision is drawn and the game is saved."""
    window, table = _at_table(bench)
    for _ in bench.laps(12):
        move = greedy_move(table.match)
        with bench.timed():
            table.play(move)
            window.uncover(table)


def undo(bench: Bench) -> None:
    """Undo, with the setting that lets it go back past dice."""
    window, table = _at_table(bench)
    window.app.settings = window.app.settings.model_copy(update={"rewind": True})
    for _ in bench.laps(8):
        with bench.timed():
            window.press("z")
        window.uncover(table)


def hint(bench: Bench) -> None:
    """Ask for a hint. The cold lap includes the start of the bots' process."""
    window, table = _at_table(bench)
    for _ in bench.laps():
        with bench.timed(), window.watched():
            window.press("h")
            window.settle()
        table.play(table.hint.action)
        window.uncover(table)


def computer(bench: Bench) -> None:
    """Watch two Hard opponents, an action a lap."""
    match = dawnhold.load_match(bench.midway)
    match.players = tuple(replace(each, computer=True, hard=True) for each in match.players)
    match.save("duel.json")
    bench.store(Path("duel.json"), "saves")
    window = Window(bench)
    window.press("return")
    turns = window.scene.match.turns
    for _ in bench.laps():
        before = len(turns)
        with bench.timed(), window.watched():
            while len(turns) == before:
                window.send()


def result(bench: Bench) -> None:
    """Play a game's last action, until its result is shown."""
    match = dawnhold.load_match(bench.finished)
    last = match.actions[-1]
    match.rewind(len(match.actions) - 1)
    match.save("ending.json")
    window, table = _at_table(bench, Path("ending.json"))
    with bench.timed():
        table.play(last)
        window.settle()


def quit(bench: Bench) -> None:
    """Quit while a hint is being worked out. This alone is timed by the clock, from outside."""
    window, _ = _at_table(bench)
    window.app.workers.submit(time.time).result()
    window.press("h")
    time.sleep(0.1)
    bench.note("quit_at", time.time())
    window.close()


def replay(bench: Bench) -> None:
    window = _at_finished(bench)
    for _ in bench.laps():
        with bench.timed():
            window.click(f"Replay:{bench.game}-1-0")
        window.back_to(2)


def seek(bench: Bench) -> None:
    """Jump about a replay's timeline."""
    window = _at_finished(bench)
    window.click(f"Replay:{bench.game}-1-0")
    line = window.spot("timeline").showing
    for lap in bench.laps(6):
        with bench.timed():
            window.click((line.left + line.width * (0.9 - 0.15 * lap), line.centery))


def review(bench: Bench) -> None:
    """Open a review, and wait for its first plot."""
    window = _at_finished(bench)
    with bench.timed():
        window.click(f"Review:{bench.game}-1-0")
        with window.watched():
            while not window.scene.work.review.chances:
                window.send()
    window.close()


def rulebook(bench: Bench) -> None:
    _at_table(bench)[0].visit("f1")


def search(bench: Bench) -> None:
    """Type in the rulebook, a letter a lap."""
    window, _ = _at_table(bench)
    window.press("f1")
    for _ in range(10):  # the moment that it takes to reach for a key
        window.send()
    for letter in "enemy attack":
        with bench.timed():
            window.type(letter)


def maps(bench: Bench) -> None:
    """Open the Maps screen at this game, with twenty maps of the player's own."""
    _own_maps(bench)
    window, title = Window(bench), dawnhold.load_match(bench.midway).setup.game.title
    for _ in bench.laps():
        with bench.timed():
            window.press("m")
            window.click(f"game:{title}")
        window.back_to(1)


def preview(bench: Bench) -> None:
    window = Window(bench)
    for _ in bench.laps():
        with bench.timed():
            window.drop(bench.map)
        window.back_to(1)


def overlays(bench: Bench) -> None:
    """Move the pointer over a preview, under one overlay after another."""
    window = Window(bench)
    window.drop(bench.map)
    for step in range(30):
        with bench.timed(), window.watched():
            window.hover((600 + 15 * step, 250 + 10 * step)) if step % 6 else window.press("v")


def reload(bench: Bench) -> None:
    """Save a map that the preview shows."""
    path = shutil.copytree(bench.map.parent, Path("board")) / bench.map.name
    window = Window(bench)
    window.drop(path)
    for _ in bench.laps():
        path.write_text(path.read_text() + "\n")
        shown = window.scene.reloads
        with bench.timed():
            while window.scene.reloads == shown:
                window.send()


def playtest(bench: Bench) -> None:
    """Let the bots try a map. A lap is one game on it."""
    window = Window(bench)
    window.drop(bench.map)
    for lap in bench.laps():
        with bench.timed(), window.watched():
            window.press(*["b"] * (lap == 0))
            while window.scene.playtest.new.games <= lap:
                window.send()
    window.close()
