"""Each effect. Whatever has a pitch is in D, so that sounds which overlap agree."""

from collections.abc import Callable
from typing import NamedTuple
from zlib import crc32

from numpy.random import RandomState

from dawnhold.ui.toolkit.sound import Effect
from sounds.acoustics import (
    BELL,
    CHIME,
    HARP,
    PLATE,
    WOOD,
    Modes,
    Wave,
    filtered,
    mix,
    onset,
    pitch,
    rustle,
    struck,
    thump,
    times,
)
from sounds.measures import loudness


def step(rng: RandomState) -> Wave:
    """A felted wooden piece is set down."""
    return mix(
        (0, 1, struck(WOOD, 330, 0.014, 0.003)), (0, 0.3, rustle(rng, 300, 1400, 0.003, 0.008))
    )


def card(rng: RandomState) -> Wave:
    """It slides off the deck, flicks over, and is laid down."""
    return mix(
        (0, 0.45, rustle(rng, 900, 3000, 0.07, 0.02)),
        (0.085, 1, rustle(rng, 700, 3200, 0.003, 0.008)),
        (0.12, 0.7, rustle(rng, 200, 900, 0.004, 0.014)),
    )


def dice(rng: RandomState) -> Wave:
    """Three dice bounce on wood, each bounce sooner and weaker. They rest as the drawn ones do."""
    clicks = []
    for number, hertz in enumerate((1050, 1320, 880)):
        at, gap, strength = 0.034 * number, rng.uniform(0.095, 0.12), 1.0
        for _ in range(7):
            face = struck(WOOD, hertz * rng.uniform(0.92, 1.08), 0.005, 0.001)
            table = struck(WOOD, rng.uniform(250, 290), 0.012)
            grit = rustle(rng, 900, 3200, 0.001, 0.003)
            clicks.append((at, strength, mix((0, 1, face), (0, 0.45, table), (0, 0.5, grit))))
            at, gap, strength = at + gap, gap * rng.uniform(0.62, 0.78), strength * 0.74
    return mix(*clicks)


def hit(rng: RandomState) -> Wave:
    """A padded blow."""
    return mix(
        (0, 0.7, thump(260, 130, 0.035)),
        (0, 0.6, struck(WOOD, 440, 0.022, 0.003)),
        (0, 0.9, rustle(rng, 400, 2000, 0.003, 0.025)),
    )


def strike(rng: RandomState) -> Wave:
    """Something flies, and then hits: for a blow that is drawn in the air first."""
    return mix((0, 0.22, rustle(rng, 500, 1600, 0.14, 0.02)), (0.17, 1, hit(rng)))


def block(rng: RandomState) -> Wave:
    """A shield, damped by the arm behind it."""
    clank = struck(PLATE, pitch("D5"), 0.04)
    return mix((0, 1, clank), (0, 0.5, rustle(rng, 500, 2500, 0.002, 0.008)))


def kill(rng: RandomState) -> Wave:
    """A deep blow, and the piece topples over."""
    falls = ((0.13, 0.5, 392), (0.22, 0.36, 330), (0.28, 0.24, 294), (0.32, 0.14, 262))
    return mix(
        (0, 0.75, thump(220, pitch("D2"), 0.08)),
        (0, 0.9, rustle(rng, 300, 1700, 0.004, 0.06)),
        *((at, strength, struck(WOOD, hertz, 0.02, 0.003)) for at, strength, hertz in falls),
    )


def turn(rng: RandomState) -> Wave:
    """One low bell."""
    return struck(BELL, pitch("D4"), 0.17, 0.008)


def gain(rng: RandomState) -> Wave:
    """Two chimes, a fourth upward."""
    return _run(CHIME, "A4 D5", 0.08, 0.11)


def magic(rng: RandomState) -> Wave:
    """A breath, with a shimmer of fifths in it."""
    shimmer = _run(CHIME, "D5 A5 E5 B5", 0.045, 0.09, attack=0.03)
    return mix((0, 1, shimmer), (0, 0.3, rustle(rng, 900, 2600, 0.12, 0.06)))


def victory(rng: RandomState) -> Wave:
    """A harp climbs the major chord, and chimes hold it."""
    return mix(
        (0, 1, _run(HARP, "D4 F#4 A4", 0.13, 0.25)),
        (0.39, 0.7, _run(HARP, "D3 A4 D5", 0.012, 0.36)),
        (0.42, 0.35, _run(CHIME, "F#5 A5", 0.05, 0.34, attack=0.02)),
    )


def defeat(rng: RandomState) -> Wave:
    """A harp falls through the minor chord, onto a low bell."""
    return mix(
        (0, 0.8, _run(HARP, "A4 F4", 0.24, 0.22, attack=0.012)),
        (0.5, 0.7, _run(HARP, "D4 F3", 0.02, 0.32, attack=0.012)),
        (0.5, 0.6, struck(BELL, pitch("D3"), 0.32, 0.02)),
    )


def _run(modes: Modes, notes: str, apart: float, life: float, attack: float = 0.006) -> Wave:
    played = (struck(modes, pitch(note), life, attack) for note in notes.split())
    return mix(*((number * apart, 1, wave) for number, wave in enumerate(played)))


class Recipe(NamedTuple):
    make: Callable[[RandomState], Wave]
    seconds: float
    loudness: float
    """See `measures.loudness`. The more often a sound is heard, the softer it is."""


RECIPES: dict[Effect, Recipe] = {
    "step": Recipe(step, 0.1, -34),
    "card": Recipe(card, 0.22, -30),
    "turn": Recipe(turn, 0.8, -28),
    "magic": Recipe(magic, 0.6, -27),
    "gain": Recipe(gain, 0.6, -27),
    "dice": Recipe(dice, 0.48, -26),
    "block": Recipe(block, 0.25, -27),
    "strike": Recipe(strike, 0.39, -26),
    "hit": Recipe(hit, 0.22, -26),
    "kill": Recipe(kill, 0.5, -25),
    "defeat": Recipe(defeat, 1.9, -24),
    "victory": Recipe(victory, 1.9, -21),
}


def synthesise(effect: Effect) -> Wave:
    """Without rumble or hiss, faded at both ends, and at its loudness."""
    make, seconds, wanted = RECIPES[effect]
    time = times(seconds)
    raw = mix((0, 1, make(RandomState(crc32(effect.encode())))), (0, 0, time))
    wave = filtered(raw, 60, 4500)[: len(time)]
    wave *= onset(time, 0.002) * onset(time[::-1], seconds / 5)
    return wave * float(10 ** ((wanted - loudness(wave)) / 20))
