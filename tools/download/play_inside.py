"""The part of the smoke test that a download's own program runs, with only what it has bundled."""

import ctypes
import io
import os
import sys
import time
import traceback
from pathlib import Path

import pygame
from PIL import Image
from pygame._sdl2 import controller

import dawnhold
from dawnhold.engine.rng import Rng
from dawnhold.storage import crash_reports
from dawnhold.ui.games import GAME_UIS
from dawnhold.ui.table.dialogs import ResultScreen
from dawnhold.ui.toolkit.sound import Speaker
from dawnhold.ui.toolkit.workers import Workers


def play_hints() -> None:
    """Play a worker's hint at each game's table, and then to the end. A missing font raises."""
    sys.path.append(str(Path.cwd()))
    from driver import Driver

    driver, workers = Driver(), Workers()
    for game in GAME_UIS:
        table = driver.open(dawnhold.new_match(game, seed=1))
        driver.settle()
        advice = workers.submit(dawnhold.advise, table.match.state).result()
        table.play(advice.action)
        driver.settle()
        driver.press("f1")
        match, rng = table.match, Rng(1)
        while not match.outcome():
            match.apply(rng.choice(match.legal()))
        driver.app.close_scenes()
        driver.open(match)
        driver.settle()
        assert isinstance(driver.scene, ResultScreen), driver.scene
    if sys.platform == "win32":  # the window asks SDL for the task bar, and a second copy has none
        assert ctypes.CDLL("SDL2.dll").SDL_WasInit(0)
    workers.close()
    driver.close()


def read_images() -> None:
    """Measure and load each kind of image that a map may use, whose codecs load on demand."""
    for kind in "png", "jpeg", "webp", "tiff", "gif", "bmp":
        Image.new("RGB", (3, 2)).save(file := io.BytesIO(), kind)
        assert Image.open(io.BytesIO(file.getvalue())).size == (3, 2)
        assert pygame.image.load(io.BytesIO(file.getvalue())).size == (3, 2)


def listen(*, music: bool) -> None:
    """Play an effect or a tune through the mixer's process, until a file has some of it."""
    heard = Path("music.raw" if music else "effect.raw")
    os.environ.update(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(heard))
    speaker = Speaker()
    speaker.start()
    deadline = time.monotonic() + 120
    while not heard.exists() or heard.stat().st_size < 200_000:
        assert time.monotonic() < deadline, "The mixer did not start."
        if music:
            speaker.loop("menu", 1)
        else:
            speaker.play("hit", 1)
        time.sleep(0.2)
    speaker.close()
    speaker._courier.join()  # Windows lets nobody read the file until the mixer has gone
    assert any(heard.read_bytes()), f"{heard} is silent."


if __name__ == "__main__":
    try:
        play_hints()
        read_images()
        listen(music=False)
        listen(music=True)
        controller.init()
        assert "A report is in" in crash_reports.report(ValueError(), None)
    except Exception:  # or the program with no console would wait on a message box
        sys.exit(traceback.format_exc())
    print("All played")
