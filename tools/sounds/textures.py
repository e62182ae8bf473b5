"""Layers that several effects share."""

import numpy as np
from numpy.random import RandomState

from sounds.acoustics import (
    STONE,
    Wave,
    curve,
    cycles,
    mix,
    pitch,
    rush,
    rustle,
    scatter,
    struck,
    swell,
    voice,
    wander,
)


def crackle(rng: RandomState, seconds: float, sparks: int) -> Wave:
    """Return the snapping of burning wood."""
    return scatter(rng, seconds, sparks, lambda: rustle(rng, 1400, 3800, 0.0005, 0.0015))


def rubble(rng: RandomState, seconds: float, stones: int) -> Wave:
    """Return falling stones of many sizes, of which the larger ring lower and longer."""

    def stone() -> Wave:
        hertz = 170 * 2 ** rng.uniform(0, 2.6)
        grit = rustle(rng, hertz, 4 * hertz, 0.001, 0.008)
        return mix((0, 0.5, struck(STONE, hertz, 3.5 / hertz, 0.001)), (0, 0.7, grit))

    return scatter(rng, seconds, stones, stone)


def rumble(rng: RandomState, seconds: float) -> Wave:
    """Return a low, uneven roll, as of thunder."""
    roll = rush(rng, seconds, (170, 110, 90), 150) * (1 + 0.4 * wander(rng, seconds, 12))
    return roll * swell(seconds, 0.04, seconds / 2.5)


def choir(rng: RandomState, notes: str, seconds: float) -> Wave:
    """Return a chord sung on "ah" at a steady level, by two unsteady voices to each note."""
    sung = [
        voice(pitch(note) * (1 + 0.004 * wander(rng, seconds, 9)), (720, 1150), width=0.4)
        for note in notes.split() * 2
    ]
    return mix(*((0, len(sung) ** -0.5, each) for each in sung))


def bellow(rng: RandomState, seconds: float, *hertz: float) -> Wave:
    """Return a huge, hoarse voice at a steady level, which glides through the pitches."""
    throat = curve(seconds, *hertz) * (1 + 0.045 * wander(rng, seconds, 110))
    rattle = 1 + 0.5 * np.sin(cycles(curve(seconds, 24, 33, 19)))
    opening = curve(seconds, 0.2, 1, 0.9, 0.5, 0)
    mouth = opening * voice(throat, (680, 1150, 2300)) + (1 - opening) * voice(throat, (330, 650))
    return np.tanh((mouth + 0.6 * voice(throat / 2, (260,))) * rattle)
