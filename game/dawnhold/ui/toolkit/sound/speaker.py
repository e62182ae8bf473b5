"""The window's end of the mixer, which runs in a process of its own.

A thread would not do. pygame holds the interpreter's lock while it opens a device, which takes
Windows eight seconds if there is none, and ALSA writes its complaints straight to the terminal.
"""

import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from threading import Thread

from dawnhold.paths import shipped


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
        if self._courier.is_alive():
            self._lines.put(f"{effect} {gain:.3f} {time.time():.3f}\n".encode())

    def close(self) -> None:
        self._lines.put(b"")

    def _deliver(self) -> None:
        # Run as a file, it imports nothing of ours. -P keeps its neighbours off its path.
        program, sounds = Path(__file__).with_name("mixer.py"), shipped() / "assets" / "sounds"
        with (
            suppress(OSError),
            subprocess.Popen(
                [sys.executable, "-P", program, sounds],
                bufsize=0,
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
            ) as mixer,
        ):
            assert mixer.stdin
            while line := self._lines.get():
                mixer.stdin.write(line)
