"""A sound's level and length, measured."""

from typing import NamedTuple

import numpy as np

from sounds.acoustics import RATE, Wave

_HEARD_AS_ONE = 0.1
"""The ear sums a short sound over about this many seconds."""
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


def loudness(wave: Wave) -> float:
    """The A-weighted RMS of its loudest tenth of a second."""
    window = round(_HEARD_AS_ONE * RATE)
    padded = np.pad(wave, window)
    hertz = np.fft.rfftfreq(len(padded), 1 / RATE).astype(np.float64)
    weights = _a_weight(hertz) / _a_weight(np.array([1000.0]))
    heard = np.fft.irfft(np.fft.rfft(padded) * weights)
    summed = np.cumsum(heard**2)
    return _decibels(np.sqrt((summed[window:] - summed[:-window]).max() / window))


def _a_weight(hertz: Wave) -> Wave:
    """The ear's response, by IEC 61672."""
    square = hertz**2
    middle = np.sqrt((square + 107.7**2) * (square + 737.9**2))
    return square**2 / ((square + 20.6**2) * middle * (square + 12194**2))


def _peak(wave: Wave) -> float:
    return _decibels(np.abs(wave).max())


def _decibels(amplitude: float) -> float:
    return float(20 * np.log10(max(amplitude, 1e-6)))
