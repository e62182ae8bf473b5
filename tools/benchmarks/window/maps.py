"""The cases of the Maps screen and of a map's preview."""

import shutil
from pathlib import Path

import dawnhold
from benchmarks.bench import Bench
from benchmarks.window.driving import Window, add_own_maps


def maps(bench: Bench) -> None:
    """Open the Maps screen at this game, with twenty maps of the player's own."""
    add_own_maps(bench)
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
