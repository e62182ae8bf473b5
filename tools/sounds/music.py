"""Reading a tune's score, and playing it into a loop that has no seam."""

from collections.abc import Iterator
from typing import NamedTuple
from zlib import crc32

import numpy as np
from numpy.random import RandomState

from sounds.acoustics import RATE, Wave, filtered, in_room, onset, pitch, times
from sounds.measures import PHRASE, loudness
from sounds.tunes import TUNES, Part, Tune

LEAD_IN = 0.1
"""The seconds before the first beat. The loop joins there, where no note is beginning."""
_LOUDNESS = -31
_WET = 0.55
_TAIL = 9
"""No note rings on for more seconds than this."""


class Note(NamedTuple):
    name: str
    start: float
    """In seconds from the first beat."""
    seconds: float
    stress: float
    """The first beat of a bar is the strongest."""


def bars(tune: Tune, part: Part) -> list[list[tuple[list[str], float]]]:
    """Return each bar of a part as its notes' names, those that sound together, and their beats."""
    chords = [tune.voicings[name].split() for name in tune.harmony.split()]
    written = part.notes.split("|") if part is tune.melody else [part.notes] * len(chords)

    def read(word: str, chord: list[str]) -> tuple[list[str], float]:
        together, _, beats = word.partition(":")
        names = [chord[int(it)] if it.isdigit() else it for it in together.split("+") if it != "-"]
        return names, float(beats or 1)

    return [
        [read(word, chord) for word in bar.split()]
        for bar, chord in zip(written, chords, strict=True)
    ]


def notes(tune: Tune, part: Part) -> Iterator[Note]:
    """Yield the notes of a part in order."""
    start = 0.0
    for bar in bars(tune, part):
        for place, (names, beats) in enumerate(bar):
            seconds = beats * 60 / tune.tempo
            yield from (Note(name, start, seconds, 0.82 if place else 1) for name in names)
            start += seconds


def length(tune: Tune) -> int:
    """Return the number of samples in the loop."""
    beats = sum(beats for bar in bars(tune, tune.melody) for _, beats in bar)
    return round(beats * 60 / tune.tempo * RATE)


def perform(name: str) -> Wave:
    """Return a tune in stereo. What still rings at its end is added to its beginning."""
    tune, rng = TUNES[name], RandomState(crc32(name.encode()))
    sides = np.zeros((2, length(tune) + _TAIL * RATE))
    for part in (tune.melody, *tune.accompaniment):
        angle = (part.pan + 1) * np.pi / 4
        sides += np.outer((np.cos(angle), np.sin(angle)), _play(rng, tune, part))
    heard = (filtered(in_room(rng, side, tune.hall, _WET), 55, 4500) for side in sides)
    loop = np.column_stack([_wrapped(side, length(tune)) for side in heard])
    return loop * float(10 ** ((_LOUDNESS - loudness(loop.mean(axis=1), PHRASE)) / 20))


def _play(rng: RandomState, tune: Tune, part: Part) -> Wave:
    """Return a part as a person would play it, never quite even in time or strength."""
    track = np.zeros(length(tune) + _TAIL * RATE)
    played: dict[tuple[str, float], Wave] = {}
    for name, start, seconds, stress in notes(tune, part):
        if (name, seconds) not in played:
            ringing = part.instrument(rng, pitch(name), seconds)
            played[name, seconds] = ringing * onset(times(len(ringing) / RATE)[::-1], 0.05)
        wave, first = played[name, seconds], round((LEAD_IN + start + rng.uniform(0, 0.025)) * RATE)
        track[first : first + len(wave)] += wave * part.strength * stress * rng.uniform(0.9, 1)
    return track


def _wrapped(wave: Wave, samples: int) -> Wave:
    return np.asarray(np.pad(wave, (0, -len(wave) % samples)).reshape(-1, samples).sum(axis=0))
