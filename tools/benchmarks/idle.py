"""Start-up time, the cost of an idle window, and memory."""

import subprocess
import sys
import threading
import time
from pathlib import Path

from benchmarks.memory import peak_megabytes

_IDLE_SECONDS = 10


def measure(*_: str) -> None:
    """In a new process, so that its imports count."""
    script = f"from benchmarks.idle import in_the_child; in_the_child({time.time()})"
    subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[1], check=True)


def in_the_child(started: float) -> None:
    import dawnhold.cli.commands
    from dawnhold.ui.games import GAME_UIS
    from dawnhold.ui.launch import new_app
    from dawnhold.ui.table.table import Table
    from dawnhold.ui.toolkit.loop import Loop

    app = new_app((1920, 1080))
    loop = Loop(app)
    app.push_menu()
    loop.step([], 0)
    print(f"first screen: {time.time() - started:.2f} s")

    GAME_UIS["vanguard"].open(app, dawnhold.new_match("vanguard", seed=1))
    table = app.scene
    assert isinstance(table, Table)

    def wait() -> None:
        while app.scene is not table or table.has_work or table.playback.floaters:
            if app.scene is not table:  # a dialog
                app.pop()
            loop.step([], 0.2)
            time.sleep(0.002)

    for _ in range(120):  # by hints, so that the thinking process is there too
        wait()
        table.ask_hint()
        wait()
        table.play_hint()
    wait()
    bot_runner = app.workers.submit(peak_megabytes).result()
    threading.Timer(_IDLE_SECONDS, app.quit).start()
    before = time.process_time()
    loop.run(lambda: None)
    print(f"idle: {(time.process_time() - before) / _IDLE_SECONDS:.1%} of a core")
    print(f"memory: {peak_megabytes():.0f} MB, and {bot_runner:.0f} MB in the thinking process")
