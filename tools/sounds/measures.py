"""Measuring a sound's level and length, a loop's seam and key, and how two sounds differ."""

from typing import NamedTuple

import numpy as np

from sounds.acoustics import RATE, Wave, fft_size, filtered, pitch, semitone

_HEARD_AS_ONE = 0.1
"""The ear sums a short sound over about this many seconds."""
PHRASE = 6
"""Music is judged over this many seconds, so that plucked and bowed tunes seem equally loud."""
_HARSH = 5000


class Measures(NamedTuple):
    """Levels are in decibels below full scale."""

    seconds: float
    peak: float
    loudness: float
    offset: float
    """The mean, or DC."""
    start: float
    """The peak of the first four samples. A jump there would click."""
    end: float
    """The peak of the last 5 ms."""
    highs: float
    """The share of its energy above 5 kHz."""


def measure(wave: Wave) -> Measures:
    energy = np.abs(np.fft.rfft(wave)) ** 2
    return Measures(
        seconds=len(wave) / RATE,
        peak=_peak(wave),
        loudness=loudness(wave),
        offset=_decibels(abs(wave.mean())),
        start=_peak(wave[:4]),
        end=_peak(wave[-RATE // 200 :]),
        highs=float(energy[np.fft.rfftfreq(len(wave), 1 / RATE) > _HARSH].sum() / energy.sum()),
    )


class LoopMeasures(NamedTuple):
    """Levels are in decibels below full scale."""

    seconds: float
    peak: float
    loudness: float
    quietest: float
    """The RMS of its quietest tenth of a second."""
    click: float
    """The peak above 5 kHz where its end meets its start. A jump there would raise it."""
    dip: float
    """How many decibels quieter the 10 ms at either side of the seam are than the 0.2 s before."""
    in_key: float
    """The share of its energy, from 100 Hz to 2 kHz, that is nearest to a note of its scale."""


def measure_loop(stereo: Wave, scale: str) -> LoopMeasures:
    """Measure a loop of two channels. `scale` names the notes of its key, such as "D E F# G"."""
    mono, tenth, instant = stereo.mean(axis=1), RATE // 10, RATE // 100
    edge = min(mono[-instant:].std(), mono[:instant].std())
    shares = pitch_classes(mono)
    return LoopMeasures(
        seconds=len(mono) / RATE,
        peak=_peak(stereo),
        loudness=loudness(mono, PHRASE),
        quietest=_decibels(_frames(mono, tenth).std(axis=1).min()),
        click=click(stereo),
        dip=_decibels(mono[-2 * tenth :].std()) - _decibels(edge),
        in_key=float(sum(shares[semitone(f"{note}4") % 12] for note in scale.split())),
    )


def click(stereo: Wave) -> float:
    """Return the peak above 5 kHz in the 10 ms at either side of a loop's seam."""
    seam, instant = np.concatenate([stereo[-RATE:], stereo[:RATE]]), RATE // 100
    hiss = (filtered(filtered(side, _HARSH, RATE), _HARSH, RATE) for side in seam.T)
    return max(_peak(side[RATE - instant : RATE + instant]) for side in hiss)


def pitch_classes(wave: Wave) -> Wave:
    """Return the share of the energy from 100 Hz to 2 kHz that is nearest to C, C#, D and so on."""
    size = min(len(wave), 2**15)
    energy = (np.abs(np.fft.rfft(_frames(wave, size) * np.hanning(size))) ** 2).sum(axis=0)
    hertz = np.fft.rfftfreq(size, 1 / RATE)
    heard = (hertz > 100) & (hertz < 2000)
    classes = np.round(12 * np.log2(hertz[heard] / pitch("C0"))).astype(int) % 12
    return np.asarray(np.bincount(classes, energy[heard], 12) / energy[heard].sum())


def bands(wave: Wave) -> Wave:
    """Return the A-weighted level in decibels of each third of an octave, every 23 ms."""
    size = 2048
    hertz = np.fft.rfftfreq(size, 1 / RATE).astype(np.float64)
    padded = np.pad(wave, (size // 2, 3 * size))
    frames = np.lib.stride_tricks.sliding_window_view(padded, size)[:: size // 2]
    energy = np.abs(np.fft.rfft(frames * np.hanning(size)) * _a_weight(hertz)) ** 2
    edges = np.searchsorted(hertz, 100 * 2 ** (np.arange(19) / 3))
    return np.asarray(10 * np.log10(np.add.reduceat(energy, edges, axis=1)[:, :-1] + 1e-12))


def difference(one: Wave, other: Wave) -> float:
    """Return the RMS difference in decibels between the `bands` of two sounds, made equally loud.

    Only the top 30 dB of each counts, and only where either of them is heard.
    """
    frames = max(len(one), len(other))
    first, second = (
        np.pad(np.maximum(0, it - it.max() + 30), ((0, frames - len(it)), (0, 0)))
        for it in (one, other)
    )
    return float(np.sqrt(np.mean((first - second)[first + second > 0] ** 2)))


def loudness(wave: Wave, seconds: float = _HEARD_AS_ONE) -> float:
    """Return the A-weighted RMS of the loudest stretch of so many seconds."""
    window = round(seconds * RATE)
    padded = np.pad(wave, (window, fft_size(len(wave) + 2 * window) - len(wave) - window))
    hertz = np.fft.rfftfreq(len(padded), 1 / RATE).astype(np.float64)
    heard = np.fft.irfft(np.fft.rfft(padded) * _a_weight(hertz))
    summed = np.cumsum(heard**2)
    return _decibels(np.sqrt((summed[window:] - summed[:-window]).max() / window))


def _a_weight(hertz: Wave) -> Wave:
    """Return the ear's response by IEC 61672, which is 1 at 1 kHz."""
    square = hertz**2
    middle = np.sqrt((square + 107.7**2) * (square + 737.9**2))
    return 1.2589 * (12194 * square) ** 2 / ((square + 20.6**2) * middle * (square + 12194**2))


def _frames(wave: Wave, size: int) -> Wave:
    return wave[: len(wave) // size * size].reshape(-1, size)


def _peak(wave: Wave) -> float:
    return _decibels(np.abs(wave).max())


def _decibels(amplitude: float) -> float:
    return float(20 * np.log10(max(amplitude, 1e-6)))
