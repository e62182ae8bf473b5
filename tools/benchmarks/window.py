"""The cases of the window, at 1920x1080 with animations off and the bots in their own process."""

import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from importlib import import_module
from itertools import count
from pathlib import Path
from typing import Any

import psutil
import pygame

import dawnhold
from benchmarks.bench import Bench
from benchmarks.cases import GAMES
from driver import AtOnce, Driver
from positions import greedy_move

_FIRST_AT_A_REST = "vanguard.take-relic", "lich.take-loot"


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


def _before(bench: Bench, match: dawnhold.Match, turn: int) -> tuple[Window, Any, tuple[Any, ...]]:
    """Open a game's table before one of its actions. Also returns the actions from that one on."""
    actions = match.actions[turn:]
    match.rewind(len(match.actions) - len(actions))
    match.save("earlier.json")
    return *_at_table(bench, Path("earlier.json")), actions


def _at_finished(bench: Bench) -> Window:
    bench.store(bench.finished, "finished")
    window = Window(bench)
    window.press("g")
    return window


def _own_maps(bench: Bench) -> None:
    """Give the player twenty maps that differ in their names, and in any picture of their own."""
    for number in range(20 * bench.map.exists()):
        path = shutil.copytree(bench.map.parent, Path("maps", str(number))) / bench.map.name
        path.write_text(path.read_text().replace('value="Board"', f'value="Board {number}"'))
        for picture in path.parent.glob("art.png"):
            picture.write_bytes(picture.read_bytes() + bytes(number))


def start(bench: Bench) -> None:
    Window(bench)
    bench.times.append(time.process_time())


def music(bench: Bench) -> None:
    """Play the menu's music, two seconds a lap. The cold lap includes the mixer's start."""
    window = Window(bench)
    window.app.sound.speaker = import_module("dawnhold.ui.toolkit.sound").Speaker()
    for _ in bench.laps(2):
        with bench.timed(), window.watched():
            for _ in range(120):
                window.send()
    window.close()


def idle(bench: Bench) -> None:
    """Leave a table alone for a second."""
    window, _ = _at_table(bench)
    window.send(seconds=9)
    for _ in bench.laps(2):
        with bench.timed():
            for _ in range(60):
                window.send()


def evening(bench: Bench) -> None:
    """Set up, begin and leave thirty games, of each kind in turn. It is here for the memory."""
    window = Window(bench)
    for game in GAMES * 6:
        with bench.timed():
            window.click(game)
            window.press("return")
            window.settle()
            window.back_to(1)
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
    Window(bench).visit("r")


def standings(bench: Bench) -> None:
    """Turn to a game's page of the records."""
    window = Window(bench)
    window.press("r")
    for _ in bench.laps():
        with bench.timed():
            window.press(str(GAMES.index(bench.game) + 1))
        window.press("0")


def dailies(bench: Bench) -> None:
    Window(bench).visit("d")


def set_up(bench: Bench) -> None:
    """Open a game's set-up screen, with twenty maps of the player's own."""
    _own_maps(bench)
    Window(bench).visit(str(GAMES.index(bench.game) + 1))


def ladder(bench: Bench) -> None:
    """Open a game's set-up screen, turn to its mode, and begin."""
    window = Window(bench)
    for _ in bench.laps():
        with bench.timed():
            window.click(bench.game)
            window.scene.choose_mode(next(iter(bench.mode)))
            window.press("return")
        window.back_to(1)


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


def staging(bench: Bench) -> None:
    """Watch a game's last 25 actions, up to its result, with animations on. A lap is a frame."""
    window, table, actions = _before(bench, dawnhold.load_match(bench.finished), -25)
    window.app.settings = window.app.settings.model_copy(update={"animation_speed": 2})
    for move in actions:
        table.play(move)
        while window.scene is table and table.has_work:
            started = time.thread_time()
            window.send()
            bench.times.append(time.thread_time() - started)
        if not table.match.outcome():
            window.uncover(table)
    bench.note("frame", max(bench.times))
    window.close()


def rest(bench: Bench) -> None:
    """Reach the Crusade's camp or a rest in the Hunt, and follow the hints there, one a lap."""
    finished = dawnhold.load_match(bench.finished)
    turn = next(n for n, it in enumerate(finished.actions) if n and it.tag in _FIRST_AT_A_REST)
    window, table, actions = _before(bench, finished, turn - 1)
    move = actions[0]
    for _ in bench.laps():
        with bench.timed(), window.watched():
            table.play(move)
            window.uncover(table)
            window.press("h")
            window.settle()
        move = table.hint.action


def undo(bench: Bench) -> None:
    """Undo, with the setting that lets it go back past dice."""
    window, table = _at_table(bench)
    window.app.settings = window.app.settings.model_copy(update={"rewind": True})
    for _ in bench.laps(8):
        with bench.timed():
            window.press("z")
        window.uncover(table)


def hint(bench: Bench) -> None:
    """Ask for a hint. The cold lap includes the bots' process starting, and the Lich's par."""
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
    window, table, [last] = _before(bench, dawnhold.load_match(bench.finished), -1)
    with bench.timed():
        table.play(last)
        window.settle()


def par(bench: Bench) -> None:
    """Open a game before its last action, and play that, until its result shows par."""
    with bench.timed():
        window, table, [last] = _before(bench, dawnhold.load_match(bench.finished), -1)
        table.play(last)
        window.settle()
        while "Par" not in window.scene.line:
            window.send()


def win_search(bench: Bench) -> None:
    """Ask whether a lost game could have been won, and wait for the first answer."""
    games = map(bench.played, count(1))
    lost = next(it for it in games if (outcome := it.outcome()) and not outcome.won)
    window, table, [last] = _before(bench, lost, -1)
    table.play(last)
    window.settle()
    while "Par" not in window.scene.line:
        window.send()
    with bench.timed(), window.watched():
        window.press("w")
        while window.scene.searching and not window.scene.search.line:
            window.send()
    window.close()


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


def export(bench: Bench) -> None:
    window = Window(bench)
    window.drop(bench.map)
    window.visit("e")


def pack(bench: Bench) -> None:
    """Drop a pack on the menu, keep it, and see its preview."""
    window = Window(bench)
    for _ in bench.laps():
        with bench.timed():
            window.drop(bench.pack)
            window.click("Yes")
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
