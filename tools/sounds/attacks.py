"""The sound of each kind of attack as it is loosed.

Each is at its loudest early and then gives way, so that it does not mask the impact that follows.
"""

import numpy as np
from numpy.random import RandomState

from sounds.acoustics import (
    CHIME,
    GLASS,
    HARP,
    PLATE,
    WOOD,
    Wave,
    bubble,
    curve,
    cycles,
    filtered,
    mix,
    pitch,
    rush,
    rustle,
    scatter,
    struck,
    swell,
    thump,
    times,
    voice,
    wander,
)
from sounds.textures import choir, crackle, rumble


def swing(rng: RandomState) -> Wave:
    """A blade sweeps past. The air rises in pitch as it nears, and falls as it leaves."""
    passing = curve(0.26, 0, 0.25, 1, 0.35, 0.08, 0)
    air = rush(rng, 0.26, (450, 1500, 800, 420), 450)
    edge = rush(rng, 0.26, (1300, 3000, 1700, 1100), 160)
    return (air + 0.3 * edge) * passing


def thrust(rng: RandomState) -> Wave:
    """A point darts out: a short hiss that climbs and stops dead, and a ring of steel."""
    hiss = rush(rng, 0.1, (1300, 2100, 3300), 700) * curve(0.1, 0, 0.2, 0.5, 1, 0)
    return mix((0, 1, hiss), (0.075, 0.4, struck(GLASS, pitch("E7"), 0.035)))


def lunge(rng: RandomState) -> Wave:
    """A beast snarls as it springs, and its jaws snap."""
    throat = curve(0.22, 105, 165, 130) * (1 + 0.07 * wander(rng, 0.22, 140))
    rattle = 1 + 0.7 * np.sin(2 * np.pi * 38 * times(0.22))
    snarl = voice(throat, (560, 1350)) + 0.4 * rush(rng, 0.22, (900, 1600), 900)
    return mix(
        (0, 1, snarl * rattle * curve(0.22, 0, 0.9, 1, 0.6, 0)),
        (0.2, 0.7, struck(WOOD, 1150, 0.006, 0.001)),
    )


def arrow(rng: RandomState) -> Wave:
    """A bowstring twangs, and the feathers whistle away."""
    feathers = rush(rng, 0.3, (3100, 2500, 1900), 170) * swell(0.3, 0.05, 0.09)
    return mix(
        (0, 1, struck(HARP, pitch("A3"), 0.055, 0.001)),
        (0, 0.5, struck(WOOD, 720, 0.006, 0.001)),
        (0.025, 0.3, feathers),
    )


def shot(rng: RandomState) -> Wave:
    """A gun cracks, its charge chirps downward, and a wall throws the report back."""
    chirp = np.sin(cycles(300 + 2300 * np.exp(-times(0.14) / 0.022))) * swell(0.14, 0.002, 0.035)
    crack = np.tanh(3 * rustle(rng, 700, 3800, 0.001, 0.008))
    report = mix((0, 0.8, crack), (0, 0.8, chirp), (0, 0.4, thump(240, 110, 0.018)))
    return mix((0, 1, report), (0.11, 0.2, filtered(report, 300, 1600)))


def smash(rng: RandomState) -> Wave:
    """A great weight is heaved through the air, with a low groan of iron."""
    heave = rush(rng, 0.34, (170, 480, 300, 150), 200) * curve(0.34, 0, 0.5, 1, 0.7, 0.15, 0)
    return mix((0, 1, heave), (0.03, 0.22, struck(PLATE, pitch("D3"), 0.09, 0.06)))


def acid(rng: RandomState) -> Wave:
    """A wet spit, with bubbles and a fizz behind it."""
    spit = rush(rng, 0.09, (2000, 700), 600) * swell(0.09, 0.006, 0.03)
    bubbles = scatter(rng, 0.42, 17, lambda: bubble(rng.uniform(420, 1250)))
    return mix((0, 0.8, spit), (0.03, 1, bubbles), (0.05, 0.1, rustle(rng, 2800, 4200, 0.1, 0.13)))


def frost(rng: RandomState) -> Wave:
    """Ice splits, and its splinters tinkle in a thin wind."""
    splinters = scatter(rng, 0.42, 22, lambda: struck(GLASS[:2], rng.uniform(2300, 4100), 0.025))
    wind = rush(rng, 0.5, (2000, 1500), 90) * swell(0.5, 0.08, 0.14)
    return mix((0, 0.9, rustle(rng, 1800, 4000, 0.001, 0.006)), (0, 0.6, splinters), (0, 0.2, wind))


def shadow(rng: RandomState) -> Wave:
    """Two hollow moans, a semitone apart, sink together under a whisper."""
    sinking = curve(0.55, 1.12, 1, 0.84, 0.75)
    moans = voice(pitch("D4") * sinking, (330,)) + voice(pitch("Eb4") * sinking, (620,))
    whisper = rush(rng, 0.55, (2100, 1000, 600), 350)
    return (moans + 0.3 * whisper) * swell(0.55, 0.13, 0.13)


def holy(rng: RandomState) -> Wave:
    """A choir sings one bright chord, under a high chime."""
    sung = choir(rng, "D5 F#5 A5", 0.7) * swell(0.7, 0.08, 0.17)
    return mix((0, 1, sung), (0, 0.3, struck(CHIME, pitch("D6"), 0.13, 0.01)))


def fire(rng: RandomState) -> Wave:
    """A flame catches with a soft thud, flutters and crackles."""
    flame = rush(rng, 0.6, (250, 750, 500, 350), 600) * (1 + 0.45 * wander(rng, 0.6, 45))
    return mix((0, 1, flame * swell(0.6, 0.05, 0.14)), (0.05, 0.9, crackle(rng, 0.55, 20)))


def rocket(rng: RandomState) -> Wave:
    """A tube coughs, and the motor screams up and away."""
    leaving = swell(0.6, 0.08, 0.2)
    motor = rush(rng, 0.6, (600, 1300, 1700), 1000) * (
        1 + 0.4 * np.sin(2 * np.pi * 60 * times(0.6))
    )
    scream = rush(rng, 0.6, (800, 1500, 2100, 2400), 30)
    return mix((0, 1, thump(330, 120, 0.025)), (0.02, 0.6, (0.7 * motor + scream) * leaving))


def lightning(rng: RandomState) -> Wave:
    """An arc snaps three times, buzzing between the snaps."""
    mains = pitch("A2") * (1 + 0.04 * wander(rng, 0.36, 90))
    sputter = np.clip(0.7 + wander(rng, 0.36, 70), 0.05, 1.2)
    buzz = voice(mains, (1500, 2900), width=0.7) * sputter * swell(0.36, 0.004, 0.13)
    snaps = ((0, 1), (0.06, 0.7), (0.15, 0.5))
    return mix(
        (0, 0.9, buzz),
        *((at, size, np.tanh(3 * rustle(rng, 1500, 4000, 0.001, 0.005))) for at, size in snaps),
    )


def storm(rng: RandomState) -> Wave:
    """A gust howls round twice, over distant thunder."""
    howl = rush(rng, 0.8, (480, 900, 620, 980, 700, 520), 45)
    gust = howl + 0.3 * rush(rng, 0.8, (900, 1500, 1000, 1500, 800), 700)
    return mix((0, 1, gust * curve(0.8, 0, 1, 0.5, 0.55, 0.25, 0)), (0, 1.2, rumble(rng, 0.8)))


def breath(rng: RandomState) -> Wave:
    """A dragon pours out a long torrent of flame, with her voice inside it."""
    torrent = rush(rng, 1.4, (500, 1500, 1200, 800, 450), 1700) * (1 + 0.25 * wander(rng, 1.4, 30))
    throat = voice(curve(1.4, 70, 92, 80, 62) * (1 + 0.05 * wander(rng, 1.4, 80)), (380, 800))
    return mix(
        (0, 1, (torrent + 0.55 * throat) * swell(1.4, 0.16, 0.55)),
        (0.05, 0.9, rumble(rng, 1.3)),
        (0.3, 0.7, crackle(rng, 1.1, 36)),
    )
