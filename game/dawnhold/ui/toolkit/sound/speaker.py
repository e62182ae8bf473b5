"""The window's end of the mixer, which runs in a process of its own.

A thread would not do. pygame holds the interpreter's lock while it opens a device, which takes
Windows eight seconds if there is none, and ALSA writes its complaints straight to the terminal.
"""

import subprocess
import sys
import time
from contextlib import suppress
from functools import cache
from pathlib import Path
from queue import SimpleQueue
from threading import Thread

from dawnhold.paths import shipped


def _folder() -> Path:
    return shipped() / "assets" / "sounds"


@cache
def has_tune(name: str) -> bool:
    """Return whether there is a loop of music with this name."""
    return (_folder() / "music" / f"{name}.ogg").exists()


class Speaker:
    """Sends sounds to the mixer without waiting. If the mixer cannot run, the game is silent."""

    def __init__(self) -> None:
        self._lines: SimpleQueue[bytes] = SimpleQueue()
        self._courier = Thread(target=self._deliver, name="speaker", daemon=True)

    def start(self) -> None:
        """Have the mixer ready for the first sound. It opens no device until then."""
        if self._courier.ident is None:
            self._courier.start()

    def play(self, effect: str, gain: float) -> None:
        self._send(f"effect {effect} {gain:.3f} {time.time():.3f}")

    def loop(self, tune: str, gain: float) -> None:
        """Fade to a tune that repeats, or to silence if the gain is 0."""
        self._send(f"music {tune} {gain:.3f}")

    def close(self) -> None:
        self._lines.put(b"")

    def _send(self, line: str) -> None:
        if self._courier.is_alive():
            self._lines.put(f"{line}\n".encode())

    def _deliver(self) -> None:
        # Run as a file, it imports nothing of ours. -P keeps its neighbours off its path.
        # A download has no Python, so its program answers the same command line.
        program = Path(__file__).with_name("mixer.py")
        with (
            suppress(OSError),
            subprocess.Popen(
                [sys.executable, "-P", program, _folder()],
                bufsize=0,
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
            ) as mixer,
        ):
            assert mixer.stdin
            while line := self._lines.get():
                mixer.stdin.write(line)
