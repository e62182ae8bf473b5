"""The instruments of the music. Each returns one note, given its pitch and written length."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.random import RandomState

from sounds.acoustics import (
    Modes,
    Wave,
    cycles,
    mix,
    onset,
    rush,
    rustle,
    struck,
    times,
    wander,
)

Instrument = Callable[[RandomState, float, float], Wave]

_HARMONICS = range(1, 17)
_CYCLE = 2**14
"""The samples in one stored cycle of a held tone."""

_MARIMBA: Modes = ((1, 1, 1), (4, 0.22, 0.2), (9.2, 0.03, 0.06))
_CELESTA: Modes = ((1, 1, 1), (1.002, 0.25, 1), (2, 0.16, 0.5), (3, 0.05, 0.25), (4, 0.04, 0.12))
_TINE: Modes = ((1, 1, 1), (1.003, 0.35, 0.8), (2, 0.07, 0.4), (6.27, 0.1, 0.06))
_TOWER_BELL: Modes = ((1, 1, 1), (1.004, 0.5, 1), (2, 0.6, 0.7), (3, 0.3, 0.4), (4.02, 0.2, 0.3))


def harp(rng: RandomState, hertz: float, seconds: float) -> Wave:
    """A gut string, plucked near its middle with a fingertip and left to ring."""
    return struck(_string(place=0.38, dullness=1.5), hertz, 0.75 * (440 / hertz) ** 0.3, 0.005)


def lute(rng: RandomState, hertz: float, seconds: float) -> Wave:
    """A pair of strings, plucked near the bridge of a hollow body."""
    modes = _string(place=0.16, dullness=1.3)
    return mix(
        (0, 0.7, struck(modes, hertz, 0.5, 0.003)),
        (0.006, 0.4, struck(modes, hertz * 1.002, 0.45, 0.003)),
        (0, 0.1, rustle(rng, 150, 500, 0.002, 0.015)),
    )


def marimba(rng: RandomState, hertz: float, seconds: float) -> Wave:
    """A wooden bar under a yarn mallet."""
    return struck(_MARIMBA, hertz, 0.3, 0.004)


def celesta(rng: RandomState, hertz: float, seconds: float) -> Wave:
    """A steel bar under a felt hammer."""
    return struck(_CELESTA, hertz, 0.85, 0.008)


def music_box(rng: RandomState, hertz: float, seconds: float) -> Wave:
    """A steel tooth, with the tick of the pin that plucks it."""
    return struck(_TINE, hertz, 0.65, 0.003)


def tower_bell(rng: RandomState, hertz: float, seconds: float) -> Wave:
    """A large bell, far away."""
    return struck(_TOWER_BELL, hertz, 1.1, 0.012)


def horn(rng: RandomState, hertz: float, seconds: float) -> Wave:
    """A soft horn, whose upper harmonics come in after the note has begun."""
    phase = _bowing(rng, hertz, seconds + 0.35, vibrato=0.0015)
    blown = _held(seconds, 0.13, 0.35) * (1 - 0.25 * onset(times(seconds + 0.35), 2.5))
    bright = _tone(phase, (0, 0.25, 0.3, 0.18, 0.08, 0.04, 0.02))
    return blown * _tone(phase, (1, 0.35, 0.08)) + blown**3 * bright


def flute(rng: RandomState, hertz: float, seconds: float) -> Wave:
    """A low wooden flute, with much breath in it."""
    length = seconds + 0.3
    tone = _tone(_bowing(rng, hertz, length, vibrato=0.005), (1, 0.14, 0.2, 0.03, 0.03))
    breath = rush(rng, length, (2 * hertz,), 70) + 0.25 * rush(rng, length, (1500,), 1400)
    chiff = 0.07 + 0.2 * np.exp(-times(length) / 0.12)
    return (tone * (1 + 0.06 * wander(rng, length, 4)) + chiff * breath) * _held(seconds, 0.16, 0.3)


def viol(rng: RandomState, hertz: float, seconds: float) -> Wave:
    """One bowed string, on a body that favours the middle of the range."""
    length = seconds + 0.25
    body = [
        (1 + 0.8 * _near(n * hertz, 1100)) / n / (1 + (n * hertz / 2000) ** 3) for n in _HARMONICS
    ]
    bow = 1 + 0.2 * np.sin(np.pi * times(length) / length) + 0.04 * wander(rng, length, 7)
    return (
        _tone(_bowing(rng, hertz, length, vibrato=0.004), body) * bow * _held(seconds, 0.14, 0.25)
    )


def strings(rng: RandomState, hertz: float, seconds: float) -> Wave:
    """Muted strings in unison, swelling slowly."""
    return _section(rng, hertz, seconds, [1 / n / (1 + (n * hertz / 900) ** 2) for n in _HARMONICS])


def voices(rng: RandomState, hertz: float, seconds: float) -> Wave:
    """A distant choir on "oh"."""
    mouth = [
        (0.5 / n + _near(n * hertz, 430) + 0.5 * _near(n * hertz, 800)) / n for n in _HARMONICS
    ]
    return _section(rng, hertz, seconds, mouth)


def organ(rng: RandomState, hertz: float, seconds: float) -> Wave:
    """Soft flue pipes, which are nearly pure."""
    return _section(rng, hertz, seconds, (1, 0.3, 0.06, 0.07))


def _string(place: float, dullness: float) -> Modes:
    """Return the modes of a string that is plucked at a share of its length."""
    first = np.sin(np.pi * place)
    return [(n, np.sin(n * np.pi * place) / first / n**dullness, 1 / n**0.8) for n in range(1, 9)]


def _near(hertz: float, resonance: float) -> float:
    return 1 / (1 + (5 * (hertz / resonance - 1)) ** 2)


def _tone(phase: Wave, harmonics: Sequence[float]) -> Wave:
    """Return a tone with these strengths of harmonics, by reading one stored cycle."""
    cycle = np.fft.irfft([0, *(size * 1j**n for n, size in enumerate(harmonics))], _CYCLE)
    return np.asarray(cycle[(phase * (_CYCLE / 2 / np.pi)).astype(int) % _CYCLE] * _CYCLE / 2)


def _bowing(rng: RandomState, hertz: float, seconds: float, vibrato: float) -> Wave:
    """Return the phase of a held note, which drifts a little and grows a vibrato."""
    time = times(seconds)
    shake = vibrato * onset(time, 0.9) * np.sin(2 * np.pi * rng.uniform(4.4, 5.2) * time)
    return cycles(hertz * (1 + shake + 0.001 * wander(rng, seconds, 2))) + rng.uniform(0, 2 * np.pi)


def _held(seconds: float, attack: float, release: float) -> Wave:
    time = times(seconds + release)
    return onset(time, attack) * onset(time[::-1], release)


def _section(rng: RandomState, hertz: float, seconds: float, harmonics: Sequence[float]) -> Wave:
    """Return a leader and two quieter players beside it, who fade into the next chord."""
    players = (
        (0, size, _tone(_bowing(rng, hertz * tuning, seconds + 0.8, 0.001), harmonics))
        for size, tuning in ((0.8, 1), (0.25, 0.997), (0.25, 1.0035))
    )
    return mix(*players) * _held(seconds, 0.9, 0.8)
