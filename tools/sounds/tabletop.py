"""The sounds of the table: pieces, paper, dice and small rewards."""

from numpy.random import RandomState

from sounds.acoustics import (
    BELL,
    CHIME,
    WOOD,
    Wave,
    curve,
    mix,
    pitch,
    run,
    rush,
    rustle,
    scatter,
    struck,
)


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


def turn(rng: RandomState) -> Wave:
    """One low bell."""
    return struck(BELL, pitch("D4"), 0.17, 0.008)


def gain(rng: RandomState) -> Wave:
    """Two chimes, a fourth upward."""
    return run(CHIME, "A4 D5", 0.08, 0.11)


def magic(rng: RandomState) -> Wave:
    """A breath, with a shimmer of fifths in it."""
    shimmer = run(CHIME, "D5 A5 E5 B5", 0.045, 0.09, attack=0.03)
    return mix((0, 1, shimmer), (0, 0.3, rustle(rng, 900, 2600, 0.12, 0.06)))


def page(rng: RandomState) -> Wave:
    """A stiff leaf is lifted, crackles as it bends, and settles."""
    air = rush(rng, 0.36, (1300, 2300, 1000), 1500) * curve(0.36, 0, 0.3, 0.5, 1, 0.3, 0)
    creases = scatter(rng, 0.2, 9, lambda: rustle(rng, 1500, 3500, 0.001, 0.002))
    return mix(
        (0, 0.6, air), (0.02, 0.7, creases), (0.33, 0.9, rustle(rng, 150, 700, 0.012, 0.025))
    )


def essence(rng: RandomState) -> Wave:
    """A wisp whistles upward, and is caught with a small high chime."""
    wisp = rush(rng, 0.26, (700, 1000, pitch("A6")), 50) * curve(0.26, 0, 0.6, 1, 0)
    return mix((0, 0.5, wisp), (0.2, 1, run(CHIME, "A6 D7", 0.05, 0.07, attack=0.004)))
