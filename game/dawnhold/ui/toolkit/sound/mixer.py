"""The program that `Speaker` starts. It plays sounds from a folder until its input ends.

A line of input is `effect NAME GAIN TIME`, with the time at which it was asked for, or
`music NAME GAIN`. A gain is from 0 to 1, and music with none fades away.
"""

import sys
import time
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread

import pygame

QUIET = 10.0
"""After this many seconds without a sound the device is closed: mixing silence costs power."""
STALE = 0.7
"""A sound that a slow device has held up for this many seconds is no longer played."""
FADE = 1.0
"""The seconds in which a loop fades in or out. Loops differ in key, so they do not overlap."""


class Music:
    """Streams the wanted loop over and over, once the one before it has faded out."""

    def __init__(self, folder: Path) -> None:
        self.fading = False
        self._folder = folder
        self._wanted, self._playing, self._gain = "", "", 0.0

    def want(self, name: str, gain: float) -> None:
        self._wanted, self._gain = name if gain else "", gain

    def update(self) -> None:
        """Take the next step towards the wanted loop. The device must be open."""
        stream = pygame.mixer.music
        if not stream.get_busy():
            self.fading, self._playing = False, self._wanted
            if self._wanted:
                with suppress(pygame.error, OSError):
                    stream.load(self._folder / f"{self._wanted}.ogg")
                    stream.set_volume(self._gain)
                    stream.play(loops=-1, fade_ms=round(FADE * 1000))
        elif self.fading:
            return
        elif self._wanted == self._playing:
            stream.set_volume(self._gain)
        else:
            self.fading = True
            stream.fadeout(round(FADE * 1000))


def serve(lines: SimpleQueue[str], folder: Path) -> None:
    """Play the lines until an empty one. A missing device is looked for after each silence."""
    music = Music(folder / "music")
    while line := lines.get():
        with suppress(pygame.error):
            pygame.mixer.init(buffer=1024)
        _play_until_quiet(line, lines, folder, music)
        pygame.mixer.quit()


def _play_until_quiet(line: str, lines: SimpleQueue[str], folder: Path, music: Music) -> None:
    has_device = bool(pygame.mixer.get_init())
    while line:
        match line.split():
            case ["music", name, gain]:
                music.want(name, float(gain))
            case ["effect", name, gain, asked]:
                due = lines.empty() and time.time() - float(asked) < STALE  # or a backlog piles up
                if due and has_device:
                    _play(folder / f"{name}.ogg", float(gain))
        if has_device:
            music.update()
        try:
            line = lines.get(timeout=FADE / 10 if music.fading else QUIET)
        except Empty:
            if not (music.fading or (has_device and pygame.mixer.music.get_busy())):
                return
            line = "wait"  # asks for nothing, so only the music is updated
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
