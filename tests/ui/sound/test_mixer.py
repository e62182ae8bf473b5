"""The mixer, on SDL's drivers that need no device."""

import sys
import time
from queue import SimpleQueue
from threading import Thread

import numpy as np
import pygame
import pytest

from dawnhold.ui.toolkit.sound import Speaker, mixer
from sounds.files import FULL_SCALE, SOUNDS, read


def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@pytest.fixture
def serve(monkeypatch):
    """Hands the mixer some sounds with their ages, and waits for it to close the device again."""
    lines, closed, close = SimpleQueue(), SimpleQueue(), pygame.mixer.quit
    monkeypatch.setattr(mixer, "QUIET", 0.02)
    monkeypatch.setattr(mixer, "STALE", 60)
    monkeypatch.setattr(pygame.mixer, "quit", lambda: closed.put(close()))
    serving = Thread(target=mixer.serve, args=(lines, SOUNDS), daemon=True)

    def hand_over(*sounds):
        for name, age in sounds:
            lines.put(f"{name} 1 {time.time() - age}")
        if not serving.ident:
            serving.start()
        closed.get(timeout=30)

    yield hand_over
    lines.put("")
    serving.join()


@pytest.fixture
def played(monkeypatch):
    names = []
    monkeypatch.setattr(mixer, "_play", lambda path, gain: names.append(path.stem))
    return names


def test_a_sound_comes_out_of_the_mixers_process_at_its_gain(monkeypatch, tmp_path):
    out = tmp_path / "out.raw"
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(out))
    wanted = np.abs(read(SOUNDS / "hit.ogg")).max() / 2

    def peak():
        data = out.read_bytes() if out.exists() else b""
        return np.abs(np.frombuffer(data, np.int16, len(data) // 2)).max(initial=0) / FULL_SCALE

    def heard():  # a sound that waited for a slow machine's start is dropped, so ask again
        speaker.play("hit", 0.5)
        time.sleep(0.3)
        return peak()

    speaker = Speaker()
    speaker.start()
    speaker.play("no-such-file", 1)
    eventually(heard)
    speaker.close()
    eventually(lambda: not speaker._courier.is_alive())
    assert wanted * 0.95 < peak() < wanted * 1.9  # twice as much is full gain


def test_the_device_is_open_only_while_there_is_something_to_hear(serve, played):
    assert not pygame.mixer.get_init()
    serve(("dice", 0))
    assert not pygame.mixer.get_init()
    serve(("hit", 0))
    assert played == ["dice", "hit"]


def test_of_the_sounds_that_a_slow_device_held_up_only_a_fresh_last_one_is_played(serve, played):
    serve(("dice", 0), ("kill", 0))
    serve(("hit", 100))
    assert played == ["kill"]


def test_no_device_is_no_error_and_one_plugged_in_later_is_found(monkeypatch, serve, played):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    serve(("dice", 0))
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    serve(("hit", 0))
    assert played == ["hit"]


@pytest.mark.filterwarnings("error")
def test_a_mixer_that_cannot_start_leaves_the_game_silent(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "gone"))
    speaker = Speaker()
    speaker.start()
    eventually(lambda: not speaker._courier.is_alive())
    speaker.start()
    speaker.play("dice", 1)
    assert speaker._lines.empty()
