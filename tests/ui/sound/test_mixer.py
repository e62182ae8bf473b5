"""The mixer, on SDL's drivers that need no device."""

import sys
import time
from queue import SimpleQueue
from threading import Thread
from types import SimpleNamespace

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


class Tape:
    """The file that SDL plays into. On Windows it cannot be read until the device is closed."""

    def __init__(self, path):
        self.path = path

    def seconds(self):
        return self.path.stat().st_size / (44100 * 4) if self.path.exists() else 0

    def run_for(self, seconds):
        end = self.seconds() + seconds
        eventually(lambda: self.seconds() > end)

    def periods(self):
        """Return what has come out of one channel, in rows of 10 ms."""
        data = self.path.read_bytes()
        samples = np.frombuffer(data, np.int16, len(data) // 1764 * 882)
        return samples[::2].reshape(-1, 441) / FULL_SCALE


@pytest.fixture
def tape(monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "out.raw"))
    return Tape(tmp_path / "out.raw")


def test_a_sound_comes_out_of_the_mixers_process_at_its_gain(tape):
    def heard():
        tape.path.unlink(missing_ok=True)
        speaker = Speaker()
        speaker.start()
        speaker.play("no-such-file", 1)
        tape.run_for(0.01)
        speaker.play("hit", 0.5)
        tape.run_for(0.5)
        speaker.close()
        eventually(lambda: not speaker._courier.is_alive())
        return tape.periods().any()

    eventually(heard)  # a sound that a slow machine holds up is dropped, so ask again
    wanted = np.abs(read(SOUNDS / "hit.ogg")).max() / 2
    assert wanted * 0.95 < np.abs(tape.periods()).max() < wanted * 1.9  # twice is full gain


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
def jukebox(monkeypatch, tmp_path, tape):
    """Runs the mixer on two short loops. It can be told a line, heard for a while, and stopped."""
    (tmp_path / "music").mkdir()
    for name, hertz in (("low", 200), ("high", 1000)):
        tone = 0.5 * np.cos(2 * np.pi * hertz * times(0.2))
        (tmp_path / "music" / f"{name}.ogg").write_bytes(encode(tone, 0))
    lines, begun, play = SimpleQueue(), SimpleQueue(), pygame.mixer.music.play
    monkeypatch.setattr(pygame.mixer.music, "play", lambda **how: begun.put(play(**how)))
    monkeypatch.setattr(mixer, "QUIET", 0.02)
    monkeypatch.setattr(mixer, "FADE", 0.2)

    def hear_next_loop(seconds):
        begun.get(timeout=30)
        tape.run_for(seconds)

    def stop():
        lines.put("")
        serving.join()
        return tape.periods()

    serving = Thread(target=mixer.serve, args=(lines, tmp_path), daemon=True)
    serving.start()
    yield SimpleNamespace(tell=lines.put, hear_next_loop=hear_next_loop, stop=stop)
    lines.put("")
    serving.join()


def test_a_loop_fades_in_and_repeats_without_a_gap_at_its_gain(jukebox):
    jukebox.tell("music low 0.5")
    jukebox.hear_next_loop(1.3)
    periods = jukebox.stop()
    heard = periods[periods.any(axis=1).argmax() :][:100]
    assert len(heard) == 100
    assert np.abs(heard[0]).max() < 0.1
    assert np.abs(heard[30:]).max(axis=1) == pytest.approx(0.25, abs=0.02)
    assert np.abs(np.diff(heard[30:].ravel())).max() < 0.02


def test_one_loop_fades_out_before_the_next_and_no_music_closes_the_device(jukebox):
    for name in "low", "high":
        jukebox.tell(f"music {name} 1")
        jukebox.hear_next_loop(0.5)
    jukebox.tell("music high 0")
    eventually(lambda: not pygame.mixer.get_init())
    strengths = np.abs(np.fft.rfft(jukebox.stop())) * 2 / 441
    low, high = strengths[:, 200 // 100], strengths[:, 1000 // 100]
    assert min(low.max(), high.max()) > 0.45
    assert np.minimum(low, high).max() < 0.03
    assert max(np.abs(np.diff(low)).max(), np.abs(np.diff(high)).max()) < 0.15
    assert high[-1] < 0.1


def test_music_waits_for_a_device_and_starts_when_one_is_found(monkeypatch, jukebox):
    gave_up, close = SimpleQueue(), pygame.mixer.quit
    monkeypatch.setattr(pygame.mixer, "quit", lambda: gave_up.put(close()))
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    jukebox.tell("music low 1")
    gave_up.get(timeout=30)
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    jukebox.tell("effect step 1 0")
    jukebox.hear_next_loop(0.3)
    assert jukebox.stop().any()
