"""The makings of a sound: things that ring when struck, and filtered noise."""

from collections.abc import Sequence

import numpy as np
from numpy.random import RandomState  # unlike Generator, its stream never changes
from numpy.typing import NDArray

Wave = NDArray[np.float64]
Modes = Sequence[tuple[float, float, float]]
"""How a thing rings. Each mode has its frequency, strength and life, relative to the note's."""

RATE = 22050

WOOD: Modes = ((1, 1, 1), (1.58, 0.6, 0.7), (2.31, 0.4, 0.5), (3.2, 0.2, 0.35))
PLATE: Modes = ((1, 1, 1), (1.47, 0.7, 0.8), (2.09, 0.5, 0.6), (2.56, 0.3, 0.45), (3.4, 0.15, 0.3))
CHIME: Modes = ((1, 1, 1), (1.003, 0.3, 1), (2, 0.25, 0.5), (3.01, 0.08, 0.3), (4.2, 0.03, 0.15))
BELL: Modes = ((0.5, 0.4, 1.2), (1, 1, 1), (1.5, 0.3, 0.6), (2, 0.45, 0.5), (3, 0.12, 0.3))
HARP: Modes = tuple((n, 1 / n**1.6, 1 / n**0.8) for n in range(1, 8))

_LIVES = 7
"""After this many lives a mode has fallen by 60 dB."""


def pitch(note: str) -> float:
    """Of a note such as "F#4"."""
    semitone = "C D EF G A B".index(note[0]) + ("#" in note) + 12 * int(note[-1])
    return float(440 * 2 ** ((semitone - 57) / 12))


def times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def onset(time: Wave, attack: float) -> Wave:
    """From 0 to 1 with no corner."""
    return np.sin(np.clip(time / attack, 0, 1) * np.pi / 2) ** 2


def struck(modes: Modes, hertz: float, life: float, attack: float = 0.002) -> Wave:
    """`life` is the seconds in which the note falls to 1/e. A softer mallet is a longer attack."""
    time = times(life * _LIVES)
    ringing = np.zeros_like(time)
    for ratio, strength, share in modes:
        ringing += (
            strength * np.sin(2 * np.pi * hertz * ratio * time) * np.exp(-time / life / share)
        )
    return ringing * onset(time, attack)


def thump(start: float, end: float, life: float) -> Wave:
    """A drum, whose pitch drops as its skin slackens. The overtones carry on small speakers."""
    time = times(life * _LIVES)
    phase = 2 * np.pi * np.cumsum(end + (start - end) * np.exp(-time / life)) / RATE
    tone = np.sin(phase) + 0.45 * np.sin(2 * phase) + 0.2 * np.sin(3 * phase)
    return tone * np.exp(-time / life) * onset(time, 0.004)


def filtered(wave: Wave, low: float, high: float) -> Wave:
    """What lies between two frequencies, falling off by 18 dB an octave beyond them."""
    size = 2 * len(wave)  # or its end would wrap round into its start
    hertz = np.maximum(np.fft.rfftfreq(size, 1 / RATE), 1e-3)
    gain = ((1 + (low / hertz) ** 6) * (1 + (hertz / high) ** 6)) ** -0.5
    return np.fft.irfft(np.fft.rfft(wave, size) * gain)[: len(wave)]


def rustle(rng: RandomState, low: float, high: float, attack: float, life: float) -> Wave:
    """Noise in a band, which swells and dies away."""
    time = times(attack + life * _LIVES)
    noise = filtered(rng.standard_normal(len(time)), low, high)
    dying = np.exp(-np.maximum(0, time - attack) / life)
    return noise / (2 * float(noise.std())) * onset(time, attack) * dying


def mix(*parts: tuple[float, float, Wave]) -> Wave:
    """Each part has the second at which it begins, and its strength."""
    whole = np.zeros(max(round(start * RATE) + len(wave) for start, _, wave in parts))
    for start, strength, wave in parts:
        whole[round(start * RATE) :][: len(wave)] += strength * wave
    return whole
