"""The makings of a sound: things that ring, moving air, voices, and the room around them."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.random import RandomState  # unlike Generator, its stream never changes
from numpy.typing import NDArray

Wave = NDArray[np.float64]
Modes = Sequence[tuple[float, float, float]]
"""How a thing rings. Each mode has its frequency, strength and life, relative to the note's."""

RATE = 44100
"""The mixer's own rate, so that nothing is resampled at the seam of a loop."""

WOOD: Modes = ((1, 1, 1), (1.58, 0.6, 0.7), (2.31, 0.4, 0.5), (3.2, 0.2, 0.35))
PLATE: Modes = ((1, 1, 1), (1.47, 0.7, 0.8), (2.09, 0.5, 0.6), (2.56, 0.3, 0.45), (3.4, 0.15, 0.3))
CHIME: Modes = ((1, 1, 1), (1.003, 0.3, 1), (2, 0.25, 0.5), (3.01, 0.08, 0.3), (4.2, 0.03, 0.15))
BELL: Modes = ((0.5, 0.4, 1.2), (1, 1, 1), (1.5, 0.3, 0.6), (2, 0.45, 0.5), (3, 0.12, 0.3))
GLASS: Modes = ((1, 1, 1), (1.006, 0.5, 0.8), (2.32, 0.25, 0.4))
STONE: Modes = ((1, 1, 1), (1.34, 0.8, 0.7), (1.83, 0.7, 0.6), (2.7, 0.5, 0.4), (3.9, 0.3, 0.3))
HARP: Modes = tuple((n, 1 / n**1.6, 1 / n**0.8) for n in range(1, 8))

_LIVES = 7
"""After this many lives a mode has fallen by 60 dB."""


def semitone(note: str) -> int:
    """Return how many semitones a note such as "F#4" or "Bb3" is above C0."""
    return "C D EF G A B".index(note[0]) + ("#" in note) - ("b" in note) + 12 * int(note[-1])


def pitch(note: str) -> float:
    """Return a note's frequency in hertz."""
    return float(440 * 2 ** ((semitone(note) - 57) / 12))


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
    size = fft_size(len(wave) + RATE // 20)  # or its end would wrap round into its start
    hertz = np.maximum(np.fft.rfftfreq(size, 1 / RATE), 1e-3)
    gain = ((1 + (low / hertz) ** 6) * (1 + (hertz / high) ** 6)) ** -0.5
    return np.fft.irfft(np.fft.rfft(wave, size) * gain)[: len(wave)]


def rustle(rng: RandomState, low: float, high: float, attack: float, life: float) -> Wave:
    """Noise in a band, which swells and dies away."""
    time = times(attack + life * _LIVES)
    noise = filtered(rng.standard_normal(len(time)), low, high)
    dying = np.exp(-np.maximum(0, time - attack) / life)
    return noise / (2 * float(noise.std())) * onset(time, attack) * dying


def curve(seconds: float, *points: float) -> Wave:
    """Return a smooth line through values that are spread evenly over the time."""
    place = times(seconds) / seconds * (len(points) - 1)
    eased = np.floor(place) + np.sin(place % 1 * np.pi / 2) ** 2
    return np.asarray(np.interp((place + eased) / 2, np.arange(len(points)), points))


def swell(seconds: float, attack: float, life: float) -> Wave:
    """Return an envelope that rises to 1 during the attack, and then dies away."""
    time = times(seconds)
    dying = np.exp(-np.maximum(0, time - attack) / life)
    return onset(time, attack) * dying * onset(time[::-1], seconds / 8)


def wander(rng: RandomState, seconds: float, hertz: float) -> Wave:
    """Return a line that strays about 0 by about 1, turning this many times a second."""
    return curve(seconds, *rng.standard_normal(round(seconds * hertz) + 2))


def cycles(hertz: Wave) -> Wave:
    """Return the phase, in radians, of a tone whose frequency changes."""
    return 2 * np.pi * np.cumsum(hertz) / RATE


def rush(rng: RandomState, seconds: float, centres: Sequence[float], width: float) -> Wave:
    """Return moving air: a band of noise, so many hertz wide, that glides through the centres."""
    phase = cycles(curve(seconds, *centres))
    one, other = (filtered(rng.standard_normal(len(phase)), 0, width / 2) for _ in range(2))
    band = one * np.sin(phase) + other * np.cos(phase)
    return band / (2 * float(band.std()))


def voice(hertz: Wave, formants: Sequence[float], width: float = 0.22) -> Wave:
    """Return a throat or a horn: harmonics of a moving pitch, loudest near the formants."""
    phase, middle = cycles(hertz), float(hertz.mean())
    sung = np.zeros_like(phase)
    for number in range(1, int(1.4 * max(formants) / middle) + 1):
        near = sum(1 / (1 + ((number * middle / each - 1) / width * 2) ** 2) for each in formants)
        sung += (near + 0.2 / number) / number**0.6 * np.sin(number * phase + number**2)
    return sung / (2 * float(sung.std()))


def bubble(hertz: float) -> Wave:
    """Return a bubble that bursts. Its note rises as it nears the surface."""
    life = 11 / hertz
    time = times(life * _LIVES)
    rising = np.sin(cycles(hertz * (1 + 0.22 * time / life)))
    return np.asarray(rising * np.exp(-time / life) * onset(time, 0.002))


def scatter(rng: RandomState, seconds: float, count: int, grain: Callable[[], Wave]) -> Wave:
    """Return many small sounds, such as sparks or stones, which grow fewer and weaker."""
    shares = rng.uniform(0, 1, count) ** 1.5
    return mix(*((seconds * at, (1 - 0.8 * at) * rng.uniform(0.4, 1), grain()) for at in shares))


def run(modes: Modes, notes: str, apart: float, life: float, attack: float = 0.006) -> Wave:
    """Return notes that are struck one after another."""
    played = (struck(modes, pitch(note), life, attack) for note in notes.split())
    return mix(*((number * apart, 1, wave) for number, wave in enumerate(played)))


def echoes(rng: RandomState, seconds: float) -> Wave:
    """Return a room's answer to a click, which falls 60 dB in the time, and its highs sooner."""
    time = times(seconds)
    bands = ((120, 700, 1), (700, 2000, 0.7), (2000, 5000, 0.4))
    answer = np.zeros_like(time)
    for low, high, share in bands:
        noise = filtered(rng.standard_normal(len(time)), low, high)
        answer += noise * np.exp(-time * _LIVES / seconds / share)
    answer *= onset(time, 0.03)
    return answer / float(np.abs(np.fft.rfft(answer))[: len(time) // 20].mean())


def in_room(rng: RandomState, wave: Wave, seconds: float, wet: float) -> Wave:
    """Return the sound with its reverberation, of which `wet` is the strength."""
    answer = echoes(rng, seconds)
    length = len(wave) + len(answer)
    size = fft_size(length)
    room = np.fft.irfft(np.fft.rfft(wave, size) * np.fft.rfft(answer, size))[:length]
    return mix((0, 1, wave), (0, wet, room))


def fft_size(samples: int) -> int:
    """Return a length that holds the samples and is quick to transform."""
    unit = 1 << max(1, samples.bit_length() - 3)
    return -(-samples // unit) * unit


def mix(*parts: tuple[float, float, Wave]) -> Wave:
    """Each part has the second at which it begins, and its strength."""
    whole = np.zeros(max(round(start * RATE) + len(wave) for start, _, wave in parts))
    for start, strength, wave in parts:
        whole[round(start * RATE) :][: len(wave)] += strength * wave
    return whole
