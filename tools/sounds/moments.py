"""The sounds of great moments: arrivals, downfalls and endings."""

import numpy as np
from numpy.random import RandomState

from sounds.acoustics import (
    BELL,
    CHIME,
    HARP,
    WOOD,
    Wave,
    curve,
    cycles,
    mix,
    pitch,
    run,
    rush,
    rustle,
    scatter,
    struck,
    thump,
    voice,
)
from sounds.impacts import burst
from sounds.textures import bellow, choir, rubble, rumble


def crumble(rng: RandomState) -> Wave:
    """Masonry cracks, and stones tumble after it."""
    return mix(
        (0, 1, rustle(rng, 500, 3000, 0.001, 0.014)),
        (0, 0.7, rumble(rng, 0.9)),
        (0.07, 0.9, rubble(rng, 0.85, 34)),
    )


def summon(rng: RandomState) -> Wave:
    """A dark chant swells out of a rising wind, and bones rattle as it ends."""
    rising = curve(1.0, 0, 0.25, 0.55, 1, 0.3, 0)
    wind = rush(rng, 1.0, (300, 600, 1300, 1900), 140)
    bones = scatter(rng, 0.4, 12, lambda: struck(WOOD, rng.uniform(700, 1400), 0.007, 0.001))
    return mix(
        (0, 1, (choir(rng, "D3 G#3 D4", 1.0) + 0.45 * wind) * rising),
        (0.6, 0.8, thump(150, pitch("D2"), 0.08)),
        (0.62, 0.6, bones),
    )


def omen(rng: RandomState) -> Wave:
    """A far war horn leans on the note above its own, over two beats of a drum."""
    low, high = pitch("D3"), pitch("Eb3")
    lips = curve(1.8, 0.94 * low, low, low, low, high, high, high, low, low, low, 0.97 * low)
    horn = voice(lips, (440, 1000), width=0.8) + 0.5 * voice(lips / 2, (300,), width=0.6)
    beat = thump(110, 55, 0.1)
    return mix((0, 1, beat), (0.26, 0.7, beat), (0.1, 1, horn * curve(1.8, 0, 0.8, 0.9, 1, 0.6, 0)))


def roar(rng: RandomState) -> Wave:
    """A monster stamps and roars."""
    hoarse = bellow(rng, 1.5, 85, 150, 142, 120, 72) + 0.25 * rush(rng, 1.5, (900, 1700, 700), 1200)
    return mix(
        (0, 0.8, thump(130, 50, 0.08)), (0.03, 1, hoarse * curve(1.5, 0, 1, 1, 0.85, 0.5, 0.2, 0))
    )


def boss_death(rng: RandomState) -> Wave:
    """A shriek sinks to a groan amid blasts, and the body comes down."""
    cry = bellow(rng, 1.5, 260, 300, 190, 110, 60) * curve(1.5, 0, 1, 0.9, 0.7, 0.5, 0.25, 0)
    return mix(
        (0, 0.8, cry),
        *((at, size, burst(rng)) for at, size in ((0, 0.7), (0.45, 0.45), (0.8, 0.5), (1.4, 1))),
        (1.4, 0.9, rumble(rng, 1.3)),
        (1.5, 0.4, rubble(rng, 0.8, 16)),
    )


def ruin(rng: RandomState) -> Wave:
    """Walls come down, and a great bell tolls twice over a minor chord."""
    toll = mix((0, 1, struck(BELL, pitch("D3"), 0.6)), (0, 0.35, struck(CHIME, pitch("F4"), 0.45)))
    return mix(
        (0, 0.9, rumble(rng, 2.2)),
        (0, 0.6, rubble(rng, 1.3, 36)),
        (0.35, 0.7, toll),
        (1.7, 0.55, toll),
        (0.8, 0.3, choir(rng, "D3 F3 A3", 2.8) * curve(2.8, 0, 1, 0.7, 0)),
    )


def sunrise(rng: RandomState) -> Wave:
    """A harp climbs into a major chord that voices open out, and a bird sings."""
    trill = np.sin(cycles(curve(0.08, 2500, 3400, 3000))) * curve(0.08, 0, 1, 0)
    return mix(
        (0, 0.6, run(HARP, "D3 A3 D4 E4 F#4 A4 D5", 0.16, 0.42)),
        (0, 0.45, choir(rng, "D3 A3", 3.4) * curve(3.4, 0, 0.7, 1, 0.6, 0)),
        (0.7, 0.7, choir(rng, "F#4 A4 D5", 2.8) * curve(2.8, 0, 1, 0.8, 0.35, 0)),
        (1.25, 0.3, run(CHIME, "F#5 A5 D6", 0.2, 0.45, attack=0.01)),
        *((at, 0.07, trill) for at in (2.3, 2.42, 2.54, 2.95, 3.07)),
    )


def victory(rng: RandomState) -> Wave:
    """A harp climbs the major chord, and chimes hold it."""
    return mix(
        (0, 1, run(HARP, "D4 F#4 A4", 0.13, 0.25)),
        (0.39, 0.7, run(HARP, "D3 A4 D5", 0.012, 0.36)),
        (0.42, 0.35, run(CHIME, "F#5 A5", 0.05, 0.34, attack=0.02)),
    )


def defeat(rng: RandomState) -> Wave:
    """A harp falls through the minor chord, onto a low bell."""
    return mix(
        (0, 0.8, run(HARP, "A4 F4", 0.24, 0.22, attack=0.012)),
        (0.5, 0.7, run(HARP, "D4 F3", 0.02, 0.32, attack=0.012)),
        (0.5, 0.6, struck(BELL, pitch("D3"), 0.32, 0.02)),
    )
