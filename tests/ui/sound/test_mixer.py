"""The mixer, on SDL's drivers that need no device."""

import sys
import time
from queue import SimpleQueue
from threading import Thread

import numpy as np
import pygame
import pytest

from dawnhold.ui.toolkit.sound import Speaker, mixer
from sounds.acoustics import times
from sounds.files import FULL_SCALE, SOUNDS, encode, read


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
            lines.put(f"effect {name} 1 {time.time() - age}")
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


@pytest.fixture
def jukebox(monkeypatch, tmp_path):
    """Runs the mixer on two short loops, and yields its input and a reader of its output."""
    (tmp_path / "music").mkdir()
    for name, hertz in (("low", 200), ("high", 1000)):
        tone = 0.5 * np.cos(2 * np.pi * hertz * times(0.2))
        (tmp_path / "music" / f"{name}.ogg").write_bytes(encode(tone, 0))
    out, lines = tmp_path / "out.raw", SimpleQueue()
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(out))
    monkeypatch.setattr(mixer, "QUIET", 0.02)
    monkeypatch.setattr(mixer, "FADE", 0.2)

    def periods():
        """Return what has come out of one channel, in rows of 10 ms."""
        data = out.read_bytes() if out.exists() else b""
        samples = np.frombuffer(data, np.int16, len(data) // 1764 * 882)
        return samples[::2].reshape(-1, 441) / FULL_SCALE

    serving = Thread(target=mixer.serve, args=(lines, tmp_path), daemon=True)
    serving.start()
    yield lines, periods
    lines.put("")
    serving.join()


def test_a_loop_fades_in_and_repeats_without_a_gap_at_its_gain(jukebox):
    lines, periods = jukebox
    lines.put("music low 0.5")
    eventually(lambda: periods().any(axis=1).sum() > 100)
    heard = periods()[periods().any(axis=1).argmax() :]
    assert np.abs(heard[0]).max() < 0.1
    assert np.abs(heard[30:]).max(axis=1) == pytest.approx(0.25, abs=0.02)
    assert np.abs(np.diff(heard[30:].ravel())).max() < 0.02


def test_one_loop_fades_out_before_the_next_and_no_music_closes_the_device(jukebox):
    lines, periods = jukebox

    def strength(hertz):
        return np.abs(np.fft.rfft(periods()))[:, hertz // 100] * 2 / 441

    lines.put("music low 1")
    eventually(lambda: (strength(200) > 0.45).any())
    lines.put("music high 1")
    eventually(lambda: (strength(1000) > 0.45).any())
    lines.put("music high 0")
    eventually(lambda: not pygame.mixer.get_init())
    low, high = strength(200), strength(1000)
    assert np.minimum(low, high).max() < 0.03
    assert max(np.abs(np.diff(low)).max(), np.abs(np.diff(high)).max()) < 0.15
    assert high[-1] < 0.1


def test_music_waits_for_a_device_and_starts_when_one_is_found(monkeypatch, jukebox):
    lines, periods = jukebox
    gave_up, close = SimpleQueue(), pygame.mixer.quit
    monkeypatch.setattr(pygame.mixer, "quit", lambda: gave_up.put(close()))
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    lines.put("music low 1")
    gave_up.get(timeout=30)
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    lines.put("effect step 1 0")
    eventually(lambda: periods().any())
