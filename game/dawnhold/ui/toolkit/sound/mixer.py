"""The program that `Speaker` starts. It plays sounds from a folder until its input ends.

Each line of input has a sound's name, its gain from 0 to 1, and the time at which it was asked for.
"""

import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread

import pygame

QUIET = 10.0
"""After this many seconds without a sound the device is closed: mixing silence costs power."""
STALE = 0.7
"""A sound that a slow device has held up for this many seconds is no longer played."""


def serve(lines: SimpleQueue[str], folder: Path) -> None:
    """Play the lines until an empty one. A missing device is looked for after each silence."""
    while first := lines.get():
        with suppress(pygame.error):
            pygame.mixer.init(buffer=1024)
        for line in _until_quiet(first, lines):
            name, gain, asked = line.split()
            due = lines.empty() and time.time() - float(asked) < STALE  # a backlog would pile up
            if due and pygame.mixer.get_init():
                _play(folder / f"{name}.ogg", float(gain))
        pygame.mixer.quit()


def _until_quiet(line: str, lines: SimpleQueue[str]) -> Iterator[str]:
    with suppress(Empty):
        while line:
            yield line
            line = lines.get(timeout=QUIET)
        lines.put("")


def _play(path: Path, gain: float) -> None:
    with suppress(pygame.error, OSError):
        sound = pygame.mixer.Sound(path)
        sound.set_volume(gain)
        sound.play()


def _listen(lines: SimpleQueue[str]) -> None:
    for line in sys.stdin:
        lines.put(line)
    lines.put("")


if __name__ == "__main__":
    heard: SimpleQueue[str] = SimpleQueue()
    Thread(target=_listen, args=(heard,)).start()
    serve(heard, Path(sys.argv[1]))
