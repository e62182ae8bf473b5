"""The cases of a game's table, from a hover to the result and the replay."""

import time
from dataclasses import replace
from itertools import count
from pathlib import Path

import dawnhold
from benchmarks.bench import Bench
from benchmarks.window.driving import Window, at_finished, at_table, before_action
from positions import greedy_move

_FIRST_AT_A_REST = "vanguard.take-relic", "lich.take-loot"


def idle(bench: Bench) -> None:
    """Leave a table alone for a second."""
    window, _ = at_table(bench)
    window.send(seconds=9)
    for _ in bench.laps(2):
        with bench.timed():
            for _ in range(60):
                window.send()


def hover(bench: Bench) -> None:
    window, _ = at_table(bench)
    for step in range(40):
        with bench.timed(), window.watched():
            window.hover((500 + 15 * step, 250 + 10 * step))


def zoom(bench: Bench) -> None:
    """Zoom in and out with the wheel, a notch a lap."""
    window, _ = at_table(bench)
    window.hover("board")
    for notches in [1] * 4 + [-1] * 12:
        with bench.timed(), window.watched():
            window.wheel(notches)


def action(bench: Bench) -> None:
    """Play an action, until the next decision is drawn and the game is saved."""
    window, table = at_table(bench)
    for _ in bench.laps(12):
        move = greedy_move(table.match)
        with bench.timed():
            table.play(move)
            window.uncover(table)


def staging(bench: Bench) -> None:
    """Watch a game's last 25 actions, up to its result, with animations on. A lap is a frame."""
    window, table, actions = before_action(bench, dawnhold.load_match(bench.finished), -25)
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
    window, table, actions = before_action(bench, finished, turn - 1)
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
    window, table = at_table(bench)
    window.app.settings = window.app.settings.model_copy(update={"rewind": True})
    for _ in bench.laps(8):
        with bench.timed():
            window.press("z")
        window.uncover(table)


def hint(bench: Bench) -> None:
    """Ask for a hint. The cold lap includes the bots' process starting, and the Lich's par."""
    window, table = at_table(bench)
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
    window, table, [last] = before_action(bench, dawnhold.load_match(bench.finished), -1)
    with bench.timed():
        table.play(last)
        window.settle()


def par(bench: Bench) -> None:
    """Open a game before its last action, and play that, until its result shows par."""
    with bench.timed():
        window, table, [last] = before_action(bench, dawnhold.load_match(bench.finished), -1)
        table.play(last)
        window.settle()
        while "Par" not in window.scene.line:
            window.send()


def win_search(bench: Bench) -> None:
    """Ask whether a lost game could have been won, and wait for the first answer."""
    games = map(bench.played, count(1))
    lost = next(it for it in games if (outcome := it.outcome()) and not outcome.won)
    window, table, [last] = before_action(bench, lost, -1)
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
    window, _ = at_table(bench)
    window.app.workers.submit(time.time).result()
    window.press("h")
    time.sleep(0.1)
    bench.note("quit_at", time.time())
    window.close()


def replay(bench: Bench) -> None:
    window = at_finished(bench)
    for _ in bench.laps():
        with bench.timed():
            window.click(f"Replay:{bench.game}-1-0")
        window.back_to(2)


def seek(bench: Bench) -> None:
    """Jump about a replay's timeline."""
    window = at_finished(bench)
    window.click(f"Replay:{bench.game}-1-0")
    line = window.spot("timeline").showing
    for lap in bench.laps(6):
        with bench.timed():
            window.click((line.left + line.width * (0.9 - 0.15 * lap), line.centery))


def review(bench: Bench) -> None:
    """Open a review, and wait for its first plot."""
    window = at_finished(bench)
    with bench.timed():
        window.click(f"Review:{bench.game}-1-0")
        with window.watched():
            while not window.scene.work.review.chances:
                window.send()
    window.close()


def rulebook(bench: Bench) -> None:
    at_table(bench)[0].visit("f1")


def search(bench: Bench) -> None:
    """Type in the rulebook, a letter a lap."""
    window, _ = at_table(bench)
    window.press("f1")
    for _ in range(10):  # the moment that it takes to reach for a key
        window.send()
    for letter in "enemy attack":
        with bench.timed():
            window.type(letter)
