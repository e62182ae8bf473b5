"""The cases of the main menu, and of the screens that lead from it to a game."""

import time
from importlib import import_module

from benchmarks.bench import Bench
from benchmarks.cases import GAMES
from benchmarks.window.driving import Window, add_own_maps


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
    add_own_maps(bench)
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
